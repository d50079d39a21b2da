/* A repeat ripples the log spectrum, so the cepstrum of the whole sound peaks at its delay, with
 * its gain. Few recordings have one, so it is first looked for at a low sample rate. */
#include "features/echo.h"

#include "features/fft.h"
#include "features/loudness.h"

#include <float.h>
#include <math.h>
#include <string.h>

enum {
    LEAST_DELAY_FRAMES = 6,
    MOST_DELAY_FRAMES = 80,
    MOST_LATER_DELAY_FRAMES = 2 * MOST_DELAY_FRAMES,
    TRANSFORM_SAMPLES = 1 << 16, /* over twice the longest delay */
    DECIMATION = 8,
    TAP_REACH = 4, /* samples beside a peak that hold a repeat's filtering */
    MOST_REPEATS = 4,
};

static const float LEAST_GAIN = 0.12F;
static const float LEAST_LATER_GAIN = 0.04F;
static const float LEAST_POWER_LEFT = 0.45F;
static const float LEAST_WHOLE_SHARE = 0.2F; /* of its power that a frame keeps without fading */
static const float FLOOR_POWER = 3e-3F;      /* against the voice */

/* Of the sums of `step` samples at a time. A sound longer than the transform wraps around, which
 * only spaces the spectrum's bins wider. */
static float *cepstrum_of(const Kernels *kernels, const Excerpt *excerpt, size_t step)
{
    const size_t size = TRANSFORM_SAMPLES / step;
    kiss_fftr_cfg plan = fft_plan(size);
    float *values = g_new0(float, size);
    g_autofree kiss_fft_cpx *bins = g_new(kiss_fft_cpx, size / 2 + 1);
    for (size_t phase = 0; phase < step; phase++)
        for (size_t i = 0; i < excerpt->sample_count / step; i++)
            values[i & (size - 1)] += excerpt->samples[i * step + phase];
    kiss_fftr(plan, values, bins);
    for (size_t i = 0; i < size / 2; i++)
        values[i] = bins[i].r * bins[i].r + bins[i].i * bins[i].i;
    kernels->log(values, 1e-20F, size / 2);
    values[size / 2] = values[size / 2 - 1];
    for (size_t i = 1; i < size / 2; i++)
        values[size - i] = values[i];
    kiss_fftr(plan, values, bins);
    for (size_t i = 0; i <= size / 2; i++)
        values[i] = bins[i].r / (float)size;
    return values;
}

static size_t find_peak(const float *cepstrum, size_t step, size_t most_frames)
{
    size_t peak = LEAST_DELAY_FRAMES * SAMPLES_PER_CS / step;
    for (size_t delay = peak; delay < most_frames * SAMPLES_PER_CS / step; delay++)
        if (fabsf(cepstrum[delay]) > fabsf(cepstrum[peak]))
            peak = delay;
    return peak;
}

/* Subtracts half of the repeat as feedback and half as a plain copy. That inverts one term of the
 * cepstrum, but for its cube. */
static void subtract_repeat(float *samples, size_t count, const float *cepstrum, size_t delay)
{
    const size_t first = delay + TAP_REACH;
    for (size_t pass = 0; pass < 2; pass++) {
        for (size_t i = first; i < count; i++) {
            const size_t at = pass == 0 ? i : count - 1 - (i - first);
            float repeat = 0;
            for (size_t tap = delay - TAP_REACH; tap <= delay + TAP_REACH; tap++)
                repeat += cepstrum[tap] * samples[at - tap];
            samples[at] -= repeat / 2;
        }
    }
}

typedef struct {
    float power;
    float log_power; /* which the pauses decide */
} Totals;

static Totals add_up(const float *power, size_t frame_count, float floor)
{
    Totals totals = {0};
    for (size_t frame = 0; frame < frame_count; frame++) {
        totals.power += power[frame];
        totals.log_power += logf(power[frame] + floor);
    }
    return totals;
}

/* Two other things give a peak. Cancelling a word that was pasted twice fills the pauses, and
 * cancelling a held note leaves little of it. */
static bool was_echo(const float *frame_power, const float *power_left, size_t frame_count)
{
    const float floor = FLOOR_POWER * loudness_reference(frame_power, frame_count);
    const Totals before = add_up(frame_power, frame_count, floor);
    const Totals after = add_up(power_left, frame_count, floor);
    return after.log_power < before.log_power && after.power < before.power &&
           after.power > LEAST_POWER_LEFT * before.power;
}

/* What cancelling leaves or adds in a pause would pass for a quiet voice. So no frame gets louder,
 * and one that was nearly all echo fades further. */
static void fade_remains(const Excerpt *cancelled, const float *frame_power,
                         const float *power_left)
{
    float gain = 1;
    for (size_t frame = 0; frame < cancelled->frame_count; frame++) {
        const float share = power_left[frame] / (frame_power[frame] + FLT_MIN);
        const float aim = share > 1 ? 1 / sqrtf(share) : MIN(share / LEAST_WHOLE_SHARE, 1);
        const float step = (aim - gain) / SAMPLES_PER_CS;
        const size_t first = frame * SAMPLES_PER_CS;
        for (size_t i = first; i < MIN(first + SAMPLES_PER_CS, cancelled->sample_count); i++)
            cancelled->samples[i] *= gain + step * (float)(i - first);
        gain = aim;
    }
}

float *echo_cancel(const Kernels *kernels, const Excerpt *excerpt, const float *frame_power)
{
    g_autofree float *coarse = cepstrum_of(kernels, excerpt, DECIMATION);
    if (fabsf(coarse[find_peak(coarse, DECIMATION, MOST_DELAY_FRAMES)]) < LEAST_GAIN)
        return NULL;
    g_autofree float *cepstrum = cepstrum_of(kernels, excerpt, 1);
    const size_t count = excerpt->sample_count;
    g_autofree float *samples = g_memdup2(excerpt->samples, count * sizeof(float));
    size_t repeat_count = 0;
    for (; repeat_count < MOST_REPEATS; repeat_count++) {
        const size_t delay = find_peak(cepstrum, 1, MOST_LATER_DELAY_FRAMES);
        if (fabsf(cepstrum[delay]) < LEAST_LATER_GAIN)
            break;
        subtract_repeat(samples, count, cepstrum, delay);
        memset(cepstrum + delay - TAP_REACH, 0, (2 * TAP_REACH + 1) * sizeof(float));
    }
    if (repeat_count == 0)
        return NULL;
    const Excerpt cancelled = {samples, count, excerpt->frame_count};
    g_auto(Matrix) power = matrix_new(POWER_ROWS, excerpt->frame_count);
    loudness_measure(&cancelled, &power);
    const float *power_left = matrix_row(&power, POWER_FRAME);
    if (!was_echo(frame_power, power_left, excerpt->frame_count))
        return NULL;
    fade_remains(&cancelled, frame_power, power_left);
    return g_steal_pointer(&samples);
}
