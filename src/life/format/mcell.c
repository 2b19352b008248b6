/* Mirek Wójtowicz's MCell: each line has a keyword, and those with `#L` hold runs much as RLE's. */
#include <string.h>

#include "base/base.h"
#include "life/format/private.h"

struct mcell {
    struct life_parse *parse;
    uint64_t width, height; /* of the board, or 0 */
    bool wraps, has_rule;
    struct excerpt odd_game; /* a family of rules that MCell spells in a way of its own */
    int64_t x, y;
    struct life_rect bounds;
};

/* Moves past a keyword and the blanks after it. */
static bool scan_keyword(const char **at, const char *keyword)
{
    const size_t size = strlen(keyword);
    if (!text_starts_with(*at, keyword) || ((*at)[size] && !text_is_blank((*at)[size])))
        return false;
    *at = text_skip_blanks(*at + size);
    return true;
}

static bool check_game(const struct mcell *file, const struct line *line)
{
    return file->has_rule || !*file->odd_game.text || file->parse->overrides->has_rule ||
           error_at(file->parse->error, line_position(line, NULL),
                    _("MCell's family of rules '%s' is not supported"), file->odd_game.text);
}

/* A state is a letter from A to X, after one from a to j if it is past 24. */
static bool scan_state(const struct mcell *file, const struct line *line, const char **at,
                       unsigned *state)
{
    struct life_parse *parse = file->parse;
    const char *start = *at;
    *state = *start >= 'a' && *start <= 'j' ? 24 * (unsigned)(*(*at)++ - 'a' + 1) : 0;
    if (*start == '.')
        return true;
    if (**at < 'A' || **at > 'X')
        return error_at(parse->error, line_position(line, start),
                        _("MCell's cells are made of counts, ., the letters A to X, and $"));
    *state += (unsigned)(**at - 'A') + 1;
    /* Under a rule of two states, the letters after A are only the colours of older cells. */
    if (*state > 1 && !life_parse_has_states(parse) && !*file->odd_game.text) {
        parse->source->left_out = N_("its marked cells");
        *state = 1;
    }
    return life_parse_state(parse, line, start, *state);
}

static bool read_runs(struct mcell *file, const struct line *line, const char *at)
{
    struct life_parse *parse = file->parse;
    for (uint64_t count; *at; at = text_skip_blanks(at + 1)) {
        if (!life_parse_count(parse, line, &at, &count))
            return false;
        if (*at == '$') {
            file->x = 0;
            file->y = life_parse_advance(file->y, count);
            continue;
        }
        unsigned state;
        if (!scan_state(file, line, &at, &state))
            return false;
        if (!life_parse_add_states(parse, file->x, file->y, count, state))
            return life_parse_blame(parse, line, at);
        if (state > 0)
            file->bounds =
                life_rect_unite(file->bounds, (struct life_rect){file->x, file->y, count, 1});
        file->x = life_parse_advance(file->x, count);
    }
    return true;
}

static bool read_board(struct mcell *file, const struct line *line, const char *at)
{
    return (number_scan(&at, &file->width) && *at++ == 'x' && number_scan(&at, &file->height) &&
            !*at && !file->width == !file->height) ||
           error_at(file->parse->error, line_position(line, NULL),
                    _("expected a size such as '#BOARD 60x60'"));
}

static bool take_line(void *context, const struct line *line, const char *at)
{
    struct mcell *file = context;
    if (scan_keyword(&at, "#L"))
        return check_game(file, line) && read_runs(file, line, at);
    if (scan_keyword(&at, "#BOARD"))
        return read_board(file, line, at);
    if (scan_keyword(&at, "#WRAP")) {
        file->wraps = *at != '0';
    } else if (scan_keyword(&at, "#D")) {
        life_comment_keep(file->parse, LIFE_REMARK, at);
    } else if (scan_keyword(&at, "#GAME")) {
        if (strcmp(at, "Life") != 0 && strcmp(at, "Generations") != 0)
            file->odd_game = text_excerpt(at, strlen(at));
    } else if (!file->has_rule && (scan_keyword(&at, "#GOLLY") ||
                                   (!*file->odd_game.text && scan_keyword(&at, "#RULE")))) {
        file->has_rule = true;
        return life_parse_rule(file->parse, line, at, strlen(at));
    }
    return *text_skip_blanks(line->text) == '#' ||
           error_at(file->parse->error, line_position(line, NULL),
                    _("each line of an MCell file starts with #"));
}

/* Where Golly puts the cells along one side of a board: in the middle, rounding up. */
static int64_t offset(uint64_t side, uint64_t pattern)
{
    return (int64_t)(side > pattern ? (side - pattern + 1) / 2 : 0) - (int64_t)(side / 2);
}

static bool read_mcell(struct life_parse *parse)
{
    struct mcell file = {.parse = parse};
    if (!life_parse_each_line(parse, take_line, &file))
        return false;
    if (!file.width)
        return true;
    parse->universe = (struct life_universe){file.wraps ? LIFE_TORUS : LIFE_BOX,
                                             .width = file.width, .height = file.height};
    return life_parse_shift(parse, offset(file.width, file.bounds.width),
                            offset(file.height, file.bounds.height));
}

const struct life_format life_format_mcell = {
    .name = "mcell",
    .meaning = N_("the files of MCell"),
    .signature = "#MCell",
    .read = read_mcell,
};
