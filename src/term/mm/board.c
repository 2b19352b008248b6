/* The zones of the board: the secret, the guesses, their replies, and the colours to pick from. */
#include <limits.h>
#include <string.h>

#include "base/base.h"
#include "term/mm/private.h"
#include "term/term.h"

enum { ZONE_HEIGHT = 3, SLIDE_COLUMNS = 4, COUNTS_WIDTH = 20, NAMED_PITCH = 12 };
#define FRAME_TIME (100 * MILLISECOND)

struct layout {
    int x, top;
    int guesses_width, replies_width;
    int digits;       /* of the last turn's number */
    int pitch;        /* columns from a peg to the next */
    int marker_pitch; /* likewise for black and white pegs; 0 if only their counts fit */
    int palette_pitch;
    int rows, row_height;
};

/* A colour's name in the user's language, or NULL. */
static const char *color_name(const struct mm_notation *notation, unsigned color)
{
    const bool french = message_language() == LANGUAGE_FRENCH;
    return mm_color_name(notation, color, french ? MM_FRENCH_NAMES : MM_ENGLISH_NAMES);
}

static enum term_color peg_color(const struct mm_notation *notation, unsigned color)
{
    static const enum term_color in_order[] = {
        TERM_RED,  TERM_BLUE, TERM_YELLOW, TERM_GREEN, TERM_ORANGE, TERM_GREY, TERM_PURPLE,
        TERM_CYAN, TERM_PINK, TERM_BROWN,  TERM_WHITE, TERM_LIME,   TERM_TEAL,
    };
    static const char *const names[] = {
        "red rouge", "blue bleu",         "yellow jaune",  "green vert",
        "orange",    "grey gray gris",    "purple violet", "cyan turquoise",
        "pink rose", "brown marron brun", "white blanc",   "lime",
        "teal"};
    for (size_t i = 0; *notation->names[color] && i < COUNT_OF(names); i++)
        if (strstr(names[i], notation->names[color]))
            return in_order[i];
    /* An alphabet made of English initials, such as RGBYOP, means those colours. */
    static const char initials[] = "RBYGOAPCMNWLT";
    _Static_assert(sizeof initials - 1 == COUNT_OF(in_order), "an initial for each colour");
    const char *alphabet = notation->alphabet;
    if (notation->own_alphabet && alphabet[strspn(alphabet, initials)] == '\0')
        return in_order[strchr(initials, alphabet[color]) - initials];
    return in_order[color % COUNT_OF(in_order)];
}

static int peg_width(int pitch)
{
    return pitch > 3 ? 3 : 1;
}

static void draw_peg(int x, int y, int pitch, const struct mm_notation *notation, unsigned color)
{
    const enum term_color paper = peg_color(notation, color);
    term_print(x, y, TERM_BOLD(term_ink_on(paper), paper), peg_width(pitch) > 1 ? " %c " : "%c",
               notation->alphabet[color]);
}

static int peg_x(const struct layout *layout, unsigned peg)
{
    return layout->x + layout->digits + SLIDE_COLUMNS + 4 + (int)peg * layout->pitch;
}

static int palette_pitch(const struct mm_notation *notation)
{
    const int room = (term_width() - 3) / (int)notation->space.colors;
    int named = color_name(notation, notation->space.colors - 1) ? NAMED_PITCH : INT_MAX;
    for (unsigned color = 0; color < notation->space.colors; color++)
        named = MAX(named, (int)strlen(notation->names[color]) + 6);
    if (room >= named)
        return named;
    return room >= 4 ? 4 : room >= 2 ? 2 : 1;
}

