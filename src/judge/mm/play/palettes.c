/* The symbols that a program's colours may have, as its screen and its source suggest. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "judge/mm/play/private.h"

enum { COLORS_LEAST = 3, FOUND_MAX = 200 };

static const char color_words[] =
    " rouge bleu jaune vert orange gris noir blanc violet rose marron mauve brun fuchsia red blue "
    "yellow green grey gray black white purple pink brown cyan magenta ";

struct search {
    const char *screen;
    bool is_named; /* the line of source that is being read speaks of colours */
    struct palette found[FOUND_MAX];
    size_t count;
};

bool palette_has(const struct palette *palette, const char *symbol, size_t size)
{
    for (unsigned i = 0; i < palette->count; i++) {
        if (strlen(palette->symbols[i]) == size && !strncasecmp(palette->symbols[i], symbol, size))
            return true;
    }
    return false;
}

/* False if it is there already, or cannot be a symbol. */
static bool add_symbol(struct palette *palette, const char *text, size_t size)
{
    /* Signs and emoji are only for show, since no keyboard has them. */
    if (size == 0 || (uint8_t)*text >= 0xE2 || size >= sizeof *palette->symbols ||
        palette->count == PALETTE_MAX || palette_has(palette, text, size))
        return false;
    memcpy(palette->symbols[palette->count++], text, size);
    return true;
}

static size_t word_size(const char *text)
{
    size_t size = 0;
    while (text_is_letter(text[size]) || text_is_digit(text[size]) || (uint8_t)text[size] >= 0x80)
        size++;
    return size;
}

static bool is_color_word(const char *text, size_t size)
{
    return shown_is_among(text, size, color_words);
}

static bool shows_word(const char *screen, const char *word)
{
    for (size_t size; *screen; screen += MAX(size, 1)) {
        size = word_size(screen);
        if (size == strlen(word) &&
            (size > 1 ? strncasecmp(screen, word, size) == 0 : *screen == *word))
            return true;
    }
    return false;
}

bool palette_has_example(const struct palette *palette, const char *screen, const char *separator,
                         unsigned pegs)
{
    unsigned run = 0;
    for (size_t size; *screen && *separator != '\n' && pegs != palette->count;
         screen += MAX(size, 1)) {
        size = *separator ? word_size(screen) : MIN(word_size(screen), 1);
        const char *end = screen + size;
        run = palette_has(palette, screen, size) ? run + 1 : size > 0 && !*separator ? pegs + 1 : 0;
        if (run > 0 && text_starts_with(end, separator) && word_size(end + strlen(separator)) > 0)
            size += strlen(separator);
        else if (run == pegs &&
                 (*separator || text_is_digit(*screen) || *screen == text_upper(*screen)))
            return true;
        else
            run = 0;
    }
    return false;
}

/* Symbols that the screen shows are the likeliest, and then letters and the names of colours. */
static void offer(struct search *search, struct palette palette, int doubt)
{
    if (palette.count < COLORS_LEAST)
        return;
    unsigned shown = 0, apt = 0, colors = 0, digits = 0;
    for (unsigned i = 0; i < palette.count; i++) {
        const char *symbol = palette.symbols[i];
        shown += shows_word(search->screen, symbol);
        colors += is_color_word(symbol, strlen(symbol));
        digits += text_is_digit(*symbol);
        apt += search->is_named || strlen(symbol) <= 3 || is_color_word(symbol, strlen(symbol));
    }
    palette.doubt = doubt + (shown < palette.count) * (2 * apt <= palette.count ? 8 : 2) +
                    2 * (palette.count < MM_CLASSIC_COLORS - 1 && colors < palette.count) +
                    2 * (palette.count == COLORS_LEAST) +
                    2 * (digits > 0 && digits < palette.count);
    size_t i = 0;
    while (i < search->count &&
           memcmp(search->found[i].symbols, palette.symbols, sizeof palette.symbols) != 0)
        i++;
    if (i < search->count)
        search->found[i].doubt = MIN(search->found[i].doubt, palette.doubt) - (doubt == 0);
    else if (i < FOUND_MAX)
        search->found[search->count++] = palette;
}

struct palette palette_of_digits(unsigned first, unsigned last)
{
    struct palette palette = {0};
    for (unsigned digit = first; digit <= MIN(last, 9); digit++)
        add_symbol(&palette, &"0123456789"[digit], 1);
    return palette;
}

/* A player may also type each name's initial, or its number. */
static void offer_names(struct search *search, struct palette names, int doubt)
{
    offer(search, names, doubt);
    struct palette initials = {0}, small = {0};
    for (unsigned i = 0; i < names.count; i++) {
        const char *name = names.symbols[i];
        if (is_color_word(name, strlen(name))) {
            add_symbol(&initials, &(char){text_upper(*name)}, 1);
            add_symbol(&small, &(char){(char)(*name | ('a' - 'A'))}, 1);
        }
    }
    offer(search, initials, doubt + 2);
    offer(search, small, doubt + 4);
}

