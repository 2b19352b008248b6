/*
 * Reading a pattern: telling its format, and applying what the user said over it. The first lines
 * are only looked at, not taken, because what they are depends on what follows: `#.#` is a comment
 * above RLE, and otherwise a row of a grid.
 */
#include <string.h>
#include <strings.h>

#include "life/format/private.h"

static bool is_signature(const struct life_format *format, const char *text)
{
    return format->signature &&
           strncasecmp(text, format->signature, strlen(format->signature)) == 0;
}

static bool is_other_version(const char *text)
{
    return (text_starts_with(text, "[M") && text_is_digit(text[2])) ||
           (text_starts_with(text, "#Life ") && text_is_digit(text[6]) && text[7] == '.');
}

/* A later row of the table may be a special case of an earlier one, so the last match wins. */
static const struct life_format *recognise(struct life_parse *parse, size_t index, const char *text)
{
    const struct life_format *found = NULL;
    for (const struct life_format *const *format = life_formats; *format; format++) {
        if (is_signature(*format, text) ||
            ((*format)->recognise && (*format)->recognise(parse, index, text)))
            found = *format;
    }
    return found;
}

/* Where a pattern starts among the held lines, and in which format. */
struct start {
    const struct life_format *format;
    size_t index;
};

/* Looks past comments and prose for a pattern. With no format, it is a grid or nothing. */
static struct start find_pattern(struct life_parse *parse)
{
    struct start single = {0}; /* a pattern of one line is a title if other data follows */
    const bool has_symbols = parse->overrides->dead || parse->overrides->alive;
    size_t prose = 0, doubtful = 0;
    const char *text;
    for (size_t i = 0; prose < TITLE_LINES_MAX && doubtful < TITLE_LINES_MAX &&
                       (text = life_source_peek_filled(parse->source, &i));
         i++) {
        /* Symbols that the user named may happen to spell runs, as b and 2 can. */
        const bool is_row = has_symbols && life_is_all_cells(parse->overrides, text);
        const struct life_format *format = is_row ? NULL : recognise(parse, i, text);
        if (format && !format->is_one_line)
            return (struct start){format, i};
        if (format && single.format)
            break;
        if (format)
            single = (struct start){format, i};
        else if (is_other_version(text))
            return (struct start){NULL, i};
        else if (*text == '#')
            doubtful = life_is_comment(parse->overrides, text) ? 0 : doubtful + 1;
        else if (life_is_prose(parse->overrides, text))
            prose++;
        else if (life_is_underline(parse, i, prose > 0))
            continue;
        else if (!life_is_blank(parse->overrides, &parse->source->held[i]))
            return (struct start){0};
    }
    return single;
}

/* Plaintext that is known only by its file's name starts where a grid would. */
static bool find_plaintext(struct life_parse *parse, size_t *index)
{
    if (!life_grid_find(parse, index))
        return false;
    const struct line *above = &parse->source->held[*index - (*index > 0)];
    const char *word = strrchr(above->text, ' ');
    if (*index == 0 || *above->text == '#' || !word || word[1 + strspn(word + 1, ".O")] ||
        !strchr(word, '.'))
        return true;
    return life_title_refuse_row(parse, above, word + 1);
}

/*
 * Golly puts a picture on the plane, so a file with a pattern's name is plaintext even without
 * comments. In a .cells file that is certain; in the others, a board may be asked for or a table
 * found.
 */
static bool is_named_as_plaintext(struct life_parse *parse)
{
    const char *path = reader_position(parse->source->reader).file;
    const struct life_overrides *overrides = parse->overrides;
    if (life_format_of_path(path) == &life_format_cells)
        return true;
    size_t first;
    return life_path_names_pattern(path) &&
           (!overrides->has_topology || overrides->universe.topology == LIFE_PLANE) &&
           life_grid_find(parse, &first) &&
           !strpbrk(parse->source->held[first].text, LIFE_SEPARATORS "[(");
}

/*
 * Sets the parse's format, to `named` unless that is NULL, and moves on to what its reader takes.
 */
