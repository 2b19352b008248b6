/* What the readers of all formats share: rules, numbers, and placing the cells. */
#include "life/format/private.h"

#include <string.h>
#include <strings.h>

#include "base/base.h"

bool life_parse_blame(struct life_parse *parse, const struct line *line, const char *at)
{
    parse->error->position = line_position(line, at);
    return false;
}

const struct life_format *life_parse_opened_format(const struct life_parse *parse, const char *text)
{
    for (const struct life_format *const *format = parse->formats; *format; format++) {
        const char *signature = (*format)->signature;
        if (signature ? text_upper(*text) == text_upper(*signature) &&
                            strncasecmp(text, signature, strlen(signature)) == 0
                      : (*format)->is_header && (*format)->is_header(text))
            return *format;
    }
    return NULL;
}

void life_parse_found_further(struct life_parse *parse, const struct life_format *format,
                              size_t index)
{
    parse->source->format = format;
    parse->source->further = line_position(&parse->source->held[index], NULL);
}

/* The format of the header that stands below the `#` comments from a held line on, or NULL. */
static const struct life_format *format_below_comments(struct life_parse *parse, size_t index)
{
    for (const char *text; (text = life_source_peek_filled(parse->source, &index)); index++) {
        parse->searched_to = parse->source->held[index].number;
        const struct life_format *format = life_parse_opened_format(parse, text);
        if (format || *text != '#')
            return format && !format->signature ? format : NULL;
    }
    return NULL;
}

bool life_parse_ends_at(struct life_parse *parse, struct line *line)
{
    struct life_source *source = parse->source;
    const char *text = text_skip_blanks(line->text);
    const struct life_format *format = life_parse_opened_format(parse, text);
    /* RLE has its name, position and rule in comments above its header. */
    const bool is_tag = *text == '#' && text[1] && strchr("NOCr", text[1]);
    if (!format && (!is_tag || line->number <= parse->searched_to))
        return false;
    life_source_put_back(source, line, line->text);
    format = format ? format : format_below_comments(parse, source->next);
    if (format)
        life_parse_found_further(parse, format, source->next);
    else
        life_source_line(source, line);
    return format != NULL;
}

bool life_parse_each_line(struct life_parse *parse, life_line_taker *take, void *context)
{
    for (struct line line; life_source_line(parse->source, &line);) {
        if (line.length == 0)
            continue;
        if (parse->has_begun && !text_is_digit(*line.text) && life_parse_ends_at(parse, &line))
            break;
        parse->has_begun |= *text_skip_blanks(line.text) != '#';
        if (!take(context, &line, text_skip_blanks(line.text)))
            return false;
    }
    return true;
}

/* Notes the name of a .rule file, which is looked for at the end. */
static bool note_name(struct life_parse *parse, const struct line *line, const char *at,
                      const char *name)
{
    if (!life_rule_is_name(name))
        return false;
    buffer_puts(&parse->rule_name, name);
    parse->rule_position = line_position(line, at);
    return true;
}

/* A rule or a universe that the user overrides may be one that ludix cannot run. */
static bool take_rule(struct life_parse *parse, const struct line *line, const char *at, char *rule)
{
    const struct life_overrides *overrides = parse->overrides;
    const struct excerpt whole = text_excerpt(rule, strlen(rule));
    char *suffix = strchr(rule, ':');
    struct error flaw;
    const bool runs = !suffix || life_universe_parse(suffix, &parse->universe, &flaw) ||
                      overrides->has_topology || overrides->universe.width;
    if (suffix)
        *suffix = '\0';
    parse->rule_name.length = 0;
    parse->has_rule = true;
    if (*rule && !life_rule_parse(rule, &parse->rule, parse->error) &&
        !note_name(parse, line, at, rule) && !overrides->has_rule)
        return false;
    return runs || error_set(parse->error, _("in the rule '%s', %s"), whole.text, flaw.message);
}

bool life_parse_rule(struct life_parse *parse, const struct line *line, const char *at, size_t size)
{
    struct buffer rule = {0};
    buffer_append(&rule, at, size);
    buffer_string(&rule);
    const bool taken = take_rule(parse, line, at, rule.data);
    buffer_free(&rule);
    return taken || life_parse_blame(parse, line, at);
}

bool life_parse_generation(struct life_parse *parse, const struct line *line, const char *at)
{
    const char *end = at;
    if (number_scan(&end, &parse->generation) && (!*end || text_is_blank(*end)) &&
        parse->generation <= LIFE_GENERATION_MAX)
        return true;
    return error_at(parse->error, line_position(line, at),
                    _("expected a generation from 0 to the limit of 2^62"));
}

static bool scan_coordinate(const char **at, int64_t *value)
{
    *at = text_skip_blanks(*at);
    return number_scan_signed(at, value) && *value >= -LIFE_COORDINATE_MAX &&
           *value <= LIFE_COORDINATE_MAX;
}

