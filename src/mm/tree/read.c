#include <stdlib.h>
#include <string.h>

#include "base/base.h"
#include "mm/tree/tree.h"

enum { TAB_STOP = 8 };

/* For a record that ended too soon. */
static bool refuse_end(const struct mm_lines *lines, const char *expected, struct error *error)
{
    return reader_check(lines->reader, error) &&
           error_at(error, reader_position(lines->reader), _("the tree ends before %s"), expected);
}

static bool is_field(struct mm_phrase phrase, const char *key)
{
    return phrase.count == 2 && mm_word_is(&phrase.words[0], key);
}

static bool is_number_field(struct mm_phrase phrase, const char *key, unsigned most,
                            unsigned *value)
{
    uint64_t number;
    if (!is_field(phrase, key) || !mm_word_number(&phrase.words[1], &number) || number < 1 ||
        number > most)
        return false;
    *value = (unsigned)number;
    return true;
}

static bool could_be_tree(void *format, const struct line *line)
{
    (void)format;
    return strstr(line->text, MM_SAVED_MAGIC) || strstr(line->text, "->");
}

static bool read_version(struct mm_lines *lines, unsigned *version, struct error *error)
{
    struct title title = {0};
    bool more = mm_lines_next(lines);
    while (more && title_skip(&title, &lines->line, could_be_tree, NULL))
        more = mm_lines_next(lines);
    if (!more || !is_number_field(lines->phrase, MM_SAVED_MAGIC, UINT32_MAX, version))
        return reader_check(lines->reader, error) &&
               error_at(error, title.lines ? title.position : reader_position(lines->reader),
                        _("this is not a strategy tree, which opens with '%s %d'; mm-tree writes "
                          "one"),
                        MM_SAVED_MAGIC, 1);
    if (*version > MM_SAVED_VERSION)
        return error_at(error, line_position(&lines->line, NULL),
                        _("this tree is of version %u, which needs a newer ludix"), *version);
    title_warn(&title);
    return true;
}

static bool read_colors(struct mm_phrase phrase, struct mm_space *space,
                        char alphabet[MM_COLORS_MAX + 1])
{
    const struct mm_word *value = &phrase.words[1];
    if (!is_field(phrase, "alphabet") || value->size > MM_COLORS_MAX)
        return is_number_field(phrase, "colors", MM_COLORS_MAX, &space->colors);
    memcpy(alphabet, value->text, value->size);
    return true;
}

static bool read_repeats(struct mm_phrase phrase, struct mm_space *space)
{
    if (!is_field(phrase, "repeats"))
        return false;
    space->no_repeat = mm_word_is(&phrase.words[1], "no");
    return space->no_repeat || mm_word_is(&phrase.words[1], "yes");
}

static bool read_game(struct mm_lines *lines, struct mm_notation *notation, struct error *error)
{
    enum { PEGS, COLORS, REPEATS, FIELDS };
    const char *const expected[FIELDS] = {_("'pegs N' (1 to 32)"),
                                          _("'colors N' (1 to 36) or 'alphabet SYMBOLS'"),
                                          _("'repeats yes' or 'repeats no'")};
    struct mm_space space = {0};
    char alphabet[MM_COLORS_MAX + 1] = "";
    for (int field = 0; field < FIELDS; field++) {
        if (!mm_lines_next(lines))
            return refuse_end(lines, expected[field], error);
        if (!(field == PEGS     ? is_number_field(lines->phrase, "pegs", MM_PEGS_MAX, &space.pegs)
              : field == COLORS ? read_colors(lines->phrase, &space, alphabet)
                                : read_repeats(lines->phrase, &space)))
            return mm_refuse_line(&lines->line, expected[field], error);
    }
    if (mm_notation_init(notation, space, *alphabet ? alphabet : NULL, error) &&
        mm_space_check_listable(&notation->space, error))
        return true;
    error->position = reader_position(lines->reader);
    return false;
}

/* The nodes from the root to the last one read. */
struct path {
    struct {
        size_t node;
        size_t indent;
    } steps[MM_TREE_DEPTH_MAX];
    size_t depth;
    size_t lines_capacity;
};

static size_t indent_of(const struct line *line)
{
    size_t indent = 0;
    for (const char *c = line->text; text_is_blank(*c); c++)
        indent += *c == '\t' ? TAB_STOP - indent % TAB_STOP : 1;
    return indent;
}

static bool descend(struct mm_saved_tree *saved, struct path *path, const struct line *line,
                    const struct mm_turn *turn, struct error *error)
{
    if (saved->before.count + path->depth >= MM_TREE_DEPTH_MAX)
        return error_at(error, line_position(line, NULL),
                        _("the game is longer than the limit of %d turns"), MM_TREE_DEPTH_MAX);
    const uint32_t guess = (uint32_t)mm_code_rank(&saved->notation.space, &turn->guess);
    const size_t node = mm_tree_open(&saved->tree, turn->reply, guess, false);
    saved->lines = memory_grow(saved->lines, &path->lines_capacity, node + 1, sizeof *saved->lines);
    saved->lines[node] = line->number;
    path->steps[path->depth].node = node;
    path->steps[path->depth++].indent = indent_of(line);
    return true;
}

