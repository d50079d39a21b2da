#include "export/gestures.h"

enum {
    GLIDE_PERCENT = 40, /* the share of a diphthong that its second vowel takes */
    SHORT_PAUSE_CS = 12 /* closing the mouth for less than this looks like a p */
};

uint32_t glide_start_cs(const Segment *segment)
{
    if (sound_glide((Sound)segment->phoneme) == PH_REST)
        return segment->end_cs;
    return segment->end_cs - (segment->end_cs - segment->start_cs) * GLIDE_PERCENT / 100;
}

static void add_gesture(GArray *gestures, Gesture gesture)
{
    if (gesture.end_cs > gesture.start_cs)
        g_array_append_val(gestures, gesture);
}

GArray *gestures_find(const Timeline *timeline)
{
    const size_t count = timeline->segment_count;
    GArray *gestures = g_array_sized_new(FALSE, FALSE, sizeof(Gesture), 2 * (guint)count);
    for (size_t i = 0; i < count; i++) {
        const Segment *segment = &timeline->segments[i];
        const uint32_t length_cs = segment->end_cs - segment->start_cs;
        const uint32_t split_cs = glide_start_cs(segment);
        Phoneme opening = segment->phoneme;
        if (opening == PH_HH && i + 1 < count && phoneme_is_vowel(segment[1].phoneme))
            opening = segment[1].phoneme;
        const bool is_gap =
            opening == PH_REST && i > 0 && i + 1 < count && length_cs < SHORT_PAUSE_CS;
        add_gesture(gestures, (Gesture){sound_of(opening, length_cs), segment->intensity, is_gap,
                                        segment->start_cs, split_cs});
        add_gesture(gestures, (Gesture){(Sound)sound_glide((Sound)segment->phoneme),
                                        segment->intensity, false, split_cs, segment->end_cs});
    }
    return gestures;
}
