/* A rig as drawn mouths, of which one shows at a time. */
#pragma once

#include "export/rig.h"

typedef struct {
    size_t count;
    const char *names[SOUND_COUNT]; /* the rig's */
    uint8_t of_sound[SOUND_COUNT];
    /* How wrong it looks to show the second where the first is wanted; 0 for the same. */
    uint8_t distances[SOUND_COUNT][SOUND_COUNT];
    /* Whether the change from the first to the second needs an in-between. */
    bool jumps[SOUND_COUNT][SOUND_COUNT];
    /* How much a viewer minds another drawing during each sound. */
    uint8_t importances[SOUND_COUNT];
} Drawings;

/* Whether every sound has a shape, as drawn mouths need. */
bool drawings_check(const Rig *rig, GError **error);

/* For these two the rig has passed drawings_check, and `extended_shapes` is ExportOptions'. */
size_t drawings_shape(const Rig *rig, Sound sound, const char *extended_shapes);
void drawings_init(Drawings *drawings, const Rig *rig, const char *extended_shapes);