static bool detect(struct life_parse *parse, const struct life_format *named)
{
    struct life_source *source = parse->source;
    struct start start = named ? (struct start){named, 0} : find_pattern(parse);
    const char *text = life_source_peek_filled(source, &start.index);
    if (text && !start.format && is_other_version(text))
        return error_at(parse->error, line_position(&source->held[start.index], NULL),
                        _("the format '%s' is not supported"),
                        text_excerpt(text, strlen(text)).text);
    if (!start.format && is_named_as_plaintext(parse)) {
        start.format = &life_format_cells;
        if (!find_plaintext(parse, &start.index))
            return false;
    }
    /* The grid's reader minds its own title, and tells if there is nothing at all. */
    parse->spelling.format = start.format && text ? start.format : &life_format_grid;
    if (life_spelling_is_grid(&parse->spelling))
        return true;
    parse->has_header = life_parse_opened_format(parse, text) != NULL;
    if (!life_title_take(parse, start.index, false))
        return false;
    parse->has_begun = is_signature(start.format, text);
    source->next = start.index + parse->has_begun;
    return true;
}

/* A board lists its live cells, which the plane under B0 may not: every cell keeps its state. */
static bool move_world(struct life_world *world, struct life_universe universe, bool knows_states,
                       struct error *error)
{
    const struct life_world moved = {
        .rule = world->rule, .universe = universe, .generation = world->generation};
    const bool from_dead = life_world_lists_dead_cells(world);
    const bool to_dead = life_world_lists_dead_cells(&moved);
    if (to_dead && !from_dead && knows_states)
        life_world_invert(world);
    if (!life_world_move(world, universe, error))
        return false;
    if (from_dead && !to_dead)
        life_world_invert(world);
    return true;
}

static bool apply_overrides(struct life_world *world, const struct life_overrides *overrides,
                            struct error *error)
{
    struct life_universe universe = overrides->universe;
    const bool sized = universe.width || universe.height;
    if (!overrides->has_topology) {
        if (!sized ||
            (universe.width == world->universe.width && universe.height == world->universe.height))
            return true;
        universe.topology = world->universe.topology == LIFE_BOX ? LIFE_BOX : LIFE_TORUS;
    }
    if (!sized && universe.topology != LIFE_PLANE) {
        if (world->universe.topology == LIFE_PLANE) {
            error_describe(error, NOWHERE, _("this pattern lies on the unbounded plane"));
            return error_suggest(error, LIFE_GIVE_SIZE);
        }
        universe.width = world->universe.width;
        universe.height = world->universe.height;
    }
    /* A grid has no rule, and may well have been written from the plane that it is put on. */
    return move_world(world, universe, !overrides->has_rule, error);
}

bool life_read_next(struct life_source *source, const struct life_overrides *overrides,
                    struct life_world *world, struct life_spelling *spelling, struct error *error)
{
    struct life_parse parse = {
        .formats = life_formats,
        .source = source,
        .overrides = overrides,
        .error = error,
        .spelling.comments = &source->comments,
        .rule = LIFE_CONWAY,
        .highest_state = 1,
        .universe = LIFE_UNBOUNDED,
    };
    const struct life_format *named = source->format ? source->format : overrides->format;
    life_source_forget(source);
    source->format = NULL;
    source->name.length = 0;
    source->comments.length = 0;
    source->left_out = NULL;
    source->unread = NOWHERE;
    source->keeps_quote_marks = life_symbol_size(overrides, ">") > 0;
    if (life_symbol_size(overrides, "`"))
        reader_keep_fences(source->reader);
    life_symbols_name(&parse.spelling.grid, overrides);
    bool read = detect(&parse, named) && parse.spelling.format->read(&parse) &&
                life_title_check_rule(&parse);
    read = life_parse_close(&parse, read, world);
    read = life_parse_close_states(&parse, read, world) && apply_overrides(world, overrides, error);
    if (!read && !error->position.file)
        error->position = (struct position){.file = reader_position(source->reader).file};
    if (!reader_check(source->reader, error)) {
        read = false;
        source->format = NULL;
    }
    if (!read)
        life_world_free(world);
    life_symbols_complete(&parse.spelling.grid);
    *spelling = parse.spelling;
    return read;
}

bool life_read(struct reader *reader, const struct life_overrides *overrides,
               struct life_world *world, struct life_spelling *spelling, struct error *error)
{
    struct life_source source = {.reader = reader};
    struct life_spelling found;
    bool read = life_read_next(&source, overrides ? overrides : &(struct life_overrides){0}, world,
                               &found, error);
    if (read && source.format) {
        life_world_free(world);
        read = error_at(error, source.further,
                        _("a second pattern starts here, but only one can be used"));
    }
    found.comments = NULL;
    if (spelling)
        *spelling = found;
    life_source_free(&source);
    return read;
}

struct life_overrides life_overrides_of_symbols(const struct life_overrides *overrides)
{
    return (struct life_overrides){&life_format_grid, .dead = overrides->dead,
                                   .alive = overrides->alive};
}
