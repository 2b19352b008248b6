/*
 * The web Runner trims the end of the whole text, then cuts every line into cells of three UTF-16
 * units from its first character. The longest line, rounded up, gives the width. This file follows
 * those steps, to warn of a file that the Runner would read differently from ludix.
 */
#include <string.h>

#include "base/base.h"
#include "mario/private.h"

/* How far things reach in a line, in UTF-16 units. */
struct extent {
    size_t all, to_last_mark, to_last_block; /* a mark is anything that is not a space */
};

/* What JavaScript's trimEnd() removes. */
static bool is_space(uint32_t c)
{
    return c == ' ' || (c >= '\t' && c <= '\r') || c == 0xA0 || c == 0x1680 ||
           (c >= 0x2000 && c <= 0x200A) || c == 0x2028 || c == 0x2029 || c == 0x202F ||
           c == 0x205F || c == 0x3000 || c == 0xFEFF;
}

static struct extent measure(const struct line *line)
{
    if (!line->saved)
        return (struct extent){line->length + line->trimmed, line->length, line->length};
    const char *text = line->saved;
    /* A browser drops the byte order mark. */
    if (line->number == 1 && text_starts_with(text, "\uFEFF"))
        text += strlen("\uFEFF");
    struct extent extent = {0};
    while (*text) {
        uint32_t c = REPLACEMENT_CHARACTER;
        const size_t size = text_decode(text, strnlen(text, UTF8_MAX), &c);
        text += size ? size : 1;
        extent.all += c > 0xFFFF ? 2 : 1;
        if (!is_space(c))
            extent.to_last_mark = extent.all;
        if (c == ']')
            extent.to_last_block = extent.all;
    }
    return extent;
}

static void note_move(struct mario_web *web, struct position position, const char *message)
{
    if (!web->moved.position.line)
        error_describe(&web->moved, position, "%s", message);
}

void mario_web_follow(struct mario_web *web, const struct line *line, bool is_row)
{
    const struct position here = {line->file, line->number, 0};
    const struct extent extent = measure(line);
    /* A CR alone ends no line there. */
    const size_t joined = line->follows_cr ? web->previous_units + 1 : 0;
    web->previous_units = joined + extent.all;

    if (is_row && line->follows_cr)
        note_move(web, here,
                  _("the web Runner would join this line to the one above; save the file with "
                    "ordinary line ends"));
    else if (is_row && extent.to_last_block != line->length)
        note_move(web, here,
                  _("the web Runner would misplace the blocks of this line; remove its colour "
                    "codes or invisible characters"));
    else if (!is_row && web->has_rows && !line->follows_cr && !web->under.line)
        web->under = here;
    web->has_rows |= is_row;

    struct mario_web_line whole = {web->previous_units, here, N_("remove this line")};
    if (is_row)
        whole.advice = N_("remove the spaces or invisible characters that end this line");
    if (extent.to_last_mark > 0) {
        if (web->under.line)
            note_move(web, web->under,
                      _("the web Runner would count this line as part of the level; remove it"));
        if (web->pending.units > web->longest.units)
            web->longest = web->pending;
        web->trimmed = web->pending = whole;
        web->trimmed.units = joined + extent.to_last_mark;
    } else if (whole.units > web->pending.units) {
        web->pending = whole;
    }
}

void mario_web_warn(const struct mario_web *web, size_t width)
{
    const struct mario_web_line *longest =
        web->trimmed.units > web->longest.units ? &web->trimmed : &web->longest;
    const size_t holes = (longest->units + MARIO_CELL_SIZE - 1) / MARIO_CELL_SIZE - width;
    if (web->moved.position.line)
        error_warn(web->moved.position, "%s", web->moved.message);
    else if (holes > 0)
        error_warn(longest->position,
                   P_("the web Runner would add %zu hole at the end of the level; %s",
                      "the web Runner would add %zu holes at the end of the level; %s", holes),
                   holes, _(longest->advice));
}
