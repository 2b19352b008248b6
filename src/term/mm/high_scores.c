/* Putting a win in the high scores, and their window. */
#include "term/mm/private.h"
#include "term/term.h"

enum { SHOWN_MAX = 10 };

static size_t first_of_level(const struct mm_high_scores *scores, const struct mm_level *level)
{
    size_t index = 0;
    while (index < scores->count && !mm_level_equal(&scores->wins[index].level, level))
        index++;
    return index;
}

static void tell_of_damage(const struct mm_high_scores_file *file)
{
    struct buffer text = {0};
    buffer_printf(&text, "%s\n\n", error_format(&file->scores.damage).text);
    if (file->kept_path.length)
        buffer_printf(&text,
                      _("Your win and every high score that could be read are in a new file. The "
                        "damaged one is kept as %s"),
                      file->kept_path.data);
    else
        buffer_puts(&text, _("The file is left as it is. Only what could be read is shown."));
    term_tell(_("The file of high scores is damaged"), buffer_string(&text));
    buffer_free(&text);
}

/* True if the user wants to try again. */
static bool ask_to_retry(const struct error *error)
{
    static const struct term_command buttons[] = {
        {'G', N_("Go on"), N_("The high score will be printed when you quit.")},
        {'T', N_("Try again"), N_("Try to save the high score once more.")},
    };
    return term_ask(_("The high score was not saved"), error_format(error).text, buttons, 2) == 'T';
}

void term_mm_record_win(struct term_mm_screen *screen)
{
    struct term_mm_round *round = &screen->round;
    const struct mm_win win = mm_win_of(&round->game, round->hints, buffer_string(&screen->name));
    for (bool trying = true; trying;) {
        struct mm_high_scores_file file = {0};
        struct error error;
        size_t index;
        const bool added = mm_high_scores_file_add(&file, &win, &index, &error);
        if (added)
            round->rank = index - first_of_level(&file.scores, &win.level) + 1;
        if (added && file.scores.damaged)
            tell_of_damage(&file);
        trying = !added && ask_to_retry(&error);
        mm_high_scores_file_free(&file);
    }
    if (!round->rank)
        mm_win_write(screen->outcome->unsaved, &win);
}

static void write_high_scores(struct buffer *text, const struct mm_high_scores *scores,
                              const struct term_mm_round *round)
{
    const struct mm_level *level = &round->game.level;
    const size_t first = first_of_level(scores, level);
    buffer_printf(text, "%s\n\n%s\n", term_mm_describe_level(level).text,
                  first == scores->count ? _("Nobody has won at this level yet.")
                                         : _("Rank  Guesses    Time    Hints  Date        Name"));
    for (size_t i = first; i < scores->count && mm_level_equal(&scores->wins[i].level, level);
         i++) {
        const struct mm_win *win = &scores->wins[i];
        const size_t rank = i - first + 1;
        if (rank <= SHOWN_MAX || rank == round->rank)
            buffer_printf(text, "%s%4zu  %7u  %3u:%02u  %7u  %s  %s\n",
                          rank == round->rank ? TERM_STRESS : "", rank, win->turns,
                          win->seconds / 60, win->seconds % 60, win->hints, win->date, win->name);
    }
}

void term_mm_show_high_scores(struct term_mm_screen *screen)
{
    struct mm_high_scores_file file = {0};
    struct error error;
    if (mm_high_scores_file_load(&file, &error)) {
        if (file.scores.damaged)
            tell_of_damage(&file);
        struct buffer text = {0};
        write_high_scores(&text, &file.scores, &screen->round);
        term_tell(_("High scores"), buffer_string(&text));
        buffer_free(&text);
    } else {
        term_tell_error(_("High scores"), &error);
    }
    mm_high_scores_file_free(&file);
}

void term_mm_ask_for_name(struct term_mm_screen *screen)
{
    struct buffer name = {0};
    buffer_puts(&name, buffer_string(&screen->name));
    if (term_prompt(_("Player"), _("Your next wins are recorded under this name:"), &name, false)) {
        screen->name.length = 0;
        buffer_puts(&screen->name, buffer_string(&name));
    }
    buffer_free(&name);
}