/* Closes the nodes that the line does not lie under. Its parent is then the path's last. */
static bool climb(struct mm_saved_tree *saved, struct path *path, const struct line *line,
                  struct error *error)
{
    const size_t indent = indent_of(line);
    size_t sibling = indent;
    while (path->depth > 0 && path->steps[path->depth - 1].indent >= indent) {
        sibling = path->steps[--path->depth].indent;
        mm_tree_close(&saved->tree, path->steps[path->depth].node);
    }
    if (path->depth == 0)
        return error_at(error, line_position(line, NULL),
                        _("a reply must be indented under the guess that it answers"));
    return sibling == indent || error_at(error, line_position(line, NULL),
                                         _("the indentation matches that of no line above"));
}

static bool read_branch(struct mm_saved_tree *saved, struct path *path, struct mm_phrase phrase,
                        struct error *error)
{
    const struct line *line = phrase.line;
    const size_t arrow = saved->notation.space.black_only ? 1 : 2;
    if (phrase.count < arrow + 2 || !mm_word_is(&phrase.words[arrow], "->"))
        return mm_refuse_line(line, arrow == 1 ? "BLACK -> GUESS" : "BLACK WHITE -> GUESS", error);
    struct mm_turn turn;
    if (!mm_parse_reply(&saved->notation, mm_phrase_part(phrase, 0, arrow), &turn.reply, error) ||
        !mm_parse_code(&saved->notation, mm_phrase_part(phrase, arrow + 1, phrase.count),
                       &turn.guess, error) ||
        !climb(saved, path, line, error))
        return false;

    const size_t parent = path->steps[path->depth - 1].node;
    mm_tree_close(&saved->tree, parent);
    const struct mm_node *same_reply = mm_node_child(&saved->tree.nodes[parent], turn.reply);
    if (same_reply)
        return error_at(error, line_position(line, NULL), _("line %ju already has the reply %s"),
                        (uintmax_t)saved->lines[same_reply - saved->tree.nodes],
                        mm_reply_text(&saved->notation.space, turn.reply).text);
    return descend(saved, path, line, &turn, error);
}

/* A colour may be named like a key, so a line that is a code has none. */
static bool has_key(const struct mm_saved_tree *saved, struct mm_phrase phrase, const char *key)
{
    struct mm_notation trial = saved->notation;
    return phrase.count > 1 && mm_word_is(phrase.words, key) &&
           !mm_parse_code(&trial, phrase, &(struct mm_code){0}, &(struct error){0});
}

/* Reads the lines that version 2 adds, and stops at the first that is none of them. */
static bool read_rules(struct mm_lines *lines, struct mm_saved_tree *saved, struct error *error)
{
    struct mm_notation *notation = &saved->notation;
    bool more = mm_lines_next(lines);
    if (more && has_key(saved, lines->phrase, "names")) {
        const struct mm_notation unnamed = *notation;
        if (!mm_notation_init_named(notation, unnamed.space,
                                    unnamed.own_alphabet ? unnamed.alphabet : NULL,
                                    mm_phrase_part(lines->phrase, 1, lines->phrase.count), error)) {
            error->position = line_position(&lines->line, NULL);
            return false;
        }
        more = mm_lines_next(lines);
    }
    if (more && has_key(saved, lines->phrase, "replies")) {
        notation->space.black_only =
            is_field(lines->phrase, "replies") && mm_word_is(&lines->words[1], "black");
        if (!notation->space.black_only)
            return mm_refuse_line(&lines->line, "'replies black'", error);
        more = mm_lines_next(lines);
    }
    for (struct mm_code code; more && has_key(saved, lines->phrase, "secret");
         more = mm_lines_next(lines))
        if (!mm_parse_code(notation, mm_phrase_part(lines->phrase, 1, lines->phrase.count), &code,
                           error) ||
            !mm_secrets_add(&saved->listed, &code, &lines->line, error))
            return false;
    if (saved->listed.secrets)
        mm_secrets_adopt(&saved->listed, notation, saved->file);
    if (more)
        reader_unread(lines->reader);
    return true;
}

/* The `after` lines, then the first guess. */
static bool read_root(struct mm_lines *lines, struct mm_saved_tree *saved, struct path *path,
                      struct error *error)
{
    for (struct mm_turn turn = {0}; mm_lines_next(lines);) {
        const struct mm_phrase phrase = lines->phrase;
        if (!has_key(saved, phrase, "after"))
            return mm_parse_code(&saved->notation, phrase, &turn.guess, error) &&
                   descend(saved, path, phrase.line, &turn, error);
        if (!mm_parse_turn(&saved->notation, mm_phrase_part(phrase, 1, phrase.count), 0, &turn,
                           error) ||
            !mm_transcript_add(&saved->before, &turn, phrase.line, error))
            return false;
    }
    return refuse_end(lines, _("its first guess"), error);
}

void mm_saved_free(struct mm_saved_tree *saved)
{
    mm_tree_free(&saved->tree);
    free(saved->lines);
    free(saved->listed.secrets);
    saved->lines = NULL;
    saved->listed = (struct mm_secrets_list){0};
}

bool mm_saved_read(struct reader *reader, struct mm_saved_tree *saved, struct error *error)
{
    *saved = (struct mm_saved_tree){.file = reader_position(reader).file};
    struct path path = {0};
    struct mm_lines lines = {.reader = reader, .in_data = true};
    unsigned version = 0;
    if (!read_version(&lines, &version, error) || !read_game(&lines, &saved->notation, error) ||
        (version >= 2 && !read_rules(&lines, saved, error)) ||
        !read_root(&lines, saved, &path, error))
        return false;
    while (mm_lines_next(&lines))
        if (!read_branch(saved, &path, lines.phrase, error))
            return false;
    while (path.depth > 0)
        mm_tree_close(&saved->tree, path.steps[--path.depth].node);
    return reader_check(reader, error);
}
