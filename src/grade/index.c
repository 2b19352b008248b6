/* The folder of pages, and its index: the whole class at a glance, for the teacher. */
#include <stdlib.h>
#include <string.h>

#include "grade/private.h"

/* From left to right in a bar. */
static const enum mark bar_order[] = {MARK_PASS, MARK_FAIL, MARK_MANUAL, MARK_UNTESTED};

/* A name that cannot be a page's is shortened, and gets the number of its row. */
static char *page_name(const struct grade_class *class, size_t index)
{
    enum { NAME_SIZE_MAX = 240 };
    const char *name = class->students[index].name;
    const size_t size = strcspn(name, "/");
    if (name[size] || size > NAME_SIZE_MAX || strcasecmp(name, "index") == 0)
        return text_format("%s~%zu.html", text_excerpt(name, size).text, index + 1);
    return text_format("%s.html", name);
}

static void put_link(struct writer *out, const struct grade_class *class, size_t index)
{
    if (class->students[index].had_trouble) {
        html_text(out, class->students[index].name);
        return;
    }
    char *page = page_name(class, index);
    writer_puts(out, "<a href=\"");
    for (const char *at = page; *at; at++) {
        if (text_is_letter(*at) || text_is_digit(*at) || strchr("-_.", *at))
            writer_putc(out, *at);
        else
            writer_printf(out, "%%%02X", (unsigned)(uint8_t)*at);
    }
    writer_puts(out, "\">");
    html_text(out, class->students[index].name);
    writer_puts(out, "</a>");
    free(page);
}

static void put_student(struct writer *out, struct grade_class *class, size_t index)
{
    static const char *const results[] = {
        [VERDICT_PASS] = N_("passes"),           [VERDICT_WRONG] = N_("wrong"),
        [VERDICT_UNREADABLE] = N_("unreadable"), [VERDICT_CRASH] = N_("stops with an error"),
        [VERDICT_TIMEOUT] = N_("too slow"),      [VERDICT_NOT_FOUND] = N_("not checked"),
    };
    struct grade_student *student = &class->students[index];
    const struct grade_points total = grade_total(class, student, class->out_of);
    writer_puts(out, "<tr><td class=\"names\">");
    put_link(out, class, index);
    writer_puts(out, "</td>");
    html_element(out, "td", criteria_mark_name(grade_verdict_mark(student->finding.verdict)),
                 _(results[student->finding.verdict]));
    writer_printf(out, "<td class=\"short\">%s / %s</td>", html_points(total.earned).text,
                  html_points(total.most).text);
    html_element(out, "td", "manual", total.unmarked ? html_points(total.unmarked).text : "");
    html_element(out, "td", "names", buffer_string(&student->finding.entry));
    writer_puts(out, "<td class=\"names\">");
    html_list(out, &student->same_as);
    writer_puts(out, "</td></tr>\n");
}

static void put_students(struct writer *out, struct grade_class *class)
{
    writer_printf(out,
                  "<table>\n<tr><th>%s</th><th>%s</th><th>%s</th><th>%s</th><th>%s</th><th>%s</th>"
                  "</tr>\n",
                  _("Student"), _("Result"), _("Points"), _("Unmarked"), _("Entry file"),
                  _("Same program as"));
    for (size_t i = 0; i < class->count; i++)
        put_student(out, class, i);
    writer_puts(out, "</table>\n");
    if (class->strays.count > 0) {
        writer_printf(out, "<p class=\"manual\">%s ",
                      _("Files that could be given to no student:"));
        html_list(out, &class->strays);
        writer_puts(out, "</p>\n");
    }
}

static void put_bar(struct writer *out, const struct grade_class *class, size_t item)
{
    writer_printf(out, "<tr><td class=\"short\">%s</td>",
                  grade_item_id(class->game->criteria, item));
    html_element(out, "td", NULL,
                 item == GRADE_VERDICT ? _("the program passes")
                                       : _(class->game->criteria(item)->asks));
    writer_puts(out, "<td><div class=\"bar\">");
    for (size_t part = 0; part < COUNT_OF(bar_order); part++) {
        const enum mark mark = bar_order[part];
        size_t count = 0;
        for (size_t i = 0; i < class->count; i++)
            count += grade_item_mark(class, &class->students[i], item) == mark;
        if (count > 0)
            writer_printf(out,
                          "<span class=\"%s\" style=\"flex-grow: %zu\" title=\"%s\">%zu</span>",
                          criteria_mark_name(mark), count, criteria_mark_words(mark), count);
    }
    writer_puts(out, "</div></td></tr>\n");
}

static void put_criteria(struct writer *out, const struct grade_class *class)
{
    html_element(out, "h2", NULL, _("Criteria"));
    writer_puts(out, "<p class=\"key\">");
    for (size_t part = 0; part < COUNT_OF(bar_order); part++) {
        html_element(out, "span", criteria_mark_name(bar_order[part]),
                     criteria_mark_words(bar_order[part]));
    }
    writer_puts(out, "</p>\n<table>\n");
    put_bar(out, class, GRADE_VERDICT);
    for (size_t i = 0; class->game->criteria && class->game->criteria(i); i++)
        put_bar(out, class, i);
    writer_puts(out, "</table>\n");
}

