/* Putting in words how a program scores. */
#include <string.h>

#include "judge/mm/play/private.h"

/* Codes are shown in the program's own symbols, where those can be a notation. */
static struct mm_notation notation_of(const struct way *way)
{
    const struct mm_space space = {way->pegs, .colors = way->palette.count};
    struct mm_word words[PALETTE_MAX] = {{0}};
    char alphabet[PALETTE_MAX + 1] = "";
    for (unsigned i = 0; i < space.colors; i++) {
        words[i] =
            (struct mm_word){way->palette.symbols[i], .size = strlen(way->palette.symbols[i])};
        alphabet[i] = way->palette.symbols[i][0];
    }
    struct mm_notation notation;
    struct error error;
    const struct mm_phrase names = {&(struct line){.text = ""}, words, space.colors};
    if (words->size == 1 ? !mm_notation_init(&notation, space, alphabet, &error)
                         : !mm_notation_init_named(&notation, space, NULL, names, &error))
        mm_notation_init(&notation, space, NULL, &error);
    return notation;
}

/* A program may give the colours other meanings than the assignment does, if it says so first. */
static bool has_swapped_labels(const struct series *series, const struct reading *reading)
{
    const struct feature *black = &series->features.items[reading->black.feature];
    const struct feature *white = &series->features.items[reading->white.feature];
    return MAX(black->label, black->paint) == LABEL_WHITE &&
           MAX(white->label, white->paint) == LABEL_BLACK &&
           !shown_mentions(series->opening.data, "white|blanc");
}

void tell_unread(struct finding *finding, const char *detail, const char *advice,
                 const char *screen)
{
    buffer_puts(&finding->detail, detail);
    finding_advise(finding, "%s %s", advice,
                   _("This does not mean that the program is wrong: play it yourself."));
    if (!strstr(screen, "\nludix"))
        judge_quote(&finding->advice, judge_last_lines(screen, 4));
}

static void tell_unexplained(const struct series *series, const struct game *game,
                             struct finding *finding)
{
    finding->verdict = VERDICT_WRONG;
    buffer_puts(&finding->detail, "no secret gives these blacks");
    finding_advise(finding,
                   _("No secret gives all the blacks of this game. Count the blacks first, "
                     "in a loop of their own:"));
    const struct mm_notation notation = notation_of(&series->way);
    for (size_t turn = 0; turn < game->count; turn++)
        buffer_printf(&finding->advice, " %s %d\n",
                      mm_code_text(&notation, &game->turns[turn].guess).text,
                      game->turns[turn].values[series->reading.black.feature] - 1);
}

static void tell_twins(const struct series *series, struct finding *finding)
{
    struct judge_mm_pair twins[2];
    slips_find_twins(series, twins);
    finding->verdict = VERDICT_WRONG;
    buffer_puts(&finding->detail, "different whites get the same reply");
    finding_advise(finding, _("These two turns got the very same reply, although their whites "
                              "differ. A white is a right colour in a wrong place:"));
    const struct mm_notation notation = notation_of(&series->way);
    for (size_t i = 0; i < COUNT_OF(twins); i++) {
        const struct judge_mm_answer owed = judge_mm_score(&series->space, &twins[i]);
        buffer_printf(&finding->advice, _(" secret %s, guess %s: %d black, %d white\n"),
                      mm_code_text(&notation, &twins[i].secret).text,
                      mm_code_text(&notation, &twins[i].guess).text, owed.black, owed.white);
    }
}

void tell_scoring(const struct series *series, struct finding *finding)
{
    struct reading reading = series->reading;
    const struct feature *features = series->features.items;
    const struct game *unexplained =
        reading.fit == FITS_BLACKS ? fit_unexplained_game(series) : NULL;
    if (unexplained) {
        tell_unexplained(series, unexplained, finding);
        return;
    }
    if (reading.fit == FITS_BLACKS && !slips_find_whites(series, &reading)) {
        tell_twins(series, finding);
        return;
    }
    if (reading.model == JUDGE_MM_RIGHT && has_swapped_labels(series, &reading))
        reading =
            (struct reading){FITS_ALL, reading.white, reading.black, .model = JUDGE_MM_SWAPPED};
    if (judge_mm_is_total(reading.model) &&
        features[reading.white.feature].kind == FEATURE_NUMBER &&
        features[reading.white.feature].label != LABEL_WHITE) {
        tell_unread(finding, "a total in place of the whites",
                    _("The program rightly counts the blacks, and the blacks and whites together. "
                      "Whether that meets the assignment is for a reader to say."),
                    series->usual.data);
        return;
    }
    struct slip slip;
    const bool has_example = slips_find(series, &reading, &slip, finding);
    finding->verdict = reading.model == JUDGE_MM_RIGHT ? VERDICT_PASS : VERDICT_WRONG;
    if (finding->verdict == VERDICT_PASS)
        return;
    const struct mm_notation notation = notation_of(&series->way);
    if (has_example)
        judge_mm_show_example(&notation, &slip.pair, slip.got, finding);
    if (reading.model < judge_mm_models()) {
        finding->mistake = judge_mm_mistake(reading.model)->name;
        finding_advise(finding, "%s", _(judge_mm_mistake(reading.model)->cure));
    } else {
        finding_advise(finding, _("None of the usual mistakes explains all the answers. Give the "
                                  "program this pair, and print which pegs it matches."));
    }
}
