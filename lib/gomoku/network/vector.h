/* The few operations on vectors that the kernel needs beyond the compiler's own, for each kind of
 * processor. With PLAIN_KERNEL they are plain C. All give the same numbers. */
#ifndef TTT4_GOMOKU_NETWORK_VECTOR_H
#define TTT4_GOMOKU_NETWORK_VECTOR_H

#include "gomoku/network/state.h"

/* No vector leaves its file, so it does not matter how a processor without them would pass one. */
#pragma GCC diagnostic ignored "-Wpsabi"

#if !defined(PLAIN_KERNEL) && defined(VECTORS_AVX2)
#define KERNEL static inline __attribute__((target("avx2")))
enum { LANES = 16 };
#else
#define KERNEL static inline
enum { LANES = 8 };
#endif

/* The first two are unsigned so that they may wrap round; they stand for signed numbers. */
typedef uint16_t vector __attribute__((vector_size(2 * LANES)));
typedef uint32_t wide_vector __attribute__((vector_size(2 * LANES)));
typedef int16_t signed_vector __attribute__((vector_size(2 * LANES)));

KERNEL vector load(const int16_t *from) {
    vector loaded;
    memcpy(&loaded, from, sizeof loaded);
    return loaded;
}

KERNEL void store(int16_t *to, vector value) {
    memcpy(to, &value, sizeof value);
}

KERNEL uint32_t sum_of_lanes(wide_vector sums) {
    uint32_t __attribute__((vector_size(16))) parts[LANES / 8], four;
    memcpy(parts, &sums, sizeof sums);
    four = LANES > 8 ? parts[0] + parts[LANES / 8 - 1] : parts[0];
    four += (__typeof__(four)){four[2], four[3], four[0], four[1]};
    return four[0] + four[1];
}

/* widen() loads bytes. greater() and lesser() compare with signs. Each lane of pair_products() is
 * the sum of two neighbouring products. */
#if defined(PLAIN_KERNEL)

KERNEL vector widen(const int8_t *from) {
    int8_t __attribute__((vector_size(LANES))) bytes;
    memcpy(&bytes, from, sizeof bytes);
    return (vector) __builtin_convertvector(bytes, signed_vector);
}

KERNEL vector greater(vector a, vector b) {
    return a ^ ((a ^ b) & (vector)((signed_vector)b > (signed_vector)a));
}

KERNEL vector lesser(vector a, vector b) {
    return a ^ b ^ greater(a, b);
}

KERNEL wide_vector pair_products(vector a, vector b) {
    typedef int32_t signed_wide __attribute__((vector_size(2 * LANES)));
    signed_wide a_low = (signed_wide)((wide_vector)a << 16) >> 16, a_high = (signed_wide)a >> 16;
    signed_wide b_low = (signed_wide)((wide_vector)b << 16) >> 16, b_high = (signed_wide)b >> 16;
    return (wide_vector)(a_low * b_low) + (wide_vector)(a_high * b_high);
}

#elif defined(VECTORS_AVX2)
#include <immintrin.h>

#define widen(from) ((vector)_mm256_cvtepi8_epi16(_mm_loadu_si128((const void *)(from))))
#define greater(a, b) ((vector)_mm256_max_epi16((__m256i)(a), (__m256i)(b)))
#define lesser(a, b) ((vector)_mm256_min_epi16((__m256i)(a), (__m256i)(b)))
#define pair_products(a, b) ((wide_vector)_mm256_madd_epi16((__m256i)(a), (__m256i)(b)))

#elif defined(VECTORS_NEON)
#include <arm_neon.h>

#define widen(from) ((vector)vmovl_s8(vld1_s8(from)))
#define greater(a, b) ((vector)vmaxq_s16((int16x8_t)(a), (int16x8_t)(b)))
#define lesser(a, b) ((vector)vminq_s16((int16x8_t)(a), (int16x8_t)(b)))

KERNEL wide_vector pair_products(vector a, vector b) {
    int32x4_t low = vmull_s16(vget_low_s16((int16x8_t)a), vget_low_s16((int16x8_t)b));
    return (wide_vector)vpaddq_s32(low, vmull_high_s16((int16x8_t)a, (int16x8_t)b));
}

#elif defined(VECTORS_WASM)
#include <wasm_simd128.h>

#define widen(from) ((vector)wasm_i16x8_load8x8(from))
#define greater(a, b) ((vector)wasm_i16x8_max((v128_t)(a), (v128_t)(b)))
#define lesser(a, b) ((vector)wasm_i16x8_min((v128_t)(a), (v128_t)(b)))
#define pair_products(a, b) ((wide_vector)wasm_i32x4_dot_i16x8((v128_t)(a), (v128_t)(b)))

#endif
#endif
