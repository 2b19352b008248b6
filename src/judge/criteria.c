#include "judge/judge.h"

#include "base/base.h"

const char *criteria_mark_name(enum mark mark)
{
    static const char *const names[] = {"untested", "pass", "manual", "fail"};
    return names[mark];
}

const char *criteria_mark_words(enum mark mark)
{
    static const char *const words[] = {N_("not tested"), N_("met"), N_("to be read"),
                                        N_("not met")};
    return _(words[mark]);
}

static void add_paragraph(struct buffer *note, const char *opening, const char *text)
{
    buffer_puts(note, opening);
    text_append_printable(note, text);
    buffer_puts(note, "\n");
}

bool criteria_mark(struct criteria *criteria, size_t index, enum mark mark, const char *why)
{
    struct buffer *note = &criteria->notes[index];
    if (mark < criteria->marks[index] || (mark == criteria->marks[index] && note->length > 0))
        return false;
    criteria->marks[index] = mark;
    note->length = 0;
    if (*why)
        add_paragraph(note, "", why);
    return true;
}

void criteria_pass(struct criteria *criteria, size_t index)
{
    criteria_mark(criteria, index, MARK_PASS, "");
}

void criteria_fail(struct criteria *criteria, size_t index, const char *done, const char *expected,
                   const char *seen)
{
    if (!criteria_mark(criteria, index, MARK_FAIL, ""))
        return;
    add_paragraph(&criteria->notes[index], _("Done: "), done);
    add_paragraph(&criteria->notes[index], _("Expected: "), expected);
    add_paragraph(&criteria->notes[index], _("Seen: "), seen);
}

void criteria_take(struct criteria *criteria, struct criteria *other, size_t index)
{
    criteria->marks[index] = other->marks[index];
    criteria->notes[index].length = 0;
    buffer_puts(&criteria->notes[index], buffer_string(&other->notes[index]));
}

void criteria_quote(struct criteria *criteria, size_t index, const char *lines)
{
    judge_quote(&criteria->notes[index], lines);
}

size_t criteria_ids(const struct criteria *criteria, enum mark mark, struct buffer *ids)
{
    size_t count = 0;
    for (size_t i = 0; criteria->list && criteria->list(i); i++) {
        if (criteria->marks[i] == mark)
            buffer_printf(ids, "%s%s", count++ ? " " : "", criteria->list(i)->id);
    }
    return count;
}
