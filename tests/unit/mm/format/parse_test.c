#include <stdio.h>

#include "mm/format/format.h"
#include "unit.h"

static struct mm_notation notation_of(unsigned pegs, unsigned colors)
{
    struct mm_notation notation;
    struct error error;
    unit_require(
        mm_notation_init(&notation, (struct mm_space){pegs, .colors = colors}, NULL, &error), "%s",
        error.message);
    return notation;
}

START_TEST(output_follows_each_spelling)
{
    static const char *const cases[][2] = {
        {"OBGV", "OBGV"},
        {"obgv", "obgv"},
        {"ObGv", "OBGV"},
        {"5264", "5264"},
        {" O  B G\tV ", "O B G V"},
        {"5,2,6,4", "5,2,6,4"},
        {"o, b, g, v", "o, b, g, v"},
        {"O;B;G;V", "O;B;G;V"},
        {"O\u00A0B\u00A0G\u00A0V", "O B G V"},
        {"['O', 'B', 'G', 'V']", "O, B, G, V"},
        {"orange bleu gris vert", "orange bleu gris vert"},
        {"Orange,Blue,Gray,Green", "Orange,Blue,Grey,Green"},
        {"ORANGE BLEU GRIS VERT", "ORANGE BLEU GRIS VERT"},
    };
    const struct mm_code expected = {{4, 1, 5, 3}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct mm_notation notation = notation_of(0, 0);
        struct mm_code code;
        struct error error;
        ck_assert_msg(mm_parse_text(&notation, cases[i][0], &code, &error), "%s", cases[i][0]);
        ck_assert_msg(mm_code_equal(&code, &expected), "%s", cases[i][0]);
        const struct mm_text written = mm_code_text(&notation, &code);
        ck_assert_str_eq(written.text, cases[i][1]);
    }
}
END_TEST

/* Every style and size. */
START_TEST(what_is_written_reads_back)
{
    static const char *const separators[] = {"", " ", ",", ", "};
    for (uint64_t seed = 0; seed < 5000; seed++) {
        struct random random = random_start(seed, 0);
        const unsigned pegs = 1 + random_below(&random, seed % 2 ? MM_PEGS_MAX : 4);
        struct mm_notation writing = notation_of(pegs, 1 + random_below(&random, MM_COLORS_MAX));
        struct mm_notation reading = writing;
        struct mm_style *style = &writing.style;
        style->symbols = random_below(&random, 4);
        style->letter_case = random_below(&random, 3);
        snprintf(style->separator, sizeof style->separator, "%s",
                 separators[random_below(&random, 4)]);
        if ((style->symbols == MM_DIGITS && writing.space.colors > 10) ||
            (style->symbols > MM_DIGITS && !*style->separator))
            continue;
        const struct mm_code a = mm_code_random(&writing.space, &random);
        const struct mm_code b = mm_code_random(&writing.space, &random);
        char text[2 * sizeof(struct mm_text)];
        snprintf(text, sizeof text, "%s %s", mm_code_text(&writing, &a).text,
                 mm_code_text(&writing, &b).text);
        struct mm_word words[MM_WORDS_MAX];
        struct mm_code pair[2];
        struct error error;
        const struct line line = {.text = text, .length = strlen(text)};
        unit_require(mm_parse_pair(&reading, mm_words_split(&line, words), 0, pair, &error),
                     "%s: %s", text, error.message);
        unit_require(mm_code_equal(&pair[0], &a) && mm_code_equal(&pair[1], &b), "%s", text);
    }
}
END_TEST

START_TEST(doubtful_pairs_are_refused_and_settle_nothing)
{
    static const char *const cases[] = {
        "RBJV",
        "RBJV RBJ",
        "R,B,J R,R,G,V,V",
        "R B J V R B J",
        "RBJV RBJV RBJV",
        "RBJV,,RBJV",
        "RB JV RBJV",
        "RBJ0 RBJV",
        "RB34 RBJV",
        "RBJV RBJV 4 0",
        "RB RB",
        "R B",
        "1237 1234",
        "rouge bleu jaune violet RBJV",
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct mm_notation notation = notation_of(0, 0);
        const struct line line = {.text = cases[i], .length = strlen(cases[i])};
        struct mm_word words[MM_WORDS_MAX];
        struct mm_code pair[2];
        struct error error;
        ck_assert_msg(!mm_parse_pair(&notation, mm_words_split(&line, words), 0, pair, &error),
                      "%s was read", cases[i]);
        ck_assert(!notation.pegs_known && !notation.style_known);
    }
}
END_TEST

UNIT_TESTS(output_follows_each_spelling, what_is_written_reads_back,
           doubtful_pairs_are_refused_and_settle_nothing)
