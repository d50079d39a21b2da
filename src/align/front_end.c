#include "align/front_end.h"

#include "align/warp.h"

#include <math.h>

/* Powers, with the voice at 1. The floors hide whatever is some 60 dB below it. */
static const float MEL_FLOOR = 2e-7F;
static const float BIN_FLOOR = 1e-4F;
static const float BURST_FLOOR = 2e-6F;
static const float HALF_PRESENT_POWER = 0.01F;
static const float DIGITAL_SILENCE_POWER = 1e-7F;

/* These bring log energies and cepstra to about unit spread. */
static const float LOG_SCALE = 0.35F;
static const float TRAIT_SCALE = 0.05F;

typedef enum { PRESENCE, ABSENCE, WEIGHT_ROWS } WeightRow;

void front_end_init(FrontEnd *front_end, const Kernels *kernels, const AcousticModel *model)
{
    front_end->kernels = kernels;
    front_end->sketches = acoustic_model_sketches(model);
    window_init(&front_end->window);
    mel_scale_init(&front_end->scale);
    pitch_combs_init(&front_end->combs);
}

/* How far each frame counts as the voice, and as the background: the quietest that is not
 * digital silence. Both are smooth in the power, unlike a percentile. */
static Matrix weigh_frames(const Matrix *power, float reference)
{
    const Matrix weights = matrix_new(WEIGHT_ROWS, power->column_count);
    const float *frame_power = matrix_row(power, POWER_FRAME);
    float *presence = matrix_row(&weights, PRESENCE);
    float *absence = matrix_row(&weights, ABSENCE);
    for (size_t frame = 0; frame < power->column_count; frame++) {
        const size_t before = frame > 0 ? frame - 1 : frame;
        const size_t after = frame + 1 < power->column_count ? frame + 1 : frame;
        const float level = frame_power[frame] / reference;
        const float most = MAX(frame_power[before], frame_power[after]) / reference + level;
        const float least = MIN(frame_power[before], frame_power[after]) / reference;
        const float heard = least / (least + DIGITAL_SILENCE_POWER);
        presence[frame] = level / (level + HALF_PRESENT_POWER);
        absence[frame] = heard * heard * heard * heard / (most + 100 * DIGITAL_SILENCE_POWER);
    }
    return weights;
}

static void scale_to_unit_sum(float *weights, size_t count)
{
    const float least = 1e-12F;
    float total = 0;
    for (size_t i = 0; i < count; i++)
        total += weights[i] + least;
    for (size_t i = 0; i < count; i++)
        weights[i] = (weights[i] + least) / total;
}

static void centre_row(const Kernels *kernels, float *row, const Matrix *weights, float scale)
{
    const float mean = kernels->dot(row, matrix_row(weights, PRESENCE), weights->column_count);
    for (size_t frame = 0; frame < weights->column_count; frame++)
        row[frame] = (row[frame] - mean) * scale;
}

static void centre_cepstra(const Kernels *kernels, Features *features, const Matrix *weights)
{
    const size_t frame_count = weights->column_count;
    for (size_t i = 0; i < CEPSTRUM_SIZE; i++) {
        float *row = matrix_row(&features->cepstra, i);
        if (i < VOICE_TRAITS)
            features->traits[i] =
                TRAIT_SCALE * kernels->dot(row, matrix_row(weights, PRESENCE), frame_count);
        centre_row(kernels, row, weights, 1);
        if (i < BACKGROUND_TRAITS)
            features->traits[VOICE_TRAITS + i] =
                TRAIT_SCALE * kernels->dot(row, matrix_row(weights, ABSENCE), frame_count);
    }
}

static void log_bursts(const Kernels *kernels, const Matrix *power, float reference,
                       const Matrix *rows)
{
    for (size_t kind = POWER_EARLY; kind < POWER_ROWS; kind++) {
        float *row = matrix_row(rows, FIRST_BURST_ROW + kind - POWER_EARLY);
        for (size_t frame = 0; frame < power->column_count; frame++)
            row[frame] = matrix_row(power, kind)[frame] / reference;
        kernels->log(row, BURST_FLOOR, power->column_count);
    }
}

Features front_end_run(const FrontEnd *front_end, const Excerpt *excerpt, const Matrix *power,
                       Warping warping)
{
    const Kernels *kernels = front_end->kernels;
    const size_t frame_count = excerpt->frame_count;
    const float reference = loudness_reference(matrix_row(power, POWER_FRAME), frame_count);
    g_auto(Matrix) weights = weigh_frames(power, reference);
    g_auto(Matrix) spectrum = spectrum_compute(&front_end->window, excerpt, 1 / sqrtf(reference));

    Features features = {.rows = matrix_new(FEATURE_ROWS, frame_count)};
    const float warp = warping == WARP_NONE
                           ? 1
                           : warp_estimate(kernels, &front_end->scale, front_end->sketches,
                                           &spectrum, matrix_row(&weights, PRESENCE), MEL_FLOOR);
    mel_log_energies(kernels, &front_end->scale, &spectrum, warp, MEL_FLOOR, &features.rows);
    features.cepstra = mel_cepstra(kernels, &front_end->scale, &features.rows);
    log_bursts(kernels, power, reference, &features.rows);
    voicing_measure(kernels, &front_end->combs, &spectrum, BIN_FLOOR,
                    matrix_row(&features.rows, FIRST_VOICING_ROW), features.rows.stride);

    for (size_t row = 0; row < WEIGHT_ROWS; row++)
        scale_to_unit_sum(matrix_row(&weights, row), frame_count);
    centre_cepstra(kernels, &features, &weights);
    for (size_t row = 0; row < FIRST_VOICING_ROW; row++)
        centre_row(kernels, matrix_row(&features.rows, row), &weights, LOG_SCALE);
    matrix_zero_spare(&features.rows);
    return features;
}

void features_clear(Features *features)
{
    matrix_clear(&features->rows);
    matrix_clear(&features->cepstra);
}
