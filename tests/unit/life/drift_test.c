/* StreamLife's proof that two squares do not touch, against the distance between two gliders. */
#include "unit.h"

#include <stdlib.h>

#include "base/base.h"
#include "life/engine/hash/private.h"
#include "life/engine/kernel/kernel.h"

/* It flies right if `dx` is 1 and left if it is -1; likewise down or up. */
struct glider {
    int64_t x, y, dx, dy;
};

/* The part of the glider that is in the square whose corner is (x, y). */
static life_id square_with(struct life_store *store, struct glider glider, unsigned level,
                           int64_t x, int64_t y)
{
    static const int64_t cells[5][2] = {{0, -1}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}};
    const int64_t size = INT64_C(1) << level;
    if (glider.x < x - 1 || glider.x > x + size || glider.y < y - 1 || glider.y > y + size)
        return 0;
    if (level > LIFE_LEAF_LEVEL) {
        life_id quarters[4];
        for (int64_t q = 0; q < 4; q++)
            quarters[q] =
                square_with(store, glider, level - 1, x + q % 2 * size / 2, y + q / 2 * size / 2);
        return life_store_join(store, level, quarters);
    }
    struct life_leaf leaf = {{0}};
    for (size_t i = 0; i < COUNT_OF(cells); i++) {
        const uint64_t column = glider.x + glider.dx * cells[i][0] - x;
        const uint64_t row = glider.y + glider.dy * cells[i][1] - y;
        if (column < LIFE_LEAF_SIZE && row < LIFE_LEAF_SIZE)
            leaf.rows[row] |= UINT32_C(1) << column;
    }
    return life_store_add_leaf(store, &leaf);
}

/*
 * The first glider sweeps the diagonals -2 to 1, and the other -1 to 2 beyond the gap. A cell sees
 * four diagonals across, so it may see both at gaps from -8 to 6.
 */
START_TEST(tracks_lie_where_the_gliders_fly)
{
    struct life_store store;
    struct life_circuit circuit;
    life_store_init(&store);
    life_store_forget_futures(&store, true);
    life_circuit_make(&circuit, &LIFE_CONWAY);
    struct life_worker *worker = memory_new(1, sizeof *worker);
    worker->store = &store;
    worker->circuit = &circuit;
    struct random dice = {1};
    for (unsigned round = 0; round < 3000; round++) {
        const unsigned level = 7 + round % 13;
        const int64_t size = INT64_C(1) << level, dx = random_below(&dice, 2) ? 1 : -1;
        const bool near = random_below(&dice, 2);
        /* Lanes repeat every 256 diagonals, and then only the first and last tell tracks apart. */
        const int64_t far = level > 10 && round % 2 ? 256 : 24 + random_below(&dice, 16);
        const int64_t gap = near            ? (int64_t)random_below(&dice, 15) - 8
                            : round % 4 < 2 ? far
                                            : -far;
        const int64_t margin = far + 8;
        const struct glider one = {margin + random_below(&dice, size - 2 * margin),
                                   margin + random_below(&dice, size - 2 * margin), dx, 1};
        struct glider other;
        do {
            const int64_t y = 8 + random_below(&dice, size - 16);
            other = (struct glider){one.x + dx * (y - one.y + gap), y, -dx, -1};
        } while (other.x < 8 || other.x >= size - 8);
        unit_require(life_drift_apart(worker, level, square_with(&store, one, level, 0, 0),
                                      square_with(&store, other, level, 0, 0)) == !near,
                     "round %u: level %u, gap %jd", round, level, (intmax_t)gap);
    }
    free(worker);
    life_store_free(&store);
}
END_TEST

UNIT_TESTS(tracks_lie_where_the_gliders_fly)
