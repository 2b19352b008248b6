/* Saved strategies: one that was read can be verified and drawn, and is saved again the same. */
#include "fuzz.h"
#include "mm/tree/tree.h"

enum { VERIFIED_CODES_MAX = 1296 };

static struct writer *write_tree(const struct mm_saved_tree *saved)
{
    struct writer *out = writer_open_memory();
    mm_saved_write_text(out, saved);
    return out;
}

static void check_record(struct reader *reader, const void *context)
{
    (void)context;
    struct mm_saved_tree saved = {0}, again = {0};
    struct error error;
    if (mm_saved_read(reader, &saved, &error)) {
        struct writer *out = write_tree(&saved);
        struct reader *back = fuzz_reread(out);
        fuzz_require(mm_saved_read(back, &again, &error), "%s in:\n%s", error_format(&error).text,
                     writer_text(out));
        reader_close(back);
        fuzz_require_same(out, write_tree(&again));
        mm_saved_free(&again);

        if (mm_space_size(&saved.notation.space) <= VERIFIED_CODES_MAX)
            mm_saved_verify(&saved, 0, &error);
        struct writer *dot = writer_open_memory();
        mm_saved_write_dot(dot, &saved, reader_label(reader));
        writer_discard(dot);
    }
    mm_saved_free(&saved);
}

void fuzz_target(const char *data, size_t size)
{
    fuzz_each_record(data, size, check_record, NULL);
}
