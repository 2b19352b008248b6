/* The windows of the Help menu. */
#include "term/mm/private.h"
#include "term/term.h"

void term_mm_show_rules(struct term_mm_screen *screen)
{
    const struct mm_level *level = &screen->round.game.level;
    struct buffer text = {0};
    buffer_printf(&text, "%s\n\n%s\n%s\n\n%s\n\n",
                  _("Find the secret, a hidden row of coloured pegs. Each guess earns:"),
                  _("  a black peg for each peg of the right colour in the right place;"),
                  level->space.black_only
                      ? _("  nothing else, since this game has no white pegs.")
                      : _("  a white peg for each other peg whose colour belongs elsewhere."),
                  _("You are not told which pegs earned them. A reply of black pegs only, one for "
                    "each peg, wins. You lose when your tries or your time run out."));
    buffer_printf(&text, _("This level: %s."), term_mm_describe_level(level).text);
    buffer_printf(&text, "\n\n" TERM_STRESS "%s\n%s\n%s\n%s\n%s\n", _("On the web"),
                  _("The game, its history and Knuth's five-guess strategy:"),
                  _("  https://en.wikipedia.org/wiki/Mastermind_(board_game)"),
                  _("Optimal play, by Geoffroy Ville:"), "  https://arxiv.org/abs/1305.1010");
    term_tell(_("Rules"), buffer_string(&text));
    buffer_free(&text);
}

void term_mm_show_keys(struct term_mm_screen *screen)
{
    (void)screen;
    term_tell(_("Keys"), _("A letter or digit   place that colour\n"
                           "← →                 move along the row\n"
                           "↑ ↓                 change the colour under the cursor\n"
                           "Backspace           take a peg back\n"
                           "Enter               play the guess\n"
                           "Page Up, Page Down  scroll a long game\n"
                           "Esc                 open the menu\n"
                           "Right click         open the context menu\n"
                           "\n"
                           "The menus show each command's key. Where a colour has taken a "
                           "command's letter, they show another key."));
}
