/* Steps a square of 64x64 cells four times, to see whether it only moves as gliders do. */
#include "base/base.h"
#include "life/engine/kernel/private.h"

enum { SIZE = 64, PERIOD = LIFE_DRIFT_PERIOD, BORDER = LANES };

/* With dead rows above and below. */
struct rows {
    uint64_t above[BORDER], at[SIZE], below[BORDER];
};

INLINE lanes rows_from(const struct rows *rows, ptrdiff_t y)
{
    return load((const char *)rows + (BORDER + y) * (ptrdiff_t)sizeof(uint64_t));
}

INLINE void step_once(struct kernel_rule rule, const struct rows *now, struct rows *next)
{
    for (ptrdiff_t y = 0; y < SIZE; y += LANES) {
        const struct triple own =
            triple_of(rows_from(now, y - 1), rows_from(now, y), rows_from(now, y + 1));
        step_rows(rule, own, next->at + y);
    }
    finish_cells(rule);
}

static void find_phases(const struct life_circuit *circuit,
                        const struct life_leaf *const quarters[4], struct rows phases[PERIOD + 1])
{
    for (size_t i = 0; i <= PERIOD; i++) {
        store(phases[i].above, (lanes){0});
        store(phases[i].below, (lanes){0});
    }
    for (size_t half = 0; half < 2; half++) {
        const uint32_t *west = quarters[2 * half]->rows, *east = quarters[2 * half + 1]->rows;
        for (size_t y = 0; y < LIFE_LEAF_SIZE; y++)
            phases[0].at[LIFE_LEAF_SIZE * half + y] = west[y] | (uint64_t)east[y] << 32;
    }
    for (size_t i = 0; i < PERIOD; i++, circuit = life_circuit_after(circuit, 1))
        WITH_RULE(step_once, circuit, &phases[i], &phases[i + 1]);
}

/* Where the fourth generation differs from the first one moved by a cell. */
INLINE lanes mismatches(const struct rows phases[PERIOD + 1], ptrdiff_t y,
                        enum life_heading heading)
{
    const lanes start = rows_from(&phases[0], heading >= LIFE_TO_SE ? y - 1 : y + 1);
    const bool east = heading == LIFE_TO_NE || heading == LIFE_TO_SE;
    return rows_from(&phases[PERIOD], y) ^ (east ? start << 1 : start >> 1);
}

static struct life_track track_of(unsigned __int128 diagonals)
{
    struct life_track track = {.first = UINT16_MAX};
    for (unsigned half = 0; half < 128; half += 64) {
        for (uint64_t bits = (uint64_t)(diagonals >> half); bits; bits &= bits - 1) {
            track.last = (uint16_t)(half + (unsigned)__builtin_ctzll(bits));
            track.first = MIN(track.first, track.last);
            track.lanes |= 1U << track.last / 8 | 1U << (track.last + 4) / 8;
        }
    }
    return track;
}

struct life_drift KERNEL(life_find_drift)(const struct life_circuit *circuit,
                                          const struct life_leaf *const quarters[4])
{
    const uint64_t within_margin = UINT64_MAX >> 2 * PERIOD << PERIOD;
    struct rows phases[PERIOD + 1];
    find_phases(circuit, quarters, phases);
    struct life_drift drift = {0};
    UNROLL(4)
    for (enum life_heading heading = 0; heading < LIFE_HEADINGS; heading++) {
        lanes any = {0};
        for (ptrdiff_t y = PERIOD; y < SIZE - PERIOD; y += LANES)
            any |= mismatches(phases, y, heading);
        drift.headings |= (unsigned)is_empty(any & within_margin) << heading;
    }
    if (!drift.headings)
        return drift;
    unsigned __int128 falling = 0, rising = 0; /* by x - y + 63, and by x + y */
    for (size_t y = 0; y < SIZE; y++) {
        const uint64_t row = phases[0].at[y] | phases[1].at[y] | phases[2].at[y] | phases[3].at[y];
        falling = falling << 1 | row;
        rising |= (unsigned __int128)row << y;
    }
    drift.tracks[0] = track_of(falling);
    drift.tracks[1] = track_of(rising);
    return drift;
}
