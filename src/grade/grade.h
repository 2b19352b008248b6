/*
 * grade/ is the teacher's side of a check: from the school's download to the gradebook.
 *
 *     grade_class_open        who handed in what
 *     grade_marks_read        what the teacher typed in an earlier table
 *     grade_class_judge       a finding for each student, from judge/
 *     grade_pages_write       feedback for the students, and an index for the teacher
 *     grade_worksheet_write   the file that Moodle takes back
 *
 * The table itself is a report, so cli/grade writes it.
 */
#ifndef LUDIX_GRADE_GRADE_H
#define LUDIX_GRADE_GRADE_H

#include "base/base.h"
#include "base/io/io.h"
#include "judge/judge.h"
#include "judge/run/run.h"

/* ---- What each criterion is worth: weights.c ---- */

/* Points are counted in thousandths, so that sums are exact. */
enum { GRADE_POINT = 1000, GRADE_POINTS_MAX = 10000 };

/* An item is what can earn points: a criterion, by its index, or the verdict. */
enum { GRADE_VERDICT = CRITERIA_MAX, GRADE_ITEMS };

/* The criterion's id or "verdict"; NULL if the game has no such item. */
const char *grade_item_id(criterion_lister *list, size_t item);

struct grade_weights {
    uint64_t of[GRADE_ITEMS];
};

/* A point for each criterion that is no bonus; in a game without criteria, one for the verdict. */
struct grade_weights grade_weights_usual(criterion_lister *list);

/* Reads lines of an id, or "verdict", and its points. What is not named is worth nothing. */
bool grade_weights_read(struct grade_weights *weights, criterion_lister *list,
                        struct reader *reader, struct error *error);

/* As in 12, 0.25 or, with a comma as the decimal sign, 0,25. */
struct number_text grade_format(uint64_t points, char decimal_sign);

/* ---- The class: class.c and judging.c ---- */

/* What the teacher typed in a student's row. */
struct grade_marks {
    bool has_points[GRADE_ITEMS];
    uint64_t points[GRADE_ITEMS];
    bool says_result[GRADE_ITEMS]; /* the cell holds the word pass or fail */
    struct buffer comment;
    struct word_list cells; /* one for each of the class's own columns, or none */
};

struct grade_student {
    char *name;           /* no two are the same */
    char *path;           /* of the work; NULL for a row that only the marks have */
    uint64_t participant; /* Moodle's number for the student or the group, or 0 */
    bool is_named_by_site;
    struct word_list files; /* the names of what was handed in */
    struct grade_marks marks;
    struct finding finding;
    bool had_trouble;         /* of the machine, so the finding says nothing of the work */
    struct word_list same_as; /* the names of those who have the same program */
};

/* Fill in the first part, and leave the rest at zero. */
struct grade_class {
    const struct judge_game *game;
    struct grade_weights weights;
    uint64_t out_of;        /* what totals are scaled to, or 0 */
    bool is_taken_as_is;    /* each entry is one submission, whatever it looks like */
    const char *const *own; /* paths of the teacher's own files, which are no student's */
    size_t own_count;

    struct grade_student *students; /* in the order of their names */
    size_t count, capacity;
    struct word_list strays;  /* files that could be given to no student */
    struct word_list columns; /* headings that the teacher added to the table */
    struct scratch scratch;
    unsigned scratch_folders;
};

/* What would help with an error of this folder. */
enum grade_remedy { GRADE_REMEDY_AS_IS = 1 };

/* Lists the students in a folder or an archive. It forks, so no other thread may be running. */
bool grade_class_open(struct grade_class *class, const char *path, struct error *error);
void grade_class_close(struct grade_class *class);

/*
 * Fills in each student's finding and same_as. Trouble that is not a student's, such as a Python
 * that does not start, goes to the handler and leaves that student's points unmarked. False if
 * that befell every student.
 */
bool grade_class_judge(struct grade_class *class, const struct judge_request *request, size_t jobs,
                       error_handler *on_trouble);

/* ---- A student's points: points.c ---- */

struct grade_points {
    uint64_t earned;
    uint64_t unmarked; /* what the teacher has yet to give or refuse */
    uint64_t most;
};

/* The totals, scaled so that `most` is `out_of` and rounded to hundredths; 0 does not scale. */
struct grade_points grade_total(const struct grade_class *class,
                                const struct grade_student *student, uint64_t out_of);

/* ---- Tables as spreadsheets save them: sheet.c ---- */

struct sheet_cell {
    char *text;
    bool is_quoted;
};

struct sheet_row {
    struct sheet_cell *cells;
    size_t count, capacity;
    uint64_t line;
};

struct sheet {
    const char *file;
    char separator;
    bool has_byte_order_mark;
    struct sheet_row *rows; /* the headings first; none if the text is no such table */
    size_t count, capacity;
};

void sheet_free(struct sheet *sheet);

/* ---- The teacher's own marks: marks.c ---- */

/* Takes the typed cells of a table. A row whose work is not in the download joins the class. */
bool grade_marks_read(struct grade_class *class, struct reader *reader, struct error *error);

/* Whether this is a table of ludix-grade, for any game, in which something was typed. */
bool grade_marks_are_in(struct reader *reader);

/* ---- Moodle's offline grading worksheet: worksheet.c ---- */

/* Free the sheet, even after a failure. */
bool grade_worksheet_read(struct sheet *worksheet, struct reader *reader, struct error *error);

/* Fills in the grades and the feedback, and warns of each student who gets none. */
void grade_worksheet_write(struct writer *out, struct sheet *worksheet, struct grade_class *class);

/* ---- Feedback as web pages that need no other file: page.c and index.c ---- */

/* Writes NAME.html for each student and index.html. A failure does not stop the other pages. */
void grade_pages_write(struct grade_class *class, const char *folder, error_handler *on_trouble);

/* ---- Whether two programs are the same: form.c ---- */

/* Adds to `form` what is left of a program once comments, layout and names are set aside. */
void grade_normal_form(const char *source, bool is_python, struct buffer *form);

#endif