/* Takes the roomiest of a few spacings that fits. */
static struct layout lay_out(const struct mm_level *level, const struct mm_notation *notation,
                             int bottom)
{
    static const int spacings[][2] = {{5, 2}, {4, 1}, {2, 1}, {2, 0}, {1, 0}};
    const int pegs = (int)level->space.pegs;
    struct layout layout = {.digits = 2, .palette_pitch = palette_pitch(notation)};
    for (unsigned rest = level->tries / 100; rest > 0; rest /= 10)
        layout.digits++;
    for (size_t i = 0; i < COUNT_OF(spacings); i++) {
        layout.pitch = spacings[i][0];
        layout.marker_pitch = spacings[i][1];
        layout.guesses_width = peg_x(&layout, level->space.pegs) + 2;
        layout.replies_width =
            (layout.marker_pitch ? pegs * layout.marker_pitch + 3 : 0) + COUNTS_WIDTH + 2;
        if (layout.guesses_width + layout.replies_width <= term_width())
            break;
    }
    const int spare = (int)level->space.colors * layout.palette_pitch + 3 - layout.guesses_width -
                      layout.replies_width;
    if (spare > 0) {
        layout.guesses_width += spare / 2;
        layout.replies_width += spare - spare / 2;
    }
    layout.x = MAX(term_width() - layout.guesses_width - layout.replies_width, 0) / 2;

    const int fixed = 1 + ZONE_HEIGHT + 2 + ZONE_HEIGHT + 1;
    layout.rows = term_clamp(bottom - fixed, 1, (int)level->tries);
    layout.row_height = 2 * layout.rows - 1 <= bottom - fixed ? 2 : 1;
    layout.top = 1 + MAX(bottom - fixed - (layout.rows - 1) * layout.row_height - 1, 0) / 2;
    return layout;
}

static void draw_code(const struct layout *layout, int y, const struct mm_notation *notation,
                      const struct mm_code *code, const char *blank)
{
    for (unsigned peg = 0; peg < notation->space.pegs; peg++) {
        const int x = peg_x(layout, peg);
        if (code && code->pegs[peg] != TERM_MM_NO_PEG)
            draw_peg(x, y, layout->pitch, notation, code->pegs[peg]);
        else
            term_put(x + peg_width(layout->pitch) / 2, y, TERM_QUIET, blank);
    }
}

static void draw_secret(const struct term_mm_screen *screen, const struct layout *layout)
{
    const struct term_mm_round *round = &screen->round;
    const struct term_rect zone = {layout->x, layout->top, layout->guesses_width, ZONE_HEIGHT};
    const bool shown = round->secret_shown || round->game.state != MM_PLAYING;
    term_frame(zone, TERM_QUIET, _("Secret"));
    draw_code(layout, zone.y + 1, &screen->notation, shown ? &round->game.secret : NULL, "?");
    if (term_click_area(zone, TERM_MM_PICK_SECRET, -1))
        term_hint("%s", _("The code to find. A click shows or hides it."));
}

static void draw_clock(const struct mm_game *game, const struct layout *layout)
{
    const struct term_rect zone = {layout->x + layout->guesses_width, layout->top,
                                   layout->replies_width, ZONE_HEIGHT};
    const unsigned spent = (unsigned)(game->elapsed / SECOND);
    const unsigned shown = game->level.seconds ? game->level.seconds - spent : spent;
    const bool urgent = game->level.seconds && shown <= 10;
    term_frame(zone, TERM_QUIET, game->level.seconds ? _("Time left") : _("Time"));
    term_print(zone.x + zone.width / 2 - 2, zone.y + 1,
               urgent ? TERM_BOLD(TERM_ORANGE, TERM_BACKGROUND) : TERM_PLAIN, "%u:%02u", shown / 60,
               shown % 60);
    if (term_click_area(zone, TERM_NOTHING, -1))
        term_hint("%s", _("Time breaks ties in the high scores. A level may also limit it."));
}

static void draw_reply(const struct layout *layout, int y, const struct mm_space *space,
                       struct mm_reply reply)
{
    const unsigned pegs = space->pegs;
    int x = layout->x + layout->guesses_width + 2;
    if (layout->marker_pitch) {
        const int width = ((int)pegs - 1) * layout->marker_pitch + 3;
        term_fill((struct term_rect){x, y, width, 1}, TERM_STYLE(TERM_BLACK, TERM_WOOD));
        for (int i = 0; i < (int)pegs; i++) {
            const bool white = i >= reply.black && i < reply.black + reply.white;
            const char *white_peg = term_has_color() && term_has_unicode() ? "●" : "○";
            term_put(x + 1 + i * layout->marker_pitch, y,
                     TERM_STYLE(white ? TERM_WHITE : TERM_BLACK, TERM_WOOD),
                     white             ? white_peg
                     : i < reply.black ? "●"
                                       : "·");
        }
        x += width + 1;
    }
    term_print(x, y, TERM_PLAIN, P_("%d black", "%d blacks", reply.black), reply.black);
    if (!space->black_only)
        term_print(x + COUNTS_WIDTH / 2, y, TERM_PLAIN, P_("%d white", "%d whites", reply.white),
                   reply.white);
}

