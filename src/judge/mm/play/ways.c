/* The ways in which a program may want to be played: what comes before a game, and a guess. */
#include <stdlib.h>
#include <string.h>

#include "judge/mm/play/private.h"

#define MAKER_WORDS "joueur 1|player 1|maker"
#define START_WORDS "play|start|new |joue|nouv|commenc|nov|nuev|juga|joga|spiel|gioc|nuov"

enum {
    QUESTIONS_MAX = 9,
    OPENINGS_MAX = 24,
    GESTURES_MAX = 90,
    SECOND_PLAYER_DOUBT = 2,
    FIXED_DOUBT = 4
};

/* So many failures of like ways weigh as much as one doubt that the screen gives. */
enum { FAILURES_A_DOUBT = 4 };

struct search {
    struct player *player;
    struct ways ways;
    unsigned openings;
    unsigned requests; /* openings that end in a plain request for a guess */
};

static void append(struct ways *ways, const struct way *way)
{
    ways->items = memory_grow(ways->items, &ways->capacity, ways->count + 1, sizeof *way);
    ways->items[ways->count++] = *way;
}

static void add(struct search *search, struct way way)
{
    way.doubt *= FAILURES_A_DOUBT;
    append(&search->ways, &way);
}

static bool names_number(const char *screen, unsigned number)
{
    static const char *const words[] = {[3] = "three|trois", "four|quatre", "five|cinq", "six "};
    return shown_count_number(screen, number) > 0 ||
           (number < COUNT_OF(words) && words[number] && shown_mentions(screen, words[number]));
}

/* The screen may name the number of pegs, and the source has it often. */
static int doubt_of_length(const struct player *player, const char *screen, unsigned pegs)
{
    const unsigned asked = player->asked->pegs;
    size_t uses = 0, usual = 0;
    for (size_t i = 0; i < player->submission->count; i++) {
        uses += shown_count_number(player->submission->sources[i].text.data, pegs);
        usual += shown_count_number(player->submission->sources[i].text.data, asked);
    }
    if (pegs == asked)
        return !names_number(screen, pegs);
    return (names_number(screen, pegs) ? 1 : 5) + (uses > usual ? 0 : 2);
}

/* Adds every spelling of a guess, after all of `screen`. The way may have its separator already. */
static void add_spellings(struct search *search, struct way way, const char *screen)
{
    const char *only = way.separator;
    static const char *const separators[] = {"", " ", "\n", ",", ", ", "-"};
    static const char *const hints[] = {"without sp|sans esp|no space",
                                        "space|espace",
                                        " 1|first|premi",
                                        "comma|virgule",
                                        "",
                                        "dash|hyphen|tiret"};
    const unsigned asked = search->player->asked->pegs;
    const unsigned lengths[] = {asked, 5, 3, 6};
    struct palette palettes[PALETTES_MAX];
    const size_t count = palettes_find(screen, search->player->submission, palettes);
    int length_doubts[COUNT_OF(lengths)];
    for (size_t i = 0; i < COUNT_OF(lengths); i++)
        length_doubts[i] = doubt_of_length(search->player, screen, lengths[i]) + (int)i / 2;
    struct buffer examples = {0};
    const char *rest = screen;
    for (struct shown_line line; shown_next_line(&rest, &line);) {
        if (shown_mentions(line.text, "ex:|ex.|ex |exam|exem|e.g|eg:|ej|like |format|comme "))
            buffer_printf(&examples, "%s\n", line.text);
    }
    way.opening_doubt = way.doubt;
    for (size_t i = 0; i < count * COUNT_OF(separators) * COUNT_OF(lengths); i++) {
        const size_t separator = i % COUNT_OF(separators);
        const size_t length = i / COUNT_OF(separators) % COUNT_OF(lengths);
        way.palette = palettes[i / COUNT_OF(separators) / COUNT_OF(lengths)];
        way.separator = separators[separator];
        way.pegs = lengths[length];
        const bool is_hinted =
            shown_mentions(separator == 2 ? shown_prompt(screen) : screen, hints[separator]);
        const int separator_doubt = is_hinted ? 0 : 1 + (int)(separator / 3 + separator / 4 * 3);
        way.doubt =
            way.opening_doubt + way.palette.doubt - palettes->doubt +
            (palette_has_example(&way.palette, buffer_string(&examples), way.separator, way.pegs)
                 ? 0
                 : length_doubts[length] + separator_doubt);
        if ((!only || strcmp(only, way.separator) == 0) &&
            (*way.separator || !way.palette.symbols[0][1]) && (length == 0 || way.pegs != asked))
            add(search, way);
    }
    buffer_free(&examples);
}

