/* The nine drawn mouths of Rhubarb Lip Sync, of which a rig may lack the last three. */
#pragma once

#include <stdint.h>

typedef enum {
    SHAPE_A, /* closed, lips pressed */
    SHAPE_B, /* teeth nearly closed */
    SHAPE_C, /* open */
    SHAPE_D, /* wide open */
    SHAPE_E, /* a little rounded */
    SHAPE_F, /* puckered */
    SHAPE_G, /* teeth on the lower lip */
    SHAPE_H, /* tongue raised */
    SHAPE_X, /* at rest */
    SHAPE_COUNT
} Shape;

typedef struct {
    Shape shape;
    uint32_t start_cs;
    uint32_t end_cs;
} ShapeCue;

char shape_letter(Shape shape);

/* The shape itself if the rig has it, else its stand-in. `extended_shapes` is ExportOptions'. */
Shape shape_on_rig(Shape shape, const char *extended_shapes);
