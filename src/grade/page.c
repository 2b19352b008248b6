/* A student's feedback. It is handed to that student, so it names no one else. */
#include "grade/private.h"

const char *grade_verdict_words(enum verdict verdict)
{
    static const char *const words[] = {
        [VERDICT_PASS] = N_("The program passes."),
        [VERDICT_WRONG] = N_("The program runs, but does something wrong."),
        [VERDICT_UNREADABLE] = N_("The work or its answer could not be read."),
        [VERDICT_CRASH] = N_("The program stops with an error."),
        [VERDICT_TIMEOUT] = N_("The program takes too long."),
        [VERDICT_NOT_FOUND] = N_("The work could not be checked automatically."),
    };
    return _(words[verdict]);
}

static void put_advice(struct writer *out, const char *advice)
{
    while (*advice) {
        const bool is_quotation = *advice == ' ';
        writer_puts(out, is_quotation ? "<pre>" : "<p>");
        advice = html_line(out, advice + is_quotation);
        while (is_quotation && *advice == ' ') {
            writer_putc(out, '\n');
            advice = html_line(out, advice + 1);
        }
        writer_puts(out, is_quotation ? "</pre>\n" : "</p>\n");
    }
}

static void put_fact(struct writer *out, const char *name, const char *value)
{
    if (!*value)
        return;
    writer_printf(out, "<p>%s <b>", name);
    html_line(out, value);
    writer_puts(out, "</b></p>\n");
}

static void put_summary(struct writer *out, const struct grade_class *class,
                        struct grade_student *student)
{
    struct finding *finding = &student->finding;
    const struct grade_points total = grade_total(class, student, class->out_of);
    const enum mark color = grade_verdict_mark(finding->verdict);
    html_element(out, "h2", criteria_mark_name(color), grade_verdict_words(finding->verdict));
    writer_printf(out, "<p>%s <b>%s / %s</b></p>\n", _("Points:"), html_points(total.earned).text,
                  html_points(total.most).text);
    put_fact(out, _("Points that the check leaves to the teacher:"),
             total.unmarked ? html_points(total.unmarked).text : "");
    if (student->marks.has_points[GRADE_VERDICT])
        put_fact(out, _("Points that the teacher gives for the whole:"),
                 html_points(student->marks.points[GRADE_VERDICT]).text);
    if (finding->has_palier)
        writer_printf(out, "<p>%s <b>%u</b></p>\n", _("Highest palier met:"), finding->palier);
    if (student->files.count > 0) {
        writer_printf(out, "<p>%s ", _("Handed in:"));
        html_list(out, &student->files);
        writer_puts(out, "</p>\n");
    }
    put_fact(out, _("File that was run:"), buffer_string(&finding->entry));
    if (student->marks.comment.length > 0)
        html_element(out, "blockquote", NULL, buffer_string(&student->marks.comment));
}

static void put_example(struct writer *out, struct finding *finding)
{
    if (finding->picture.length > 0) {
        html_element(out, "pre", NULL, buffer_string(&finding->picture));
        return;
    }
    put_fact(out, _("Given:"), buffer_string(&finding->example[PART_INPUT]));
    put_fact(out, _("Right answer:"), buffer_string(&finding->example[PART_EXPECTED]));
    put_fact(out, _("The program's answer:"), buffer_string(&finding->example[PART_GOT]));
}

/* Base64 writes each three bytes as four digits, and fills a last short group with =. */
static void put_frame(struct writer *out, const struct buffer *png)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    html_element(out, "p", NULL, _("The window, when it first went wrong:"));
    writer_printf(out, "<p><img alt=\"%s\" src=\"data:image/png;base64,", _("the window"));
    for (size_t at = 0; at < png->length; at += 3) {
        const size_t size = MIN(png->length - at, 3);
        uint32_t group = 0;
        for (size_t i = 0; i < size; i++)
            group |= (uint32_t)(uint8_t)png->data[at + i] << (16 - 8 * i);
        for (size_t i = 0; i < 4; i++)
            writer_putc(out, (char)(i <= size ? digits[group >> (18 - 6 * i) & 63] : '='));
    }
    writer_puts(out, "\"></p>\n");
}

static void put_criterion(struct writer *out, const struct grade_class *class,
                          struct grade_student *student, size_t index)
{
    const struct criterion *criterion = class->game->criteria(index);
    const enum mark mark = grade_item_mark(class, student, index);
    const struct grade_points points = grade_item_points(class, student, index);
    const bool is_typed = student->marks.has_points[index];
    writer_printf(out, "<tr><td class=\"short\">%s</td><td>", criterion->id);
    html_text(out, _(criterion->asks));
    /* Once the teacher has looked, what the check said matters only if it explains lost points. */
    if (!is_typed || (mark == MARK_FAIL && student->finding.criteria.marks[index] == MARK_FAIL))
        put_advice(out, buffer_string(&student->finding.criteria.notes[index]));
    writer_puts(out, "</td>");
    html_element(out, "td", criteria_mark_name(mark),
                 is_typed ? _("marked by the teacher") : criteria_mark_words(mark));
    writer_puts(out, "<td class=\"short\">");
    if (points.most > 0 || is_typed)
        writer_printf(out, "%s / %s", points.unmarked ? "?" : html_points(points.earned).text,
                      html_points(points.most).text);
    writer_puts(out, "</td></tr>\n");
}

void grade_page_write(struct writer *out, const struct grade_class *class,
                      struct grade_student *student)
{
    struct finding *finding = &student->finding;
    html_begin(out, student->name);
    put_summary(out, class, student);
    put_example(out, finding);
    put_advice(out, buffer_string(&finding->advice));
    if (finding->frame.length > 0)
        put_frame(out, &finding->frame);
    bool has_marks = finding->entry.length > 0;
    for (size_t i = 0; i < GRADE_VERDICT; i++)
        has_marks |= student->marks.has_points[i];
    if (class->game->criteria && has_marks) {
        writer_printf(out, "<table>\n<tr><th colspan=\"2\">%s</th><th>%s</th><th>%s</th></tr>\n",
                      _("Criterion"), _("Result"), _("Points"));
        for (size_t i = 0; class->game->criteria(i); i++)
            put_criterion(out, class, student, i);
        writer_puts(out, "</table>\n");
    }
    writer_puts(out, "</html>\n");
}