/* Among the first letters of the alphabet, one from further on is a command, such as q. */
static void offer_letters(struct search *search, struct palette letters, int doubt)
{
    offer(search, letters, doubt);
    struct palette run = {0};
    char letter = **letters.symbols == text_upper(**letters.symbols) ? 'A' : 'a';
    while (palette_has(&letters, &letter, 1) && add_symbol(&run, &letter, 1))
        letter++;
    if (run.count > COLORS_LEAST && run.count < letters.count)
        offer(search, run, doubt - 1);
}

/* Each character is a colour, as in RBJVOG. */
static void offer_packed(struct search *search, const char *text, size_t size, int doubt)
{
    struct palette palette = {0};
    for (size_t i = 0; i < size; i++) {
        if ((uint8_t)text[i] >= 0x80 || !add_symbol(&palette, text + i, 1))
            return;
    }
    if (size > COLORS_LEAST && !is_color_word(text, size))
        offer(search, palette, doubt + 2 * (text[size - 1] != text_upper(text[size - 1])));
}

/* 1-6, A-F, 1 to 6, between 1 and 6: two symbols with one link between them, in any language. */
static void offer_range(struct search *search, const char *first, int doubt)
{
    const char *link = first + 1 + strspn(first + 1, " '\"");
    const size_t size = text_starts_with(link, "–") ? strlen("–")
                        : strchr("-.", *link)       ? strspn(link, "-.")
                        : word_size(link)           ? strcspn(link, " \n")
                                                    : 0;
    const char *last = link + size + strspn(link + size, " '\"");
    struct palette palette = {0};
    if (size == 0 || size > strlen("through") || word_size(last) != 1 ||
        text_is_digit(*first) != text_is_digit(*last) || *last - *first >= 26 ||
        (text_is_digit(*first) ? *first > '1' : text_upper(*first) != 'A'))
        return;
    for (char c = *first; c <= *last; c++)
        add_symbol(&palette, &c, 1);
    offer(search, palette, doubt);
}

