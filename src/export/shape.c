#include "export/shape.h"

#include <glib.h>
#include <string.h>

char shape_letter(Shape shape)
{
    return "ABCDEFGHX"[shape];
}

Shape shape_on_rig(Shape shape, const char *extended_shapes)
{
    const char letter = shape_letter(shape);
    if (shape < SHAPE_G || !extended_shapes || strchr(extended_shapes, letter) ||
        strchr(extended_shapes, g_ascii_tolower(letter)))
        return shape;
    return shape == SHAPE_H ? SHAPE_C : SHAPE_A;
}
