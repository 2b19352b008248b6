/*
 * A reply may be "2 black, 1 white", "Well placed: 2", "BBW-", coloured dots, or a new row on a
 * board that is drawn again. So a screen gives every number, keyed by its place and by the words
 * around it, and the count of every word and sign: once for all its lines, and once for new ones.
 */
#include <stdlib.h>
#include <string.h>

#include "judge/mm/play/private.h"

#define WHITE_WORDS                                                                                \
    "blanc|white|mal plac|misplac|wrong p|wrong s|position wrong|incorrect p|mauvaise p|"          \
    "mauvais e|cow|vache"
#define BLACK_WORDS "noir|black|bien plac|well plac|exact|right p|correct p|bonne p|bull|taureau"

enum { LINES_MAX = 200, NUMBERS_MAX = 12, MARKS_MAX = 8, VALUE_MAX = 99 };

/* What a key is made from, besides its text. */
enum aspect { WORD, SIGN, ANY_SYMBOL, NEXT_WORD, AFTER, BEFORE, FROM_START, FROM_END };

struct scan {
    struct features *features;
    int16_t *values;
    bool is_fresh;
    const struct palette *palette;
    char symbols[PALETTE_MAX + 1]; /* the palette's, if each is one character */
    uint64_t paint;                /* stands for the colour that the terminal writes in */
    int numbers[NUMBERS_MAX];      /* the last ones, in a ring */
    size_t number_count;
};

static uint64_t hash_text(uint64_t hash, const char *text, size_t size)
{
    for (size_t i = 0; i < size; i++)
        hash = random_mix(hash + (uint8_t)text[i]);
    return hash;
}

uint64_t features_hash(const char *text)
{
    return hash_text(1, text, strlen(text));
}

static int16_t *value_of(struct scan *scan, struct feature feature, enum aspect aspect)
{
    static int16_t ignored;
    struct features *all = scan->features;
    feature.is_fresh = scan->is_fresh;
    feature.key = random_mix(random_mix(feature.key) + 2 * (uint64_t)aspect + scan->is_fresh);
    size_t i = 0;
    while (i < all->count && all->items[i].key != feature.key)
        i++;
    if (i == all->count && i < FEATURES_MAX)
        all->items[all->count++] = feature;
    return i < FEATURES_MAX ? &scan->values[i] : &ignored;
}

static enum label label_of(const char *start, const char *end)
{
    char *words = text_format("%.*s", (int)(end - start), start);
    const enum label label = shown_mentions(words, WHITE_WORDS)   ? LABEL_WHITE
                             : shown_mentions(words, BLACK_WORDS) ? LABEL_BLACK
                                                                  : LABEL_NONE;
    free(words);
    return label;
}

/* Returns the feature if this is the first time that it is seen, and otherwise NULL. */
static struct feature *count(struct scan *scan, enum feature_kind kind, uint64_t key)
{
    const size_t known = scan->features->count;
    int16_t *value = value_of(scan, (struct feature){key, .kind = kind}, WORD);
    *value = (int16_t)MIN(*value + 1, INT16_MAX);
    return scan->features->count > known ? &scan->features->items[known] : NULL;
}

static void count_word(struct scan *scan, enum feature_kind kind, const char *at, size_t size)
{
    struct feature *new = count(scan, kind, hash_text(WORD, at, size));
    if (new)
        new->paint = label_of(at, at + size);
}

/* Such as XXO or BBWN: there are too many of these for a new one to tell of anything. */
static bool is_run_of_marks(const char *word, size_t size)
{
    size_t letters = 0;
    bool has_vowel = false;
    for (size_t i = 0; i < size; i++) {
        letters += !memchr(word, word[i], i);
        has_vowel |= strchr("AEIOUY", text_upper(word[i])) != NULL;
    }
    return letters <= 2 || !has_vowel;
}

/* `size` is that of a word, or else of one sign. */
static void count_token(struct scan *scan, const char *at, size_t size, bool is_word)
{
    const bool is_color = size > 1 && palette_has(scan->palette, at, size);
    if (is_word && size > 1 && strspn(at, scan->symbols) < size)
        count_word(scan, is_color || is_run_of_marks(at, size) ? FEATURE_COUNT : FEATURE_WORD, at,
                   size);
    if (!is_word && *at != ' ')
        count(scan, FEATURE_COUNT, hash_text(SIGN, at, size));
    /* Marks may be run together, as in BBW, but the letters of a long word are none. */
    for (size_t i = 0; i < size && size <= MARKS_MAX && !is_color; i++) {
        if (is_word)
            count(scan, FEATURE_COUNT, hash_text(SIGN, at + i, 1));
        /* A reply may repeat the pegs that are right, and hide the others. */
        if (strchr(scan->symbols, *at) && strchr(scan->symbols, at[i]))
            count(scan, FEATURE_COUNT, ANY_SYMBOL);
    }
    if (scan->paint)
        count(scan, FEATURE_COUNT, hash_text(scan->paint, at, size));
}

