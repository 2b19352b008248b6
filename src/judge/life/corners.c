/*
 * A board has hundreds of inland cells and dozens on each edge, so chance finds the mistakes made
 * there. But it has each corner once, and most neighbourhoods give the same answer whether or not
 * one neighbour is miscounted. So the sixteen cells that the corners see are searched: flip a
 * few, and keep the change unless the board then shows fewer of the slips that are still wanted.
 */
#include "judge/life/life.h"

#include "judge/life/private.h"

enum { ATTEMPTS = 600 };

/*
 * Slips 0 to 8 read that cell of the neighbourhood instead of the right one. For the centre,
 * MISSED is its death and IMAGINED its birth going unnoticed.
 */
enum { MISSED = 9, COUNTED_AGAIN, IMAGINED };

/* For each cell that a corner sees, a bit for each slip that would change its next state. */
struct slips {
    unsigned of[9];
};

static struct slips slips_shown(const struct judge_life_model *right,
                                const struct life_board *board, unsigned corner)
{
    const unsigned seen = judge_life_look(right, board, corner & 1 ? board->width - 1 : 0,
                                          corner & 2 ? board->height - 1 : 0);
    const bool alive = seen & LIFE_CENTRE, next = judge_life_decide(right, seen);
    const bool one_more_shows =
        right->counts &&
        life_counts_next(right->rule, alive, judge_life_count(right, seen) + 1) != next;
    const unsigned dead = ~seen % LIFE_NEIGHBOURHOODS;
    struct slips slips = {0};
    for (unsigned i = 0; i < 9; i++) {
        const unsigned cell = 1U << i;
        if (cell == LIFE_CENTRE)
            slips.of[i] = (unsigned)(next != alive) << (alive ? MISSED : IMAGINED);
        else if (next != judge_life_decide(right, seen ^ cell))
            slips.of[i] = seen & cell ? dead | 1U << MISSED : seen | 1U << IMAGINED;
        if (one_more_shows && (seen & cell))
            slips.of[i] |= 1U << COUNTED_AGAIN;
    }
    return slips;
}

/* A slip never yet shown is worth most. Showing one again helps against slips not listed here. */
static unsigned worth(const struct judge_life_model *right, const struct life_board *board,
                      const struct judge_life_coverage *coverage)
{
    unsigned sum = 0;
    for (unsigned corner = 0; corner < JUDGE_LIFE_CORNERS; corner++) {
        const struct slips slips = slips_shown(right, board, corner);
        for (unsigned i = 0; i < 9; i++) {
            for (unsigned left = slips.of[i]; left; left &= left - 1) {
                const int slip = __builtin_ctz(left);
                sum += coverage->shown[corner][i][slip] ? 1 : slip < MISSED ? 64 : 512;
            }
        }
    }
    return sum;
}

/* The sixteen cells are those of the first two and last two rows and columns. */
static void flip(struct life_board *board, uint32_t cells)
{
    for (; cells; cells &= cells - 1) {
        const size_t cell = (size_t)__builtin_ctz(cells);
        const size_t x = (2 * board->width - 2 + cell % 4) % board->width;
        const size_t y = (2 * board->height - 2 + cell / 4) % board->height;
        life_board_set(board, x, y, !life_board_get(board, x, y));
    }
}

void judge_life_aim_at_corners(const struct judge_life_task *task, struct life_board *board,
                               struct judge_life_coverage *coverage, struct random *random)
{
    const struct judge_life_model right = judge_life_model_plain(task, JUDGE_EDGES_RIGHT);
    unsigned best = worth(&right, board, coverage);
    for (unsigned attempt = 0; attempt < ATTEMPTS; attempt++) {
        uint32_t cells = 0;
        for (unsigned i = 0; i <= attempt % 4; i++)
            cells |= 1U << random_below(random, 16);
        flip(board, cells);
        const unsigned found = worth(&right, board, coverage);
        if (found >= best)
            best = found;
        else
            flip(board, cells);
    }
    for (unsigned corner = 0; corner < JUDGE_LIFE_CORNERS; corner++) {
        const struct slips slips = slips_shown(&right, board, corner);
        for (unsigned i = 0; i < 9; i++) {
            for (unsigned left = slips.of[i]; left; left &= left - 1)
                coverage->shown[corner][i][__builtin_ctz(left)] = true;
        }
    }
}
