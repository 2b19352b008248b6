/*
 * Golly's macrocell format: the distinct squares of a quadtree, a line each, quarters first. A
 * line is an 8x8 picture, or a level and the numbers of four earlier lines; 0 is an empty square.
 * Files of other rules have no pictures. They go down to level 1, and give four states there.
 */
#include <stdlib.h>

#include "base/base.h"
#include "life/format/private.h"

enum { LEAF_SIDE = 8, LONGEST_LEAF = LEAF_SIDE * (LEAF_SIDE + 1) + 1 };

struct node {
    life_square square;
    unsigned level;
};

struct macrocell {
    struct life_parse *parse;
    struct life_tree *packed; /* which holds the squares if the first is of level 1 */
    struct node *nodes;
    size_t count, capacity;
    unsigned highest; /* the level of the largest node but the last */
};

static bool read_leaf(const struct macrocell *file, const struct line *line, const char *at,
                      struct node *node)
{
    struct life_parse *parse = file->parse;
    if (file->packed)
        return error_at(parse->error, line_position(line, at),
                        _("expected a level and the numbers of four squares"));
    uint64_t cells = 0;
    for (unsigned x = 0, y = 0; *at; at++) {
        if (*at == '$') {
            x = 0;
            y++;
        } else if ((*at == '.' || *at == '*') && x < LEAF_SIDE && y < LEAF_SIDE) {
            cells |= (uint64_t)(*at == '*') << (LEAF_SIDE * y + x++);
        } else {
            return error_at(parse->error, line_position(line, at),
                            _("expected at most 8 rows of 8 cells, written with . * and $"));
        }
    }
    *node = (struct node){cells, LIFE_LEVEL_MIN};
    return true;
}

static bool find_quarter(struct macrocell *file, uint64_t number, unsigned level,
                         life_square *quarter)
{
    struct error *error = file->parse->error;
    *quarter = 0;
    if (number == 0 && (file->packed || level >= LIFE_LEVEL_MIN))
        return true;
    if (number == 0)
        return error_set(error, _("a file has either pictures or squares of level 1, not both"));
    if (number > file->count)
        return error_set(error, _("square %ju is used before it is defined"), (uintmax_t)number);
    const struct node *node = &file->nodes[number - 1];
    *quarter = node->square;
    return node->level == level || error_set(error, _("square %ju is of level %u, not %u"),
                                             (uintmax_t)number, node->level, level);
}

static bool read_branch(struct macrocell *file, const struct line *line, const char *at,
                        struct node *node)
{
    struct life_parse *parse = file->parse;
    uint64_t level;
    bool well_formed = number_scan(&at, &level);
    if (well_formed && (level < 1 || level > LIFE_LEVEL_MAX))
        return error_at(parse->error, line_position(line, NULL),
                        _("the level must be from 1 to the limit of %d"), LIFE_LEVEL_MAX);
    if (well_formed && level == LIFE_BLOCK_LEVEL && file->count == 0)
        file->packed = life_packed_new();
    life_square quarters[4];
    for (size_t i = 0; well_formed && i < 4; i++) {
        const char *start = at = text_skip_blanks(at);
        uint64_t number = 0;
        well_formed = number_scan(&at, &number);
        quarters[i] = number;
        if (well_formed && !(file->packed && level == LIFE_BLOCK_LEVEL
                                 ? life_parse_state(parse, line, start, number)
                                 : find_quarter(file, number, (unsigned)level - 1, &quarters[i])))
            return life_parse_blame(parse, line, start);
    }
    if (!well_formed || *at)
        return error_at(parse->error, line_position(line, at),
                        _("expected a level and the numbers of four squares"));
    node->level = (unsigned)level;
    node->square = level == LIFE_BLOCK_LEVEL
                       ? quarters[0] | quarters[1] << 8 | quarters[2] << 16 | quarters[3] << 24
                       : life_tree_join(file->packed ? file->packed : life_parse_tree(parse),
                                        node->level, quarters);
    return true;
}

static bool take_line(void *context, const struct line *line, const char *at)
{
    struct macrocell *file = context;
    struct life_parse *parse = file->parse;
    if (text_starts_with(at, "#FRAME"))
        return error_at(parse->error, line_position(line, NULL),
                        _("timelines are not supported; delete the timeline in Golly, and save "
                          "again"));
    if (*at == '#')
        return life_comment_take(parse, line);
    struct node node = {0};
    if (!(text_is_digit(*at) ? read_branch(file, line, at, &node)
                             : read_leaf(file, line, at, &node)))
        return false;
    if (file->count > 0 && file->nodes[file->count - 1].level > file->highest)
        file->highest = file->nodes[file->count - 1].level;
    file->nodes = memory_grow(file->nodes, &file->capacity, file->count + 1, sizeof node);
    file->nodes[file->count++] = node;
    return true;
}

