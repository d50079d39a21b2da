#include "align/intensity.h"

#include <math.h>

/* In a long scene, a segment is measured against the loudest that is this near. */
enum { REACH_CS = 3000 };

/* Gives the game's three pose sets about the shares that they have in its own lines. */
static const float STEPS_PER_DB = 0.5F;

static float mean_power(const Segment *segment, const float *frame_power)
{
    double sum = 0;
    for (uint32_t frame = segment->start_cs; frame < segment->end_cs; frame++)
        sum += frame_power[frame];
    return (float)(sum / (segment->end_cs - segment->start_cs));
}

void intensity_assign(Timeline *timeline, const float *frame_power)
{
    Segment *segments = timeline->segments;
    const size_t count = timeline->segment_count;
    g_autofree float *powers = g_new(float, count);
    for (size_t i = 0; i < count; i++)
        powers[i] = segments[i].phoneme == PH_REST ? 0 : mean_power(&segments[i], frame_power);

    /* Those within reach that no later one outdoes, so the loudest comes first. */
    g_autofree size_t *peaks = g_new0(size_t, count);
    size_t first_peak = 0;
    size_t end_peak = 0;
    for (size_t i = 0, next = 0; i < count; i++) {
        for (; next < count && segments[next].start_cs <= segments[i].end_cs + REACH_CS; next++) {
            while (end_peak > first_peak && powers[peaks[end_peak - 1]] <= powers[next])
                end_peak--;
            peaks[end_peak++] = next;
        }
        while (segments[peaks[first_peak]].end_cs + REACH_CS < segments[i].start_cs)
            first_peak++;
        const float loudest = powers[peaks[first_peak]];
        const float steps =
            powers[i] > 0 ? MAX_INTENSITY + STEPS_PER_DB * 10 * log10f(powers[i] / loudest) : 0;
        segments[i].intensity = (uint8_t)lroundf(MAX(steps, 0.0F));
    }
}
