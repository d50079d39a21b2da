#include "features/voicing.h"

#include <math.h>
#include <string.h>

enum { FIRST_BIN = 4 };

static const float SHORTEST_PERIOD_S = 0.0012F;
static const float PERIOD_STEP_S = 0.0002F;

/* Each comb is a tapered cosine over the log spectrum, so its output is a cepstral peak. */
void pitch_combs_init(PitchCombs *combs)
{
    *combs = (PitchCombs){0};
    for (size_t period = 0; period < VOICING_PERIODS; period++) {
        const float period_s = SHORTEST_PERIOD_S + PERIOD_STEP_S * (float)period;
        float sum = 0;
        for (size_t bin = 0; bin < VOICING_BINS; bin++) {
            const float along = ((float)bin + 0.5F) / VOICING_BINS;
            const float cycles = (float)(FIRST_BIN + bin) * BIN_HZ * period_s;
            const float taper = 4 * along * (1 - along);
            combs->combs[bin][period] = taper * cosf(2 * (float)G_PI * cycles) * 4 / VOICING_BINS;
            sum += combs->combs[bin][period];
        }
        for (size_t bin = 0; bin < VOICING_BINS; bin++)
            combs->combs[bin][period] -= sum / VOICING_BINS;
    }
}

void voicing_measure(const Kernels *kernels, const PitchCombs *combs, const Matrix *spectrum,
                     float floor, float *rows, size_t stride)
{
    const size_t frame_count = spectrum->column_count;
    g_auto(Matrix) logs = matrix_new(VOICING_BINS, frame_count);
    for (size_t bin = 0; bin < VOICING_BINS; bin++) {
        float *row = matrix_row(&logs, bin);
        memcpy(row, matrix_row(spectrum, FIRST_BIN + bin), frame_count * sizeof(float));
        kernels->log(row, floor, frame_count);
    }
    g_auto(Matrix) peaks = matrix_new(VOICING_PERIODS, frame_count);
    matrix_multiply(kernels, combs->combs[0], &logs, &peaks);
    for (size_t row = 0; row < VOICING_ROWS; row++)
        kernels->max_rows(rows + row * stride, matrix_row(&peaks, row * LANE_COUNT), peaks.stride,
                          LANE_COUNT, frame_count);
}
