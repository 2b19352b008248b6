/*
 * Runs are dear. So when a model fits, the small board is sought with the model, and costs the one
 * run that confirms it. Otherwise the search leans on Life being local: a wrong cell most likely
 * stays wrong when all that is far from it is taken away.
 */
#include "judge/life/private.h"

#include "base/base.h"

/* Shrinking stops after so many runs: sooner if the example is already small. */
enum { RUNS_IF_SMALL = 5, RUNS_MAX = 12, SMALL_POPULATION = 9 };
enum { IMAGINED_CELLS_MAX = 1 << 14 };

static size_t area(const struct life_board *board)
{
    return board->width * board->height;
}

static bool is_better_example(const struct judge_life_trial *a, const struct judge_life_trial *b)
{
    if (a->outcome.verdict != b->outcome.verdict)
        return a->outcome.verdict > b->outcome.verdict;
    /* Below 5x5 a board is no easier to read: too many cells are neighbours across an edge. */
    const size_t small = JUDGE_LIFE_SMALL * JUDGE_LIFE_SMALL;
    if (MAX(area(&a->input), small) != MAX(area(&b->input), small))
        return area(&a->input) < area(&b->input);
    if (life_board_population(&a->input) != life_board_population(&b->input))
        return life_board_population(&a->input) < life_board_population(&b->input);
    return area(&a->input) >= area(&b->input);
}

const struct judge_life_trial *judge_life_example(const struct judge_life_record *record)
{
    const struct judge_life_trial *first = record->trials, *best = first;
    for (const struct judge_life_trial *trial = first + 1; trial < first + record->count; trial++) {
        if ((!record->task->universe.width || judge_life_same_size(&trial->input, &first->input)) &&
            is_better_example(trial, best))
            best = trial;
    }
    return best;
}

bool judge_life_focus(const struct judge_life_task *task, const struct judge_life_trial *trial,
                      struct judge_life_cell *focus)
{
    const struct judge_life_model right = judge_life_model_plain(task, JUDGE_EDGES_RIGHT);
    *focus = (struct judge_life_cell){0, 0};
    if (!judge_life_same_size(&trial->got, &trial->expected))
        return false;
    int fewest = 10;
    for (size_t y = 0; y < trial->got.height; y++) {
        for (size_t x = 0; x < trial->got.width; x++) {
            if (life_board_get(&trial->got, x, y) == life_board_get(&trial->expected, x, y))
                continue;
            const int live = __builtin_popcount(judge_life_look(&right, &trial->input, x, y));
            if (live < fewest)
                *focus = (struct judge_life_cell){x, y};
            fewest = MIN(fewest, live);
        }
    }
    return fewest < 10;
}

static enum verdict foresee(const struct judge_life_model *model, const struct life_board *board)
{
    struct life_board predicted = judge_life_predict(model, board);
    if (predicted.width == 0)
        return VERDICT_CRASH;
    struct life_board expected = judge_life_next(model->task, board);
    const bool right = life_board_equal(&predicted, &expected);
    life_board_free(&predicted);
    life_board_free(&expected);
    return right ? VERDICT_PASS : VERDICT_WRONG;
}

/* Tries each 3x3 pattern of `population` cells, away from the edges and then against them. */
static bool try_figures(const struct judge_life_model *model, enum verdict verdict, int population,
                        struct life_board *board)
{
    const size_t width = board->width, height = board->height;
    const struct judge_life_cell places[] = {{1, 1}, {0, 0}, {3 * width - 3, 3 * height - 3}};
    for (size_t place = 0; place < COUNT_OF(places); place++) {
        for (unsigned pattern = 0; pattern < LIFE_NEIGHBOURHOODS; pattern++) {
            if (__builtin_popcount(pattern) != population)
                continue;
            life_board_clear(board);
            for (size_t i = 0; i < 9; i++)
                life_board_set(board, (places[place].x + i % 3) % width,
                               (places[place].y + i / 3) % height, pattern >> i & 1);
            if (foresee(model, board) == verdict)
                return true;
        }
    }
    return false;
}

bool judge_life_imagine(const struct judge_life_model *model, enum verdict verdict,
                        struct life_board *board)
{
    enum { SIDE = JUDGE_LIFE_SMALL };
    const struct life_universe *fixed = &model->task->universe;
    if (fixed->width * fixed->height > IMAGINED_CELLS_MAX)
        return false;
    static const size_t sizes[][2] = {{SIDE, SIDE}, {SIDE, SIDE - 1}, {SIDE - 1, SIDE}};
    for (int population = 0; population <= 9; population++) {
        for (size_t i = 0; i < (fixed->width ? 1 : COUNT_OF(sizes)); i++) {
            *board = fixed->width ? judge_life_board(fixed->width, fixed->height)
                                  : judge_life_board(sizes[i][0], sizes[i][1]);
            if (try_figures(model, verdict, population, board))
                return true;
            life_board_free(board);
        }
    }
    return false;
}

