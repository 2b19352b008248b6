/* Lines of codes, pairs and replies, and transcripts: what is written reads back the same. */
#include "base/base.h"
#include "fuzz.h"
#include "mm/format/format.h"

/* Diagnosing a transcript goes through every code. */
enum { DIAGNOSED_CODES_MAX = 1296, DIAGNOSED_TURNS_MAX = 12 };

static void check_code(struct mm_notation notation, const struct mm_code *code)
{
    const struct mm_text text = mm_code_text(&notation, code);
    struct mm_code again;
    struct error error;
    fuzz_require(mm_parse_text(&notation, text.text, &again, &error), "%s", error.message);
    fuzz_require(mm_code_equal(code, &again), "%s means another code", text.text);
}

static void check_lines(struct reader *reader, const void *game)
{
    struct mm_notation notation = *(const struct mm_notation *)game;
    struct mm_lines lines = {reader, &notation, .content = MM_GUESSES};
    struct error error;
    for (struct mm_code code; mm_lines_next(&lines);) {
        struct mm_reply reply;
        if (mm_lines_code(&lines, &code, &error))
            check_code(notation, &code);
        if (mm_parse_reply(&notation, lines.phrase, &reply, &error))
            fuzz_require(reply.black + reply.white <= (int)notation.space.pegs, "too many pegs");
    }
    mm_lines_check(&lines, &error);
}

static void check_pairs(struct reader *reader, const void *game)
{
    struct mm_notation notation = *(const struct mm_notation *)game;
    struct mm_lines lines = {reader, &notation, .content = MM_PAIRS};
    struct error error;
    for (struct mm_code pair[2]; mm_lines_next(&lines);)
        if (mm_lines_pair(&lines, pair, &error))
            check_code(notation, &pair[1]);
}

static struct writer *write_turns(const struct mm_notation *notation,
                                  const struct mm_transcript *transcript)
{
    struct writer *out = writer_open_memory();
    mm_turns_write(out, notation, transcript->turns, transcript->count);
    return out;
}

static void check_transcript(struct reader *reader, const void *game)
{
    struct mm_notation notation = *(const struct mm_notation *)game;
    struct mm_transcript transcript = {0}, again = {0};
    struct error error;
    if (!mm_transcript_read(&(struct mm_lines){reader, &notation, .content = MM_TURNS}, &transcript,
                            &error))
        return;
    if (mm_space_size(&notation.space) <= DIAGNOSED_CODES_MAX &&
        transcript.count <= DIAGNOSED_TURNS_MAX)
        mm_transcript_diagnose(&notation, &transcript, &error);
    struct writer *out = write_turns(&notation, &transcript);
    struct reader *back = fuzz_reread(out);
    fuzz_require(mm_transcript_read(&(struct mm_lines){back, &notation, .content = MM_TURNS},
                                    &again, &error),
                 "%s in:\n%s", error_format(&error).text, writer_text(out));
    reader_close(back);
    fuzz_require_same(out, write_turns(&notation, &again));
}

void fuzz_target(const char *data, size_t size)
{
    static const struct {
        struct mm_space space;
        const char *alphabet;
    } games[] = {
        {{0}, NULL},
        {{.pegs = 2, .colors = MM_COLORS_MAX}, NULL},
        {{.no_repeat = true}, "0123456789"},
        {{.black_only = true}, NULL},
    };
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        struct mm_notation notation;
        struct error error;
        fuzz_require(mm_notation_init(&notation, games[i].space, games[i].alphabet, &error), "%s",
                     error.message);
        fuzz_each_record(data, size, check_lines, &notation);
        fuzz_each_record(data, size, check_pairs, &notation);
        fuzz_each_record(data, size, check_transcript, &notation);
    }
}