bool life_parse_point(struct life_parse *parse, const struct line *line, const char **at,
                      int64_t *x, int64_t *y)
{
    if (scan_coordinate(at, x) && **at && strchr(" \t,;", **at)) {
        ++*at;
        if (scan_coordinate(at, y))
            return true;
    }
    return error_at(parse->error, line_position(line, *at),
                    _("expected two coordinates, x and y, within the limit of 2^62"));
}

bool life_parse_count(struct life_parse *parse, const struct line *line, const char **at,
                      uint64_t *count)
{
    *count = 1;
    const char *start = *at;
    return !text_is_digit(*start) ||
           (*start != '0' && number_scan(at, count) && *count <= LIFE_CELLS_MAX) ||
           error_at(parse->error, line_position(line, start),
                    _("expected a count from 1 to the limit of 2^32"));
}

bool life_scan_key(const char **at, const char *key)
{
    const char *text = *at + strspn(*at, " \t,");
    if (strncasecmp(text, key, strlen(key)) != 0)
        return false;
    text = text_skip_blanks(text + strlen(key));
    if (*text != '=')
        return false;
    *at = text_skip_blanks(text + 1);
    return true;
}

bool life_parse_open_board(struct life_parse *parse)
{
    struct life_universe *universe = &parse->universe;
    if (parse->overrides->has_topology && parse->overrides->universe.topology == LIFE_PLANE)
        *universe = LIFE_UNBOUNDED;
    return !life_universe_is_finite(universe) ||
           life_board_create(&parse->board, universe->width, universe->height, parse->error);
}

struct life_tree *life_parse_tree(struct life_parse *parse)
{
    if (!parse->tree)
        parse->tree = life_tree_new();
    return parse->tree;
}

/* Whether a rectangle lies in the universe. On a board, its corner becomes the board's place. */
static bool locate(struct life_parse *parse, struct life_rect *rect)
{
    const struct life_universe *universe = &parse->universe;
    if (parse->board.width) {
        rect->x = life_parse_advance(rect->x, universe->width / 2);
        rect->y = life_parse_advance(rect->y, universe->height / 2);
    }
    return life_universe_holds(universe, *rect) ||
           error_set(parse->error, _("a live cell lies outside the universe %s"),
                     life_universe_format(universe).text);
}

bool life_parse_add_run(struct life_parse *parse, int64_t x, int64_t y, uint64_t length)
{
    if (!parse->board.width)
        return life_tree_add_run(life_parse_tree(parse), x, y, length, parse->error);
    struct life_rect run = {x, y, length, 1};
    if (!locate(parse, &run))
        return false;
    life_board_add_run(&parse->board, (size_t)run.x, (size_t)run.y, length);
    return true;
}

bool life_parse_add_word(struct life_parse *parse, int64_t x, int64_t y, uint64_t cells)
{
    if (!cells)
        return true;
    const unsigned skipped = (unsigned)__builtin_ctzll(cells);
    cells >>= skipped;
    struct life_rect span = {life_parse_advance(x, skipped), y,
                             64 - (uint64_t)__builtin_clzll(cells), 1};
    if (!parse->board.width) {
        const struct life_board strip = {span.width, 1, 1, &cells, 1};
        return life_tree_add_board(life_parse_tree(parse), span.x, y, &strip, parse->error);
    }
    if (!locate(parse, &span))
        return false;
    uint64_t *word = life_board_row(&parse->board, (size_t)span.y) + span.x / 64;
    const unsigned bit = span.x & 63;
    word[0] |= cells << bit;
    if (bit + span.width > 64)
        word[1] |= cells >> (64 - bit);
    return true;
}

/* Moves the cells from the tree to a board, if the text named a finite universe. */
static bool move_to_board(struct life_parse *parse)
{
    struct life_tree *tree = life_parse_tree(parse);
    struct life_rect bounds;
    if (!life_parse_open_board(parse))
        return false;
    if (parse->universe.topology == LIFE_PLANE || !life_tree_bounds(tree, &bounds))
        return true;
    if (parse->board.width)
        life_tree_view(tree, life_universe_left(&parse->universe),
                       life_universe_top(&parse->universe), 0, &parse->board);
    return locate(parse, &bounds);
}

bool life_parse_close(struct life_parse *parse, bool read, struct life_world *world)
{
    read = read && (parse->board.width || move_to_board(parse));
    if (parse->board.width)
        life_tree_free(parse->tree);
    *world = parse->board.width ? life_world_of_board(parse->board, LIFE_TORUS)
                                : life_world_of_tree(life_parse_tree(parse));
    world->universe = parse->universe;
    world->generation = parse->generation;
    return read;
}
