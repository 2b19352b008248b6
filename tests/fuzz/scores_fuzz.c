/* High scores: whatever was salvaged from a file is saved whole, and reads back the same. */
#include <stdlib.h>

#include "fuzz.h"
#include "mm/mm.h"

static struct writer *write_scores(const struct mm_high_scores *scores)
{
    struct writer *out = writer_open_memory();
    mm_high_scores_write(out, scores);
    return out;
}

void fuzz_target(const char *data, size_t size)
{
    struct reader *reader = reader_open_memory("input", data, size);
    struct mm_high_scores scores = {0}, again = {0};
    struct error error;
    if (mm_high_scores_read(&scores, reader, &error)) {
        struct writer *out = write_scores(&scores);
        struct reader *back = reader_open_memory("written", writer_text(out), out->pending.length);
        fuzz_require(mm_high_scores_read(&again, back, &error) && !again.damaged,
                     "cannot read:\n%s", writer_text(out));
        reader_close(back);
        fuzz_require_same(out, write_scores(&again));
    }
    free(again.wins);
    free(scores.wins);
    reader_close(reader);
}
