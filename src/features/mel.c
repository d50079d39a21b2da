#include "features/mel.h"

#include <math.h>

static const double LOWEST_HZ = 130;
static const double HIGHEST_HZ = 6800;
static const double LIFTER = 22;

static double mel_from_hz(double hz)
{
    return 2595 * log10(1 + hz / 700);
}

static double hz_from_mel(double mel)
{
    return 700 * (pow(10, mel / 2595) - 1);
}

void mel_scale_init(MelScale *scale)
{
    *scale = (MelScale){0};
    const double step_mel = (mel_from_hz(HIGHEST_HZ) - mel_from_hz(LOWEST_HZ)) / (MEL_BANDS + 1);
    for (size_t corner = 0; corner < MEL_BANDS + 2; corner++) {
        const double hz = hz_from_mel(mel_from_hz(LOWEST_HZ) + (double)corner * step_mel);
        scale->corner_bins[corner] = (float)round(hz / BIN_HZ);
    }
    for (size_t order = 0; order < CEPSTRUM_SIZE; order++) {
        const double angle = G_PI * (double)order;
        const double gain =
            sqrt((order ? 2.0 : 1.0) / MEL_BANDS) * (1 + LIFTER / 2 * sin(angle / LIFTER));
        for (size_t band = 0; band < MEL_BANDS; band++)
            scale->cosines[band][order] =
                (float)(gain * cos(angle * ((double)band + 0.5) / MEL_BANDS));
    }
}

/* Filters that would leave the spectrum are squeezed under its top instead. */
static float warped_corner(const MelScale *scale, size_t corner, float warp)
{
    const float bin = scale->corner_bins[corner];
    const float highest_bin = SPECTRUM_BINS - 6;
    return fminf(bin * warp, highest_bin - (scale->corner_bins[MEL_BANDS + 1] - bin) / 2);
}

void mel_log_energies(const Kernels *kernels, const MelScale *scale, const Matrix *spectrum,
                      float warp, float floor, const Matrix *bands)
{
    for (size_t band = 0; band < MEL_BANDS; band++) {
        const float left = warped_corner(scale, band, warp);
        const float centre = warped_corner(scale, band + 1, warp);
        const float right = warped_corner(scale, band + 2, warp);
        const float height = 2 / ((right - left) * BIN_HZ);
        const int first_bin = (int)left + 1;
        const int count = (int)right + 1 - first_bin;
        float weights[SPECTRUM_BINS];
        for (int i = 0; i < count; i++) {
            const float bin = (float)(first_bin + i);
            weights[i] =
                height * MIN((bin - left) / (centre - left), (right - bin) / (right - centre));
        }
        float *row = matrix_row(bands, band);
        kernels->weigh_rows(row, matrix_row(spectrum, (size_t)first_bin), spectrum->stride, weights,
                            (size_t)count, spectrum->column_count);
        kernels->log(row, floor, spectrum->column_count);
    }
}

Matrix mel_cepstra(const Kernels *kernels, const MelScale *scale, const Matrix *bands)
{
    Matrix energies = *bands;
    energies.row_count = MEL_BANDS;
    Matrix cepstra = matrix_new(LANE_COUNT, bands->column_count);
    matrix_multiply(kernels, scale->cosines[0], &energies, &cepstra);
    cepstra.row_count = CEPSTRUM_SIZE;
    return cepstra;
}
