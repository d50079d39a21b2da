/* What the kernels are written in. A file that includes this has defined VECTOR_FLOATS. */
#pragma once

#include "simd/kernels.h"

typedef float Vector __attribute__((vector_size(4 * VECTOR_FLOATS), aligned(4), may_alias));
typedef int32_t Bits __attribute__((vector_size(4 * VECTOR_FLOATS), aligned(4), may_alias));

enum { BLOCK_VECTORS = LANE_COUNT / VECTOR_FLOATS };

#define UNROLLED _Pragma("GCC unroll 16")

static inline Vector load(const float *from)
{
    return *(const Vector *)from;
}

static inline void store(float *to, Vector value)
{
    *(Vector *)to = value;
}

static inline Vector splat(float value)
{
    return value - (Vector){0};
}

static inline Bits splat_quad(Quad quad)
{
    return (int32_t)quad - (Bits){0};
}
