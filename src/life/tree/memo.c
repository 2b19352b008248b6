/* The hash tables in which a walk remembers its result for each square. */
#include <stdlib.h>

#include "base/base.h"
#include "life/tree/private.h"

static struct life_memo_table *table_of(struct life_memo *memo, unsigned level)
{
    return &memo->tables[MIN(level, LIFE_LEAF_LEVEL + 1)];
}

static struct life_memo_entry *find(const struct life_memo_table *table, uint64_t key)
{
    size_t at = random_mix(key) & (table->size - 1);
    while (table->entries[at].key && table->entries[at].key != key)
        at = (at + 1) & (table->size - 1);
    return &table->entries[at];
}

bool life_memo_recall(struct life_memo *memo, unsigned level, uint64_t key, uint64_t *value)
{
    const struct life_memo_table *table = table_of(memo, level);
    const struct life_memo_entry *entry =
        table->count ? find(table, key) : &(struct life_memo_entry){0};
    *value = entry->value;
    return entry->key;
}

uint64_t life_memo_remember(struct life_memo *memo, unsigned level, uint64_t key, uint64_t value)
{
    enum { FIRST_SIZE = 256 };
    struct life_memo_table *table = table_of(memo, level);
    if (table->count >= table->size / 4 * 3) {
        const struct life_memo_table old = *table;
        table->size = MAX(2 * old.size, FIRST_SIZE);
        table->entries = memory_new(table->size, sizeof *table->entries);
        for (size_t i = 0; i < old.size; i++) {
            if (old.entries[i].key)
                *find(table, old.entries[i].key) = old.entries[i];
        }
        free(old.entries);
    }
    table->count++;
    *find(table, key) = (struct life_memo_entry){key, value};
    return value;
}

void life_memo_free(struct life_memo *memo)
{
    for (size_t i = 0; i < COUNT_OF(memo->tables); i++)
        free(memo->tables[i].entries);
}
