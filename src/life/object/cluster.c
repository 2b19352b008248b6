/*
 * Finding a pattern's clusters. It is run for a few generations, and every place that is alive
 * meanwhile is marked. A flood fill then joins the marks that lie within two cells of each other.
 * So during those generations, each cluster did just what it would have done alone.
 */
#include <stdlib.h>

#include "life/object/private.h"

enum { REACH = 2, NEAR_SIDE = 2 * REACH + 1, FILTER_ROWS = 256 };

#define UNSEEN INT64_MIN

struct search {
    const struct life_list_world *pattern;
    struct life_set marks;      /* the envelope; the pattern's own cells come first */
    life_cell *places;          /* by mark: where its cluster has it, or UNSEEN */
    struct life_cell_list todo; /* places whose surroundings are still to be searched */

    /* The marks folded onto a small torus. Where it has none, the set need not be searched. */
    uint64_t filter[FILTER_ROWS];
};

static void mark_envelope(struct search *search, struct life_envelope *envelope)
{
    const struct life_list_world *pattern = search->pattern;
    struct life_cell_list phase = {0};
    life_cell_list_assign(&phase, &pattern->list);
    life_set_add_list(&search->marks, &phase);
    uint64_t age = 1;
    for (uint64_t cells = 0; age < envelope->length && cells <= envelope->cells_max; age++) {
        cells += phase.count;
        life_cell_list_step_in(&phase, &pattern->rule, &pattern->universe);
        life_set_add_list(&search->marks, &phase);
    }
    envelope->length = age;
    life_cell_list_free(&phase);
}

static bool is_near_edge(const struct life_universe *universe, life_cell place)
{
    const uint64_t x = (uint64_t)life_cell_x(place), y = (uint64_t)life_cell_y(place);
    return (universe->width && (x - REACH >= universe->width || x + REACH >= universe->width)) ||
           (universe->height && (y - REACH >= universe->height || y + REACH >= universe->height));
}

static size_t find_across_edges(const struct search *search, life_cell place)
{
    int64_t x = life_cell_x(place), y = life_cell_y(place);
    return life_universe_wrap(&search->pattern->universe, &x, &y)
               ? life_set_find(&search->marks, life_cell_at(x, y))
               : LIFE_SET_ABSENT;
}

/* Which of the other 5x5 places around one may be marked: a byte for each row. */
static uint64_t filter_around(const struct search *search, life_cell place)
{
    const uint64_t left = (uint64_t)life_cell_x(place) - REACH;
    const uint64_t top = (uint64_t)life_cell_y(place) - REACH;
    uint64_t filter = 0;
    for (size_t row = 0; row < NEAR_SIDE; row++) {
        const uint64_t bits = search->filter[(top + row) % FILTER_ROWS];
        filter |= ((bits >> left % 64 | bits << -left % 64) & 0x1F) << 8 * row;
    }
    return filter & ~(UINT64_C(1) << (8 * REACH + REACH));
}

static void take(struct search *search, size_t mark, life_cell place, struct life_cluster *cluster)
{
    if (search->places[mark] != UNSEEN) {
        cluster->is_ring |= search->places[mark] != place;
        return;
    }
    search->places[mark] = place;
    life_cell_list_add(&search->todo, place);
    if (mark < search->pattern->list.count)
        life_cell_list_add(&cluster->list, place);
}

static void gather(struct search *search, size_t first, struct life_cluster *cluster)
{
    cluster->list.count = 0;
    cluster->near_edge = cluster->is_ring = false;
    take(search, first, search->marks.members.cells[first], cluster);
    while (search->todo.count > 0) {
        const life_cell centre = search->todo.cells[--search->todo.count];
        const bool near_edge = is_near_edge(&search->pattern->universe, centre);
        cluster->near_edge |= near_edge;
        for (uint64_t filter = near_edge ? 0x1F1F1F1F1F : filter_around(search, centre); filter;
             filter &= filter - 1) {
            const int bit = __builtin_ctzll(filter);
            const life_cell place = centre + life_cell_at(bit % 8 - REACH, bit / 8 - REACH);
            const size_t mark =
                near_edge ? find_across_edges(search, place) : life_set_find(&search->marks, place);
            if (mark != LIFE_SET_ABSENT)
                take(search, mark, place, cluster);
        }
    }
    life_cell_list_sort(&cluster->list);
}

void life_each_cluster(const struct life_list_world *pattern, struct life_envelope *envelope,
                       life_cluster_visitor *visit, void *context)
{
    struct search search = {.pattern = pattern};
    mark_envelope(&search, envelope);
    search.places = memory_resize(NULL, search.marks.members.count, sizeof *search.places);
    for (size_t i = 0; i < search.marks.members.count; i++) {
        const life_cell mark = search.marks.members.cells[i];
        search.filter[(uint64_t)life_cell_y(mark) % FILTER_ROWS] |= UINT64_C(1)
                                                                    << (life_cell_x(mark) & 63);
        search.places[i] = UNSEEN;
    }
    struct life_cluster cluster = {.list.inverted = pattern->list.inverted};
    bool going = true;
    for (size_t i = 0; going && i < pattern->list.count; i++) {
        if (search.places[i] == UNSEEN) {
            gather(&search, i, &cluster);
            going = visit(context, &cluster);
        }
    }
    life_cell_list_free(&cluster.list);
    life_cell_list_free(&search.todo);
    life_set_free(&search.marks);
    free(search.places);
}
