#include "features/spectrum.h"

#include "features/fft.h"

#include <math.h>
#include <string.h>

enum { LEAD_SAMPLES = (WINDOW_SAMPLES - SAMPLES_PER_CS) / 2 };

static const float PRE_EMPHASIS = 0.97F;

Excerpt excerpt_of(const Audio *audio, size_t first_frame, size_t frame_count)
{
    const size_t start = MIN(first_frame * SAMPLES_PER_CS, audio->sample_count);
    const size_t count = MIN(frame_count * SAMPLES_PER_CS, audio->sample_count - start);
    return (Excerpt){audio->samples + start, count, frame_count};
}

void window_init(Window *window)
{
    for (size_t i = 0; i < WINDOW_SAMPLES; i++)
        window->weights[i] =
            (float)(0.54 - 0.46 * cos(2 * G_PI * (double)i / (WINDOW_SAMPLES - 1)));
}

static float sum_of_frame(const float *cut)
{
    float sums[LANE_COUNT] = {0};
    for (size_t at = 0; at < WINDOW_SAMPLES; at += LANE_COUNT)
        for (size_t lane = 0; lane < LANE_COUNT; lane++)
            sums[lane] += cut[at + lane];
    float sum = 0;
    for (size_t lane = 0; lane < LANE_COUNT; lane++)
        sum += sums[lane];
    return sum;
}

/* Less its mean, and zero outside the excerpt, so that a DC offset changes nothing. */
static void cut_frame(const Window *window, const Excerpt *excerpt, size_t frame, float gain,
                      float *restrict cut)
{
    const ptrdiff_t start = (ptrdiff_t)(frame * SAMPLES_PER_CS) - LEAD_SAMPLES;
    const ptrdiff_t first = MAX(1 - start, 0);
    const ptrdiff_t end = CLAMP((ptrdiff_t)excerpt->sample_count - start, first, WINDOW_SAMPLES);
    const float *samples = excerpt->samples;
    memset(cut, 0, FFT_SIZE * sizeof *cut);
    for (ptrdiff_t i = first; i < end; i++)
        cut[i] = samples[start + i] - PRE_EMPHASIS * samples[start + i - 1];
    const float mean = sum_of_frame(cut) / (float)MAX(end - first, 1);
    for (ptrdiff_t i = first; i < end; i++)
        cut[i] = (cut[i] - mean) * gain * window->weights[i];
}

Matrix spectrum_compute(const Window *window, const Excerpt *excerpt, float gain)
{
    enum { GROUP = 4 }; /* frames that are turned into columns together */
    kiss_fftr_cfg plan = fft_plan(FFT_SIZE);
    const Matrix spectrum = matrix_new(SPECTRUM_BINS, excerpt->frame_count);
    float cut[FFT_SIZE];
    kiss_fft_cpx bins[FFT_SIZE / 2 + 1];
    float power[GROUP][SPECTRUM_BINS];
    for (size_t first = 0; first < excerpt->frame_count; first += GROUP) {
        for (size_t member = 0; member < GROUP; member++) {
            cut_frame(window, excerpt, first + member, gain, cut);
            kiss_fftr(plan, cut, bins);
            for (size_t bin = 0; bin < SPECTRUM_BINS; bin++)
                power[member][bin] = bins[bin].r * bins[bin].r + bins[bin].i * bins[bin].i;
        }
        for (size_t bin = 0; bin < SPECTRUM_BINS; bin++)
            for (size_t member = 0; member < GROUP; member++)
                matrix_row(&spectrum, bin)[first + member] = power[member][bin];
    }
    return spectrum;
}