static void explore(struct search *search, struct way way, const char *earlier, unsigned depth);

bool way_add_answer(struct way *way, const char *answer)
{
    const size_t used = strlen(way->answers), room = sizeof way->answers - used;
    return (size_t)snprintf(way->answers + used, room, "%s\n", answer) < room;
}

static void follow(struct search *search, struct way way, const char *answer, const char *screen,
                   unsigned depth)
{
    if (depth < QUESTIONS_MAX && way_add_answer(&way, answer))
        explore(search, way, screen, depth + 1);
}

/* A question may have meant something else than we thought: "how many colours" may be pegs. */
static void keep_other(struct search *search, struct way way, const char *prompt,
                       const char *answered)
{
    const struct wording yes = shown_yes_or_no(prompt, true), no = shown_yes_or_no(prompt, false);
    const char *const pairs[][2] = {{yes.letters, no.letters},
                                    {no.letters, yes.letters},
                                    {"yes", "y"},
                                    {"no", "yes"},
                                    {"6", "4"},
                                    {"12", "10"}};
    size_t i = 0;
    while (i < COUNT_OF(pairs) && (!*answered || strcmp(pairs[i][0], answered) != 0))
        i++;
    way.opening_doubt = way.doubt + 2;
    way.doubt += 4;
    way.is_unexplored = true;
    way.separator = "";
    if (i < COUNT_OF(pairs) && way_add_answer(&way, pairs[i][1]))
        add(search, way);
}

/* A menu's first entries, by number or by the word that it quotes. */
static void follow_menu(struct search *search, struct way way, const char *menu, const char *screen,
                        unsigned depth)
{
    way.doubt += !shown_mentions(menu, "menu|option|quit|mode|diffic|niveau|level|jouer|play") * 3;
    const size_t before = search->ways.count;
    const unsigned requests = search->requests;
    const char *rest = menu;
    for (struct shown_line line; shown_next_line(&rest, &line);) {
        const char *key = line.text + strspn(line.text, " \t|*-([<'\"");
        if (text_is_letter(key[0]) && key[1] && strchr(" .:)]>'\"", key[1]) &&
            !text_is_letter(key[2]) && shown_mentions(key, START_WORDS))
            follow(search, way, (char[]){key[0], '\0'}, screen, depth);
    }
    if (shown_mentions(menu, "enter to|[enter|entrée pour"))
        follow(search, way, "", screen, depth);
    if (shown_count_number(menu, 1) > 0)
        follow(search, way, "1", screen, depth);
    way.doubt += search->ways.count > before ? 2 : 0;
    if (shown_count_number(menu, 2) > 0)
        follow(search, way, "2", screen, depth);
    if (shown_count_number(menu, 3) > 0 && search->requests == requests)
        follow(search, way, "3", screen, depth);
    if (shown_count_number(menu, 0) > 0)
        follow(search, way, "0", screen, depth);
    for (const char *at = shown_prompt(menu);
         search->ways.count == before && (at = strchr(at, ' ')); at++) {
        if (text_is_letter(at[1]) && at[2] == ' ' && !strchr("aAI", at[1]))
            follow(search, way, (char[]){at[1], '\0'}, screen, depth);
    }
    for (const char *at = menu; search->ways.count == before && (at = strpbrk(at, "'\"([<"));
         at++) {
        const struct wording word =
            shown_wording(text_excerpt(at + 1, strcspn(at + 1, "'\")]>/, ")).text);
        if (*word.letters)
            follow(search, way, word.letters, screen, depth);
    }
    static const char *const last_resorts[] = {"1", "y", "yes", "easy"};
    for (size_t i = 0; i < COUNT_OF(last_resorts) && search->ways.count == before; i++)
        follow(search, way, last_resorts[i], screen, depth);
}

/* "Colours/Words/Numbers", or "(E/N/H)". */
static void follow_choice(struct search *search, struct way way, const char *prompt,
                          const char *screen, unsigned depth)
{
    enum { CHOICES_MAX = 4 };
    const char *slash = strchr(prompt, '/'), *start = slash;
    size_t choices = 1;
    for (const char *at = slash; at; at = strchr(at + 1, '/'))
        choices++;
    while (start && start > prompt && text_is_letter(start[-1]))
        start--;
    if (start != slash && choices <= CHOICES_MAX)
        follow(search, way, text_excerpt(start, (size_t)(slash - start)).text, screen, depth);
}