/* Counts the words and signs of one line as it was sent. */
static void count_tokens(struct scan *scan, const char *at, const char *end)
{
    for (size_t size; at < end; at += size) {
        if (at[0] == '\033' && at[1] == '[') {
            size = MIN(2 + strspn(at + 2, "0123456789;?") + 1, (size_t)(end - at));
            const bool resets = size <= strlen("\033[00m") && strtol(at + 2, NULL, 10) == 0;
            if (at[size - 1] == 'm')
                scan->paint = resets ? 0 : hash_text(0, at, size);
            continue;
        }
        const size_t word = shown_word_size(at);
        size = MAX(word, MAX(text_decode(at, (size_t)(end - at), &(uint32_t){0}), 1));
        /* A window's shapes come as words too, and tell which are new themselves. */
        if (!text_starts_with(at, "ludix"))
            count_token(scan, at, size, word > 0);
        else if (!scan->is_fresh)
            count_word(scan, FEATURE_COUNT, at, size);
    }
}

/* The first `most` words, as they are in the singular and in the plural alike. */
static uint64_t hash_words(const char *at, const char *end, size_t most)
{
    static const char varying[] = " is are est sont a ont has have and et s x es ";
    uint64_t hash = 0;
    for (size_t size; at < end && most > 0; at += MAX(size, 1)) {
        size = shown_word_size(at);
        if (size > 0 && !shown_is_among(at, size, varying)) {
            hash = hash_text(hash, at, size - (strchr("sx", at[size - 1]) != NULL));
            most--;
        }
    }
    return hash;
}

static bool ends_with_colon(const char *start, const char *end)
{
    while (end > start && strchr(" \t>[(", end[-1]))
        end--;
    return end > start && strchr(":=", end[-1]);
}

static void keep_number(struct scan *scan, enum aspect aspect, uint64_t key, enum label label,
                        int number)
{
    *value_of(scan, (struct feature){key, FEATURE_NUMBER, .label = label}, aspect) =
        (int16_t)(number + 1);
}

/* `Black: 2` is labelled from the left, and `2 black` from the right. */
static void read_numbers(struct scan *scan, const char *line)
{
    static const char digits[] = "0123456789";
    for (const char *start = line, *at; *(at = start + strcspn(start, digits));) {
        const char *after = at + strspn(at, digits), *end = after + strcspn(after, digits);
        const int number = after - at > 2 ? VALUE_MAX : (int)strtol(at, NULL, 10);
        const enum label left = ends_with_colon(start, at) ? label_of(start, at) : LABEL_NONE;
        const enum label right =
            left || ends_with_colon(after, end) ? LABEL_NONE : label_of(after, end);
        keep_number(scan, BEFORE, hash_words(start, at, SIZE_MAX) + left, left, number);
        keep_number(scan, AFTER, hash_words(after, end, SIZE_MAX) + right, right, number);
        keep_number(scan, NEXT_WORD, hash_words(after, end, 1), LABEL_NONE, number);
        if (scan->number_count < NUMBERS_MAX)
            keep_number(scan, FROM_START, scan->number_count, LABEL_NONE, number);
        scan->numbers[scan->number_count++ % NUMBERS_MAX] = number;
        start = after;
    }
}

/* Takes a line out of the list of hashes, if it is there. */
static bool cross_out(uint64_t *hashes, size_t count, uint64_t hash)
{
    for (size_t i = 0; i < count; i++) {
        if (hashes[i] == hash) {
            hashes[i] = 0;
            return true;
        }
    }
    return false;
}

/* Reads the last lines of a screen, but for those that `before` has too. */
static void read_lines(struct scan scan, const char *screen, const char *before)
{
    uint64_t old[LINES_MAX];
    size_t old_count = 0;
    struct shown_line line;
    struct buffer clean = {0};
    before = judge_last_lines(before, LINES_MAX);
    while (old_count < LINES_MAX && shown_next_line(&before, &line))
        old[old_count++] = features_hash(line.text);
    for (screen = judge_last_lines(screen, LINES_MAX); shown_next_line(&screen, &line);) {
        const size_t size = strlen(line.text);
        if (cross_out(old, old_count, features_hash(line.text)))
            continue;
        clean.length = 0;
        shown_clean(line.text, size, &clean);
        read_numbers(&scan, clean.data);
        count_tokens(&scan, line.text, line.text + size);
    }
    buffer_free(&clean);
    for (size_t i = 1; i <= MIN(scan.number_count, NUMBERS_MAX); i++)
        keep_number(&scan, FROM_END, i, LABEL_NONE,
                    scan.numbers[(scan.number_count - i) % NUMBERS_MAX]);
}

uint64_t features_read(struct features *features, const struct way *way, const char *screen,
                       const char *before, feature_values values)
{
    struct scan scan = {features, .values = values, .palette = &way->palette};
    for (unsigned i = 0; i < way->palette.count && !way->palette.symbols[i][1]; i++)
        scan.symbols[i] = way->palette.symbols[i][0];
    memset(values, 0, sizeof(feature_values));
    read_lines(scan, screen, "");
    scan.is_fresh = true;
    read_lines(scan, screen, before);
    return features_hash(screen);
}
