/* Life 1.05: blocks of rows, each below a line `#P x y` that places its top left corner. */
#include "base/text.h"
#include "life/format/formats.h"

bool life_105_read(struct life_parse *parse)
{
    parse->world.tree = life_tree_new();
    int64_t x = 0, y = 0;
    for (struct line line; life_parse_line(parse, &line);) {
        const char *text = text_skip_blanks(line.text);
        bool read = true;
        if (text_starts_with(text, "#P")) {
            const char *place = text + 2;
            x = y = 0;
            read = !*place || life_parse_point(parse, &line, &place, &x, &y);
        } else if (text_starts_with(text, "#Life")) {
            read = life_parse_second_pattern(parse, &line);
        } else if (*text == '#') {
            read = life_parse_comment(parse, &line);
        } else if (*text) {
            uint64_t count;
            read = life_ragged_row(parse, &line, text, x, y++, &count);
        }
        if (!read)
            return false;
    }
    return life_parse_settle(parse);
}