/* One line of the list of mistakes: a named mistake, or else a criterion that is not met. */
struct mistake {
    const char *name;
    size_t criterion;
    size_t count;
};

static bool makes(const struct grade_class *class, size_t index, const struct mistake *mistake)
{
    const struct grade_student *student = &class->students[index];
    if (mistake->name)
        return student->finding.mistake && strcmp(student->finding.mistake, mistake->name) == 0;
    return class->weights.of[mistake->criterion] > 0 &&
           grade_item_mark(class, student, mistake->criterion) == MARK_FAIL;
}

/* The commonest first; among equals, a named mistake says more than a criterion. */
static int compare_mistakes(const void *left, const void *right)
{
    const struct mistake *a = left, *b = right;
    if (a->count != b->count)
        return a->count > b->count ? -1 : 1;
    if (a->name && b->name)
        return strcmp(a->name, b->name);
    return a->name ? -1 : b->name ? 1 : (int)a->criterion - (int)b->criterion;
}

static size_t list_mistakes(const struct grade_class *class, struct mistake *mistakes)
{
    size_t count = 0;
    for (; class->game->criteria && class->game->criteria(count); count++)
        mistakes[count].criterion = count;
    for (size_t i = 0; i < class->count; i++) {
        const char *name = class->students[i].finding.mistake;
        for (size_t j = 0; name && j < count; j++)
            name = mistakes[j].name && strcmp(mistakes[j].name, name) == 0 ? NULL : name;
        if (name)
            mistakes[count++].name = name;
    }
    for (size_t j = 0; j < count; j++) {
        for (size_t i = 0; i < class->count; i++)
            mistakes[j].count += makes(class, i, &mistakes[j]);
    }
    qsort(mistakes, count, sizeof *mistakes, compare_mistakes);
    while (count > 0 && mistakes[count - 1].count == 0)
        count--;
    return count;
}

static void put_mistakes(struct writer *out, const struct grade_class *class)
{
    enum { MISTAKES_SHOWN = 10 };
    struct mistake *mistakes = memory_new(CRITERIA_MAX + class->count, sizeof *mistakes);
    const size_t count = list_mistakes(class, mistakes);
    html_element(out, "h2", NULL, _("Commonest mistakes"));
    if (count == 0)
        html_element(out, "p", NULL, _("None that the check can name."));
    writer_puts(out, "<table>\n");
    for (size_t j = 0; j < MIN(count, MISTAKES_SHOWN); j++) {
        writer_printf(out, "<tr><td class=\"fail\">%zu</td><td>", mistakes[j].count);
        if (mistakes[j].name) {
            html_element(out, "b", NULL, mistakes[j].name);
        } else {
            writer_printf(out, "%s ", _("Not met:"));
            html_text(out, _(class->game->criteria(mistakes[j].criterion)->asks));
        }
        writer_puts(out, "<p>");
        for (size_t i = 0, shown = 0; i < class->count; i++) {
            if (!makes(class, i, &mistakes[j]))
                continue;
            writer_puts(out, shown++ > 0 ? ", " : "");
            put_link(out, class, i);
        }
        writer_puts(out, "</p></td></tr>\n");
    }
    writer_puts(out, "</table>\n");
    free(mistakes);
}

static void put_index(struct writer *out, struct grade_class *class)
{
    size_t unmarked = 0;
    for (size_t i = 0; i < class->count; i++)
        unmarked += grade_total(class, &class->students[i], 0).unmarked > 0;
    char *title = text_format(_("The class: %s"), class->game->name);
    html_begin(out, title);
    free(title);
    writer_puts(out, "<p>");
    writer_printf(out,
                  _("Submissions: %zu. With points that are left to you: %zu. This page shows "
                    "everyone's results: do not hand it out."),
                  class->count, unmarked);
    writer_puts(out, "</p>\n");
    put_students(out, class);
    put_mistakes(out, class);
    put_criteria(out, class);
    writer_puts(out, "</html>\n");
}

void grade_pages_write(struct grade_class *class, const char *folder, error_handler *on_trouble)
{
    for (size_t i = 0; i <= class->count; i++) {
        const bool is_index = i == class->count;
        if (!is_index && class->students[i].had_trouble)
            continue;
        char *name = is_index ? memory_copy_string("index.html") : page_name(class, i);
        char *path = text_format("%s/%s", folder, name);
        struct error error;
        struct writer *out = writer_open(path, &error);
        if (out && is_index)
            put_index(out, class);
        else if (out)
            grade_page_write(out, class, &class->students[i]);
        if (!out || !writer_close(out, &error))
            on_trouble(&error);
        free(path);
        free(name);
    }
}
