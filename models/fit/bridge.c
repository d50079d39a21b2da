/* Lets the fitting program call the aligner's own front end, so that both hear the same. */
#include "align/front_end.h"

#include <string.h>

#define EXPORTED __attribute__((visibility("default")))

EXPORTED FrontEnd *bridge_open(const char *model_folder);
EXPORTED void bridge_run(const FrontEnd *front_end, const float *samples, size_t frame_count,
                         float *output);

/* Lives as long as the process. */
FrontEnd *bridge_open(const char *model_folder)
{
    const AcousticModel *model = acoustic_model_open(model_folder, NULL);
    const Kernels *kernels = kernels_choose(NULL);
    if (!model || !kernels)
        return NULL;
    FrontEnd *front_end = g_new(FrontEnd, 1);
    front_end_init(front_end, kernels, model);
    return front_end;
}

static float *copy_rows(const Matrix *matrix, float *output)
{
    for (size_t row = 0; row < matrix->row_count; row++, output += matrix->column_count)
        memcpy(output, matrix_row(matrix, row), matrix->column_count * sizeof(float));
    return output;
}

/* Writes the feature rows, the cepstra and the traits. */
void bridge_run(const FrontEnd *front_end, const float *samples, size_t frame_count, float *output)
{
    const Excerpt excerpt = {samples, frame_count * SAMPLES_PER_CS, frame_count};
    g_auto(Matrix) power = matrix_new(POWER_ROWS, frame_count);
    loudness_measure(&excerpt, &power);
    g_auto(Features) features = front_end_run(front_end, &excerpt, &power, WARP_TO_VOICE);
    output = copy_rows(&features.cepstra, copy_rows(&features.rows, output));
    memcpy(output, features.traits, sizeof features.traits);
}
