/* The kernels for AVX-512 with VNNI; mk/kernels.mk passes the compiler's flags. */
#define VECTOR_FLOATS 16
#include "simd/kernels.h"

#ifdef __x86_64__
#include "simd/vector.h"

#include <immintrin.h>

#define KERNELS AVX512_KERNELS
#define KERNELS_NAME "avx512"
#define VECTOR_MAX _mm512_max_ps
#define VECTOR_MIN _mm512_min_ps
#define TILE_ROWS 16

static inline Bits add_products(Bits sums, const Bits *inputs, const Bits *weights)
{
    const __m512i even =
        _mm512_dpbusd_epi32((__m512i)sums, (__m512i)inputs[0], (__m512i)weights[0]);
    return (Bits)_mm512_dpbusd_epi32(even, (__m512i)inputs[1], (__m512i)weights[1]);
}

#include "simd/kernels_body.h"
#endif
