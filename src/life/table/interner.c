/* Numbering each distinct string of bytes once ("interning"), so that numbers can be compared. */
#include <stdlib.h>
#include <string.h>

#include "life/table/private.h"

static size_t start_of(const struct life_interner *interner, size_t number)
{
    return number > 0 ? interner->ends[number - 1] : 0;
}

static size_t size_of(const struct life_interner *interner, size_t number)
{
    return interner->ends[number] - start_of(interner, number);
}

const void *life_interned(const struct life_interner *interner, uint32_t number)
{
    return interner->bytes.data + start_of(interner, number);
}

static uint64_t hash_of(const char *bytes, size_t size)
{
    uint64_t hash = size, word;
    for (; size >= sizeof word; bytes += sizeof word, size -= sizeof word) {
        memcpy(&word, bytes, sizeof word);
        hash = random_mix(hash ^ word);
    }
    for (word = 0; size > 0; size--)
        word = word << 8 | (uint8_t)*bytes++;
    return random_mix(hash ^ word);
}

/* The slot that holds the value, or else the empty one where it belongs. */
static uint32_t *find_slot(const struct life_interner *interner, const void *value, size_t size)
{
    for (size_t at = hash_of(value, size);; at++) {
        uint32_t *slot = &interner->slots[at & (interner->slot_count - 1)];
        if (*slot == 0 || (size_of(interner, *slot - 1) == size &&
                           memcmp(life_interned(interner, *slot - 1), value, size) == 0))
            return slot;
    }
}

uint32_t life_intern(struct life_interner *interner, const void *value, size_t size)
{
    if (interner->count >= interner->slot_count / 2) {
        free(interner->slots);
        interner->slot_count = MAX(4 * interner->slot_count, 256);
        interner->slots = memory_new(interner->slot_count, sizeof *interner->slots);
        for (uint32_t i = 0; i < interner->count; i++)
            *find_slot(interner, life_interned(interner, i), size_of(interner, i)) = i + 1;
    }
    uint32_t *slot = find_slot(interner, value, size);
    if (*slot == 0) {
        buffer_append(&interner->bytes, value, size);
        interner->ends = memory_grow(interner->ends, &interner->capacity, interner->count + 1,
                                     sizeof *interner->ends);
        interner->ends[interner->count++] = interner->bytes.length;
        *slot = (uint32_t)interner->count;
    }
    return *slot - 1;
}

void life_interner_free(struct life_interner *interner)
{
    buffer_free(&interner->bytes);
    free(interner->ends);
    free(interner->slots);
}
