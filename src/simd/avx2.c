/* The kernels for AVX2; mk/kernels.mk passes the compiler's flags. */
#include "simd/kernels.h"

#ifdef __x86_64__
#include <immintrin.h>

#define KERNELS AVX2_KERNELS
#define KERNELS_NAME "avx2"
#define VECTOR_FLOATS 8
#define VECTOR_MAX _mm256_max_ps
#define TILE_ROWS 6

#include "simd/kernels_body.h"
#endif
