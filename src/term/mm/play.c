/* The commands, which the keyboard, the menus and the key bar share, and the event loop. */
#include "base/base.h"
#include "term/mm/private.h"
#include "term/term.h"

enum { OPEN_MENU = TERM_MM_KEYS };

enum action {
    NEW_GAME,
    TWO_PLAYERS,
    LEVEL,
    PLAYER,
    HIGH_SCORES,
    QUIT,
    CHECK,
    HINT,
    SECRET,
    REVIEW,
    RULES,
    KEYS,
    MENU,
    ACTION_COUNT,
};

static void open_menu_bar(struct term_mm_screen *screen);

/* A letter may be a colour, so each command has a second key that never is. */
static const struct {
    struct term_command command;
    int other_key;
    void (*run)(struct term_mm_screen *screen);
} actions[ACTION_COUNT] = {
    [NEW_GAME] = {{'N', N_("New game"), N_("Start again with a new secret.")},
                  TERM_FUNCTION(2),
                  term_mm_new_game},
    [TWO_PLAYERS] = {{'T', N_("Two players"), N_("A second player types the secret, unseen.")},
                     TERM_FUNCTION(7),
                     term_mm_ask_for_secret},
    [LEVEL] = {{'L', N_("Level"), N_("Choose the pegs, colours, repeats, tries and timer.")},
               TERM_FUNCTION(3),
               term_mm_change_level},
    [PLAYER] = {{'P', N_("Player"), N_("Set the name that goes in the high scores.")},
                '@',
                term_mm_ask_for_name},
    [HIGH_SCORES] = {{'S', N_("High scores"), N_("See the best games at this level.")},
                     TERM_FUNCTION(5),
                     term_mm_show_high_scores},
    [QUIT] = {{'Q', N_("Quit"), N_("Leave the program.")}, TERM_FUNCTION(9), term_mm_quit},
    [CHECK] = {{TERM_ENTER, N_("Check"), N_("Play this guess.")}, TERM_ENTER, term_mm_play_row},
    [HINT] = {{'H', N_("Hint"), N_("Ask the solver for a guess. Hints lower your rank.")},
              TERM_FUNCTION(4),
              term_mm_ask_for_hint},
    [SECRET] = {{'X', N_("Show or hide the secret"), N_("Once seen, the game earns no score.")},
                TERM_FUNCTION(8),
                term_mm_toggle_secret},
    [REVIEW] = {{'W', N_("Review"), N_("After the game, compare each guess with the best one.")},
                TERM_FUNCTION(6),
                term_mm_ask_for_review},
    [RULES] = {{'?', N_("Rules"), N_("Read the rules, with links to the web.")},
               TERM_FUNCTION(1),
               term_mm_show_rules},
    [KEYS] = {{'K', N_("Keys"), N_("See how to play with the keyboard and the mouse.")},
              '/',
              term_mm_show_keys},
    [MENU] = {{'M', N_("Menu"), N_("Open the menu, which has every command.")},
              TERM_ESCAPE,
              open_menu_bar},
};

/* The commands with the keys that they have at this level, and the menu bar over them. */
struct commands {
    struct term_command all[ACTION_COUNT];
    struct term_menu menus[3];
};

static void list_commands(const struct term_mm_screen *screen, struct commands *commands)
{
    struct term_command *all = commands->all;
    for (size_t i = 0; i < ACTION_COUNT; i++) {
        all[i] = actions[i].command;
        if (screen->notation.meaning[all[i].key] != MM_NO_COLOR)
            all[i].key = actions[i].other_key;
    }
    commands->menus[0] = (struct term_menu){N_("Game"), &all[NEW_GAME], CHECK - NEW_GAME};
    commands->menus[1] = (struct term_menu){N_("Turn"), &all[CHECK], RULES - CHECK};
    commands->menus[2] = (struct term_menu){N_("Help"), &all[RULES], MENU - RULES};
}

