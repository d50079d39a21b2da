/* What a user may choose about an export. A member left at 0 or NULL takes the format's default. */
#pragma once

#include "export/rig.h"

enum { MIN_FRAME_RATE_HZ = 1, MAX_FRAME_RATE_HZ = 1000, MAX_HOLD_FRAMES = 100 };

typedef struct {
    const Rig *rig;
    const char *extended_shapes; /* which of Rhubarb's G, H and X are drawn; NULL for all three */
    double frame_rate_hz;
    uint32_t min_hold_frames;
    bool preston_blair; /* for Moho, the rig of that name */
} ExportOptions;

/* Bits for those members. */
typedef enum {
    EXPORT_RIG = 1,
    EXPORT_EXTENDED_SHAPES = 2,
    EXPORT_FRAME_RATE = 4,
    EXPORT_MIN_HOLD = 8,
    EXPORT_PRESTON_BLAIR = 16,
} ExportOption;

/* What holds for every format. */
bool export_options_check(const ExportOptions *options, GError **error);
