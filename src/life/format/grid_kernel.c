/*
 * Packing compares a vector of text with each symbol, and keeps one bit of every byte of the
 * result. Unpacking gives every byte a copy of the eight cells that hold its own, tests its bit,
 * and picks a symbol by the outcome.
 */
#include "life/format/private.h"

#include <string.h>

#ifdef __SSE2__
#include <immintrin.h>
#endif

#include "base/base.h"

typedef int8_t bytes __attribute__((vector_size(VECTOR_BYTES)));
typedef uint64_t lanes __attribute__((vector_size(VECTOR_BYTES)));

#define EACH_BYTE UINT64_C(0x0101010101010101)
#define BIT_OF_EACH_BYTE UINT64_C(0x8040201008040201)

/* A bit for each byte of a comparison's result. */
static inline uint64_t gather(bytes flags)
{
#if VECTOR_BYTES == 64
    return _mm512_movepi8_mask((__m512i)flags);
#elif VECTOR_BYTES == 32
    return (uint32_t)_mm256_movemask_epi8((__m256i)flags);
#elif defined __SSE2__
    return (uint16_t)_mm_movemask_epi8((__m128i)flags);
#else
    const lanes bits = (lanes)flags & BIT_OF_EACH_BYTE;
    return (bits[0] * EACH_BYTE >> 56) | (bits[1] * EACH_BYTE >> 56) << 8;
#endif
}

/* The reverse, for the low bits of a word. */
static inline bytes scatter(uint64_t bits)
{
#if VECTOR_BYTES == 64
    return (bytes)_mm512_movm_epi8(bits);
#else
#if VECTOR_BYTES == 32
    const lanes which = (lanes){0, 1, 2, 3} * EACH_BYTE;
    const lanes copies = (lanes)_mm256_shuffle_epi8(_mm256_set1_epi32((int)bits), (__m256i)which);
#else
    const lanes copies = {(bits & 0xFF) * EACH_BYTE, (bits >> 8 & 0xFF) * EACH_BYTE};
#endif
    return (bytes)(copies & BIT_OF_EACH_BYTE) != 0;
#endif
}

static inline uint64_t pack_word(const char *text, char dead, char alive, bytes *known)
{
    uint64_t word = 0;
    UNROLL(4)
    for (size_t i = 0; i < 64; i += VECTOR_BYTES) {
        bytes symbols;
        memcpy(&symbols, text + i, sizeof symbols);
        const bytes living = symbols == (int8_t)alive;
        *known &= living | (symbols == (int8_t)dead);
        word |= gather(living) << i;
    }
    return word;
}

bool KERNEL(life_pack)(const char *text, size_t count, char dead, char alive, uint64_t *words)
{
    bytes known = ~(bytes){0};
    for (; count >= 64; count -= 64, text += 64)
        *words++ = pack_word(text, dead, alive, &known);
    if (count > 0) {
        char tail[64];
        memset(tail, dead, sizeof tail);
        memcpy(tail, text, count);
        *words = pack_word(tail, dead, alive, &known);
    }
    return gather(~known) == 0;
}

void KERNEL(life_unpack)(const uint64_t *words, size_t count, char dead, char alive, char *text)
{
    for (size_t done = 0; done < count; done += 64) {
        const uint64_t word = *words++;
        UNROLL(4)
        for (size_t i = 0; i < 64; i += VECTOR_BYTES) {
            const bytes symbols = (scatter(word >> i) & (int8_t)(dead ^ alive)) ^ (int8_t)dead;
            memcpy(text + done + i, &symbols, sizeof symbols);
        }
    }
}