/* After a mere try at a menu, the same words with other numbers are only the next turn. */
static bool has_moved_on(const char *screen, const char *earlier)
{
    const char *asked = shown_prompt(earlier);
    if (!shown_has_news(shown_prompt(screen), asked) &&
        shown_mentions(screen, "valid|erreur|error|incorrect"))
        return false;
    return question_before_game(asked, &(struct wording){""}) ? strcmp(shown_prompt(screen), asked)
                                                              : shown_has_news(screen, earlier);
}

/* That the first code to be typed is the secret. */
static int doubt_of_second_player(const char *prompt, const char *screen)
{
    if (shown_mentions(prompt, MAKER_WORDS))
        return -1;
    const bool is_hinted =
        shown_mentions(prompt, "secret|deviner") || shown_mentions(screen, MAKER_WORDS);
    return is_hinted ? SECOND_PLAYER_DOUBT : 2 * SECOND_PLAYER_DOUBT;
}

/* Such as "3) Hard: 8 colours". A 1 may count the turns. */
static bool is_menu_entry(const char *line)
{
    return line[0] > '1' && line[0] <= '9' && (line[1] == ')' || line[1] == '.');
}

/* Adds the ways that open with these answers. `earlier` is all that was shown before the last. */
static void explore(struct search *search, struct way way, const char *earlier, unsigned depth)
{
    if (search->openings++ >= OPENINGS_MAX)
        return;
    struct table table;
    table_open(&table, search->player, &way);
    const char *last = table.text.data, *prompt = shown_prompt(last);
    if (table.child && (depth == 0 || has_moved_on(last, earlier))) {
        struct wording word;
        const char *answer = question_before_game(prompt, &word);
        /* Colours that we have counted ourselves are likely to be numbered. */
        const bool counts_colors = answer && strcmp(answer, "6") == 0;
        char *screen = text_format("%s\n%s%s", earlier, last, counts_colors ? "\n1-6\n" : "");
        const bool wants_guess =
            shown_mentions(prompt, GUESS_WORDS) && !is_menu_entry(prompt) &&
            !shown_mentions(prompt, "mode|diffic|niveau|level|menu|or quit|like to|want to|voulez");
        struct way here = way;
        way.chooses_level |= !answer && shown_mentions(last, "diffic|niveau|level|easy|facile");
        const unsigned requests = search->requests;
        if (answer)
            follow(search, way, answer, screen, depth);
        else
            follow_choice(search, way, prompt, screen, depth);
        if (!answer && !wants_guess && *prompt && search->requests == requests)
            follow_menu(search, way, last, screen, depth);
        if (answer)
            keep_other(search, way, prompt, answer);
        here.doubt += answer || search->requests > requests ? 5 : wants_guess || !*prompt ? 0 : 2;
        search->requests += wants_guess && !answer;
        add_spellings(search, here, screen);
        here.types_secret = true;
        here.doubt += doubt_of_second_player(prompt, screen);
        add_spellings(search, here, screen);
        free(screen);
    }
    table_close(&table);
}

/* The window lists its gestures, as python/player.py describes, or it asks on the terminal. */
static void list_gestures(struct search *search)
{
    struct table table;
    struct way way = {0};
    table_open(&table, search->player, &way);
    const char *screen = table.text.data;
    for (const char *at = screen; (at = strstr(at, "\nludix gesture ")); at++) {
        way.gesture++;
        char *kind;
        way.doubt = (int)MIN(strtoul(at + strlen("\nludix gesture "), &kind, 10), GESTURES_MAX);
        way.separator = text_starts_with(kind, " typed")    ? NULL
                        : text_starts_with(kind, " spaced") ? " "
                                                            : "";
        if (text_starts_with(kind, " clicked"))
            add(search, way);
        else
            add_spellings(search, way, screen);
        if (text_starts_with(kind, " clicked") && way.doubt == 0) {
            struct way second_player = way;
            second_player.types_secret = true;
            second_player.doubt = SECOND_PLAYER_DOUBT;
            add(search, second_player);
        }
    }
    const bool is_console = table.child != NULL;
    table_close(&table);
    if (is_console)
        explore(search, (struct way){0}, "", 0);
}

static int compare(const struct way *a, const struct way *b)
{
    const int leads[] = {a->doubt - b->doubt,
                         (int)a->pegs - (int)b->pegs,
                         (int)a->gesture - (int)b->gesture,
                         strcmp(a->answers, b->answers),
                         memcmp(a->palette.symbols, b->palette.symbols, sizeof a->palette.symbols),
                         strcmp(a->separator, b->separator)};
    for (size_t i = 0; i < COUNT_OF(leads); i++) {
        if (leads[i])
            return leads[i];
    }
    return a->types_secret - b->types_secret;
}

