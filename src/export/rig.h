/* A rig: a table from sounds to the weighted shapes of a face. docs/rigs.md gives its form. */
#pragma once

#include "export/sound.h"

#include <glib.h>

enum { MAX_RIG_SHAPES = 128, MAX_RIG_BYTES = 256 * 1024 };

/* What a shape moves, which decides how it blends between sounds. */
typedef enum { PART_MOUTH, PART_JAW, PART_LIPS, PART_CORNERS, PART_TONGUE, PART_COUNT } Part;

typedef struct {
    size_t shape_count;           /* at least 1 */
    char *shapes[MAX_RIG_SHAPES]; /* UTF-8 with no control characters, in the table's order */
    Part parts[MAX_RIG_SHAPES];
    Sound first_sounds[MAX_RIG_SHAPES];         /* what each is a picture of */
    float weights[SOUND_COUNT][MAX_RIG_SHAPES]; /* 0 to 1 */
} Rig;

/* `table` is UTF-8 with \n for every line ending. Errors name the row, and no file. */
Rig *rig_parse(const char *table, GError **error);

/* A built-in rig's name in any letter case, or else the path of a table or workbook. `encoding` is
 * that of --encoding, or NULL. */
Rig *rig_open(const char *name_or_path, const char *encoding, GError **error);

void rig_free(Rig *rig);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Rig, rig_free)

/* Lasts as long as the process. NULL when there is none of that name. */
const Rig *rig_built_in(const char *name);

/* With commas between them; the caller's to g_free. */
char *rig_built_in_names(void);

/* The shape with most weight in a sound; the rig's shape_count if none has any. */
size_t rig_main_shape(const Rig *rig, Sound sound);
