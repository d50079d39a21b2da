#include "simd/matrix.h"

#include <string.h>

enum { BLOCK_BYTES = LANE_COUNT * sizeof(float) };

static void zero_spare(const Matrix *matrix, size_t row)
{
    memset(matrix_row(matrix, row) + matrix->column_count, 0,
           (matrix->stride - matrix->column_count) * sizeof(float));
}

Matrix matrix_new(size_t row_count, size_t column_count)
{
    /* An odd number of blocks spreads a column over the cache's sets. */
    const size_t stride_blocks = ((column_count + LANE_COUNT - 1) / LANE_COUNT + 1) | 1;
    Matrix matrix = {
        .row_count = row_count,
        .column_count = column_count,
        .stride = stride_blocks * LANE_COUNT,
        .allocation = g_malloc((row_count * stride_blocks + 2) * BLOCK_BYTES),
    };
    const size_t misaligned_floats = (uintptr_t)matrix.allocation % BLOCK_BYTES / sizeof(float);
    matrix.values = (float *)matrix.allocation + (LANE_COUNT - misaligned_floats) + LANE_COUNT;
    memset(matrix.values - LANE_COUNT, 0, BLOCK_BYTES);
    for (size_t row = 0; row < row_count; row++)
        zero_spare(&matrix, row);
    return matrix;
}

void matrix_clear(Matrix *matrix)
{
    g_clear_pointer(&matrix->allocation, g_free);
}

Packed packed_new(size_t row_count, size_t column_count)
{
    return (Packed){matrix_new(row_count, column_count)};
}

Packed packed_from(const Kernels *kernels, const Matrix *matrix, float scale)
{
    const Packed packed = packed_new(matrix->row_count / QUAD_ROWS, matrix->column_count);
    for (size_t row = 0; row < packed.cells.row_count; row++) {
        kernels->quantise(packed_row(&packed, row), matrix_row(matrix, row * QUAD_ROWS),
                          matrix->stride, NULL, scale, matrix->column_count);
        zero_spare(&packed.cells, row);
    }
    return packed;
}

void packed_clear(Packed *packed)
{
    matrix_clear(&packed->cells);
}
