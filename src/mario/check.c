#include "mario/mario.h"

struct checker {
    const struct mario_level *level;
    mario_violation_handler *handle;
    void *context;
    struct error violation;
};

static void tell(const struct checker *checker, const char *kind, size_t number)
{
    char word[48];
    snprintf(word, sizeof word, "%s:%zu", kind, number);
    checker->handle(word, &checker->violation, checker->context);
}

static struct position whole_line(const struct mario_level *level, size_t line)
{
    const struct position origin = level->lines[line].origin;
    return (struct position){origin.file, origin.line, 0};
}

static void check_sizes(struct checker *checker)
{
    const struct mario_level *level = checker->level;
    if (level->height > MARIO_HEIGHT_MAX) {
        error_describe(&checker->violation, whole_line(level, level->height - 1),
                       _("the level has %zu lines; the assignment allows at most %d"),
                       level->height, MARIO_HEIGHT_MAX);
        tell(checker, "too-high", level->height);
    }
    for (size_t y = level->height; y-- > 0;) {
        const size_t width = level->lines[y].end;
        if (width >= MARIO_WIDTH_MIN && width <= MARIO_WIDTH_MAX)
            continue;
        error_describe(&checker->violation, whole_line(level, y),
                       P_("line (%zu) has %zu column; the assignment asks for %d to %d",
                          "line (%zu) has %zu columns; the assignment asks for %d to %d", width),
                       y + 1, width, MARIO_WIDTH_MIN, MARIO_WIDTH_MAX);
        tell(checker, width < MARIO_WIDTH_MIN ? "short-line" : "long-line", y + 1);
    }
}

void mario_describe_failure(const struct mario_level *level, struct mario_step last,
                            struct error *error)
{
    error_describe(error,
                   mario_level_position(level, last.column, last.height ? last.height - 1 : 0),
                   last.action == MARIO_HOLE ? _("Mario falls into the hole in column %zu")
                                             : _("Mario is stopped by the wall in column %zu"),
                   last.column);
}

static void check_run(struct checker *checker)
{
    const struct mario_summary summary = mario_summarize(checker->level);
    if (summary.finished)
        return;
    mario_describe_failure(checker->level, summary.last, &checker->violation);
    tell(checker, summary.last.action == MARIO_HOLE ? "hole" : "wall", summary.last.column);
}

static bool check_draws(struct checker *checker, struct error *error)
{
    const struct mario_level *level = checker->level;
    struct mario_decimal odds;
    if (!mario_odds(level, MARIO_EQUAL_ODDS, &odds, error))
        return false;
    if (!mario_decimal_is_one(&odds)) {
        struct buffer chance = {0};
        mario_decimal_write_short(&odds, &chance);
        error_describe(&checker->violation, whole_line(level, level->height - 1),
                       _("Mario can fail: his chance of finishing over the draws of [?] is %s"),
                       buffer_string(&chance));
        buffer_free(&chance);
        checker->handle("can-fail", &checker->violation, checker->context);
    }
    mario_decimal_free(&odds);
    return true;
}

bool mario_check(const struct mario_level *level, mario_violation_handler *handle, void *context,
                 struct error *error)
{
    struct checker checker = {.level = level, .handle = handle, .context = context};
    check_sizes(&checker);
    if (mario_level_undrawn(level) > 0)
        return check_draws(&checker, error);
    check_run(&checker);
    return true;
}