struct shrinker {
    struct judge_life_record *record;
    size_t runs;
    struct life_board board; /* the best example so far; it belongs to the record */
    struct judge_life_cell focus;
    enum verdict verdict;
};

static void take_example(struct shrinker *shrinker, const struct judge_life_trial *trial)
{
    shrinker->board = trial->input;
    shrinker->verdict = trial->outcome.verdict;
    judge_life_focus(shrinker->record->task, trial, &shrinker->focus);
}

static bool is_spent(const struct shrinker *shrinker)
{
    const bool small = life_board_population(&shrinker->board) <= SMALL_POPULATION;
    return shrinker->verdict == VERDICT_TIMEOUT ||
           shrinker->runs >= (small ? RUNS_IF_SMALL : RUNS_MAX);
}

/* Runs the program on a board, unless it has met it before. True if it fails no better. */
static bool attempt(struct shrinker *shrinker, struct life_board board)
{
    struct judge_life_record *record = shrinker->record;
    bool useless = is_spent(shrinker);
    for (size_t i = 0; !useless && i < record->count; i++)
        useless = life_board_equal(&board, &record->trials[i].input);
    if (useless) {
        life_board_free(&board);
        return false;
    }
    shrinker->runs++;
    const struct judge_life_trial *trial = judge_life_try(record, board);
    if (trial->outcome.verdict < shrinker->verdict)
        return false;
    take_example(shrinker, trial);
    return true;
}

/* How far apart two rows or two columns are, going round the edge if that is shorter. */
static size_t distance(size_t a, size_t b, size_t size)
{
    const size_t straight = MAX(a, b) - MIN(a, b);
    return MIN(straight, size - straight);
}

/* The `index`th of the `count` lines around `centre`, in their order, so edges remain edges. */
static size_t nearby_line(size_t index, size_t count, size_t centre, size_t size)
{
    const size_t first = (centre + size - count / 2) % size;
    const size_t wrapped = first + count > size ? first + count - size : 0;
    return index < wrapped ? index : first + index - wrapped;
}

static bool crop(struct shrinker *shrinker, size_t width, size_t height)
{
    const struct life_board *whole = &shrinker->board;
    struct life_board part = judge_life_board(MIN(width, whole->width), MIN(height, whole->height));
    for (size_t y = 0; y < part.height; y++) {
        const size_t row = nearby_line(y, part.height, shrinker->focus.y, whole->height);
        for (size_t x = 0; x < part.width; x++) {
            const size_t column = nearby_line(x, part.width, shrinker->focus.x, whole->width);
            life_board_set(&part, x, y, life_board_get(whole, column, row));
        }
    }
    return attempt(shrinker, part);
}

static bool clear_beyond(struct shrinker *shrinker, size_t radius)
{
    struct life_board board = judge_life_copy(&shrinker->board);
    for (size_t y = 0; y < board.height; y++) {
        for (size_t x = 0; x < board.width; x++) {
            if (distance(x, shrinker->focus.x, board.width) > radius ||
                distance(y, shrinker->focus.y, board.height) > radius)
                life_board_set(&board, x, y, false);
        }
    }
    return attempt(shrinker, board);
}

/* Kills `count` live cells in reading order, after the first `spared`. */
static bool clear_some(struct shrinker *shrinker, uint64_t spared, uint64_t count)
{
    struct life_board board = judge_life_copy(&shrinker->board);
    uint64_t met = 0;
    for (size_t y = 0; y < board.height; y++) {
        for (size_t x = 0; x < board.width; x++) {
            if (life_board_get(&board, x, y) && ++met > spared && met <= spared + count)
                life_board_set(&board, x, y, false);
        }
    }
    return attempt(shrinker, board);
}

void judge_life_shrink(struct judge_life_record *record)
{
    enum { SIDE = JUDGE_LIFE_SMALL };
    struct shrinker shrinker = {.record = record};
    take_example(&shrinker, judge_life_example(record));
    const struct life_board *board = &shrinker.board;

    if (!record->task->universe.width && MAX(board->width, board->height) > SIDE &&
        !crop(&shrinker, SIDE, SIDE) && !crop(&shrinker, SIZE_MAX, SIDE))
        crop(&shrinker, SIDE, SIZE_MAX);
    if (!clear_beyond(&shrinker, 1))
        clear_beyond(&shrinker, SIDE / 2);
    for (uint64_t count = life_board_population(board); count > 1;) {
        count = (count + 1) / 2;
        for (uint64_t spared = 0; spared < life_board_population(board) && !is_spent(&shrinker);)
            spared += clear_some(&shrinker, spared, count) ? 0 : count;
    }
}
