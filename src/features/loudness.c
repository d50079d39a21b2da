#include "features/loudness.h"

#include <math.h>

enum { HALF_SAMPLES = SAMPLES_PER_CS / 2, CHAINS = 8 };

/* 150 dB below full scale: under the last bit of 24, and far above the floats' own floor. */
static const float LEAST_POWER = 1e-15F;

typedef struct {
    float mean;
    float power; /* about that mean */
    float treble;
} HalfFrame;

static float total(const float *chains)
{
    float sum = 0;
    for (size_t chain = 0; chain < CHAINS; chain++)
        sum += chains[chain];
    return sum;
}

/* Reads the sample before `samples` too. */
static HalfFrame measure_half(const float *samples)
{
    float sums[CHAINS] = {0};
    float squares[CHAINS] = {0};
    float steps[CHAINS] = {0};
    const float *earlier = samples - 1;
    for (size_t at = 0; at < HALF_SAMPLES; at += CHAINS)
        for (size_t chain = 0; chain < CHAINS; chain++)
            sums[chain] += samples[at + chain];
    const float mean = total(sums) / HALF_SAMPLES;
    for (size_t at = 0; at < HALF_SAMPLES; at += CHAINS) {
        for (size_t chain = 0; chain < CHAINS; chain++) {
            const float swing = samples[at + chain] - mean;
            const float step = samples[at + chain] - earlier[at + chain];
            squares[chain] += swing * swing;
            steps[chain] += step * step;
        }
    }
    return (HalfFrame){mean, total(squares) / HALF_SAMPLES, total(steps) / HALF_SAMPLES};
}

/* At the excerpt's ends, the nearest whole stretch of samples stands in. */
static HalfFrame half_at(const Excerpt *excerpt, size_t start)
{
    if (excerpt->sample_count <= HALF_SAMPLES)
        return (HalfFrame){0};
    return measure_half(excerpt->samples + CLAMP(start, 1, excerpt->sample_count - HALF_SAMPLES));
}

void loudness_measure(const Excerpt *excerpt, const Matrix *power)
{
    for (size_t frame = 0; frame < excerpt->frame_count; frame++) {
        const HalfFrame early = half_at(excerpt, frame * SAMPLES_PER_CS);
        const HalfFrame late = half_at(excerpt, frame * SAMPLES_PER_CS + HALF_SAMPLES);
        const float swing = (early.mean - late.mean) / 2;
        matrix_row(power, POWER_FRAME)[frame] = (early.power + late.power) / 2 + swing * swing;
        matrix_row(power, POWER_EARLY)[frame] = early.power;
        matrix_row(power, POWER_LATE)[frame] = late.power;
        matrix_row(power, POWER_EARLY_TREBLE)[frame] = early.treble;
        matrix_row(power, POWER_LATE_TREBLE)[frame] = late.treble;
    }
}

/* The mean RMS, with each frame weighted by its own RMS. */
float loudness_reference(const float *frame_power, size_t frame_count)
{
    double power = 0;
    double amplitude = 0;
    for (size_t frame = 0; frame < frame_count; frame++) {
        power += frame_power[frame];
        amplitude += sqrtf(frame_power[frame]);
    }
    const double rms = amplitude > 0 ? power / amplitude : 0;
    return fmaxf((float)(rms * rms), LEAST_POWER);
}
