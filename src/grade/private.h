/* What the files of grade/ share. */
#ifndef LUDIX_GRADE_PRIVATE_H
#define LUDIX_GRADE_PRIVATE_H

#include "grade/grade.h"
#include "judge/unpack/unpack.h"

/* ---- Lists and names: names.c ---- */

/* Adds a string that was allocated, and frees it. */
void grade_list_take(struct word_list *list, char *item);

/* Whether the name is in a list that is closed by NULL, whatever its case. */
bool grade_is_among(const char *name, const char *const *names);

/* A new string: a file's name without its folder and its ending, such as .py or .tar.gz. */
char *grade_stem(const char *path);

/* A report, a picture or a table: a file that cannot be anyone's program. */
bool grade_is_document(const char *name);

/* Whether `word` occurs in the text with no letter or digit next to it, whatever its case. */
bool grade_has_word(const char *text, const char *word);

/* ---- Looking at files: survey.c ---- */

bool grade_is_folder(const char *path);

/* Adds the names in a folder, in order, but for hidden files. */
bool grade_list_folder(const char *folder, struct word_list *names, struct error *error);

/* Adds the paths of the programs below a folder. */
void grade_list_programs(const char *folder, struct word_list *paths);

/* Adds a program's text, up to a megabyte; and the lines of a text that import other files. */
void grade_read_program(const char *path, struct buffer *text);
void grade_find_imports(const char *text, struct buffer *imports);

/* The entries of a folder that could each be a different student's work. */
struct grade_survey {
    size_t works;
    size_t packed; /* those of them that are folders or archives */
    bool has_main; /* a file such as main.py lies among them */
};
struct grade_survey grade_survey(const char *folder, const struct word_list *names);

/* ---- How the schools' sites name what they hand over: layouts.c ---- */

/* What the name of one file or folder of a download says. Free both strings. */
struct grade_entry {
    char *student;
    uint64_t number;   /* tells two students of one name apart, or 0 */
    char *file;        /* the name that the student gave it; NULL for a folder */
    bool is_accessory; /* text that was typed on the site, not a file that was handed in */
};

struct grade_layout {
    /* False if the name is not of this layout. `download` is the stem of the folder or archive. */
    bool (*parse)(const char *name, const char *download, struct grade_entry *entry);
    bool has_participants; /* the numbers are those of Moodle's worksheet */
    bool can_be_chance;    /* people also name their files so */
};

/* The layout that these names have, or NULL; and how many students they show. */
const struct grade_layout *grade_layout_of(const struct word_list *names, const char *download,
                                           size_t *students);

/* ---- From the entries of a folder to students: roster.c ---- */

struct grade_student *grade_add_student(struct grade_class *class, const char *name);

/* A new, empty folder that lasts as long as the class; free its path. */
char *grade_new_folder(struct grade_class *class, struct error *error);

/* Gives each of the names to a student, or to the strays. `layout` may be NULL. */
bool grade_enrol(struct grade_class *class, const char *folder, const struct word_list *names,
                 const struct grade_layout *layout, const char *download, struct error *error);

/* ---- same.c ---- */

void grade_find_same(struct grade_class *class);

/* ---- weights.c and points.c ---- */

/* The item that has this id, or GRADE_ITEMS. */
size_t grade_item_named(criterion_lister *list, const char *id);

/* A number of points as people type it: 2, 0.5 or 0,5. */
bool grade_parse_points(const char *text, uint64_t *points);

/* An item's points, and its mark. A typed number passes if it is all that the item is worth. */
struct grade_points grade_item_points(const struct grade_class *class,
                                      const struct grade_student *student, size_t item);
enum mark grade_item_mark(const struct grade_class *class, const struct grade_student *student,
                          size_t item);
enum mark grade_verdict_mark(enum verdict verdict);

/* ---- sheet.c ---- */

/* The table starts at the first line that has one of these headings, which are closed by NULL. */
bool sheet_read(struct sheet *sheet, struct reader *reader, const char *const *headings,
                struct error *error);
void sheet_write(struct writer *out, const struct sheet *sheet);

/* A cell's text without the spaces around it, good until the next call; "" past the row's end. */
const char *sheet_text(const struct sheet_row *row, size_t column);

/* The first column that has one of these headings, or SIZE_MAX. */
size_t sheet_column(const struct sheet *sheet, const char *const *headings);
void sheet_set(struct sheet_row *row, size_t column, const char *text);

/* ---- What the pages share: html.c ---- */

/* All text that is not our own markup goes through these. html_line stops after one line. */
const char *html_line(struct writer *out, const char *text);
void html_text(struct writer *out, const char *text);
void html_list(struct writer *out, const struct word_list *list);
void html_element(struct writer *out, const char *tag, const char *class_name, const char *text);

/* Opens a page, down to its heading. */
void html_begin(struct writer *out, const char *title);

/* Points in the way of the user's language. */
struct number_text html_points(uint64_t points);

/* ---- page.c ---- */

/* One sentence, in the user's language. */
const char *grade_verdict_words(enum verdict verdict);

void grade_page_write(struct writer *out, const struct grade_class *class,
                      struct grade_student *student);

#endif
