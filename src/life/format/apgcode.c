/* Apgcodes, such as xq4_153 for the glider: one on each line, with any words around it. */
#include <stdlib.h>
#include <string.h>

#include "base/base.h"
#include "life/format/private.h"
#include "life/object/object.h"

#define BETWEEN_WORDS " \t,;\"'"

/* The first word that is meant as a code, even a mistyped one or one that holds no cells. */
static const char *find_code(const char *text)
{
    for (; *(text += strspn(text, BETWEEN_WORDS)); text += strcspn(text, BETWEEN_WORDS)) {
        const bool has_cells = *text == 'x' && text[1] && strchr("spq", text[1]);
        if (((has_cells || text_starts_with(text, "yl")) && text_is_digit(text[2])) ||
            text_starts_with(text, "ov_") || text_starts_with(text, "zz_"))
            return text;
    }
    return NULL;
}

static bool recognise(struct life_parse *parse, size_t index, const char *text)
{
    (void)parse, (void)index;
    return *text != '#' && *text != '!' && memchr(text, '_', strnlen(text, LIFE_PEEK_MAX)) &&
           find_code(text);
}

static bool read_line(struct life_parse *parse, const struct line *line)
{
    const char *text = text_skip_blanks(line->text), *found = find_code(text);
    const char *start = found ? found : text, *end = start + strcspn(start, BETWEEN_WORDS);
    buffer_puts(&parse->source->name, text);
    life_comment_keep(parse, LIFE_NAME, text);
    life_title_note_rule(parse, line);
    if (find_code(end))
        return error_at(parse->error, line_position(line, find_code(end)),
                        _("expected one apgcode on each line"));
    char *code = text_format("%.*s", (int)(end - start), start);
    struct life_board board;
    const bool decoded = life_apgcode_decode(code, &board, parse->error);
    free(code);
    if (!decoded) {
        const size_t column = parse->error->position.column;
        return life_parse_blame(parse, line, column ? start + column - 1 : start);
    }
    const bool added = life_tree_add_board(life_parse_tree(parse), 0, 0, &board, parse->error);
    life_board_free(&board);
    return added;
}

/* Moves to the next line that is neither blank nor a comment. */
static bool find_line(struct life_parse *parse)
{
    struct life_source *source = parse->source;
    for (const struct line *line; life_source_forget(source), (line = life_source_peek(source, 0));
         source->next++) {
        if (line->length > 0 && *text_skip_blanks(line->text) != '#')
            return true;
        if (line->length > 0)
            life_comment_keep_line(parse, text_skip_blanks(line->text));
    }
    return false;
}

static bool read_apgcode(struct life_parse *parse)
{
    struct life_source *source = parse->source;
    if (!find_line(parse))
        return error_set(parse->error, _("expected one apgcode on each line"));
    const bool read = read_line(parse, &source->held[source->next++]);
    if (find_line(parse))
        life_parse_found_further(parse, parse->spelling.format, 0);
    return read;
}

static bool write_apgcode(struct writer *writer, const struct life_world *world,
                          const struct life_spelling *spelling, struct error *error)
{
    (void)spelling;
    char *code = life_apgcode_of_world(world, error);
    if (!code)
        return false;
    writer_printf(writer, "%s\n", code);
    free(code);
    return true;
}

const struct life_format life_format_apgcode = {
    .name = "apgcode",
    .meaning = N_("the name of a still life, oscillator or spaceship, such as xq4_153"),
    .recognise = recognise,
    .read = read_apgcode,
    .write = write_apgcode,
    .growth = LIFE_WITH_SQUARES,
    .is_one_line = true,
};
