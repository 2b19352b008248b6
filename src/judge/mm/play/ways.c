/* The ways in which a program may want to be played: what comes before a game, and a guess. */
#include <stdlib.h>
#include <string.h>

#include "judge/mm/play/private.h"

#define TRY_WORDS "essai|tentative|tries|attempt|guesses|turn|tour|coup|chance|row"
#define MAKER_WORDS "joueur 1|player 1|maker"
#define LENGTH_WORDS "length|long|taille|size|pion|peg|digit|chiffre|position|case|slot|code"

enum { QUESTIONS_MAX = 7, OPENINGS_MAX = 24, GESTURES_MAX = 90 };

/* So many failures of like ways weigh as much as one doubt that the screen gives. */
enum { FAILURES_A_DOUBT = 4 };

struct search {
    struct player *player;
    struct ways ways;
    unsigned openings;
};

static void add(struct search *search, struct way way)
{
    struct ways *ways = &search->ways;
    way.doubt *= FAILURES_A_DOUBT;
    ways->items = memory_grow(ways->items, &ways->capacity, ways->count + 1, sizeof way);
    ways->items[ways->count++] = way;
}

static bool names_number(const char *screen, unsigned number)
{
    static const char *const words[] = {[3] = "three|trois", "four|quatre", "five|cinq", "six "};
    return shown_count_number(screen, number) > 0 ||
           (number < COUNT_OF(words) && words[number] && shown_mentions(screen, words[number]));
}

/* Adds every spelling of a guess, after all of `screen`. The way may have its separator already. */
static void add_spellings(struct search *search, struct way way, const char *screen)
{
    const char *only = way.separator;
    static const char *const separators[] = {"", " ", "\n", ",", ", ", "-"};
    static const char *const hints[] = {
        "without sp|sans esp|no space", "space|espace", " 1|first|premi", "comma|virgule", "", ""};
    const unsigned asked = search->player->asked->pegs;
    const unsigned lengths[] = {asked, 5, 3, 6};
    struct palette palettes[PALETTES_MAX];
    const size_t count = palettes_find(screen, search->player->submission, palettes);
    const int doubt = way.doubt;
    for (size_t i = 0; i < count * COUNT_OF(separators) * COUNT_OF(lengths); i++) {
        const size_t separator = i % COUNT_OF(separators);
        const size_t length = i / COUNT_OF(separators) % COUNT_OF(lengths);
        way.palette = palettes[i / COUNT_OF(separators) / COUNT_OF(lengths)];
        way.separator = separators[separator];
        way.pegs = lengths[length];
        const bool is_hinted =
            shown_mentions(separator == 2 ? shown_prompt(screen) : screen, hints[separator]);
        const bool is_named = names_number(screen, way.pegs);
        way.doubt = doubt + way.palette.doubt - palettes->doubt +
                    (is_hinted ? 0 : 1 + (int)(separator / 3 + separator / 4 * 5)) +
                    (length == 0 ? !is_named
                     : is_named  ? 1 + (int)length
                                 : 7 + (int)length);
        if ((!only || strcmp(only, way.separator) == 0) &&
            (*way.separator || !way.palette.symbols[0][1]) && (length == 0 || way.pegs != asked))
            add(search, way);
    }
}

/* The one answer to a question that comes before the game; or NULL. */
static const char *answer_to(const char *prompt, struct wording *word)
{
    *word = shown_yes_or_no(prompt, !shown_mentions(prompt, "rule|gle|instruc|help|aide|triche|"
                                                            "cheat|debug|load|charg|custom|hint"));
    if (*word->letters)
        return word->letters;
    if (shown_mentions(prompt, "default|défaut"))
        return "";
    if (shown_mentions(
            prompt, "how many|combien|number of|amount of|nombre d|nb |length|longueur|taille")) {
        if (shown_mentions(prompt, "player|joueur|games|partie|round|manche"))
            return "1";
        if (shown_mentions(prompt, TRY_WORDS))
            return "12";
        return shown_mentions(prompt, "colo|couleur") && !shown_mentions(prompt, LENGTH_WORDS)
                   ? "6"
                   : "4";
    }
    if (shown_mentions(prompt, "maximum val|max val|highest|largest|valeur max"))
        return "6";
    if (shown_mentions(prompt, "name|nom |nom:|nom?|prénom|pseudo"))
        return "student";
    return table_is_pause(prompt) ? "" : NULL;
}

static void explore(struct search *search, struct way way, const char *earlier, unsigned depth);