static void read_screen(struct search *search, const char *text, int doubt)
{
    struct palette capitals = {0}, small = {0}, digits = {0}, names = {0};
    size_t size;
    for (const char *at = text; *at; at += MAX(size, 1)) {
        size = word_size(at);
        const bool is_listed = at > text && strchr("(['\"", at[-1]);
        const bool is_label = strchr("),/|:=]>-", *text_skip_blanks(at + size)) || is_listed;
        if (size == 1 && text_is_digit(*at))
            add_symbol(&digits, at, is_label || at[1] == '.' || at[2] == '-');
        else if (size == 1 && *at == text_upper(*at))
            add_symbol(&capitals, at, is_label || !strchr("AI", *at));
        else if (size == 1)
            add_symbol(&small, at, is_label);
        else if (is_color_word(at, size))
            add_symbol(&names, at, size);
        else if (strspn(at, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == size)
            offer_packed(search, at, size, doubt + 3);
        if (size == 1)
            offer_range(search, at, doubt - 2);
    }
    offer_letters(search, capitals, doubt + 1);
    offer_letters(search, small, doubt + 2);
    /* Digits that are a list of colours come in order, unlike a secret that is shown by mistake. */
    const unsigned first = palette_has(&digits, "0", 1) ? 0 : 1;
    unsigned last = first;
    while (last < 9 && palette_has(&digits, &(char){(char)('1' + last)}, 1))
        last++;
    offer(search, palette_of_digits(first, last),
          doubt + (shown_mentions(text, "num|chiffre|digit") && last > COLORS_LEAST ? -2 : 2));
    offer_names(search, names, doubt + 2);
}

/* Whether the name that starts here is that of a list that is drawn from. */
static bool is_drawn_from(const char *text, const char *at)
{
    const int size = (int)strspn(at, "_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
    if (size == 0 || !text_starts_with(text_skip_blanks(at + size), "= ["))
        return false;
    char draws[200];
    snprintf(draws, sizeof draws, "choice(%.*s)|choices(%.*s,|sample(%.*s,", size, at, size, at,
             size, at);
    return shown_mentions(text, draws);
}

/* Lists of quoted words, which may alternate with their meanings; and packed ones. */
static void read_source(struct search *search, const char *text)
{
    struct palette all = {0}, halves[2] = {0};
    size_t words = 0;
    for (const char *at = text; *at; at++) {
        search->is_named = (search->is_named && *at != '\n') || strncasecmp(at, "colo", 4) == 0 ||
                           strncasecmp(at, "coul", 4) == 0 ||
                           ((at == text || strchr(" \t\n", at[-1])) && is_drawn_from(text, at));
        const size_t size = strchr("'\"", *at) ? word_size(at + 1) : 0;
        if (size > 0 && at[size + 1] == *at) {
            add_symbol(&all, at + 1, size);
            add_symbol(&halves[words++ % 2], at + 1, size);
            if (at - text > 1 && strchr("=(", at[-1 - (at[-1] == ' ')]))
                offer_packed(search, at + 1, size, 2);
            at += size + 1;
        } else if (strchr("[]{};=", *at) && (at[0] != '[' || !text_is_digit(at[1])) &&
                   (at[0] != ';' || !text_is_digit(at[1]))) {
            const bool alternates =
                words >= 8 && (halves[0].symbols[0][1] || halves[1].symbols[0][1]);
            offer_names(search, all, words > PALETTE_MAX ? 4 : 0);
            for (size_t i = 0; i < 2 && alternates; i++)
                offer_names(search, halves[i], words > PALETTE_MAX ? 1 : 3);
            all = halves[0] = halves[1] = (struct palette){0};
            words = 0;
        }
    }
}

/* In any language, colours are words of one line that the source also quotes one by one. */
static void read_quoted_words(struct search *search, const char *text)
{
    const char *screen = search->screen;
    search->is_named = true;
    for (struct shown_line line; shown_next_line(&screen, &line);) {
        struct palette words = {0};
        size_t size;
        for (const char *at = line.text; *at; at += MAX(size, 1)) {
            size = word_size(at);
            char quoted[2][MM_COLOR_NAME_SIZE + 2];
            snprintf(quoted[0], sizeof *quoted, "\"%.*s\"", (int)size, at);
            snprintf(quoted[1], sizeof *quoted, "'%.*s'", (int)size, at);
            if (size > 2 && (strstr(text, quoted[0]) || strstr(text, quoted[1])))
                add_symbol(&words, at, size);
        }
        if (words.count > COLORS_LEAST)
            offer(search, words, 1);
    }
    search->is_named = false;
}

/* Quoted letters may also be strewn over a switch, or over a chain of tests. */
static void read_letters(struct search *search, const char *text)
{
    struct palette capitals = {0}, small = {0};
    for (const char *at = text; (at = strpbrk(at, "'\"")); at++) {
        if (text_is_letter(at[1]) && at[2] == *at)
            add_symbol(at[1] == text_upper(at[1]) ? &capitals : &small, at + 1, 1);
    }
    offer_letters(search, capitals, 1);
    offer_letters(search, small, 2);
}

/* The numbers that a program draws, or that one of its messages names. */
static void read_numbers(struct search *search, const char *text)
{
    for (const char *at = text; *at; at++) {
        char start[32], first[2] = "0", last[3];
        if (at > text && strchr(" (", at[-1]) && strchr("01", *at) && word_size(at) == 1)
            offer_range(search, at, 1);
        if (!text_starts_with(at, "ran") && !text_starts_with(at, "next"))
            continue;
        snprintf(start, sizeof start, "%.31s", at);
        const bool is_count = sscanf(start, "rand ( ) %% %2[0-9] + %1[01]", last, first) > 0 ||
                              sscanf(start, "nextInt ( %2[0-9] ) + %1[01]", last, first) > 0 ||
                              sscanf(start, "random ( ) * %2[0-9] ) + %1[01]", last, first) > 0;
        const bool is_closed =
            !is_count && sscanf(start, "randint ( %1[01] , %2[0-9]", first, last) == 2;
        const bool is_open =
            !is_count && !is_closed && sscanf(start, "range ( %1[01] , %2[0-9]", first, last) == 2;
        if (!is_count && !is_closed && !is_open)
            continue;
        const unsigned from = (unsigned)(*first - '0');
        const unsigned to = (unsigned)strtoul(last, NULL, 10) + (is_count ? from : 0) - !is_closed;
        if (to <= 9)
            offer(search, palette_of_digits(from, to), is_open ? 2 : 0);
    }
}

static int by_doubt(const void *one, const void *other)
{
    const struct palette *a = one, *b = other;
    return a->doubt != b->doubt ? a->doubt - b->doubt
                                : memcmp(a->symbols, b->symbols, sizeof a->symbols);
}

size_t palettes_find(const char *screen, const struct judge_submission *submission,
                     struct palette palettes[PALETTES_MAX])
{
    static const char *const usual[] = {"123456",    "012345",     "RBJVOG", "1234",
                                        "123456789", "0123456789", "ABCDEF"};
    struct search *search = memory_new(1, sizeof *search);
    search->screen = screen;
    for (size_t i = 0; i < COUNT_OF(usual); i++)
        offer_packed(search, usual[i], strlen(usual[i]), (int)i + 3);
    read_screen(search, screen, 0);
    /* One line may list the colours, and another the pegs of a reply. */
    for (struct shown_line line; shown_next_line(&screen, &line);)
        read_screen(search, line.text, 1);
    for (size_t i = 0; i < submission->count; i++) {
        read_source(search, submission->sources[i].text.data);
        read_letters(search, submission->sources[i].text.data);
        read_quoted_words(search, submission->sources[i].text.data);
        read_numbers(search, submission->sources[i].text.data);
    }
    qsort(search->found, search->count, sizeof *search->found, by_doubt);
    const size_t count = MIN(search->count, PALETTES_MAX);
    memcpy(palettes, search->found, count * sizeof *palettes);
    free(search);
    return count;
}
