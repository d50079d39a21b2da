#include "simd/matrix.h"

#include "base/error.h"

#include <stdint.h>
#include <string.h>

enum { BLOCK_BYTES = LANE_COUNT * sizeof(float), MAX_INPUT_ROWS = 64 };

static Matrix allocate(size_t row_count, size_t column_count, void *(*allocator)(gsize))
{
    /* An odd number of blocks spreads a column over the cache's sets. */
    const size_t stride_blocks = ((column_count + LANE_COUNT - 1) / LANE_COUNT + 1) | 1;
    Matrix matrix = {
        .row_count = row_count,
        .column_count = column_count,
        .stride = stride_blocks * LANE_COUNT,
        .allocation = allocator((row_count * stride_blocks + 2) * BLOCK_BYTES),
    };
    if (matrix.allocation) {
        const size_t misaligned_floats = (uintptr_t)matrix.allocation % BLOCK_BYTES / sizeof(float);
        matrix.values = (float *)matrix.allocation + (LANE_COUNT - misaligned_floats) + LANE_COUNT;
        memset(matrix.values - LANE_COUNT, 0, BLOCK_BYTES);
        matrix_zero_spare(&matrix);
    }
    return matrix;
}

Matrix matrix_new(size_t row_count, size_t column_count)
{
    return allocate(row_count, column_count, g_malloc);
}

bool matrix_try_new(Matrix *matrix, size_t row_count, size_t column_count, GError **error)
{
    *matrix = allocate(row_count, column_count, g_try_malloc);
    return matrix->allocation || fail_for_memory(error);
}

void matrix_clear(Matrix *matrix)
{
    g_clear_pointer(&matrix->allocation, g_free);
}

void matrix_zero_spare(const Matrix *matrix)
{
    for (size_t row = 0; row < matrix->row_count; row++)
        memset(matrix_row(matrix, row) + matrix->column_count, 0,
               (matrix->stride - matrix->column_count) * sizeof(float));
}

const float **matrix_list_rows(const Matrix *matrix, ptrdiff_t shift, const float **inputs)
{
    for (size_t row = 0; row < matrix->row_count; row++)
        *inputs++ = matrix_row(matrix, row) + shift;
    return inputs;
}

void matrix_multiply(const Kernels *kernels, const float *weights, const Matrix *input,
                     const Matrix *output)
{
    const float *inputs[MAX_INPUT_ROWS];
    g_assert(input->row_count <= MAX_INPUT_ROWS);
    matrix_list_rows(input, 0, inputs);
    kernels->multiply(&(Product){
        .weights = weights,
        .inputs = inputs,
        .input_count = input->row_count,
        .output = output->values,
        .output_count = output->row_count,
        .stride = output->stride,
        .column_count = input->column_count,
    });
}
