/*
 * Takes back a table that went through a spreadsheet. Its rows and columns may be in any order.
 *
 * ludix writes only words in the cells of the criteria, so a number there is the teacher's. So is
 * all that stands under `comment`, or under a heading that ludix does not know.
 */
#include <stdlib.h>
#include <string.h>

#include "grade/private.h"

enum { OWN_COLUMNS_MAX = 100 };

static const char *const name_headings[] = {"submission", NULL};
static const char *const comment_headings[] = {"comment", "comments", "commentaire", "commentaires",
                                               NULL};
static const char *const computed_headings[] = {"submission", "mistake", "detail",  "palier",
                                                "unmarked",   "points",  "same-as", NULL};

/* A word that ludix writes for a criterion or a verdict. */
static bool is_result(const char *text)
{
    bool found = false;
    for (enum mark mark = MARK_UNTESTED; mark <= MARK_FAIL; mark++)
        found |= strcasecmp(text, criteria_mark_name(mark)) == 0;
    for (enum verdict verdict = VERDICT_PASS; verdict <= VERDICT_NOT_FOUND; verdict++)
        found |= strcasecmp(text, finding_verdict_name(verdict)) == 0;
    return found;
}

/* Without the apostrophe that the report put before it, to keep it from becoming a formula. */
static const char *cell_text(const struct sheet_row *row, size_t column)
{
    const char *text = sheet_text(row, column);
    const bool is_guarded = *text == '\'' && text[1] && strchr("=+-@\" 0123456789", text[1]);
    return text + is_guarded;
}

bool grade_marks_are_in(struct reader *reader)
{
    struct sheet sheet;
    /* A table that cannot be read to its end may hold anything. */
    bool found = !sheet_read(&sheet, reader, name_headings, &(struct error){0}) && sheet.separator;
    for (size_t row = 1; row < sheet.count; row++) {
        for (size_t column = 0; !found && column < sheet.rows[row].count; column++) {
            const char *heading = sheet_text(&sheet.rows[0], column);
            const bool is_computed = grade_is_among(heading, computed_headings);
            const bool is_comment = grade_is_among(heading, comment_headings);
            const char *text = sheet_text(&sheet.rows[row], column);
            found = !is_computed && *text && (is_comment || !is_result(text));
        }
    }
    sheet_free(&sheet);
    return found;
}

/* What a column is for. `index` is that of the item, or that among the class's own columns. */
struct column {
    enum { COLUMN_UNNAMED, COLUMN_COMPUTED, COLUMN_ITEM, COLUMN_COMMENT, COLUMN_OWN } kind;
    size_t index;
};

static bool name_columns(struct grade_class *class, const struct sheet *sheet,
                         struct column *columns, struct error *error)
{
    const struct sheet_row *headings = &sheet->rows[0];
    const struct position position = {sheet->file, headings->line, 0};
    bool has_criterion = false, has_foreign = false;
    for (size_t i = 0; i < headings->count; i++) {
        const bool holds_result = sheet->count > 1 && is_result(sheet_text(&sheet->rows[1], i));
        const char *heading = cell_text(headings, i);
        const size_t item = grade_item_named(class->game->criteria, heading);
        columns[i].kind = !*heading                                    ? COLUMN_UNNAMED
                          : item < GRADE_ITEMS                         ? COLUMN_ITEM
                          : grade_is_among(heading, computed_headings) ? COLUMN_COMPUTED
                          : grade_is_among(heading, comment_headings)  ? COLUMN_COMMENT
                                                                       : COLUMN_OWN;
        columns[i].index = columns[i].kind == COLUMN_OWN ? class->columns.count : item;
        if (columns[i].kind == COLUMN_OWN)
            word_list_add(&class->columns, "%s", heading);
        has_criterion |= item < GRADE_VERDICT;
        has_foreign |= columns[i].kind == COLUMN_OWN && holds_result;
    }
    if (has_foreign && !has_criterion)
        return error_at(error, position, _("this table has the criteria of another game than %s"),
                        class->game->name);
    if (class->columns.count > OWN_COLUMNS_MAX)
        return error_at(error, position, _("the table has more than %d columns of your own"),
                        OWN_COLUMNS_MAX);
    for (size_t i = 0; i < class->columns.count; i++) {
        error_warn(position, _("the column '%s' is kept, but is no criterion and gives no points"),
                   class->columns.items[i]);
    }
    return true;
}