static void draw_turn(const struct term_mm_screen *screen, const struct layout *layout, int y,
                      size_t index)
{
    const struct mm_turn *turn = &screen->round.game.turns[index];
    term_print(layout->x + SLIDE_COLUMNS + 1, y, TERM_PLAIN, "%*zu", layout->digits, index + 1);
    draw_code(layout, y, &screen->notation, &turn->guess, "");
    draw_reply(layout, y, &screen->notation.space, turn->reply);
    const struct term_rect row = {layout->x, y, layout->guesses_width + layout->replies_width, 1};
    if (term_click_area(row, TERM_NOTHING, -1) && !screen->notation.space.black_only)
        term_hint(_("Guess %zu: %d in the right place, %d of a right colour in a wrong place."),
                  index + 1, turn->reply.black, turn->reply.white);
}

/* The turn's number slides into place, and then an arrow moves beside it. */
static void draw_turn_number(const struct term_mm_round *round, const struct layout *layout, int y)
{
    const uint64_t frame = (clock_now() - round->turn_began) / FRAME_TIME;
    const int slid = (int)MIN(frame, SLIDE_COLUMNS);
    const struct term_style style = TERM_BOLD(TERM_YELLOW, TERM_BACKGROUND);
    if (slid == SLIDE_COLUMNS)
        term_put(layout->x + 2 + (int)(frame / 3 % 3), y, style, "▸");
    term_print(layout->x + 1 + slid, y, style, "%*zu", layout->digits, round->game.count + 1);
    term_wake_at(round->turn_began + (frame + 1) * FRAME_TIME);
}

static void draw_current_row(const struct term_mm_screen *screen, const struct layout *layout,
                             int y)
{
    const struct term_mm_round *round = &screen->round;
    const unsigned pegs = screen->notation.space.pegs;
    const int width = peg_width(layout->pitch);
    draw_turn_number(round, layout, y);
    draw_code(layout, y, &screen->notation, &round->row, "_");
    for (unsigned peg = 0; peg < pegs; peg++) {
        const int x = peg_x(layout, peg);
        if (peg == round->cursor && layout->pitch > 1) {
            term_put(x - 1, y, TERM_STRONG, "[");
            term_put(x + width, y, TERM_STRONG, "]");
        } else if (peg == round->cursor) {
            term_place_cursor(x, y);
        }
        if (term_click_area((struct term_rect){x, y, width, 1}, TERM_MM_PICK_HOLE, (int)peg))
            term_hint(_("Peg %u: click it, then a colour. A second click changes its colour."),
                      peg + 1);
    }
    const int x = layout->x + layout->guesses_width + 2;
    const int end =
        term_print(x, y, round->cursor == pegs ? TERM_FOCUS : TERM_QUIET, "[ %s ]", _("Check"));
    if (term_click_area((struct term_rect){x, y, end - x, 1}, TERM_ENTER, -1))
        term_hint("%s", _("Play this guess."));
}

/* Returns the row below the two zones. */
static int draw_guesses(struct term_mm_screen *screen, const struct layout *layout)
{
    struct term_mm_round *round = &screen->round;
    const struct mm_game *game = &round->game;
    const int top = layout->top + ZONE_HEIGHT;
    const int height = (layout->rows - 1) * layout->row_height + 3;
    term_frame((struct term_rect){layout->x, top, layout->guesses_width, height}, TERM_QUIET,
               _("Guesses"));
    term_frame(
        (struct term_rect){layout->x + layout->guesses_width, top, layout->replies_width, height},
        TERM_QUIET, _("Replies"));

    const int hidden = MAX((int)game->count + (game->state == MM_PLAYING) - layout->rows, 0);
    round->scrolled = term_clamp(round->scrolled, 0, hidden);
    for (int row = 0; row < layout->rows; row++) {
        const size_t index = (size_t)(hidden - round->scrolled) + (size_t)row;
        const int y = top + 1 + row * layout->row_height;
        if (index < game->count) {
            draw_turn(screen, layout, y, index);
        } else if (index == game->count && game->state == MM_PLAYING) {
            draw_current_row(screen, layout, y);
        } else {
            term_print(layout->x + SLIDE_COLUMNS + 1, y, TERM_QUIET, "%*zu", layout->digits,
                       index + 1);
            draw_code(layout, y, &screen->notation, NULL, "·");
        }
    }
    return top + height;
}

