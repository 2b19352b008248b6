/* Counting objects by their apgcodes. */
#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "life/object/object.h"

/* A row opens with its code, so a pointer to a code will do as a key. */
static int compare_codes(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void free_row(struct life_inventory_row *row)
{
    for (size_t i = 0; i < row->example_count; i++)
        free(row->examples[i]);
    free(row->examples);
    free(row->code);
    free(row);
}

void life_inventory_free(struct life_inventory *inventory)
{
    for (size_t i = 0; i < inventory->count; i++) {
        tdelete(inventory->rows[i], &inventory->by_code, compare_codes);
        free_row(inventory->rows[i]);
    }
    free(inventory->rows);
    *inventory = (struct life_inventory){0};
}

struct life_inventory_row *life_inventory_add(struct life_inventory *inventory, const char *code,
                                              uint64_t count)
{
    struct life_inventory_row **found = tfind(&code, &inventory->by_code, compare_codes);
    struct life_inventory_row *row = found ? *found : memory_new(1, sizeof *row);
    if (!found) {
        row->code = memory_copy_string(code);
        if (!tsearch(row, &inventory->by_code, compare_codes))
            memory_exhausted();
        inventory->rows = memory_grow(inventory->rows, &inventory->capacity, inventory->count + 1,
                                      sizeof(void *));
        inventory->rows[inventory->count++] = row;
    }
    row->count += count;
    return row;
}

void life_inventory_add_all(struct life_inventory *inventory, const struct life_inventory *other)
{
    for (size_t i = 0; i < other->count; i++)
        life_inventory_add(inventory, other->rows[i]->code, other->rows[i]->count);
}

void life_inventory_add_example(struct life_inventory_row *row, const char *label)
{
    row->examples = memory_grow(row->examples, &row->example_capacity, row->example_count + 1,
                                sizeof *row->examples);
    row->examples[row->example_count++] = memory_copy_string(label);
}

static int compare_rows(const void *a, const void *b)
{
    const struct life_inventory_row *first = *(struct life_inventory_row *const *)a;
    const struct life_inventory_row *second = *(struct life_inventory_row *const *)b;
    if (first->count != second->count)
        return first->count > second->count ? -1 : 1;
    return compare_codes(first, second);
}

void life_inventory_sort(struct life_inventory *inventory)
{
    if (inventory->count > 1)
        qsort(inventory->rows, inventory->count, sizeof(void *), compare_rows);
}
