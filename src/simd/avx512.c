/* The kernels for AVX512; mk/kernels.mk passes the compiler's flags. */
#include "simd/kernels.h"

#ifdef __x86_64__
#include <immintrin.h>

#define KERNELS AVX512_KERNELS
#define KERNELS_NAME "avx512"
#define VECTOR_FLOATS 16
#define VECTOR_MAX _mm512_max_ps
#define TILE_ROWS 16

#include "simd/kernels_body.h"
#endif