static void draw(void *context)
{
    struct term_mm_screen *screen = context;
    term_mm_follow_clock(screen);
    struct commands commands;
    list_commands(screen, &commands);
    const struct term_command *all = commands.all;
    const bool playing = screen->round.game.state == MM_PLAYING;
    const struct term_command bar[] = {
        all[playing ? CHECK : HIGH_SCORES],
        all[playing ? HINT : REVIEW],
        all[NEW_GAME],
        all[LEVEL],
        all[RULES],
        all[MENU],
        all[QUIT],
    };
    term_title_bar("", term_mm_describe_level(&screen->round.game.level).text);
    term_mm_draw_board(screen, term_height() - term_footer_height(bar, COUNT_OF(bar)));
    term_menu_bar(commands.menus, COUNT_OF(commands.menus), OPEN_MENU);
    term_footer(bar, COUNT_OF(bar));
}

static bool run_command(struct term_mm_screen *screen, int key)
{
    struct commands commands;
    list_commands(screen, &commands);
    for (size_t i = 0; i < ACTION_COUNT; i++) {
        if (term_fold_key(key) == commands.all[i].key || key == actions[i].other_key) {
            actions[i].run(screen);
            return true;
        }
    }
    return false;
}

static void pull_down(struct term_mm_screen *screen, size_t menu)
{
    struct commands commands;
    list_commands(screen, &commands);
    run_command(screen, term_menu_pull_down(commands.menus, COUNT_OF(commands.menus), menu));
}

static void open_menu_bar(struct term_mm_screen *screen)
{
    pull_down(screen, 0);
}

static void open_context_menu(struct term_mm_screen *screen, int x, int y)
{
    struct commands commands;
    list_commands(screen, &commands);
    const struct term_command *all = commands.all;
    const struct term_command during[] = {all[CHECK], all[HINT], all[SECRET], all[NEW_GAME]};
    const struct term_command after[] = {all[REVIEW], all[HIGH_SCORES], all[LEVEL], all[NEW_GAME]};
    const bool playing = screen->round.game.state == MM_PLAYING;
    const struct term_menu menu = {"", playing ? during : after, COUNT_OF(during)};
    run_command(screen, term_menu_pop_up(&menu, x, y));
}

static void handle(struct term_mm_screen *screen, struct term_event event)
{
    enum { PAGE = 6 };
    const int key = event.key;
    const bool playing = screen->round.game.state == MM_PLAYING;
    if ((playing && term_mm_edit_row(screen, event)) || run_command(screen, key))
        return;
    if (key == TERM_STOP)
        screen->quitting = true;
    else if (key == OPEN_MENU || key == TERM_FUNCTION(10))
        pull_down(screen, (size_t)MAX(event.value, 0));
    else if (key == TERM_RIGHT_CLICK)
        open_context_menu(screen, event.x, event.y);
    else if (key == TERM_MM_PICK_SECRET)
        term_mm_toggle_secret(screen);
    else if (key == TERM_WHEEL_UP || key == TERM_PAGE_UP)
        screen->round.scrolled += key == TERM_PAGE_UP ? PAGE : 1;
    else if (key == TERM_WHEEL_DOWN || key == TERM_PAGE_DOWN)
        screen->round.scrolled -= key == TERM_PAGE_DOWN ? PAGE : 1;
    else if (playing && key > ' ' && key < TERM_BACKSPACE)
        term_notice(_("%c is not a colour. The colours are %s."), text_upper((char)key),
                    screen->notation.alphabet);
}

void term_mm_play(const struct term_mm_setup *setup, struct term_mm_outcome *outcome)
{
    struct term_mm_screen screen = {
        .setup = setup, .outcome = outcome, .transcripts = writer_open_memory()};
    buffer_puts(&screen.name, setup->name);
    term_mm_start_game(&screen, setup->level, setup->secret);
    screen.round.secret_seen = setup->secret_is_known;

    struct term_view view = {.draw = draw, .context = &screen};
    term_push(&view);
    while (!screen.quitting) {
        handle(&screen, term_next_event());
        term_mm_take_advice(&screen);
    }
    term_pop();

    term_mm_end_game(&screen);
    if (setup->log && screen.games_logged > 1)
        writer_marker(setup->log, "game 1");
    if (setup->log)
        writer_puts(setup->log, writer_text(screen.transcripts));
    writer_discard(screen.transcripts);
    buffer_free(&screen.name);
}
