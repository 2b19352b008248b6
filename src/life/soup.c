#include "life/soup.h"

enum { PRECISION = 32 };

/*
 * 64 cells at once, each alive with a chance of odds / 2^32. Mixing in a fair word with AND
 * halves the chance, and with OR halves it and adds 1/2: so the chance is built up digit by
 * binary digit, from the last 1. A density of 1/2 takes a single draw.
 */
static uint64_t draw_cells(uint64_t odds, struct random *random)
{
    if (odds == 0 || odds >> PRECISION)
        return odds ? UINT64_MAX : 0;
    uint64_t cells = 0;
    for (int digit = __builtin_ctzll(odds); digit < PRECISION; digit++) {
        const uint64_t fair = random_next(random);
        cells = odds >> digit & 1 ? cells | fair : cells & fair;
    }
    return cells;
}

void life_soup_fill(struct life_board *board, double density, struct random *random)
{
    const uint64_t odds = (uint64_t)(density * (double)(UINT64_C(1) << PRECISION));
    for (size_t y = 0; y < board->height; y++) {
        uint64_t *row = life_board_row(board, y);
        for (size_t i = 0; i < board->stride; i++)
            row[i] = draw_cells(odds, random);
        row[board->stride - 1] &= UINT64_MAX >> (board->stride * 64 - board->width);
    }
}
