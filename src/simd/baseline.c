/* The kernels for what every processor of its kind has: SSE2 on x86-64, NEON on ARM64. */
#define KERNELS BASELINE_KERNELS
#define KERNELS_NAME "baseline"
#define VECTOR_FLOATS 4

#if defined(__x86_64__)
#include <xmmintrin.h>
#define VECTOR_MAX _mm_max_ps
#define TILE_ROWS 2
#elif defined(__aarch64__)
#include <arm_neon.h>
#define VECTOR_MAX vmaxq_f32
#define TILE_ROWS 4
#else
#define VECTOR_MAX(a, b) ((Vector)(((Bits)(a) & ((a) > (b))) | ((Bits)(b) & ~((a) > (b)))))
#define TILE_ROWS 2
#endif

#include "simd/kernels_body.h"
