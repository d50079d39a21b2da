#include "features/mel.h"

#include <math.h>

static const float LOWEST_HZ = 60;
static const float HIGHEST_HZ = 7450;
static const float KNEE_HZ = 700;

static float corner_bin(size_t corner)
{
    const float ratio = (KNEE_HZ + HIGHEST_HZ) / (KNEE_HZ + LOWEST_HZ);
    return ((KNEE_HZ + LOWEST_HZ) * powf(ratio, (float)corner / (MEL_BANDS + 1)) - KNEE_HZ) /
           BIN_HZ;
}

void mel_scale_init(MelScale *scale)
{
    for (size_t index = 0; index < MEL_BANDS; index++) {
        const float left = corner_bin(index);
        const float centre = corner_bin(index + 1);
        const float right = corner_bin(index + 2);
        MelBand *band = &scale->bands[index];
        band->first_bin = (size_t)left + 1;
        band->bin_count = (size_t)right + 1 - band->first_bin;
        for (size_t i = 0; i < band->bin_count; i++) {
            const float bin = (float)(band->first_bin + i);
            band->weights[i] =
                2 / (right - left) *
                MIN((bin - left) / (centre - left), (right - bin) / (right - centre));
        }
    }
}

void mel_measure(const Kernels *kernels, const MelScale *scale, const Spectra *spectra, float *rows,
                 size_t stride)
{
    for (const MelBand *band = scale->bands; band < scale->bands + MEL_BANDS;
         band++, rows += stride)
        kernels->weigh_rows(rows, spectra->bins[band->first_bin], LANE_COUNT, band->weights,
                            band->bin_count, LANE_COUNT);
}