static void follow(struct search *search, struct way way, const char *answer, const char *screen,
                   unsigned depth)
{
    const size_t used = strlen(way.answers);
    if (depth < QUESTIONS_MAX && used + strlen(answer) + 1 < sizeof way.answers) {
        snprintf(way.answers + used, sizeof way.answers - used, "%s\n", answer);
        explore(search, way, screen, depth + 1);
    }
}

/* A question of yes or no may have meant something else than we thought. */
static void follow_opposite(struct search *search, struct way way, const char *prompt,
                            const struct wording *answered, const char *screen, unsigned depth)
{
    const bool was_yes = strcmp(shown_yes_or_no(prompt, true).letters, answered->letters) == 0;
    way.doubt += 2;
    follow(search, way, shown_yes_or_no(prompt, !was_yes).letters, screen, depth);
}

/* A menu's first entries, by number or by the word that it quotes. */
static void follow_menu(struct search *search, struct way way, const char *menu, const char *screen,
                        unsigned depth)
{
    way.chooses_level |= shown_mentions(menu, "diffic|niveau|level|easy|facile");
    way.doubt += !shown_mentions(menu, "menu|option|quit|mode|diffic|niveau|level|jouer|play") * 3;
    const size_t before = search->ways.count;
    if (shown_mentions(menu, "enter to|[enter|entrée pour"))
        follow(search, way, "", screen, depth);
    if (shown_count_number(menu, 1) > 0)
        follow(search, way, "1", screen, depth);
    way.doubt += search->ways.count > before ? 2 : 0;
    if (shown_count_number(menu, 2) > 0)
        follow(search, way, "2", screen, depth);
    if (shown_count_number(menu, 0) > 0)
        follow(search, way, "0", screen, depth);
    for (const char *at = menu; search->ways.count == before && (at = strpbrk(at, "'\"([<"));
         at++) {
        const struct wording word =
            shown_wording(text_excerpt(at + 1, strcspn(at + 1, "'\")]>/, ")).text);
        if (*word.letters)
            follow(search, way, word.letters, screen, depth);
    }
    if (search->ways.count == before)
        follow(search, way, shown_mentions(menu, "easy") ? "easy" : "1", screen, depth);
}

/* Adds the ways that open with these answers. `earlier` is all that was shown before the last. */
static void explore(struct search *search, struct way way, const char *earlier, unsigned depth)
{
    if (search->openings++ >= OPENINGS_MAX)
        return;
    struct table table;
    table_open(&table, search->player, &way);
    const char *last = table.text.data, *prompt = shown_prompt(last);
    const bool is_stuck = depth > 0 && (!shown_has_news(last, earlier) ||
                                        (!shown_has_news(prompt, shown_prompt(earlier)) &&
                                         shown_mentions(last, "valid|erreur|error|incorrect")));
    if (table.child && !is_stuck) {
        char *screen = text_format("%s\n%s", earlier, last);
        struct wording word;
        const char *answer = answer_to(prompt, &word);
        const bool wants_guess =
            shown_mentions(prompt, GUESS_WORDS) &&
            !shown_mentions(prompt, "mode|diffic|niveau|level|menu|or quit|like to|want to|voulez");
        struct way here = way;
        if (answer)
            follow(search, way, answer, screen, depth);
        else if (!wants_guess && *prompt)
            follow_menu(search, way, last, screen, depth);
        if (*word.letters)
            follow_opposite(search, way, prompt, &word, screen, depth);
        here.doubt += answer ? 5 : wants_guess || !*prompt ? 0 : 2;
        add_spellings(search, here, screen);
        here.types_secret = true;
        here.doubt += shown_mentions(prompt, MAKER_WORDS) ? -1 : 3;
        if (shown_mentions(prompt, MAKER_WORDS "|secret|deviner"))
            add_spellings(search, here, screen);
        free(screen);
    }
    table_close(&table);
}

/* The window lists its gestures, as ludix_window.py describes. */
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
    }
    table_close(&table);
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

bool ways_take(struct ways *ways, struct way *way)
{
    if (ways->count == 0)
        return false;
    struct way *best = ways->items;
    for (struct way *other = best + 1; other < ways->items + ways->count; other++)
        best = compare(other, best) < 0 ? other : best;
    *way = *best;
    *best = ways->items[--ways->count];
    return true;
}

void ways_learn(struct ways *ways, const struct way *failed)
{
    for (struct way *way = ways->items; way < ways->items + ways->count; way++) {
        if (way->gesture == failed->gesture && strcmp(way->answers, failed->answers) == 0)
            way->doubt +=
                1 + (way->pegs == failed->pegs) + (strcmp(way->separator, failed->separator) == 0) +
                !memcmp(way->palette.symbols, failed->palette.symbols, sizeof way->palette.symbols);
    }
}
