/* Tables: marks that are read are also seen by the guard of -o, and a worksheet keeps its cells. */
#include "fuzz.h"
#include "grade/grade.h"
#include "judge/mario/mario.h"

static void try_marks(struct grade_class *class, const char *data, size_t size)
{
    struct reader *reader = reader_open_memory("marks", data, size);
    const bool is_read = grade_marks_read(class, reader, &(struct error){0});
    reader_close(reader);
    bool has_marks = false;
    for (size_t i = 0; is_read && i < class->count; i++) {
        has_marks |= class->students[i].marks.comment.length > 0 ||
                     grade_total(class, &class->students[i], 0).earned > 0;
    }
    reader = reader_open_memory("marks", data, size);
    fuzz_require(grade_marks_are_in(reader) || !has_marks, "these marks could be replaced");
    reader_close(reader);
}

static void try_worksheet(struct grade_class *class, const char *data, size_t size)
{
    struct sheet sheet, again;
    struct error error;
    struct reader *reader = reader_open_memory("worksheet", data, size);
    if (grade_worksheet_read(&sheet, reader, &error)) {
        struct writer *out = writer_open_memory();
        grade_worksheet_write(out, &sheet, class);
        struct reader *written = fuzz_reread(out);
        if (grade_worksheet_read(&again, written, &error))
            fuzz_require(again.count == sheet.count, "other rows in:\n%s", writer_text(out));
        sheet_free(&again);
        reader_close(written);
        writer_discard(out);
    }
    sheet_free(&sheet);
    reader_close(reader);
}

void fuzz_target(const char *data, size_t size)
{
    struct grade_class class = {.game = &judge_mario_game, .weights.of[0] = GRADE_POINT};
    class.students = memory_new(1, sizeof *class.students);
    class.count = class.capacity = 1;
    class.students[0] =
        (struct grade_student){.name = memory_copy_string("Owls"), .participant = 7};
    class.students[0].finding.criteria.marks[0] = MARK_FAIL;
    try_marks(&class, data, size);
    try_worksheet(&class, data, size);
    grade_class_close(&class);
}
