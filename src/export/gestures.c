#include "export/gestures.h"

/* The share of a diphthong that its second vowel takes. */
enum { GLIDE_PERCENT = 40 };

static const struct {
    Phoneme start, glide;
} DIPHTHONGS[PHONEME_COUNT] = {
    [PH_AW] = {PH_AA, PH_UW}, [PH_AY] = {PH_AA, PH_IY}, [PH_EY] = {PH_EH, PH_IY},
    [PH_OW] = {PH_AO, PH_UW}, [PH_OY] = {PH_AO, PH_IY},
};

static bool is_diphthong(Phoneme phoneme)
{
    return DIPHTHONGS[phoneme].start != PH_REST;
}

static Phoneme opening_sound(const Timeline *timeline, size_t index)
{
    Phoneme phoneme = timeline->segments[index].phoneme;
    if (phoneme == PH_HH && index + 1 < timeline->segment_count &&
        phoneme_is_vowel(timeline->segments[index + 1].phoneme))
        phoneme = timeline->segments[index + 1].phoneme;
    return is_diphthong(phoneme) ? DIPHTHONGS[phoneme].start : phoneme;
}

static void add_gesture(GArray *gestures, Segment gesture)
{
    if (gesture.end_cs > gesture.start_cs)
        g_array_append_val(gestures, gesture);
}

GArray *gestures_find(const Timeline *timeline)
{
    GArray *gestures =
        g_array_sized_new(FALSE, FALSE, sizeof(Segment), 2 * (guint)timeline->segment_count);
    for (size_t i = 0; i < timeline->segment_count; i++) {
        const Segment *segment = &timeline->segments[i];
        uint32_t split_cs = segment->end_cs;
        if (is_diphthong(segment->phoneme))
            split_cs -= (segment->end_cs - segment->start_cs) * GLIDE_PERCENT / 100;
        add_gesture(gestures, (Segment){opening_sound(timeline, i), segment->start_cs, split_cs,
                                        segment->intensity});
        add_gesture(gestures, (Segment){DIPHTHONGS[segment->phoneme].glide, split_cs,
                                        segment->end_cs, segment->intensity});
    }
    return gestures;
}
