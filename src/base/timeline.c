#include "base/timeline.h"

const char *basis_name(Basis basis)
{
    static const char *const NAMES[] = {
        [BASIS_TRANSCRIPT] = "transcript",
        [BASIS_RECOGNITION] = "recognition",
        [BASIS_PHONEMES] = "phonemes",
        [BASIS_VOCALISATION] = "vocalisation",
    };
    return NAMES[basis];
}

Timeline *timeline_new(void)
{
    Timeline *timeline = g_new0(Timeline, 1);
    timeline->notes = g_ptr_array_new_with_free_func(g_free);
    return timeline;
}

void timeline_free(Timeline *timeline)
{
    if (!timeline)
        return;
    for (size_t i = 0; i < timeline->word_count; i++)
        g_free(timeline->words[i].text);
    for (size_t i = 0; i < timeline->cue_count; i++)
        g_free(timeline->cues[i].name);
    g_free(timeline->segments);
    g_free(timeline->words);
    g_free(timeline->cues);
    g_ptr_array_unref(timeline->notes);
    g_free(timeline);
}

bool timeline_fits_better(const Timeline *timeline, const Timeline *other)
{
    if (timeline->basis != BASIS_TRANSCRIPT || other->basis != BASIS_TRANSCRIPT)
        return timeline->confidence > other->confidence;
    if (timeline->misfit.was_doubted != other->misfit.was_doubted)
        return other->misfit.was_doubted;
    return timeline->misfit.cost < other->misfit.cost;
}

uint32_t timeline_length_cs(const Timeline *timeline)
{
    return timeline->segment_count ? timeline->segments[timeline->segment_count - 1].end_cs : 0;
}
