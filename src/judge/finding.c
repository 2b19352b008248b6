#include "judge/judge.h"

#include <stdarg.h>

const char *finding_verdict_name(enum verdict verdict)
{
    static const char *const names[] = {"pass",  "wrong",   "unreadable",
                                        "crash", "timeout", "not-found"};
    return names[verdict];
}

const char *finding_mistake_name(const struct finding *finding)
{
    const char *unnamed = finding->verdict == VERDICT_PASS ? "none" : "unknown";
    return finding->mistake ? finding->mistake : unnamed;
}

void finding_advise(struct finding *finding, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&finding->advice, format, arguments);
    va_end(arguments);
    buffer_puts(&finding->advice, "\n");
}

void finding_list_texts(struct finding *finding, struct buffer *texts[FINDING_TEXTS])
{
    *texts++ = &finding->detail;
    *texts++ = &finding->picture;
    *texts++ = &finding->input;
    *texts++ = &finding->entry;
    *texts++ = &finding->method;
    *texts++ = &finding->frame;
    *texts++ = &finding->advice;
    for (size_t part = 0; part < FINDING_PARTS; part++)
        *texts++ = &finding->example[part];
    for (size_t i = 0; i < CRITERIA_MAX; i++)
        *texts++ = &finding->criteria.notes[i];
}

void finding_take_verdict(struct finding *finding, struct finding *other)
{
    struct finding old = *finding;
    *finding = *other;
    *other = (struct finding){.entry = other->entry,
                              .method = other->method,
                              .frame = other->frame,
                              .criteria = other->criteria};
    finding->entry = old.entry;
    finding->method = old.method;
    finding->frame = old.frame;
    finding->criteria = old.criteria;
    finding->notice = old.notice;
    old.entry = old.method = old.frame = (struct buffer){0};
    old.criteria = (struct criteria){0};
    finding_free(&old);
}

void finding_forget(struct finding *finding)
{
    finding_take_verdict(finding, &(struct finding){0});
}

void finding_free(struct finding *finding)
{
    struct buffer *texts[FINDING_TEXTS];
    finding_list_texts(finding, texts);
    for (size_t i = 0; i < FINDING_TEXTS; i++)
        buffer_free(texts[i]);
}
