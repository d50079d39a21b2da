#include "align/warp.h"

#include <math.h>

enum { SAMPLE_FRAMES = 4 * LANE_COUNT, WARP_COUNT = 12 };

static const float LOWEST_WARP = 0.66F;
static const float WARP_STEP = 1.07F;
/* Neighbouring frames say much the same, so each counts for this part of an observation. */
static const float FRAME_WEIGHT = 0.15F;
static const float LOG_WARP_SPREAD = 0.15F;

/* Frames on a fixed grid, since a choice by loudness would jump with the least change. */
static size_t sampling_step(const float *presence, size_t frame_count)
{
    size_t present = 0;
    for (size_t frame = 0; frame < frame_count; frame++)
        present += presence[frame] > 0.5F;
    size_t step = 1;
    while (present / step > SAMPLE_FRAMES)
        step *= 2;
    return step;
}

static Matrix sample_frames(const Matrix *spectrum, const float *presence, float *weights)
{
    const size_t step = sampling_step(presence, spectrum->column_count);
    size_t frames[2 * SAMPLE_FRAMES];
    size_t count = 0;
    for (size_t frame = 0; frame < spectrum->column_count; frame += step) {
        if (presence[frame] > 0.5F && count < G_N_ELEMENTS(frames)) {
            weights[count] = 2 * presence[frame] - 1;
            frames[count++] = frame;
        }
    }
    const Matrix sample = matrix_new(SPECTRUM_BINS, count);
    for (size_t bin = 0; bin < SPECTRUM_BINS; bin++)
        for (size_t i = 0; i < count; i++)
            matrix_row(&sample, bin)[i] = matrix_row(spectrum, bin)[frames[i]];
    return sample;
}

/* The weighted log likelihood of the frames, each under the state that suits it best. */
static float fit_of(const Kernels *kernels, const Sketches *sketches, const Matrix *cepstra,
                    const float *weights, float total_weight)
{
    const size_t count = cepstra->column_count;
    g_auto(Matrix) inputs = matrix_new(GAUSSIAN_INPUTS, count);
    for (size_t i = 0; i < CEPSTRUM_SIZE; i++) {
        const float *row = matrix_row(cepstra, i);
        const float shift =
            sketches->speech_mean[i] - kernels->dot(row, weights, count) / total_weight;
        float *values = matrix_row(&inputs, i);
        float *squares = matrix_row(&inputs, CEPSTRUM_SIZE + i);
        for (size_t frame = 0; frame < count; frame++) {
            values[frame] = row[frame] + shift;
            squares[frame] = values[frame] * values[frame];
        }
    }
    g_auto(Matrix) scores = matrix_new(SKETCH_COUNT, count);
    matrix_multiply(kernels, sketches->cepstra_only[0], &inputs, &scores);
    float best[2 * SAMPLE_FRAMES];
    kernels->max_rows(best, scores.values, scores.stride, (size_t)PHONEME_COUNT * STATE_COUNT,
                      count);
    return kernels->dot(best, weights, count);
}

float warp_estimate(const Kernels *kernels, const MelScale *scale, const Sketches *sketches,
                    const Matrix *spectrum, const float *presence, float mel_floor)
{
    float weights[2 * SAMPLE_FRAMES];
    g_auto(Matrix) sample = sample_frames(spectrum, presence, weights);
    float total_weight = 0;
    for (size_t i = 0; i < sample.column_count; i++)
        total_weight += weights[i];
    if (total_weight <= 0)
        return 1;

    g_auto(Matrix) bands = matrix_new(MEL_BANDS, sample.column_count);
    float log_warps[WARP_COUNT];
    float log_odds[WARP_COUNT];
    float best = -INFINITY;
    for (size_t i = 0; i < WARP_COUNT; i++) {
        log_warps[i] = logf(LOWEST_WARP) + logf(WARP_STEP) * (float)i;
        mel_log_energies(kernels, scale, &sample, expf(log_warps[i]), mel_floor, &bands);
        g_auto(Matrix) cepstra = mel_cepstra(kernels, scale, &bands);
        const float oddness = log_warps[i] / LOG_WARP_SPREAD;
        log_odds[i] = FRAME_WEIGHT * fit_of(kernels, sketches, &cepstra, weights, total_weight) -
                      oddness * oddness / 2;
        best = fmaxf(best, log_odds[i]);
    }
    float sum = 0;
    float total_odds = 0;
    for (size_t i = 0; i < WARP_COUNT; i++) {
        const float odds = expf(log_odds[i] - best);
        sum += odds * log_warps[i];
        total_odds += odds;
    }
    return total_odds > 0 ? expf(sum / total_odds) : 1;
}
