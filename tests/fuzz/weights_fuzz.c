/* Weights: those that were read come back the same once they are written out. */
#include <string.h>

#include "fuzz.h"
#include "grade/grade.h"
#include "judge/mario/mario.h"

void fuzz_target(const char *data, size_t size)
{
    criterion_lister *list = judge_mario_game.criteria;
    struct grade_weights weights, again;
    struct error error;
    struct reader *reader = reader_open_memory("weights", data, size);
    const bool is_read = grade_weights_read(&weights, list, reader, &error);
    reader_close(reader);
    if (!is_read)
        return;
    struct writer *out = writer_open_memory();
    writer_printf(out, "verdict %s\n", grade_format(weights.of[GRADE_VERDICT], '.').text);
    for (size_t i = 0; list(i); i++)
        writer_printf(out, "%s %s\n", list(i)->id, grade_format(weights.of[i], ',').text);
    const char *text = writer_text(out);
    reader = reader_open_memory("again", text, strlen(text));
    fuzz_require(grade_weights_read(&again, list, reader, &error) &&
                     memcmp(&weights, &again, sizeof again) == 0,
                 "other weights from:\n%s", text);
    reader_close(reader);
    writer_discard(out);
}
