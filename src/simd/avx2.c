/* The kernels for AVX2; mk/kernels.mk passes the compiler's flags. */
#define VECTOR_FLOATS 8
#include "simd/kernels.h"

#ifdef __x86_64__
#include "simd/vector.h"

#include <immintrin.h>

#define KERNELS AVX2_KERNELS
#define KERNELS_NAME "avx2"
#define VECTOR_MAX _mm256_max_ps
#define VECTOR_MIN _mm256_min_ps
#define TILE_ROWS 4

/* Four products fit in 16 bits, which is why weights stop at WEIGHT_MOST. */
static inline Bits add_products(Bits sums, const Bits *inputs, const Bits *weights)
{
    const __m256i even = _mm256_maddubs_epi16((__m256i)inputs[0], (__m256i)weights[0]);
    const __m256i odd = _mm256_maddubs_epi16((__m256i)inputs[1], (__m256i)weights[1]);
    return sums + (Bits)_mm256_madd_epi16(_mm256_add_epi16(even, odd), _mm256_set1_epi16(1));
}

#include "simd/kernels_body.h"
#endif