static void draw_palette(const struct mm_notation *notation, const struct layout *layout, int y)
{
    const int colors = (int)notation->space.colors;
    const int pitch = layout->palette_pitch;
    const int width = layout->guesses_width + layout->replies_width;
    term_frame((struct term_rect){layout->x, y, width, ZONE_HEIGHT}, TERM_QUIET, _("Colours"));
    for (int color = 0; color < colors; color++) {
        const int x = layout->x + (width - colors * pitch + 1) / 2 + color * pitch;
        draw_peg(x, y + 1, pitch, notation, (unsigned)color);
        if (pitch >= NAMED_PITCH)
            term_put(x + 4, y + 1, TERM_PLAIN, color_name(notation, (unsigned)color));
        if (term_click_area((struct term_rect){x, y + 1, pitch, 1}, TERM_MM_PICK_COLOR, color))
            term_hint(_("Click here, or type %c, to place this colour."),
                      notation->alphabet[color]);
    }
}

static enum term_color describe_state(const struct term_mm_screen *screen, struct buffer *text)
{
    const struct term_mm_round *round = &screen->round;
    const struct mm_game *game = &round->game;
    if (round->job.child) {
        buffer_puts(text, _("The solver is thinking…"));
        term_wake_at(clock_now() + FRAME_TIME / 4);
        return TERM_ACCENT;
    }
    if (game->state == MM_WON) {
        buffer_printf(text, P_("You won in %zu guess!", "You won in %zu guesses!", game->count),
                      game->count);
        if (round->rank)
            buffer_printf(text, _(" That is number %zu in the high scores."), round->rank);
        return TERM_LIME;
    }
    if (mm_game_is_lost(game)) {
        buffer_printf(text,
                      game->state == MM_OUT_OF_TIME
                          ? _("You lost: time is up. The secret was %s.")
                          : _("You lost: no tries left. The secret was %s."),
                      mm_code_text(&screen->notation, &game->secret).text);
        return TERM_ORANGE;
    }
    if (round->has_hint) {
        const uintmax_t secrets = round->hint.secrets;
        buffer_printf(text, _("Hint: try %s."),
                      mm_code_text(&screen->notation, &round->hint.guess).text);
        if (secrets)
            buffer_printf(text, P_(" %ju secret still fits.", " %ju secrets still fit.", secrets),
                          secrets);
        return TERM_ACCENT;
    }
    buffer_printf(text, _("Guess %zu of %u"), game->count + 1, game->level.tries);
    return TERM_TEXT;
}

static void hint_at_focus(const struct term_mm_screen *screen)
{
    const struct term_mm_round *round = &screen->round;
    if (round->game.state != MM_PLAYING)
        term_hint("%s", _("The game is over. Enter starts another."));
    else if (round->cursor == screen->notation.space.pegs)
        term_hint("%s", _("Enter plays this guess; Backspace takes a peg back."));
    else
        term_hint(_("Peg %u: type a colour's letter, click a colour, or use ↑ and ↓."),
                  round->cursor + 1);
}

void term_mm_draw_board(struct term_mm_screen *screen, int bottom)
{
    const struct layout layout = lay_out(&screen->round.game.level, &screen->notation, bottom);
    hint_at_focus(screen);
    draw_secret(screen, &layout);
    draw_clock(&screen->round.game, &layout);
    const int y = draw_guesses(screen, &layout);
    draw_palette(&screen->notation, &layout, y);

    struct buffer state = {0};
    const enum term_color ink = describe_state(screen, &state);
    term_put_centred(0, y + ZONE_HEIGHT, term_width(), TERM_BOLD(ink, TERM_BACKGROUND),
                     buffer_string(&state));
    buffer_free(&state);
}
