#include "judge/life/private.h"

struct judge_life_model judge_life_model_plain(const struct judge_life_task *task,
                                               enum judge_life_edges edges)
{
    struct judge_life_model model = {.task = task, .edges = edges};
    model.counts = life_rule_counts(&task->rule, &model.rule);
    return model;
}

static bool cell_at(const struct judge_life_model *model, const struct life_board *board, int64_t x,
                    int64_t y)
{
    const int64_t width = (int64_t)board->width, height = (int64_t)board->height;
    const bool x_inside = x >= 0 && x < width, y_inside = y >= 0 && y < height;
    if (x_inside && y_inside)
        return life_board_get(board, (size_t)x, (size_t)y);

    const enum judge_life_edges edges = model->edges;
    const struct life_universe universe = judge_life_universe(model->task, board);
    if (edges == JUDGE_EDGES_RIGHT && x <= width && y <= height)
        return life_universe_wrap(&universe, &x, &y) && life_board_get(board, (size_t)x, (size_t)y);
    /* Only swapped axes look further out, and then a modulo brings them back. */
    const bool wraps =
        (edges == JUDGE_EDGES_RIGHT && universe.topology == LIFE_TORUS) ||
        edges == JUDGE_EDGES_TORUS || (edges == JUDGE_EDGES_HALF && x < width && y < height) ||
        (edges == JUDGE_EDGES_SIDES && y_inside) || (edges == JUDGE_EDGES_ENDS && x_inside);
    return wraps &&
           life_board_get(board, (size_t)((x + width) % width), (size_t)((y + height) % height));
}

unsigned judge_life_look(const struct judge_life_model *model, const struct life_board *board,
                         size_t x, size_t y)
{
    const bool inland = x > 0 && y > 0 && x + 1 < board->width && y + 1 < board->height;
    unsigned neighbourhood = 0;
    for (unsigned i = 0; i < 9; i++) {
        if (inland ? life_board_get(board, x + i % 3 - 1, y + i / 3 - 1)
                   : cell_at(model, board, (int64_t)x + i % 3 - 1, (int64_t)y + i / 3 - 1))
            neighbourhood |= 1U << i;
    }
    return neighbourhood;
}

unsigned judge_life_count(const struct judge_life_model *model, unsigned neighbourhood)
{
    const unsigned ignored = model->flaw == JUDGE_FLAW_COUNTS_SELF ? 0 : LIFE_CENTRE;
    return (unsigned)(__builtin_popcount(neighbourhood & ~(model->skipped | ignored)) +
                      __builtin_popcount(neighbourhood & model->doubled));
}

bool judge_life_decide(const struct judge_life_model *model, unsigned neighbourhood)
{
    if (!model->counts)
        return life_rule_next(&model->task->rule, neighbourhood);
    return life_counts_next(model->rule, neighbourhood & LIFE_CENTRE,
                            judge_life_count(model, neighbourhood));
}

struct life_board judge_life_step(const struct judge_life_model *model,
                                  const struct life_board *cells, const struct life_board *around)
{
    struct life_board next = judge_life_copy(cells);
    const size_t width = next.width, height = next.height;
    if (model->flaw == JUDGE_FLAW_IN_PLACE)
        around = &next;
    for (size_t i = 0; i < width * height; i++) {
        const size_t x = model->by_columns ? i / height : i % width;
        const size_t y = model->by_columns ? i % height : i / width;
        const bool was_alive = life_board_get(cells, x, y);
        const unsigned neighbours = judge_life_look(model, around, x, y) & ~(unsigned)LIFE_CENTRE;
        bool alive = judge_life_decide(model, neighbours | (was_alive ? LIFE_CENTRE : 0));
        if (model->edges >= JUDGE_EDGES_UNTOUCHED &&
            (x == 0 || y == 0 || x == width - 1 || y == height - 1))
            alive = was_alive && model->edges == JUDGE_EDGES_UNTOUCHED;
        life_board_set(&next, x, y, alive);
    }
    return next;
}
