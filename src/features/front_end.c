/* Each frame is measured against the level of the sound around it, so that a quiet passage looks
 * like a loud one. The network is told that level too. */
#include "features/front_end.h"

#include <math.h>

enum { LEVEL_REACH_FRAMES = 7 };
static const float LEVEL_DECAY = 0.94F;  /* in a frame: 27 dB a second */
static const float LEAST_LEVEL = 5e-5F;  /* against the take's */
static const float HALF_PRESENT = 0.01F; /* a power against the level */
static const float MEL_FLOOR = 3e-6F;    /* likewise */
static const float BURST_FLOOR = 2e-6F;  /* likewise */
static const float MEAN_REMOVED = 0.7F;  /* not all, which would leave nothing of a held vowel */
static const float LEAST_MEL_LOG = -10.5F;
static const float STEPS_PER_LOG = 7.5F;
static const float LOGS_PER_VOICING = 3.5F;

void front_end_init(FrontEnd *front_end, const Kernels *kernels)
{
    front_end->kernels = kernels;
    transform_init(&front_end->transform);
    mel_scale_init(&front_end->scale);
    pitch_combs_init(&front_end->combs);
}

/* The power of the loudest syllable nearby, fading with its distance. */
static void follow_level(const float *power, size_t frame_count, float least, float *levels)
{
    float level = least;
    for (size_t frame = 0; frame < frame_count; frame++) {
        /* A Matrix has zeros around its rows. */
        const float *around = power + frame - LEVEL_REACH_FRAMES;
        float sum = 0;
        for (size_t i = 0; i <= (size_t)2 * LEVEL_REACH_FRAMES; i++)
            sum += around[i];
        level = MAX(MAX(level * LEVEL_DECAY, sum / (2 * LEVEL_REACH_FRAMES + 1)), least);
        levels[frame] = level;
    }
    for (size_t frame = frame_count - 1; frame-- > 0;)
        levels[frame] = MAX(levels[frame], levels[frame + 1] * LEVEL_DECAY);
}

/* Returns their sum. The noise of a long pause has a low level, so it counts for little. */
static float weigh_presence(const float *power, const float *levels, size_t frame_count,
                            float *presence)
{
    float loudest = 0;
    for (size_t frame = 0; frame < frame_count; frame++)
        loudest = MAX(loudest, levels[frame]);
    float sum = 0;
    for (size_t frame = 0; frame < frame_count; frame++) {
        presence[frame] = power[frame] / (power[frame] + HALF_PRESENT * levels[frame]) *
                          sqrtf(sqrtf(levels[frame] / loudest));
        sum += presence[frame];
    }
    return sum;
}

static void measure_spectra(const FrontEnd *front_end, const Excerpt *excerpt, const float *gains,
                            const Matrix *rows)
{
    const Kernels *kernels = front_end->kernels;
    for (size_t frame = 0; frame < excerpt->frame_count; frame += LANE_COUNT) {
        Spectra spectra;
        spectra_compute(kernels, &front_end->transform, excerpt, frame, gains + frame, &spectra);
        mel_measure(kernels, &front_end->scale, &spectra, rows->values + frame, rows->stride);
        voicing_measure(kernels, &front_end->combs, &spectra,
                        matrix_row(rows, FIRST_VOICING_ROW) + frame, rows->stride);
    }
}

static void stretch_row(float *row, size_t frame_count, float scale, float shift)
{
    for (size_t frame = 0; frame < frame_count; frame++)
        row[frame] = row[frame] * scale + shift;
}

Features front_end_run(const FrontEnd *front_end, const Excerpt *excerpt, const Matrix *power,
                       float take_power)
{
    const Kernels *kernels = front_end->kernels;
    const size_t frame_count = excerpt->frame_count;
    g_auto(Matrix) rows = matrix_new(FEATURE_ROWS, frame_count);
    g_auto(Matrix) gains = matrix_new(1, frame_count);
    const Matrix presence = matrix_new(1, frame_count);
    float *levels = matrix_row(&rows, LEVEL_ROW);
    const float least_level = LEAST_LEVEL * take_power;
    follow_level(matrix_row(power, POWER_FRAME), frame_count, least_level, levels);
    const float present_frames =
        weigh_presence(matrix_row(power, POWER_FRAME), levels, frame_count, presence.values);
    for (size_t frame = 0; frame < frame_count; frame++)
        gains.values[frame] = 1 / levels[frame];
    measure_spectra(front_end, excerpt, gains.values, &rows);

    for (size_t band = 0; band < MEL_BANDS; band++) {
        float *row = matrix_row(&rows, band);
        kernels->log(row, MEL_FLOOR, frame_count);
        const float mean = kernels->dot(row, presence.values, frame_count) / (present_frames + 1);
        stretch_row(row, frame_count, 1, -MEAN_REMOVED * mean - LEAST_MEL_LOG);
    }
    for (size_t kind = POWER_EARLY; kind < POWER_ROWS; kind++) {
        float *row = matrix_row(&rows, FIRST_BURST_ROW + kind - POWER_EARLY);
        for (size_t frame = 0; frame < frame_count; frame++)
            row[frame] = matrix_row(power, kind)[frame] * gains.values[frame] * (1 / BURST_FLOOR);
        kernels->log(row, 1, frame_count);
    }
    for (size_t row = FIRST_VOICING_ROW; row < LEVEL_ROW; row++)
        stretch_row(matrix_row(&rows, row), frame_count, LOGS_PER_VOICING, 0);
    stretch_row(levels, frame_count, 1 / least_level, 0);
    kernels->log(levels, 1, frame_count);
    return (Features){packed_from(kernels, &rows, STEPS_PER_LOG), presence};
}

void features_clear(Features *features)
{
    packed_clear(&features->rows);
    matrix_clear(&features->presence);
}