/* The last square is the root. */
static bool set_root(const struct macrocell *file)
{
    struct life_parse *parse = file->parse;
    const struct node root = file->nodes[file->count - 1];
    if (root.level <= file->highest)
        return error_at(parse->error, reader_position(parse->source->reader),
                        _("the file is cut short: its last square is not the largest"));
    if (file->packed) {
        life_packed_set_root(file->packed, root.level, (life_id)root.square);
        bool taken = true;
        for (unsigned bit = 0; taken && parse->highest_state >> bit; bit++)
            taken =
                life_packed_take_bit(file->packed, bit, life_parse_bit(parse, bit), parse->error);
        return taken;
    }
    if (root.level > LIFE_LEVEL_MIN)
        return life_tree_set_root(life_parse_tree(parse), root.level, root.square, parse->error);
    const int half = 1 << (root.level - 1);
    for (int y = 0; y < LEAF_SIDE; y++) {
        if (!life_parse_add_word(parse, -half, 1 - half + y, root.square >> LEAF_SIDE * y & 0xFF))
            return false;
    }
    return true;
}

static bool read_macrocell(struct life_parse *parse)
{
    struct macrocell file = {.parse = parse};
    const bool read =
        life_parse_each_line(parse, take_line, &file) && (!file.count || set_root(&file));
    life_tree_free(file.packed);
    free(file.nodes);
    return read;
}

static void write_leaf(struct writer *writer, uint64_t cells)
{
    char *const room = writer_reserve(writer, LONGEST_LEAF);
    char *out = room;
    for (; cells; cells >>= LEAF_SIDE) {
        const unsigned row = cells & 0xFF;
        for (unsigned x = 0; x < LEAF_SIDE; x++)
            out[x] = ".*"[row >> x & 1];
        out += 31 - __builtin_clz(2 * row + 1);
        *out++ = '$';
    }
    *out++ = '\n';
    writer_advance(writer, (size_t)(out - room));
}

struct numbering {
    struct writer *writer;
    uint64_t lines;
};

static uint64_t write_square(void *context, unsigned level, life_square square,
                             const uint64_t *quarters)
{
    struct numbering *numbering = context;
    if (level == LIFE_LEVEL_MIN && !quarters) {
        write_leaf(numbering->writer, square);
        return ++numbering->lines;
    }
    writer_number(numbering->writer, level);
    for (size_t i = 0; i < 4; i++) {
        writer_putc(numbering->writer, ' ');
        writer_number(numbering->writer, quarters ? quarters[i] : square >> 8 * i & 0xFF);
    }
    writer_putc(numbering->writer, '\n');
    return ++numbering->lines;
}

/* The cells, moved by (dx, dy) modulo 2^64, in the world's own tree or else in *spare. */
static struct life_tree *tree_of(const struct life_world *world, uint64_t dx, uint64_t dy,
                                 struct life_tree **spare, struct error *error)
{
    const struct life_world bit = life_world_lowest_bit(world);
    const struct life_rect extent = life_world_extent(&bit);
    return life_world_as_tree(&bit, (int64_t)((uint64_t)extent.x + dx),
                              (int64_t)((uint64_t)extent.y + dy), spare, error);
}

static struct life_tree *pack(const struct life_world *world, uint64_t dx, uint64_t dy,
                              struct life_tree *packed, struct error *error)
{
    for (unsigned bit = 0; packed && world; world = world->higher, bit++) {
        struct life_tree *spare = NULL, *plain = tree_of(world, dx, dy, &spare, error);
        if (plain)
            life_packed_add_bit(packed, bit, plain);
        else
            packed = NULL;
        life_tree_free(spare);
    }
    return packed;
}

static bool write_macrocell(struct writer *writer, const struct life_world *world,
                            const struct life_spelling *spelling, struct error *error)
{
    const struct life_heading heading = life_heading_of(world, spelling);
    const uint64_t dx = (uint64_t)heading.x - (uint64_t)heading.bounds.x;
    const uint64_t dy = (uint64_t)heading.y - (uint64_t)heading.bounds.y;
    struct life_tree *spare = world->rule.family == LIFE_TWO_STATES ? NULL : life_packed_new();
    struct life_tree *tree =
        spare ? pack(world, dx, dy, spare, error) : tree_of(world, dx, dy, &spare, error);
    if (tree) {
        writer_printf(writer, "[M2] (ludix)\n#R %s\n", heading.rule);
        if (heading.generation)
            writer_printf(writer, "#G %ju\n", (uintmax_t)heading.generation);
        life_write_comments(writer, spelling, LIFE_RLE_TAGS);
        life_tree_fold(tree, write_square, &(struct numbering){.writer = writer});
    }
    life_tree_free(spare);
    return tree;
}

const struct life_format life_format_macrocell = {
    .name = "mc",
    .meaning = N_("Golly's macrocell format, which keeps a vast pattern small"),
    .ending = ".mc",
    .signature = "[M2]",
    .read = read_macrocell,
    .write = write_macrocell,
    .growth = LIFE_WITH_SQUARES,
    .extra_states = LIFE_STATES_MAX - 2,
};