static bool read_points(const struct grade_class *class, size_t item, const char *text,
                        struct position position, struct grade_marks *marks, struct error *error)
{
    const char *id = grade_item_id(class->game->criteria, item);
    marks->says_result[item] |= strcasecmp(text, "pass") == 0 || strcasecmp(text, "fail") == 0;
    if (is_result(text))
        return true;
    if (marks->has_points[item])
        return error_at(error, position, _("'%s' has points already"), id);
    if (!grade_parse_points(text, &marks->points[item]))
        return error_at(error, position,
                        _("'%s' under '%s' is no number of points, such as 2 or 0.5; put remarks "
                          "under 'comment'"),
                        text_excerpt(text, strlen(text)).text, id);
    marks->has_points[item] = true;
    if (marks->points[item] > class->weights.of[item])
        error_warn(position, _("%s under '%s' is more than its weight of %s, and counts in full"),
                   text, id, html_points(class->weights.of[item]).text);
    return true;
}

static bool read_cells(const struct grade_class *class, const struct sheet *sheet,
                       const struct sheet_row *row, const struct column *columns,
                       struct grade_marks *marks, bool *is_typed, struct error *error)
{
    const struct position position = {sheet->file, row->line, 0};
    for (size_t i = 0; i < MAX(row->count, sheet->rows[0].count); i++) {
        const struct column column = i < sheet->rows[0].count ? columns[i] : (struct column){0};
        const char *text = cell_text(row, i);
        if (column.kind == COLUMN_OWN)
            word_list_add(&marks->cells, "%s", text);
        if (!*text || column.kind == COLUMN_COMPUTED)
            continue;
        if (column.kind == COLUMN_UNNAMED)
            return error_at(error, position, _("'%s' is in column %zu, which has no heading"),
                            text_excerpt(text, strlen(text)).text, i + 1);
        if (column.kind == COLUMN_ITEM &&
            !read_points(class, column.index, text, position, marks, error))
            return false;
        if (column.kind == COLUMN_COMMENT)
            buffer_printf(&marks->comment, "%s%s", marks->comment.length ? "\n" : "", text);
        *is_typed |= column.kind != COLUMN_ITEM || !is_result(text);
    }
    return true;
}

/* The forms in which a name is compared. A spreadsheet may drop the zeros of 007, or an accent. */
enum likeness { AS_WRITTEN, ROUGHLY, LIKENESSES };

static char *key_of(const char *name, enum likeness likeness)
{
    struct buffer key = {0};
    for (name += strspn(name, likeness == ROUGHLY ? "' 0" : " "); *name;) {
        char bytes[UTF8_MAX];
        const uint32_t character = text_next_printable(&name);
        if (likeness == AS_WRITTEN || (character > ' ' && character < 127 && character != '?'))
            buffer_append(&key, bytes, text_encode(character == 0xA0 ? ' ' : character, bytes));
    }
    while (key.length > 0 && key.data[key.length - 1] == ' ')
        key.length--;
    buffer_string(&key);
    return key.data;
}

struct matching {
    struct word_list students[LIKENESSES], rows[LIKENESSES]; /* the keys of each */
    bool *has_marks;                                         /* for each student */
};

/* How many keys of the list are this one. `index` gets the last of them. */
static size_t count_keys(const struct word_list *keys, const char *key, size_t *index)
{
    size_t count = 0;
    for (size_t i = 0; *key && i < keys->count; i++) {
        if (strcmp(keys->items[i], key) == 0) {
            *index = i;
            count++;
        }
    }
    return count;
}

