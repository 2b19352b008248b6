/* A hash set of cells, with open addressing. */
#include <stdlib.h>

#include "base/base.h"
#include "life/list/list.h"

/* Most searches are for absent cells, so most slots are kept empty. */
enum { FIRST_SLOT_BITS = 11, SLOTS_A_MEMBER = 4 };

void life_set_free(struct life_set *set)
{
    life_cell_list_free(&set->members);
    free(set->slots);
    *set = (struct life_set){0};
}

static void grow(struct life_set *set)
{
    free(set->slots);
    set->slot_bits = MAX(set->slot_bits + 1, FIRST_SLOT_BITS);
    set->slots = memory_new((size_t)1 << set->slot_bits, sizeof *set->slots);
    for (size_t i = 0; i < set->members.count; i++)
        set->slots[life_set_slot(set, set->members.cells[i])] = (uint32_t)i + 1;
}

size_t life_set_add(struct life_set *set, life_cell cell)
{
    if (!set->slots || set->members.count * SLOTS_A_MEMBER >> set->slot_bits)
        grow(set);
    uint32_t *slot = &set->slots[life_set_slot(set, cell)];
    if (!*slot) {
        life_cell_list_add(&set->members, cell);
        *slot = (uint32_t)set->members.count;
    }
    return *slot - 1;
}

void life_set_add_list(struct life_set *set, const struct life_cell_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        life_set_add(set, list->cells[i]);
}
