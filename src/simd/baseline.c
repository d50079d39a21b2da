/* The kernels for what every processor of its kind has: SSE2 on x86-64, NEON on ARM64. */
#define VECTOR_FLOATS 4
#include "simd/vector.h"

#define KERNELS BASELINE_KERNELS
#define KERNELS_NAME "baseline"

#if defined(__x86_64__)
#include <xmmintrin.h>
#define VECTOR_MAX _mm_max_ps
#define VECTOR_MIN _mm_min_ps
#define TILE_ROWS 2
#elif defined(__aarch64__)
#include <arm_neon.h>
#define VECTOR_MAX vmaxq_f32
#define VECTOR_MIN vminq_f32
#define TILE_ROWS 4
#else
#define VECTOR_MAX(a, b) ((Vector)(((Bits)(a) & ((a) > (b))) | ((Bits)(b) & ~((a) > (b)))))
#define VECTOR_MIN(a, b) (-VECTOR_MAX(-(a), -(b)))
#define TILE_ROWS 2
#endif

typedef int16_t Halves __attribute__((vector_size(4 * VECTOR_FLOATS)));
typedef uint16_t UnsignedHalves __attribute__((vector_size(4 * VECTOR_FLOATS)));
typedef uint32_t UnsignedBits __attribute__((vector_size(4 * VECTOR_FLOATS)));

static inline Halves multiply_bytes(Bits inputs, Bits weights)
{
    const Halves low_weights = (Halves)((UnsignedHalves)weights << 8) >> 8;
    return ((Halves)inputs & 0xFF) * low_weights + ((Halves)inputs >> 8) * ((Halves)weights >> 8);
}

/* Four products fit in 16 bits. */
static inline Bits add_products(Bits sums, const Bits *inputs, const Bits *weights)
{
    const Bits halves =
        (Bits)(multiply_bytes(inputs[0], weights[0]) + multiply_bytes(inputs[1], weights[1]));
    return sums + ((Bits)((UnsignedBits)halves << 16) >> 16) + (halves >> 16);
}

#include "simd/kernels_body.h"
