/*
 * Each generation's population is recorded, with a signature of its cells. Now and then, ever more
 * rarely, repeat.c is asked whether the latest generation repeats an earlier one. If none ever
 * does, the populations alone may still show a cycle or a steady growth.
 */
#include <stdlib.h>

#include "base/base.h"
#include "life/fate/private.h"

/* The signatures of this many further generations weed out nearly all that only look alike. */
enum { LOOK_AHEAD = 16 };

/* A history keeps 24 bytes for each generation, and never its cells. */
#define HISTORY_MAX (UINT64_C(1) << 22)

struct life_history {
    struct life_signatures record;
    size_t capacity;
    struct life_stats_series *series; /* NULL once it has failed */
    struct error failure;
    uint64_t generations;
    size_t checked;        /* the age up to which a repeat is known to exist or not */
    struct life_fate fate; /* once the cells have repeated */
};

const char *life_fate_name(enum life_fate_kind kind)
{
    static const char *const names[] = {"unsettled", "population-cycle", "linear-growth", "extinct",
                                        "still",     "oscillator",       "spaceship"};
    return names[kind];
}

/* A failure counts only if the run really gets that far, so it is put aside. */
static void measure_to(struct life_history *history, size_t age)
{
    struct life_signatures *record = &history->record;
    if (age >= history->capacity) {
        history->capacity = age + 1;
        record->signatures = memory_resize(record->signatures, age + 1, sizeof *record->signatures);
        record->populations =
            memory_resize(record->populations, age + 1, sizeof *record->populations);
    }
    for (struct life_stats stats; history->series && record->count <= age; record->count++) {
        if (!life_stats_next(history->series, &stats, &history->failure)) {
            life_stats_close(history->series);
            history->series = NULL;
            break;
        }
        record->populations[record->count] = stats.population;
        record->signatures[record->count] =
            random_mix(random_mix(stats.bounds.width << 32 ^ stats.bounds.height) +
                       (uint64_t)stats.population) ^
            stats.hash;
        if (record->count % 64 == 0)
            progress_report(_("generation %ju"), (uintmax_t)stats.generation);
    }
}

struct life_history *life_history_open(const struct life_world *world, uint64_t generations,
                                       struct life_engine_options options, struct error *error)
{
    struct life_history *history = memory_new(1, sizeof *history);
    history->record.options = options;
    history->generations = generations;
    if (!life_world_copy(&history->record.start, world, error) ||
        !(history->series = life_stats_open(world, options, false, error))) {
        life_history_close(history);
        return NULL;
    }
    measure_to(history, 0);
    return history;
}

void life_history_close(struct life_history *history)
{
    if (!history)
        return;
    life_stats_close(history->series);
    life_world_free(&history->record.start);
    free(history->record.signatures);
    free(history->record.populations);
    free(history);
}

bool life_history_extend(struct life_history *history, uint64_t *age, bool *repeated,
                         struct error *error)
{
    const struct life_signatures *record = &history->record;
    while (!history->fate.period && history->checked < *age) {
        if (history->checked == HISTORY_MAX)
            return error_set(error,
                             _("nothing repeated within the limit of 2^22 generations; go on "
                               "from a later one with life-step"));
        const size_t next = MIN(history->checked + history->checked / 2 + 8,
                                MIN(history->generations, HISTORY_MAX));
        measure_to(history, next + MIN(LOOK_AHEAD, next));
        if (record->count - 1 == history->checked) {
            *error = history->failure;
            return false;
        }
        history->checked = MIN(next, record->count - 1);
        if (!life_repeat_find(record, history->checked, &history->fate, error))
            return false;
    }
    const uint64_t first =
        history->fate.generation + history->fate.period - record->start.generation;
    *repeated = history->fate.period && first <= *age;
    *age = *repeated ? first : *age;
    return true;
}

/*
 * The shortest period with which the last counts repeat, three times over and through the
 * run's last quarter; else 0. Reading backwards, borders[n] is how many of the first n counts
 * are also their last (as in Knuth, Morris and Pratt), which makes n - borders[n] their period.
 */
static size_t period_of(const life_count *counts, size_t count)
{
    const life_count *last = &counts[count - 1];
    uint32_t *borders = memory_new(count + 1, sizeof *borders);
    size_t period = 0;
    for (size_t n = 2, border = 0; n <= count && period == 0; n++) {
        while (border > 0 && *(last - (n - 1)) != *(last - border))
            border = borders[border];
        border += *(last - (n - 1)) == *(last - border);
        borders[n] = (uint32_t)border;
        if (4 * (n - 1) >= count - 1 && n - 1 >= 3 * (n - border))
            period = n - border;
    }
    free(borders);
    return period;
}

/* The age from which the counts have that period. */
static size_t start_of(const life_count *counts, size_t count, size_t period)
{
    size_t age = count - 1 - period;
    while (age > 0 && counts[age - 1] == counts[age - 1 + period])
        age--;
    return age;
}

/* The period with which the population gains the same cells again and again, or 0. */
static size_t growth_period(const life_count *populations, size_t count, size_t *age)
{
    life_count *gains = memory_new(count, sizeof *gains);
    for (size_t i = 0; i + 1 < count; i++)
        gains[i] = populations[i + 1] - populations[i];
    size_t period = count > 1 ? period_of(gains, count - 1) : 0;
    if (populations[count - 1] <= populations[count - 1 - period])
        period = 0;
    if (period)
        *age = start_of(gains, count - 1, period);
    free(gains);
    return period;
}

static bool sets_late_record(const life_count *populations, size_t count)
{
    size_t best = 0;
    for (size_t age = 1; age < count; age++)
        best = populations[age] > populations[best] ? age : best;
    return best > count / 4 * 3;
}

struct life_fate life_history_fate(const struct life_history *history, bool tells_growth)
{
    if (history->fate.period)
        return history->fate;
    const struct life_world *start = &history->record.start;
    const life_count *populations = history->record.populations;
    const size_t count = history->checked + 1;
    size_t age = history->checked;
    struct life_fate fate = {.kind = LIFE_UNSETTLED};
    /* An empty world stays empty, even if the run ends too soon to show it, unless B0 fills it. */
    if (populations[age] == 0 &&
        !(life_world_is_finite(start) && life_rule_fills_space(&start->rule))) {
        fate = (struct life_fate){.kind = LIFE_EXTINCT, .period = 1};
    } else if ((fate.period = period_of(populations, count))) {
        fate.kind = LIFE_POPULATION_CYCLE;
        age = start_of(populations, count, fate.period);
    } else if (tells_growth && (fate.period = growth_period(populations, count, &age))) {
        fate.kind = LIFE_LINEAR_GROWTH;
    } else {
        fate.is_growing = sets_late_record(populations, count);
    }
    fate.generation = start->generation + age;
    fate.population = populations[age];
    return fate;
}
