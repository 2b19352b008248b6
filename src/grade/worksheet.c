/*
 * Moodle's offline grading worksheet: a row for each participant, which Moodle takes back with the
 * grade and the feedback filled in. Its headings are in the teacher's language.
 */
#include <stdlib.h>
#include <string.h>

#include "grade/private.h"

enum { FAULTS_TOLD = 3 };

enum field { IDENTIFIER, GRADE, MAXIMUM, FULL_NAME, GROUP, CAN_CHANGE, FEEDBACK, FIELDS };

/* English, then French. A worksheet must have the first three. */
static const char *const headings[FIELDS][5] = {
    [IDENTIFIER] = {"Identifier", "Identifiant"},
    [GRADE] = {"Grade", "Note"},
    [MAXIMUM] = {"Maximum grade", "Note maximale"},
    [FULL_NAME] = {"Full name", "Nom complet"},
    [GROUP] = {"Group", "Groupe"},
    [CAN_CHANGE] = {"Grade can be changed", "La note peut être modifiée"},
    [FEEDBACK] = {"Feedback comments", "Feedback par commentaires", "Commentaires de feedback"},
};

/* The number at the end of "Participant 123", or 0. */
static uint64_t participant_in(const char *identifier)
{
    const char *digits = identifier + strcspn(identifier, "0123456789");
    uint64_t number;
    return number_scan(&digits, &number) && !*digits ? number : 0;
}

bool grade_worksheet_read(struct sheet *worksheet, struct reader *reader, struct error *error)
{
    if (!sheet_read(worksheet, reader, headings[IDENTIFIER], error))
        return false;
    for (enum field field = IDENTIFIER; field <= MAXIMUM; field++) {
        if (sheet_column(worksheet, headings[field]) == SIZE_MAX)
            return error_at(error, (struct position){.file = worksheet->file},
                            _("there is no heading '%s' or '%s'; expected Moodle's grading "
                              "worksheet, for an assignment that is graded in points"),
                            headings[field][0], headings[field][1]);
    }
    const size_t column = sheet_column(worksheet, headings[MAXIMUM]);
    for (size_t i = 1; i < worksheet->count; i++) {
        const char *text = sheet_text(&worksheet->rows[i], column);
        uint64_t maximum;
        if (!grade_parse_points(text, &maximum) || maximum == 0)
            return error_at(error, ((struct position){worksheet->file, worksheet->rows[i].line, 0}),
                            _("expected the maximum grade, such as 20, but found '%s'"),
                            text_excerpt(text, strlen(text)).text);
    }
    return true;
}

/* A new string. Moodle takes some signs out of a name before it names a file by it. */
static char *letters_of(const char *name)
{
    char *letters = judge_plain_name(name), *end = letters;
    for (const char *at = letters; *at; at++) {
        if (text_is_letter(*at) || text_is_digit(*at) || (uint8_t)*at > 127)
            *end++ = *at;
    }
    *end = '\0';
    return letters;
}

/*
 * Work that a group hands in bears the group's name and number, which may be some participant's
 * number too. Older versions give each member a copy, named GROUP-MEMBER with the member's number.
 */
static size_t student_of(const struct grade_class *class, const struct word_list *names,
                         const struct sheet_row *row, const size_t *columns)
{
    const uint64_t participant = participant_in(sheet_text(row, columns[IDENTIFIER]));
    char *group = letters_of(sheet_text(row, columns[GROUP]));
    char *member = letters_of(sheet_text(row, columns[FULL_NAME]));
    size_t by_number = SIZE_MAX, by_group = SIZE_MAX;
    for (size_t i = 0; i < class->count; i++) {
        const char *name = names->items[i];
        const bool is_members = columns[GROUP] == SIZE_MAX || (*member && strstr(name, member)) ||
                                (*group && text_starts_with(name, group) &&
                                 text_starts_with(name + strlen(group), "Participant"));
        if (participant && class->students[i].participant == participant && is_members)
            by_number = i;
        if (*group && strcmp(name, group) == 0)
            by_group = i;
    }
    free(group);
    free(member);
    return by_group != SIZE_MAX ? by_group : by_number;
}

