/* Taking a world through its generations, and stopping at those that are to be shown. */
#include "base/base.h"
#include "life/fate/private.h"

struct runner {
    const struct life_run *run;
    struct life_world *world;
    struct life_engine *engine;
    life_frame_visitor *visit_frame;
    life_stats_visitor *visit_stats;
    /* Only if frames are close enough to measure all that lies between. */
    struct life_stats_series *series;
};

/* Each of these goes so many generations on, 0 for the first frame, and shows that frame. */
typedef bool frame_shower(struct runner *runner, uint64_t generations, struct error *error);

static bool show_world(struct runner *runner, uint64_t generations, struct error *error)
{
    return life_engine_advance(runner->engine, generations, error) &&
           runner->visit_frame(runner->run->context, runner->world, error);
}

static bool show_stats(struct runner *runner, uint64_t generations, struct error *error)
{
    struct life_stats stats;
    for (uint64_t i = 0; i < MAX(generations, 1); i++) {
        if (!life_stats_next(runner->series, &stats, error))
            return false;
    }
    runner->visit_stats(runner->run->context, &stats);
    return true;
}

/* The engine goes all the way, and its last generation is taken again to count the changes. */
static bool show_far_stats(struct runner *runner, uint64_t generations, struct error *error)
{
    const uint64_t last = MIN(generations, 1);
    const bool shown =
        life_engine_advance(runner->engine, generations - last, error) &&
        (runner->series = life_stats_open(runner->world, runner->run->engine, true, error)) &&
        show_stats(runner, 1 + last, error) && life_engine_advance(runner->engine, last, error);
    life_stats_close(runner->series);
    runner->series = NULL;
    return shown;
}

static bool show_frames(struct runner *runner, frame_shower *show, struct error *error)
{
    const struct life_run *run = runner->run;
    struct life_history *history = NULL;
    if (run->stops_at_repeat &&
        !(history = life_history_open(runner->world, run->generations, run->engine, error)))
        return false;
    runner->engine = life_engine_open(runner->world, run->engine);
    bool ran = show(runner, 0, error), repeated = false;
    for (uint64_t done = 0, next; ran && !repeated && done < run->generations; done = next) {
        next = done + MIN(run->every, run->generations - done);
        ran = (!history || life_history_extend(history, &next, &repeated, error)) &&
              show(runner, next - done, error);
    }
    life_engine_close(runner->engine);
    life_history_close(history);
    return ran;
}

bool life_run_frames(struct life_world *world, const struct life_run *run,
                     life_frame_visitor *visit, struct error *error)
{
    return show_frames(&(struct runner){run, world, .visit_frame = visit}, show_world, error);
}

bool life_run_stats(struct life_world *world, const struct life_run *run, life_stats_visitor *visit,
                    struct error *error)
{
    enum { FAR_APART = 32 };
    struct runner runner = {run, world, .visit_stats = visit};
    if (run->every >= FAR_APART)
        return show_frames(&runner, show_far_stats, error);
    runner.series = life_stats_open(world, run->engine, true, error);
    const bool ran = runner.series && show_frames(&runner, show_stats, error);
    life_stats_close(runner.series);
    return ran;
}

bool life_run_fate(const struct life_world *world, const struct life_run *run, bool tells_growth,
                   struct life_fate *fate, struct error *error)
{
    struct life_history *history = life_history_open(world, run->generations, run->engine, error);
    uint64_t age = run->generations;
    bool repeated;
    const bool ran = history && life_history_extend(history, &age, &repeated, error);
    if (ran)
        *fate = life_history_fate(history, tells_growth);
    life_history_close(history);
    return ran;
}