struct ways ways_find(struct player *player)
{
    struct search search = {.player = player};
    if (player->window.count > 0)
        list_gestures(&search);
    else
        explore(&search, (struct way){0}, "", 0);
    return search.ways;
}

bool ways_take(struct ways *ways, struct player *player, struct way *way)
{
    struct way *best = NULL;
    for (struct way *other = ways->items; other < ways->items + ways->count; other++)
        best = !other->is_tried && (!best || compare(other, best) < 0) ? other : best;
    if (!best)
        return false;
    *way = *best;
    best->is_tried = true;
    if (!way->is_unexplored)
        return true;
    struct search search = {player, *ways, .openings = OPENINGS_MAX / 2};
    way->is_unexplored = false;
    way->separator = NULL;
    way->doubt = way->opening_doubt;
    explore(&search, *way, "", 0);
    *ways = search.ways;
    return ways_take(ways, player, way);
}

static bool opens_alike(const struct way *a, const struct way *b)
{
    return a->gesture == b->gesture && a->types_secret == b->types_secret &&
           strcmp(a->answers, b->answers) == 0;
}

/* Of the three things that make a spelling. */
static int count_common(const struct way *a, const struct way *b)
{
    return (a->pegs == b->pegs) + (strcmp(a->separator, b->separator) == 0) +
           !memcmp(a->palette.symbols, b->palette.symbols, sizeof a->palette.symbols);
}

void ways_avoid(struct ways *ways, const struct way *failed)
{
    for (struct way *way = ways->items; way < ways->items + ways->count; way++) {
        if (opens_alike(way, failed) && !way->may_be_fixed)
            way->doubt += 1 + count_common(way, failed);
    }
}

void ways_widen(struct ways *ways, const struct way *narrow, bool are_pegs_sure)
{
    for (struct way *way = ways->items; way < ways->items + ways->count; way++) {
        bool is_wider = opens_alike(way, narrow) && !strcmp(way->separator, narrow->separator);
        for (unsigned i = 0; i < narrow->palette.count && is_wider; i++)
            is_wider = palette_has(&way->palette, narrow->palette.symbols[i],
                                   strlen(narrow->palette.symbols[i]));
        const int distance = abs((int)way->pegs - (int)narrow->pegs);
        if (is_wider && distance == 0)
            way->doubt = MIN(way->doubt, narrow->doubt + 1);
        else if (is_wider && distance == 1 && !are_pegs_sure &&
                 way->palette.count == narrow->palette.count)
            way->doubt = MIN(way->doubt, narrow->doubt);
    }
}

void ways_retry_as_fixed(struct ways *ways, const struct player *player, struct way way)
{
    bool draws = false;
    for (size_t i = 0; i < player->submission->count; i++)
        draws |= shown_mentions(player->submission->sources[i].text.data, "srand|random");
    way.doubt += draws ? FIXED_DOUBT * FAILURES_A_DOUBT : -FAILURES_A_DOUBT;
    way.may_be_fixed = true;
    way.is_tried = false;
    append(ways, &way);
}

void ways_change_level(struct ways *ways, const struct way *played)
{
    for (struct way *way = ways->items; way < ways->items + ways->count; way++) {
        way->is_tried |= opens_alike(way, played) || !way->chooses_level ||
                         way->types_secret != played->types_secret;
        if (count_common(way, played) == 3 && strlen(way->answers) == strlen(played->answers))
            way->doubt = INT16_MIN + way->opening_doubt;
    }
}

void ways_heed(struct ways *ways, struct player *player, const struct way *refused,
               const char *screen)
{
    size_t tried = 0;
    for (size_t i = 0; i < ways->count; i++)
        tried += ways->items[i].is_tried && opens_alike(&ways->items[i], refused);
    if (tried > 1)
        return;
    struct search search = {.player = player};
    struct way opening = *refused;
    opening.doubt = opening.opening_doubt;
    opening.separator = NULL;
    opening.is_tried = false;
    add_spellings(&search, opening, screen);
    const struct way *end = ways->items + ways->count;
    size_t kept = 0;
    for (size_t i = 0; i < search.ways.count; i++) {
        const struct way *fresh = &search.ways.items[i];
        struct way *old = ways->items;
        while (old < end && !(opens_alike(old, fresh) && count_common(old, fresh) == 3))
            old++;
        if (old < end)
            old->doubt = MIN(old->doubt, fresh->doubt);
        else
            search.ways.items[kept++] = *fresh;
    }
    for (size_t i = 0; i < kept; i++)
        append(ways, &search.ways.items[i]);
    free(search.ways.items);
}
