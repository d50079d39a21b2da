/* Rows of floats with a column per frame, laid out for the kernels. */
#pragma once

#include "simd/kernels.h"

typedef struct {
    float *values; /* row 0; at least LANE_COUNT spare floats lie before and after each row */
    size_t row_count;
    size_t column_count;
    size_t stride;
    void *allocation;
} Matrix;

/* The spare floats are zero, the values unset. For sizes that do not grow with the input. */
Matrix matrix_new(size_t row_count, size_t column_count);

/* The same for any size. */
bool matrix_try_new(Matrix *matrix, size_t row_count, size_t column_count, GError **error);

void matrix_clear(Matrix *matrix);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Matrix, matrix_clear)

/* Zeroes what a kernel wrote past the last column. */
void matrix_zero_spare(const Matrix *matrix);

static inline float *matrix_row(const Matrix *matrix, size_t row)
{
    return matrix->values + row * matrix->stride;
}

/* Points `inputs` at each row, `shift` columns along; returns the end of those pointers. */
const float **matrix_list_rows(const Matrix *matrix, ptrdiff_t shift, const float **inputs);

/* A plain Product of `input`, of at most 64 rows, into `output`. */
void matrix_multiply(const Kernels *kernels, const float *weights, const Matrix *input,
                     const Matrix *output);
