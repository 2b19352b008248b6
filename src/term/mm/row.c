/* Making a guess, peg by peg. The cursor may also stand past the last peg, on the button. */
#include <string.h>

#include "base/base.h"
#include "term/mm/private.h"

void term_mm_clear_row(struct term_mm_round *round)
{
    round->row = (struct mm_code){0};
    memset(round->row.pegs, TERM_MM_NO_PEG, round->game.level.space.pegs);
    round->cursor = 0;
}

static void place(struct term_mm_round *round, unsigned color)
{
    if (round->cursor < round->game.level.space.pegs)
        round->row.pegs[round->cursor++] = (uint8_t)color;
    else
        term_notice("%s", _("The row is full. Enter plays it; Backspace takes a peg back."));
}

static void cycle(struct term_mm_round *round, bool forward)
{
    const struct mm_space *space = &round->game.level.space;
    round->cursor = MIN(round->cursor, space->pegs - 1);
    uint8_t *peg = &round->row.pegs[round->cursor];
    if (*peg == TERM_MM_NO_PEG)
        *peg = (uint8_t)(forward ? 0 : space->colors - 1);
    else
        *peg = (uint8_t)((*peg + (forward ? 1 : space->colors - 1)) % space->colors);
}

static void take_back(struct term_mm_round *round)
{
    const bool on_peg = round->cursor < round->game.level.space.pegs &&
                        round->row.pegs[round->cursor] != TERM_MM_NO_PEG;
    if (!on_peg && round->cursor > 0)
        round->cursor--;
    round->row.pegs[round->cursor] = TERM_MM_NO_PEG;
}

bool term_mm_edit_row(struct term_mm_screen *screen, struct term_event event)
{
    struct term_mm_round *round = &screen->round;
    const int key = event.key;
    if (key <= UINT8_MAX && screen->notation.meaning[key] != MM_NO_COLOR)
        place(round, screen->notation.meaning[key] & MM_COLOR_BITS);
    else if (key == TERM_MM_PICK_COLOR)
        place(round, (unsigned)event.value);
    else if (key == TERM_MM_PICK_HOLE && round->cursor != (unsigned)event.value)
        round->cursor = (unsigned)event.value;
    else if (key == TERM_MM_PICK_HOLE || key == TERM_DOWN || key == TERM_UP)
        cycle(round, key != TERM_UP);
    else if (key == TERM_LEFT)
        round->cursor -= round->cursor > 0;
    else if (key == TERM_RIGHT || key == TERM_TAB)
        round->cursor += round->cursor < screen->notation.space.pegs;
    else if (key == TERM_BACKSPACE || key == TERM_DELETE)
        take_back(round);
    else
        return false;
    round->scrolled = 0;
    return true;
}

bool term_mm_check_row(const struct term_mm_screen *screen)
{
    const struct mm_space *space = &screen->notation.space;
    const uint8_t *pegs = screen->round.row.pegs;
    for (unsigned peg = 0; peg < space->pegs; peg++) {
        if (pegs[peg] == TERM_MM_NO_PEG) {
            term_notice(_("Peg %u has no colour yet."), peg + 1);
            return false;
        }
        if (space->no_repeat && memchr(pegs, pegs[peg], peg)) {
            term_notice(_("%c is there twice, and this level allows no repeats."),
                        screen->notation.alphabet[pegs[peg]]);
            return false;
        }
    }
    return true;
}
