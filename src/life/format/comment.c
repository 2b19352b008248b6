/* Comments that start with `#`: those that tell of the world, and those that are kept as text. */
#include <string.h>
#include <strings.h>

#include "base/base.h"
#include "life/format/private.h"

enum { COMMENT_BYTES_MAX = 1 << 27 };

void life_comment_keep(struct life_parse *parse, enum life_comment_kind kind, const char *text)
{
    if (kind == LIFE_NAME && parse->source->name.length == 0)
        buffer_puts(&parse->source->name, text);
    struct buffer *comments = &parse->source->comments;
    if (comments->length > COMMENT_BYTES_MAX)
        parse->source->left_out = N_("its comments past the limit of 128 MiB");
    else if (*text || kind == LIFE_REMARK)
        buffer_printf(comments, "%c%s\n", kind, text);
}

void life_comment_keep_line(struct life_parse *parse, const char *text)
{
    const bool tagged =
        *text == '#' && text[1] && strchr("NOCcD", text[1]) && (!text[2] || text_is_blank(text[2]));
    const char tag = (char)(tagged ? text[1] : '\0');
    text += (*text == '#') + tagged;
    text += text_is_blank(*text);
    /* Life 1.06 has no tags but #D, so words mark its name and its author. */
    if (tag == 'D' && text_starts_with(text, "Name: "))
        life_comment_keep(parse, LIFE_NAME, text + strlen("Name: "));
    else if (tag == 'D' && text_starts_with(text, "Author: "))
        life_comment_keep(parse, LIFE_AUTHOR, text + strlen("Author: "));
    else
        life_comment_keep(parse,
                          tag == 'N'   ? LIFE_NAME
                          : tag == 'O' ? LIFE_AUTHOR
                                       : LIFE_REMARK,
                          text);
}

bool life_comment_take(struct life_parse *parse, const struct line *line)
{
    const char *tag = text_skip_blanks(line->text) + 1;
    /* A small letter after the tag makes it a word of prose, but for a rule such as b3s23. */
    if ((*tag != 'R' && *tag != 'G') || (tag[1] != text_upper(tag[1]) && !text_is_digit(tag[2]))) {
        life_comment_keep_line(parse, tag - 1);
        return true;
    }
    const char *value = text_skip_blanks(tag + 1);
    return *tag == 'R' ? life_parse_rule(parse, line, value, strlen(value))
                       : life_parse_generation(parse, line, value);
}

bool life_comment_above_rle(struct life_parse *parse, const struct line *line)
{
    const char *text = text_skip_blanks(line->text);
    if (text_starts_with(text, "#r") && (text_is_blank(text[2]) || text_is_digit(text[2]))) {
        const char *rule = text_skip_blanks(text + 2);
        return life_parse_rule(parse, line, rule, strlen(rule));
    }
    /* Above RLE, #R gives a position, but other formats give their rule so. */
    if (text_starts_with(text, "#R") && text_is_blank(text[2]))
        life_title_note_rule(parse, line);
    if (strncasecmp(text, "#CXRLE", strlen("#CXRLE")) != 0) {
        life_comment_keep_line(parse, text);
        return true;
    }
    for (const char *at = text; *at; at += strcspn(at, " \t"), at = text_skip_blanks(at)) {
        if (life_scan_key(&at, "Pos")) {
            parse->positioned = true;
            if (!life_parse_point(parse, line, &at, &parse->x, &parse->y))
                return false;
        } else if (life_scan_key(&at, "Gen") && !life_parse_generation(parse, line, at)) {
            return false;
        }
    }
    return true;
}
