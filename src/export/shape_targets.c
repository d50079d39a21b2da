#include "export/shape_targets.h"

#include "export/gestures.h"

enum {
    LONG_AH_CS = 15,
    LONG_L_CS = 10,
    SHORT_PAUSE_CS = 12, /* closing the mouth for less than this looks like a p */
    FROZEN_CS = 25,      /* B through this much speech looks stuck */
};

enum {
    WEIGHT_HIDDEN = 1, /* made inside the mouth */
    WEIGHT_VOWEL = 2,
    WEIGHT_LIPS = 4, /* f, v, w and rest */
    WEIGHT_CLOSURE = 8,
    WEIGHT_MID_CLOSURE = 1000, /* outweighs all that is near it */
};

static Shape shape_of(const Segment *gesture)
{
    const uint32_t length_cs = gesture->end_cs - gesture->start_cs;
    switch (gesture->phoneme) {
    case PH_REST:
        return SHAPE_X;
    case PH_AE:
    case PH_EH:
    case PH_HH:
        return SHAPE_C;
    case PH_AH:
        return length_cs < LONG_AH_CS ? SHAPE_C : SHAPE_D;
    case PH_AA:
        return SHAPE_D;
    case PH_AO:
    case PH_ER:
        return SHAPE_E;
    case PH_UH:
    case PH_UW:
    case PH_W:
        return SHAPE_F;
    case PH_F:
    case PH_V:
        return SHAPE_G;
    case PH_L:
        return length_cs < LONG_L_CS ? SHAPE_B : SHAPE_H;
    default:
        return phoneme_closes_lips(gesture->phoneme) ? SHAPE_A : SHAPE_B;
    }
}

static uint16_t weight_of(Phoneme phoneme, Shape shape)
{
    if (shape == SHAPE_A)
        return WEIGHT_CLOSURE;
    if (phoneme_is_vowel(phoneme) || shape == SHAPE_H)
        return WEIGHT_VOWEL;
    return shape == SHAPE_B || shape == SHAPE_C ? WEIGHT_HIDDEN : WEIGHT_LIPS;
}

static bool is_short_pause(const Segment *gesture, uint32_t length_cs)
{
    return gesture->phoneme == PH_REST && gesture->start_cs > 0 && gesture->end_cs < length_cs &&
           gesture->end_cs - gesture->start_cs < SHORT_PAUSE_CS;
}

static void fill(ShapeTarget *targets, size_t start, size_t end, ShapeTarget target)
{
    for (size_t i = start; i < end; i++)
        targets[i] = target;
}

void shape_targets_fill(ShapeTarget *targets, size_t count, const Timeline *timeline,
                        const char *extended_shapes)
{
    const uint32_t length_cs = timeline_length_cs(timeline);
    g_autoptr(GArray) gestures = gestures_find(timeline);
    uint32_t last_motion_cs = 0;
    for (guint i = 0; i < gestures->len; i++) {
        const Segment *gesture = &g_array_index(gestures, Segment, i);
        Shape shape = is_short_pause(gesture, length_cs) ? SHAPE_B : shape_of(gesture);
        if (shape == SHAPE_B && gesture->start_cs - last_motion_cs >= FROZEN_CS &&
            phoneme_is_vowel(gesture->phoneme) && !phoneme_is_vowel(gesture[-1].phoneme))
            shape = SHAPE_C;
        if (shape != SHAPE_B)
            last_motion_cs = gesture->end_cs;
        fill(targets, gesture->start_cs, gesture->end_cs,
             (ShapeTarget){(uint8_t)shape_on_rig(shape, extended_shapes),
                           weight_of(gesture->phoneme, shape)});
        if (shape == SHAPE_A)
            targets[(gesture->start_cs + gesture->end_cs) / 2].weight = WEIGHT_MID_CLOSURE;
    }
    fill(targets, length_cs, count,
         (ShapeTarget){(uint8_t)shape_on_rig(SHAPE_X, extended_shapes), WEIGHT_LIPS});
}
