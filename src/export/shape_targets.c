#include "export/shape_targets.h"

#include "export/gestures.h"

enum {
    FROZEN_CS = 25,                 /* one narrow mouth through this much speech looks stuck */
    IMPORTANCE_MID_CLOSURE = 60000, /* outweighs all that is near it */
};

static bool is_vowel(const Gesture *gesture)
{
    return phoneme_is_vowel(sound_onset(gesture->sound));
}

ShapeTarget *shape_targets_find(const Timeline *timeline, const Drawings *drawings)
{
    ShapeTarget *targets = g_new(ShapeTarget, timeline_length_cs(timeline));
    g_autoptr(GArray) gestures = gestures_find(timeline);
    const uint8_t narrow = drawings->of_sound[PH_T];
    uint32_t last_motion_cs = 0;
    for (guint i = 0; i < gestures->len; i++) {
        const Gesture *gesture = &g_array_index(gestures, Gesture, i);
        const Sound sound = gesture->is_gap ? PH_T : gesture->sound;
        ShapeTarget target = {drawings->of_sound[sound], drawings->importances[sound]};
        if (target.drawing == narrow && gesture->start_cs - last_motion_cs >= FROZEN_CS &&
            is_vowel(gesture) && !is_vowel(gesture - 1))
            target.drawing = drawings->of_sound[PH_EH];
        if (target.drawing != narrow)
            last_motion_cs = gesture->end_cs;
        for (uint32_t time_cs = gesture->start_cs; time_cs < gesture->end_cs; time_cs++)
            targets[time_cs] = target;
        if (phoneme_closes_lips(sound_onset(sound)))
            targets[(gesture->start_cs + gesture->end_cs) / 2].importance = IMPORTANCE_MID_CLOSURE;
    }
    return targets;
}
