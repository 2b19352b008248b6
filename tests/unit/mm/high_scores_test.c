#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "mm/mm.h"
#include "unit.h"

#define HEADER "ludix-scores 1\n# pegs colors repeats tries timer turns seconds hints date name\n"
#define GOOD "4 6 1 12 0 5 60 0 2026-01-02 team 1\n"

static bool read_text(struct mm_high_scores *scores, const char *text, struct error *error)
{
    struct reader *reader = reader_open_memory("in", text, strlen(text));
    const bool understood = mm_high_scores_read(scores, reader, error);
    reader_close(reader);
    return understood;
}

/* `damage` is the message expected, or NULL. */
static void assert_rewritten(const char *text, const char *expected, const char *damage)
{
    struct mm_high_scores scores = {0};
    ck_assert(read_text(&scores, text, &(struct error){0}));
    const struct error_text found = error_format(&scores.damage);
    ck_assert_pstr_eq(scores.damaged ? found.text : NULL, damage);
    struct writer *out = writer_open_memory();
    mm_high_scores_write(out, &scores);
    ck_assert_str_eq(writer_text(out), expected);
    writer_discard(out);
    free(scores.wins);
}

START_TEST(wins_rank_by_level_hints_turns_time_and_date)
{
#define A "4 6 1 12 0 3 90 0 2026-03-01 a\n"
#define B "4 6 1 12 0 4 10 0 2026-02-01 b\n"
#define C "4 6 1 12 0 4 11 0 2026-01-01\n"
#define D "4 6 1 12 0 4 11 0 2026-01-02 d\n"
#define E "4 6 1 12 0 1 1 1 2026-01-01 e\n"
#define F "5 6 0 10 300 1 1 0 2026-01-01 f\n"
    assert_rewritten(HEADER F D E B A C, HEADER A B C D E F, NULL);
}
END_TEST

START_TEST(an_editor_may_have_saved_it)
{
    assert_rewritten("\xEF\xBB\xBFludix-scores 1\r\n\r\n  4\t6 1 12 0 5 60 0  2026-01-02\tteam 1 ",
                     HEADER GOOD, NULL);
    assert_rewritten(HEADER GOOD HEADER GOOD, HEADER GOOD GOOD, NULL);
    assert_rewritten("", HEADER, NULL);
}
END_TEST

START_TEST(damage_is_named_and_the_rest_is_kept)
{
    assert_rewritten(HEADER "4 6 1 12 0 13 60 0 2026-01-02\n" GOOD, HEADER GOOD,
                     "in:3:12: 'turns' should be a number from 1 to 12");
    assert_rewritten(HEADER GOOD "4 6 1 12 0 5 60 0 2026-01", HEADER GOOD,
                     "in:4:19: expected a date such as 2026-12-25");
    assert_rewritten(GOOD, HEADER GOOD, "in:1: the first line should be 'ludix-scores 1'");
}
END_TEST

START_TEST(a_newer_version_is_refused)
{
    struct mm_high_scores scores = {0};
    struct error error;
    ck_assert(!read_text(&scores, "ludix-scores 2\n" GOOD, &error));
    ck_assert_ptr_nonnull(strstr(error.message, "version 2"));
}
END_TEST

START_TEST(a_name_cannot_break_its_line)
{
    const struct mm_game game = {0};
    ck_assert_str_eq(mm_win_of(&game, 0, " a\nb\033 ").name, "a?b?");
    const char *long_name = "xéééééééééééééééééééééééééééééééééééééééé";
    ck_assert_uint_eq(strlen(mm_win_of(&game, 0, long_name).name), 63);
}
END_TEST

static bool add_wins(int count)
{
    const struct mm_game game = {.level = {{4, .colors = 6}, 12, 0}, .count = 4};
    const struct mm_win win = mm_win_of(&game, 0, "x");
    bool added = true;
    for (int i = 0; added && i < count; i++) {
        struct mm_high_scores_file file = {0};
        added = mm_high_scores_file_add(&file, &win, &(size_t){0}, &(struct error){0});
        mm_high_scores_file_free(&file);
    }
    return added;
}

START_TEST(racing_games_lose_no_win)
{
    enum { GAMES = 4, WINS = 25 };
    struct buffer folder = {0};
    const char *data = getenv("XDG_DATA_HOME");
    buffer_printf(&folder, "%s/race-XXXXXX", data ? data : "/tmp");
    setenv("XDG_DATA_HOME", mkdtemp(folder.data), true);
    for (int i = 0; i < GAMES; i++) {
        if (fork() == 0)
            _exit(!add_wins(WINS));
    }
    for (int status; wait(&status) > 0;)
        ck_assert_int_eq(status, 0);
    struct mm_high_scores_file file = {0};
    ck_assert(mm_high_scores_file_load(&file, &(struct error){0}));
    ck_assert_uint_eq(file.scores.count, (size_t)GAMES * WINS);
    mm_high_scores_file_free(&file);
    buffer_free(&folder);
}
END_TEST

START_TEST(a_relative_data_folder_is_ignored)
{
    setenv("XDG_DATA_HOME", "data", true);
    setenv("HOME", "/nonexistent", true);
    struct mm_high_scores_file file = {0};
    struct error error;
    ck_assert(mm_high_scores_file_load(&file, &error));
    ck_assert_str_eq(file.path.data, "/nonexistent/.local/share/ludix/mastermind-scores.txt");
    mm_high_scores_file_free(&file);
}
END_TEST

UNIT_TESTS(wins_rank_by_level_hints_turns_time_and_date, an_editor_may_have_saved_it,
           damage_is_named_and_the_rest_is_kept, a_newer_version_is_refused,
           a_name_cannot_break_its_line, racing_games_lose_no_win,
           a_relative_data_folder_is_ignored)