/* A rough match counts only if no other student and no other row has the same rough name. */
static size_t find_student(const struct matching *matching, size_t row)
{
    size_t student, other;
    if (count_keys(&matching->students[AS_WRITTEN], matching->rows[AS_WRITTEN].items[row],
                   &student) == 1)
        return student;
    const char *rough = matching->rows[ROUGHLY].items[row];
    return count_keys(&matching->students[ROUGHLY], rough, &student) == 1 &&
                   count_keys(&matching->rows[ROUGHLY], rough, &other) == 1
               ? student
               : SIZE_MAX;
}

/* On success, the student takes the marks over. */
static bool give_marks(struct grade_class *class, struct matching *matching, size_t row,
                       struct position position, const struct grade_marks *marks,
                       struct error *error)
{
    const char *name = matching->rows[AS_WRITTEN].items[row];
    size_t index = find_student(matching, row);
    if (!*name)
        return error_at(error, position, _("this row has marks, but no name under 'submission'"));
    if (index == SIZE_MAX) {
        error_warn(position, _("no work of '%s' is here; the row is kept for its marks"), name);
        index = class->count;
        struct finding *finding = &grade_add_student(class, name)->finding;
        finding->verdict = VERDICT_NOT_FOUND;
        buffer_puts(&finding->detail, "no submission");
        for (enum likeness likeness = 0; likeness < LIKENESSES; likeness++)
            grade_list_take(&matching->students[likeness], key_of(name, likeness));
    } else if (matching->has_marks[index]) {
        return error_at(error, position, _("'%s' has marks in an earlier row too"), name);
    } else if (strcmp(name, matching->students[AS_WRITTEN].items[index]) != 0) {
        error_warn(position, _("'%s' is taken for '%s'; to keep accents, save as CSV in UTF-8"),
                   name, class->students[index].name);
    }
    matching->has_marks[index] = true;
    class->students[index].marks = *marks;
    return true;
}

static bool read_rows(struct grade_class *class, const struct sheet *sheet,
                      const struct column *columns, struct error *error)
{
    const size_t name_column = sheet_column(sheet, name_headings);
    struct matching matching = {.has_marks = memory_new(class->count + sheet->count, sizeof(bool))};
    for (enum likeness likeness = 0; likeness < LIKENESSES; likeness++) {
        for (size_t i = 0; i < class->count; i++)
            grade_list_take(&matching.students[likeness],
                            key_of(class->students[i].name, likeness));
        for (size_t i = 0; i < sheet->count; i++) {
            grade_list_take(&matching.rows[likeness],
                            key_of(cell_text(&sheet->rows[i], name_column), likeness));
        }
    }
    bool ok = true;
    for (size_t i = 1; ok && i < sheet->count; i++) {
        const struct position position = {sheet->file, sheet->rows[i].line, 0};
        struct grade_marks marks = {0};
        bool is_typed = false;
        ok = read_cells(class, sheet, &sheet->rows[i], columns, &marks, &is_typed, error) &&
             (!is_typed || give_marks(class, &matching, i, position, &marks, error));
        if (ok && is_typed)
            continue;
        const size_t index = find_student(&matching, i);
        if (index != SIZE_MAX && !matching.has_marks[index])
            memcpy(class->students[index].marks.says_result, marks.says_result,
                   sizeof marks.says_result);
        buffer_free(&marks.comment);
        word_list_free(&marks.cells);
    }
    for (enum likeness likeness = 0; likeness < LIKENESSES; likeness++) {
        word_list_free(&matching.students[likeness]);
        word_list_free(&matching.rows[likeness]);
    }
    free(matching.has_marks);
    return ok;
}

bool grade_marks_read(struct grade_class *class, struct reader *reader, struct error *error)
{
    struct sheet sheet;
    bool ok = sheet_read(&sheet, reader, name_headings, error);
    if (ok && sheet_column(&sheet, name_headings) == SIZE_MAX)
        ok = error_at(error, (struct position){.file = sheet.file},
                      _("expected a table of ludix-grade, with its heading 'submission' and with "
                        "tabs, commas or semicolons between its cells"));
    if (ok) {
        struct column *columns = memory_new(sheet.rows[0].count, sizeof *columns);
        ok =
            name_columns(class, &sheet, columns, error) && read_rows(class, &sheet, columns, error);
        free(columns);
    }
    sheet_free(&sheet);
    return ok;
}