/* Moodle shows the feedback as HTML. */
static void set_feedback(struct sheet_row *row, size_t column, const struct grade_class *class,
                         struct grade_student *student)
{
    struct writer *out = writer_open_memory();
    const enum verdict verdict = student->finding.verdict;
    /* "Wrong" adds nothing to the list that follows, and may be about what earns no points. */
    if (verdict != VERDICT_NOT_FOUND && !student->marks.has_points[GRADE_VERDICT] &&
        (verdict != VERDICT_WRONG || class->weights.of[GRADE_VERDICT] > 0))
        writer_printf(out, "%s ", grade_verdict_words(verdict));
    const struct grade_points total = grade_total(class, student, 0);
    writer_printf(out, "%s %s / %s.", _("Points:"), html_points(total.earned).text,
                  html_points(total.most).text);
    size_t faults = 0;
    for (size_t i = 0; class->game->criteria && class->game->criteria(i); i++) {
        if (class->weights.of[i] == 0 || grade_item_mark(class, student, i) != MARK_FAIL ||
            grade_item_points(class, student, i).earned > 0 || ++faults > FAULTS_TOLD)
            continue;
        writer_printf(out, " %s ", faults == 1 ? _("Not met:") : "/");
        html_text(out, _(class->game->criteria(i)->asks));
    }
    writer_puts(out, faults > FAULTS_TOLD ? "…" : faults > 0 ? "." : "");
    for (const char *line = buffer_string(&student->marks.comment); *line;) {
        writer_putc(out, ' ');
        line = html_line(out, line);
    }
    sheet_set(row, column, writer_text(out));
    writer_discard(out);
}

static void fill_row(struct sheet *worksheet, struct sheet_row *row, const size_t *columns,
                     const struct grade_class *class, struct grade_student *student)
{
    const struct position position = {worksheet->file, row->line, 0};
    const char *maximum_text = sheet_text(row, columns[MAXIMUM]);
    const char decimal_sign = strchr(maximum_text, ',') ? ',' : '.';
    uint64_t maximum = 0, older;
    grade_parse_points(maximum_text, &maximum);
    const struct grade_points total = grade_total(class, student, maximum);
    const uint64_t grade = MIN(total.earned, maximum); /* Moodle refuses a higher one */
    if (total.unmarked > 0) {
        error_warn(position, _("%s gets no grade: some points are still unmarked"), student->name);
        return;
    }
    if (grade_is_among(sheet_text(row, columns[CAN_CHANGE]), (const char *[]){"No", "Non", NULL})) {
        error_warn(position, _("%s gets no grade: Moodle has locked it"), student->name);
        return;
    }
    if (grade_parse_points(sheet_text(row, columns[GRADE]), &older) && older != grade)
        error_warn(position, _("%s had the grade %s, which is replaced"), student->name,
                   html_points(older).text);
    sheet_set(row, columns[GRADE], grade_format(grade, decimal_sign).text);
    if (columns[FEEDBACK] == SIZE_MAX)
        return;
    /* Output is the same whatever the language of messages: this follows the worksheet's. */
    const enum language usual = message_language();
    const bool is_english =
        strcasecmp(sheet_text(worksheet->rows, columns[GRADE]), headings[GRADE][0]) == 0;
    message_set_language(is_english ? LANGUAGE_ENGLISH : LANGUAGE_FRENCH);
    set_feedback(row, columns[FEEDBACK], class, student);
    message_set_language(usual);
}

void grade_worksheet_write(struct writer *out, struct sheet *worksheet, struct grade_class *class)
{
    size_t columns[FIELDS];
    for (enum field field = 0; field < FIELDS; field++)
        columns[field] = sheet_column(worksheet, headings[field]);
    const struct position whole = {.file = worksheet->file};
    if (columns[FEEDBACK] == SIZE_MAX)
        error_warn(whole, _("there is no column for feedback; the assignment's settings have it"));
    struct word_list names = {0};
    for (size_t i = 0; i < class->count; i++)
        grade_list_take(&names, letters_of(class->students[i].name));
    bool *has_row = memory_new(class->count + 1, sizeof *has_row);
    for (size_t i = 1; i < worksheet->count; i++) {
        struct sheet_row *row = &worksheet->rows[i];
        const size_t index = student_of(class, &names, row, columns);
        const enum field name = columns[FULL_NAME] == SIZE_MAX ? IDENTIFIER : FULL_NAME;
        if (index == SIZE_MAX) {
            error_warn((struct position){worksheet->file, row->line, 0},
                       _("%s gets no grade: no submission"), sheet_text(row, columns[name]));
            continue;
        }
        has_row[index] = true;
        fill_row(worksheet, row, columns, class, &class->students[index]);
    }
    for (size_t i = 0; i < class->count; i++) {
        if (!has_row[i])
            error_warn(whole, _("%s gets no grade: no participant has the number of this work"),
                       class->students[i].name);
    }
    free(has_row);
    word_list_free(&names);
    sheet_write(out, worksheet);
}
