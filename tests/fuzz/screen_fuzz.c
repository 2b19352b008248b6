/* What a Mario builder shows or saves: screens, separated by NULs. Its blocks survive a rewrite. */
#include <string.h>

#include "base/base.h"
#include "fuzz.h"
#include "judge/mario/private.h"

static void check_layout(const char *screen)
{
    const struct layout layout = layout_read(screen);
    struct buffer text = {0};
    for (size_t y = layout.height; y-- > 0;) {
        for (const char *symbol = layout.lines[y]; *symbol; symbol++)
            buffer_printf(&text, "[%c]", *symbol);
        buffer_puts(&text, "\n");
    }
    const struct layout again = layout_read(buffer_string(&text));
    fuzz_require(layout_matches(&layout, &again), "another level from:\n%s", text.data);
    layout_describe(&layout, &text);
    buffer_free(&text);
}

void fuzz_target(const char *data, size_t size)
{
    struct questions known = {0};
    for (size_t at = 0, length; at < size; at += length + 1) {
        struct buffer screen = {0};
        length = strnlen(data + at, size - at);
        shown_clean(data + at, length, &screen);
        fuzz_require(!strchr(screen.data, '\033'), "a control code in:\n%s", screen.data);
        const char *score = shown_score(screen.data);
        fuzz_require(!score || text_is_digit(*score), "no digit at the score of:\n%s", screen.data);
        fuzz_require(!shown_has_news(screen.data, screen.data), "news in:\n%s", screen.data);
        if (at == 0)
            question_identify_first(&known, screen.data);
        else
            question_identify(&known, screen.data, (enum answered)(length % (AFTER_FIN + 1)));
        check_layout(screen.data);
        buffer_free(&screen);
    }
}
