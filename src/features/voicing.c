#include "features/voicing.h"

#include <math.h>

enum { FIRST_BIN = 4, QUAD_COUNT = VOICING_BINS / QUAD_ROWS };

static const float SHORTEST_PERIOD_S = 0.0012F;
static const float PERIOD_STEP_S = 0.0002F;
static const float BIN_FLOOR = 3e-6F;
static const float STEPS_PER_LOG = 8.0F;
static const float TALLEST_TOOTH = 50.0F; /* leaves room below WEIGHT_MOST to take off the mean */

/* Each comb is a tapered cosine over the log spectrum, so its output is a cepstral peak. */
void pitch_combs_init(PitchCombs *combs)
{
    for (size_t period = 0; period < VOICING_PERIODS; period++) {
        const float period_s = SHORTEST_PERIOD_S + PERIOD_STEP_S * (float)period;
        float teeth[VOICING_BINS];
        float mean = 0;
        for (size_t bin = 0; bin < VOICING_BINS; bin++) {
            const float along = ((float)bin + 0.5F) / VOICING_BINS;
            const float cycles = (float)(FIRST_BIN + bin) * BIN_HZ * period_s;
            teeth[bin] = TALLEST_TOOTH * 4 * along * (1 - along) * cosf(2 * (float)G_PI * cycles);
            mean += teeth[bin] / VOICING_BINS;
        }
        float unrounded = 0; /* carried on, so that the comb adds up to zero */
        for (size_t bin = 0; bin < VOICING_BINS; bin++) {
            unrounded += teeth[bin] - mean;
            const int8_t tooth = (int8_t)lrintf(unrounded);
            unrounded -= (float)tooth;
            combs->weights[period / LANE_COUNT][bin / QUAD_ROWS][period % LANE_COUNT]
                          [bin % QUAD_ROWS] = tooth;
        }
        combs->scales[period] = 4 / (VOICING_BINS * TALLEST_TOOTH * STEPS_PER_LOG);
        combs->biases[period] = 0;
    }
}

void voicing_measure(const Kernels *kernels, const PitchCombs *combs, const Spectra *spectra,
                     float *rows, size_t stride)
{
    float logs[VOICING_BINS][LANE_COUNT];
    for (size_t bin = 0; bin < VOICING_BINS; bin++)
        for (size_t lane = 0; lane < LANE_COUNT; lane++)
            logs[bin][lane] = spectra->bins[FIRST_BIN + bin][lane] * (1 / BIN_FLOOR);
    kernels->log(logs[0], 1, (size_t)VOICING_BINS * LANE_COUNT);
    Quad quads[QUAD_COUNT][LANE_COUNT];
    const Quad *inputs[QUAD_COUNT];
    for (size_t row = 0; row < QUAD_COUNT; row++) {
        kernels->quantise(quads[row], logs[row * QUAD_ROWS], LANE_COUNT, NULL, STEPS_PER_LOG,
                          LANE_COUNT);
        inputs[row] = quads[row];
    }
    float peaks[VOICING_PERIODS][LANE_COUNT];
    kernels->multiply(&(Product){
        .weights = (const void *)combs->weights,
        .scales = combs->scales,
        .biases = combs->biases,
        .inputs = inputs,
        .input_count = QUAD_COUNT,
        .output = peaks[0],
        .output_count = VOICING_PERIODS,
        .stride = LANE_COUNT,
        .column_count = LANE_COUNT,
    });
    for (size_t row = 0; row < VOICING_ROWS; row++)
        kernels->max_rows(rows + row * stride, peaks[row * LANE_COUNT], LANE_COUNT, LANE_COUNT,
                          LANE_COUNT);
}
