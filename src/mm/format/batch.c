/*
 * A code's colours are counted in one 64-bit word, four bits for each colour. The top four bits
 * count the characters that are no colour. The word is the sum of a table entry for each character.
 *
 * To compare two codes, start each four-bit field at 8, add the secret's counts and take away the
 * guess's. A field keeps its top bit if the secret has spare pegs of that colour, and its other
 * three bits then say how many. Every peg that is not spare is a black or a white.
 */
#include "base/base.h"
#include "mm/format/format.h"

enum { FIELD_BITS = 4, TOP_FIELD = 60, MOST_PEGS = 7, MOST_COLORS = 15, REPLY_SIZE = 4 };

static const uint64_t ones = 0x1111111111111111;

void mm_batch_init(struct mm_batch *batch, const struct mm_notation *notation,
                   const struct mm_code *secret)
{
    const struct mm_space *space = &notation->space;
    *batch = (struct mm_batch){.has_secret = secret != NULL};
    if (space->pegs > MOST_PEGS || space->colors > MOST_COLORS || space->black_only)
        return;
    batch->pegs = space->pegs;
    batch->forbidden = UINT64_MAX << TOP_FIELD | (space->no_repeat ? ~ones : 0);
    const unsigned writing = notation->style.symbols == MM_DIGITS ? MM_AS_DIGIT : MM_AS_LETTER;
    for (size_t byte = 0; byte < COUNT_OF(batch->counts_of); byte++) {
        const unsigned color = notation->meaning[byte] & MM_COLOR_BITS;
        const bool good = (notation->meaning[byte] & MM_NO_COLOR) == writing;
        batch->counts_of[byte] = UINT64_C(1) << (good ? color * FIELD_BITS : TOP_FIELD);
        for (unsigned peg = 0; good && secret && peg < space->pegs; peg++)
            if (secret->pegs[peg] == color)
                batch->secret[peg] = (char)byte;
    }
}

/* Inlined, so that the loop unrolls for the classic game. */
static inline __attribute__((always_inline)) bool score_line(const struct mm_batch *batch,
                                                             unsigned pegs, const char *secret,
                                                             const char *guess, char *reply)
{
    uint64_t secret_counts = 0, guess_counts = 0, black = 0;
#pragma GCC unroll 4
    for (unsigned peg = 0; peg < pegs; peg++) {
        const uint64_t hidden = batch->counts_of[(uint8_t)secret[peg]];
        const uint64_t played = batch->counts_of[(uint8_t)guess[peg]];
        secret_counts += hidden;
        guess_counts += played;
        black += hidden == played;
    }
    const uint64_t balance = 8 * ones + secret_counts - guess_counts;
    const uint64_t spare = (balance & (balance >> 3 & ones) * 7) * ones >> TOP_FIELD;
    reply[0] = (char)('0' + black);
    reply[1] = ' ';
    reply[2] = (char)('0' + pegs - spare - black);
    reply[3] = '\n';
    return ((secret_counts | guess_counts) & batch->forbidden) == 0;
}

static inline __attribute__((always_inline)) void
score_lines(const struct mm_batch *batch, unsigned pegs, struct reader *reader, struct writer *out)
{
    const bool paired = !batch->has_secret;
    const size_t guess_at = paired ? pegs + 1 : 0, width = guess_at + pegs + 1;
    size_t size, done = 0;
    const char *text = reader_ahead(reader, &size);
    const size_t most = size / width;
    char *replies = writer_reserve(out, most * REPLY_SIZE);
    for (; done < most; done++, text += width) {
        if (text[width - 1] != '\n' ||
            (paired && !text_is_blank(text[pegs]) && text[pegs] != ',') ||
            !score_line(batch, pegs, paired ? text : batch->secret, text + guess_at,
                        replies + done * REPLY_SIZE))
            break;
    }
    writer_advance(out, done * REPLY_SIZE);
    reader_skip(reader, done * width, done);
}

void mm_batch_score(const struct mm_batch *batch, struct reader *reader, struct writer *out)
{
    if (batch->pegs == MM_CLASSIC_PEGS)
        score_lines(batch, MM_CLASSIC_PEGS, reader, out);
    else if (batch->pegs > 0)
        score_lines(batch, batch->pegs, reader, out);
}
