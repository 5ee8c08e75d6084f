/* Operations on 64-bit words that give the same answers on every platform. */
#ifndef TTT4_CORE_BITS_H
#define TTT4_CORE_BITS_H

#include <stdint.h>

static inline uint64_t bit(int index) {
    return (uint64_t)1 << index;
}

/* The `count` lowest bits, for a count from 1 to 64. */
static inline uint64_t low_bits(int count) {
    return UINT64_MAX >> (64 - count);
}

/* The index of the lowest set bit of a word that is not zero. */
static inline int lowest_bit(uint64_t word) {
    return __builtin_ctzll(word);
}

/* The index of the highest set bit of a word that is not zero. */
static inline int highest_bit(uint64_t word) {
    return 63 - __builtin_clzll(word);
}

#if defined(__x86_64__) && !defined(__POPCNT__)
#define POPCNT_IS_OPTIONAL 1
#define PORTABLE_COUNT __attribute__((cold, noinline, const, unused))
#else
#define POPCNT_IS_OPTIONAL 0
#define PORTABLE_COUNT inline
#endif

/* Compilers turn this into one instruction where the target is sure to have it. */
static PORTABLE_COUNT int count_bits_portably(uint64_t word) {
    word -= word >> 1 & 0x5555555555555555;
    word = (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333);
    word = (word + (word >> 4)) & 0x0F0F0F0F0F0F0F0F;
    return (int)(word * 0x0101010101010101 >> 56);
}

/* Nearly every x86-64 has the instruction, and asking each time costs nothing that shows. */
static inline int count_bits(uint64_t word) {
#if POPCNT_IS_OPTIONAL
    if (__builtin_expect(__builtin_cpu_supports("popcnt"), 1)) {
        __asm__("popcnt %0, %0" : "+r"(word)::"cc");
        return (int)word;
    }
#endif
    return count_bits_portably(word);
}

/* Scrambles a word, one to one (the SplitMix64 finaliser). */
static inline uint64_t mix_bits(uint64_t word) {
    word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9;
    word = (word ^ word >> 27) * 0x94D049BB133111EB;
    return word ^ word >> 31;
}

/* The logarithm to base 2 of a positive number, in 256ths: exact at powers of two, and linear
 * between. */
static inline int log_in_256ths(int number) {
    int whole = highest_bit((uint64_t)number);
    return (whole - 1) * 256 + (number * 256 >> whole);
}

/* Converts between the machine's byte order and little-endian, either way. */
static inline uint64_t little_endian(uint64_t word) {
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    return __builtin_bswap64(word);
#else
    return word;
#endif
}

#endif
