#include "features/spectrum.h"

#include <math.h>
#include <string.h>

enum {
    LEAD_SAMPLES = (WINDOW_SAMPLES - SAMPLES_PER_CS) / 2,
    /* The windows of a block reach over this many steps of a frame, rounded up to whole squares. */
    HOP_COUNT = LANE_COUNT + 4,
    SQUARE = 4,
};

typedef float Four __attribute__((vector_size(SQUARE * sizeof(float)), aligned(4), may_alias));

void transform_init(Transform *transform)
{
    const float unit_power = sqrtf(8.0F / 3 / WINDOW_SAMPLES);
    for (size_t i = 0; i < WINDOW_SAMPLES; i++) {
        const float root = sinf((float)G_PI * ((float)i + 0.5F) / WINDOW_SAMPLES);
        transform->window[i] = unit_power * root * root;
    }
    for (size_t i = 0; i < FFT_SIZE; i++) {
        const float angle = -2 * (float)G_PI * (float)i / FFT_SIZE;
        transform->twiddles.cosines[i] = cosf(angle);
        transform->twiddles.sines[i] = sinf(angle);
    }
}

/* Differences raise the treble and hide a DC offset. They are zero outside the excerpt. */
static void cut_differences(const Excerpt *excerpt, ptrdiff_t start, ptrdiff_t count,
                            float *restrict cut)
{
    const ptrdiff_t first = MAX(1 - start, 0);
    const ptrdiff_t end = CLAMP((ptrdiff_t)excerpt->sample_count - start, first, count);
    const float *samples = excerpt->samples;
    memset(cut, 0, (size_t)first * sizeof *cut);
    for (ptrdiff_t i = first; i < end; i++)
        cut[i] = samples[start + i] - samples[start + i - 1];
    memset(cut + end, 0, (size_t)(count - end) * sizeof *cut);
}

static void transpose_square(const float *from, size_t from_stride, float *to, size_t to_stride)
{
    Four rows[SQUARE];
    for (size_t i = 0; i < SQUARE; i++)
        rows[i] = *(const Four *)(from + i * from_stride);
    const Four upper_left = __builtin_shufflevector(rows[0], rows[1], 0, 4, 1, 5);
    const Four upper_right = __builtin_shufflevector(rows[0], rows[1], 2, 6, 3, 7);
    const Four lower_left = __builtin_shufflevector(rows[2], rows[3], 0, 4, 1, 5);
    const Four lower_right = __builtin_shufflevector(rows[2], rows[3], 2, 6, 3, 7);
    *(Four *)to = __builtin_shufflevector(upper_left, lower_left, 0, 1, 4, 5);
    *(Four *)(to + to_stride) = __builtin_shufflevector(upper_left, lower_left, 2, 3, 6, 7);
    *(Four *)(to + 2 * to_stride) = __builtin_shufflevector(upper_right, lower_right, 0, 1, 4, 5);
    *(Four *)(to + 3 * to_stride) = __builtin_shufflevector(upper_right, lower_right, 2, 3, 6, 7);
}

void spectra_compute(const Kernels *kernels, const Transform *transform, const Excerpt *excerpt,
                     size_t first_frame, const float *gains, Spectra *spectra)
{
    float cut[HOP_COUNT * SAMPLES_PER_CS];
    cut_differences(excerpt, (ptrdiff_t)(first_frame * SAMPLES_PER_CS) - LEAD_SAMPLES,
                    G_N_ELEMENTS(cut), cut);
    float hops[SAMPLES_PER_CS][HOP_COUNT];
    for (size_t hop = 0; hop < HOP_COUNT; hop += SQUARE)
        for (size_t i = 0; i < SAMPLES_PER_CS; i += SQUARE)
            transpose_square(cut + hop * SAMPLES_PER_CS + i, SAMPLES_PER_CS, &hops[i][hop],
                             HOP_COUNT);
    const float *samples[WINDOW_SAMPLES];
    for (size_t hop = 0; hop * SAMPLES_PER_CS < WINDOW_SAMPLES; hop++)
        for (size_t i = 0; i < MIN(SAMPLES_PER_CS, WINDOW_SAMPLES - hop * SAMPLES_PER_CS); i++)
            samples[hop * SAMPLES_PER_CS + i] = &hops[i][hop];
    kernels->power_spectra(spectra->bins, SPECTRUM_BINS, samples, transform->window, WINDOW_SAMPLES,
                           &transform->twiddles);
    float lane_gains[LANE_COUNT];
    memcpy(lane_gains, gains, sizeof lane_gains);
    for (size_t bin = 0; bin < SPECTRUM_BINS; bin++)
        for (size_t lane = 0; lane < LANE_COUNT; lane++)
            spectra->bins[bin][lane] *= lane_gains[lane];
}
