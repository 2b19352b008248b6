#include <sys/ioctl.h>

#include "base/base.h"
#include "cli/mario/mario.h"

enum { UNDERLINE_WIDTH = 33, RULE_WIDTH = 50, ROW_TRIMMINGS = 7 /* the arrow and the number */ };

static void write_rule(struct writer *out, const char *stroke, size_t width)
{
    for (size_t i = 0; i < width; i++)
        writer_puts(out, stroke);
    writer_putc(out, '\n');
}

void mario_screen_title(struct writer *out)
{
    writer_printf(out, "  %s\n  ", _("Mario level builder"));
    write_rule(out, "═", UNDERLINE_WIDTH);
    writer_putc(out, '\n');
}

static void write_block(struct writer *out, enum mario_block block, bool color)
{
    static const char *const styles[] = {
        [MARIO_BRICK] = "33",  [MARIO_EMPTY] = "2",   [MARIO_TRAMPOLINE] = "1;32",
        [MARIO_FAST] = "1;31", [MARIO_SLOW] = "1;36", [MARIO_RANDOM] = "1;35",
    };
    if (color)
        writer_printf(out, "\033[%sm%s\033[m", styles[block], mario_block_text(block));
    else
        writer_puts(out, mario_block_text(block));
}

static size_t screen_width(const struct writer *out)
{
    struct winsize size;
    return ioctl(out->fd, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : SIZE_MAX;
}

/* A terminal that is too narrow shows the columns around the end of the current line. */
static void write_level(struct writer *out, const struct mario_builder *builder, bool color)
{
    size_t width = 0;
    for (unsigned y = 0; y <= builder->current; y++)
        width = MAX(width, builder->lines[y].length);
    const size_t room = MAX(screen_width(out), ROW_TRIMMINGS + MARIO_CELL_SIZE);
    const size_t shown = MIN(width, (room - ROW_TRIMMINGS) / MARIO_CELL_SIZE);
    const size_t wanted_end = builder->lines[builder->current].length + shown / 2;
    const size_t end = MIN(MAX(wanted_end, shown), width), first = end - shown;
    const size_t rule = MAX(MIN(RULE_WIDTH, room), shown * MARIO_CELL_SIZE + ROW_TRIMMINGS);
    write_rule(out, "─", rule);
    for (unsigned y = builder->current + 1; y-- > 0;) {
        const struct mario_builder_line *line = &builder->lines[y];
        writer_printf(out, "%s%s", y == builder->current ? "→" : " ", first > 0 ? "…" : " ");
        for (size_t x = first; x < end; x++) {
            if (x < line->length)
                write_block(out, line->cells[x], color);
            else
                writer_puts(out, mario_block_text(MARIO_GAP));
        }
        writer_printf(out, "%s (%u)\n", line->length > end ? "…" : " ", y + 1);
    }
    writer_printf(out, _("  [?] random: %u / %u minimum\n"), mario_builder_random_count(builder),
                  mario_random_minimum(builder->current + 1));
    write_rule(out, "─", rule);
}

void mario_screen_menu(struct writer *out, const struct mario_builder *builder, bool color)
{
    writer_putc(out, '\n');
    write_level(out, builder, color);
    writer_printf(out, "\n%s\n%s\n%s\n\n",
                  _("  A) [#] Block      B) [ ] Empty      C) [^] Trampoline"),
                  _("  D) [>] Speed up   E) [<] Slow down  F) [?] Random"),
                  _("  NL) New line      U) Undo           FIN) Finish"));
}

void mario_screen_prompt(struct writer *out, enum mario_question question)
{
    static const char *const prompts[] = {
        [MARIO_ASK_DIFFICULTY] = N_("  Difficulty (1 = easy, 2 = medium, 3 = hard): "),
        [MARIO_ASK_CHOICE] = N_("  Block: "),
        [MARIO_ASK_COUNT] = N_("  Count: "),
    };
    writer_puts(out, _(prompts[question]));
}

void mario_screen_complain(struct writer *out, const struct mario_dialogue *dialogue,
                           enum mario_event event)
{
    const enum mario_outcome outcome = dialogue->turn.outcome;
    if (event == MARIO_ASKED_AGAIN && dialogue->question == MARIO_ASK_DIFFICULTY) {
        writer_puts(out, _("  Invalid difficulty: answer 1, 2 or 3.\n"));
    } else if (event == MARIO_ASKED_AGAIN) {
        writer_printf(out, _("  Invalid count: answer a number from 1 to %d.\n"), MARIO_COUNT_MAX);
    } else if (event == MARIO_TURN_PLAYED && outcome != MARIO_ACCEPTED) {
        struct error reason;
        mario_builder_explain(&dialogue->builder, outcome, &reason);
        writer_printf(
            out, outcome == MARIO_INVALID ? _("  Invalid choice: %s.\n") : _("  Refused: %s.\n"),
            reason.message);
    }
}

void mario_screen_score(struct writer *out, uint64_t score)
{
    writer_putc(out, '\n');
    writer_printf(out, _("  Complexity score: %ju\n"), (uintmax_t)score);
}

void mario_screen_saved(struct writer *out, const char *path, const struct mario_level *level)
{
    struct buffer name = {0};
    text_append_printable(&name, path ? path : "");
    if (path)
        writer_printf(out, _("  Level saved in '%s'\n"), buffer_string(&name));
    else
        writer_puts(out, _("  Level written to standard output\n"));
    buffer_free(&name);
    const struct mario_summary run = mario_summarize(level);
    if (!run.finished) {
        struct error failure;
        mario_describe_failure(level, run.last, &failure);
        writer_printf(out, _("  Beware: %s.\n"), failure.message);
    }
    if (path)
        writer_puts(out, _("  Drop this file into the Mario Runner!\n"));
}
