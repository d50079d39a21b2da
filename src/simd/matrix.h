/* Rows with a column per frame, laid out for the kernels. For sizes that do not grow with the
 * input.
 */
#pragma once

#include "simd/kernels.h"

typedef struct {
    float *values; /* row 0; at least LANE_COUNT spare cells lie before and after each row */
    size_t row_count;
    size_t column_count;
    size_t stride;
    void *allocation;
} Matrix;

/* The spare cells are zero, the values unset. */
Matrix matrix_new(size_t row_count, size_t column_count);

void matrix_clear(Matrix *matrix);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Matrix, matrix_clear)

static inline float *matrix_row(const Matrix *matrix, size_t row)
{
    return matrix->values + row * matrix->stride;
}

/* A matrix whose cells are Quads, so that each of its rows stands for QUAD_ROWS. */
typedef struct {
    Matrix cells;
} Packed;

Packed packed_new(size_t row_count, size_t column_count);

/* Of the matrix's values times `scale`. */
Packed packed_from(const Kernels *kernels, const Matrix *matrix, float scale);

void packed_clear(Packed *packed);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Packed, packed_clear)

static inline Quad *packed_row(const Packed *packed, size_t row)
{
    return (Quad *)(void *)matrix_row(&packed->cells, row);
}
