/* Reading rules that are known by name, and cells of more than two states. */
#include <string.h>

#include "life/format/private.h"
#include "life/table/table.h"

void life_parse_rule_text(struct life_parse *parse)
{
    struct buffer *text = &parse->rule_text;
    /* A rule's description often shows a pattern, so the next one can start only below that. */
    bool may_end = false;
    for (struct line line; life_source_line(parse->source, &line);) {
        if (may_end && life_parse_ends_at(parse, &line))
            break;
        if (text->length == 0)
            parse->rule_text_start = line_position(&line, NULL);
        may_end |= life_rule_file_opens_transitions(line.text);
        if (text->length <= LIFE_RULE_FILE_BYTES_MAX)
            buffer_printf(text, "%s\n", text->length ? line.text : text_skip_blanks(line.text));
    }
}

bool life_overrides_have_states(const struct life_overrides *overrides)
{
    return overrides->rule_name ||
           (life_rule_states(&overrides->rule) > 2 && !life_rule_has_marks(&overrides->rule));
}

bool life_parse_has_states(const struct life_parse *parse)
{
    return parse->rule_name.length > 0 || life_rule_states(&parse->rule) > 2 ||
           parse->overrides->rule_name || life_rule_states(&parse->overrides->rule) > 2;
}

bool life_overrides_rule(const struct life_overrides *overrides, struct life_rule *rule,
                         struct error *error)
{
    *rule = overrides->has_rule ? overrides->rule : LIFE_CONWAY;
    return !overrides->rule_name ||
           life_rule_find(overrides->rule_name,
                          &(struct life_rule_places){.folder = overrides->rules_folder}, rule,
                          error);
}

static bool refuse_state(struct life_parse *parse, struct position position, uint64_t state,
                         unsigned states)
{
    return error_at(parse->error, position,
                    _("a cell is in state %ju, but the rule's states go from 0 to %u"),
                    (uintmax_t)state, states - 1);
}

bool life_parse_state(struct life_parse *parse, const struct line *line, const char *at,
                      uint64_t state)
{
    if (state >= LIFE_STATES_MAX)
        return refuse_state(parse, line_position(line, at), state, LIFE_STATES_MAX);
    if (state > parse->highest_state) {
        parse->highest_state = (unsigned)state;
        parse->highest_position = line_position(line, at);
    }
    return true;
}

struct life_tree *life_parse_bit(struct life_parse *parse, unsigned bit)
{
    if (bit > 0 && !parse->higher[bit - 1])
        parse->higher[bit - 1] = life_tree_new();
    return bit > 0 ? parse->higher[bit - 1] : life_parse_tree(parse);
}

bool life_parse_add_states(struct life_parse *parse, int64_t x, int64_t y, uint64_t length,
                           unsigned state)
{
    bool added = state % 2 == 0 || life_parse_add_run(parse, x, y, length);
    for (unsigned bit = 1; added && state >> bit; bit++)
        added = !(state >> bit & 1) ||
                life_tree_add_run(life_parse_bit(parse, bit), x, y, length, parse->error);
    return added;
}

bool life_parse_add_higher(struct life_parse *parse, int64_t x, int64_t y, unsigned bit,
                           uint64_t cells)
{
    if (!cells)
        return true;
    const struct life_board strip = {64 - (size_t)__builtin_clzll(cells), 1, 1, &cells, 1};
    return life_tree_add_board(life_parse_bit(parse, bit), x, y, &strip, parse->error);
}

bool life_parse_shift(struct life_parse *parse, int64_t dx, int64_t dy)
{
    bool moved = !parse->tree || life_tree_move(parse->tree, 0, 0, dx, dy, parse->error);
    for (size_t i = 0; moved && i < COUNT_OF(parse->higher); i++)
        moved = !parse->higher[i] || life_tree_move(parse->higher[i], 0, 0, dx, dy, parse->error);
    return moved;
}

/* The user's rule, or else the text's. */
static bool find_rule(struct life_parse *parse, struct life_rule *rule)
{
    const struct life_overrides *overrides = parse->overrides;
    const char *name = overrides->has_rule           ? overrides->rule_name
                       : parse->rule_name.length > 0 ? buffer_string(&parse->rule_name)
                                                     : NULL;
    *rule = overrides->has_rule ? overrides->rule : parse->rule;
    if (parse->rule_text.length > LIFE_RULE_FILE_BYTES_MAX)
        return error_at(parse->error, parse->rule_text_start,
                        _("the rule passes the limit of 64 MiB"));
    const struct life_rule_places places = {
        parse->rule_text.length > 0 ? buffer_string(&parse->rule_text) : NULL,
        parse->rule_text_start, reader_position(parse->source->reader).file,
        overrides->rules_folder};
    if (name && !life_rule_find(name, &places, rule, parse->error)) {
        if (!parse->error->position.file && !overrides->has_rule)
            parse->error->position = parse->rule_position;
        return false;
    }
    if (places.text && !(rule->file && rule->file->followed_pattern))
        parse->source->left_out = N_("its rule");
    return true;
}

static bool check_states(struct life_parse *parse, const struct life_rule *rule)
{
    /* Under a two-state rule of the user's, marked cells are simply alive or dead. */
    const bool drops_marks = life_rule_has_marks(&parse->rule) && life_rule_states(rule) == 2;
    const unsigned states = life_rule_states(drops_marks ? &parse->rule : rule);
    if (drops_marks && parse->highest_state > 1)
        parse->source->left_out = N_("its marked cells");
    return parse->highest_state < states ||
           refuse_state(parse, parse->highest_position, parse->highest_state, states);
}

static bool move_bits(struct life_parse *parse, struct life_world *world)
{
    const struct life_universe *universe = &world->universe;
    const bool is_finite = life_world_is_finite(world);
    struct life_world *bit = world->higher;
    for (struct life_tree **tree = parse->higher; bit; bit = bit->higher, tree++) {
        if (!*tree)
            continue;
        struct life_world cells = life_world_of_tree(*tree);
        struct life_rect bounds;
        /* A board's own coordinates start in its corner. */
        const int64_t x = is_finite ? life_universe_left(universe) : 0;
        const int64_t y = is_finite ? life_universe_top(universe) : 0;
        if (!life_world_shift(&cells, x, y, 0, 0, parse->error))
            return false;
        if (life_world_bounds(&cells, &bounds) && !life_universe_holds(universe, bounds))
            return error_set(parse->error, _("a live cell lies outside the universe %s"),
                             life_universe_format(universe).text);
        life_world_take_bit(bit, tree);
    }
    return true;
}

bool life_parse_close_states(struct life_parse *parse, bool read, struct life_world *world)
{
    struct life_rule rule;
    read = read && find_rule(parse, &rule) && check_states(parse, &rule) &&
           life_world_set_rule(world, rule, parse->error) && move_bits(parse, world);
    for (size_t i = 0; i < COUNT_OF(parse->higher); i++)
        life_tree_free(parse->higher[i]);
    buffer_free(&parse->rule_name);
    buffer_free(&parse->rule_text);
    return read;
}
