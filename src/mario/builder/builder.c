#include <string.h>
#include <strings.h>

#include "base/base.h"
#include "mario/builder/builder.h"

static const char *const block_words[] = {"A", "B", "C", "D", "E", "F"};
static const char *const command_words[] = {
    [MARIO_NEW_LINE] = "NL", [MARIO_FINISH] = "FIN", [MARIO_UNDO] = "U", [MARIO_NO_MOVE] = "?"};

unsigned mario_random_minimum(unsigned line_number)
{
    return line_number;
}

unsigned mario_builder_random_count(const struct mario_builder *builder)
{
    return (unsigned)__builtin_popcountll(builder->lines[builder->current].random);
}

static enum mario_outcome check_line(const struct mario_builder *builder)
{
    if (builder->lines[builder->current].length < MARIO_WIDTH_MIN)
        return MARIO_TOO_SHORT;
    if (mario_builder_random_count(builder) < mario_random_minimum(builder->current + 1))
        return MARIO_TOO_FEW_RANDOM;
    return MARIO_ACCEPTED;
}

/* What the rules say to a move. `drawn` plays no part. */
static enum mario_outcome check_move(const struct mario_builder *builder,
                                     const struct mario_move *move)
{
    const unsigned length = builder->lines[builder->current].length;
    switch (move->kind) {
    case MARIO_ADD:
        return length + move->count > MARIO_WIDTH_MAX ? MARIO_TOO_WIDE : MARIO_ACCEPTED;
    case MARIO_NEW_LINE:
        return builder->current + 1 == MARIO_HEIGHT_MAX ? MARIO_TOO_HIGH : check_line(builder);
    case MARIO_FINISH:
        return check_line(builder);
    case MARIO_UNDO:
        return length == 0 && builder->current == 0 ? MARIO_NOTHING_TO_UNDO : MARIO_ACCEPTED;
    default:
        return MARIO_INVALID;
    }
}

/* The bits of the first `count` columns. */
static uint64_t first_columns(unsigned count)
{
    return (UINT64_C(1) << count) - 1;
}

static void add(struct mario_builder_line *line, const struct mario_move *move)
{
    if (move->block == MARIO_RANDOM) {
        memcpy(line->cells + line->length, move->drawn, move->count);
        line->random |= first_columns(move->count) << line->length;
    } else {
        memset(line->cells + line->length, (int)move->block, move->count);
    }
    line->starts |= UINT64_C(1) << line->length;
    line->length += move->count;
}

static void undo(struct mario_builder *builder)
{
    struct mario_builder_line *line = &builder->lines[builder->current];
    if (line->length == 0) {
        builder->current--;
        return;
    }
    do
        line->length--;
    while (!(line->starts >> line->length & 1));
    line->starts &= first_columns(line->length);
    line->random &= first_columns(line->length);
}

enum mario_outcome mario_builder_apply(struct mario_builder *builder, const struct mario_move *move)
{
    const enum mario_outcome outcome = check_move(builder, move);
    if (outcome != MARIO_ACCEPTED)
        return outcome;
    if (move->kind == MARIO_ADD)
        add(&builder->lines[builder->current], move);
    else if (move->kind == MARIO_NEW_LINE)
        builder->current++;
    else if (move->kind == MARIO_UNDO)
        undo(builder);
    else
        builder->finished = true;
    return outcome;
}

static void explain_random(const struct mario_builder *builder, struct error *reason)
{
    const unsigned needed = mario_random_minimum(builder->current + 1);
    const unsigned placed = mario_builder_random_count(builder);
    const bool has_room =
        builder->lines[builder->current].length + needed - placed <= MARIO_WIDTH_MAX;
    error_describe(reason, NOWHERE,
                   P_("this line needs %u random block and has %u; %s",
                      "this line needs %u random blocks and has %u; %s", needed),
                   needed, placed,
                   has_room ? _("F adds some") : _("make room with U, which undoes an addition"));
}

void mario_builder_explain(const struct mario_builder *builder, enum mario_outcome outcome,
                           struct error *reason)
{
    const unsigned length = builder->lines[builder->current].length;
    if (outcome == MARIO_TOO_WIDE)
        error_describe(reason, NOWHERE,
                       _("a line has at most %d columns, and this one already has %u"),
                       MARIO_WIDTH_MAX, length);
    else if (outcome == MARIO_TOO_SHORT && length == 0 && builder->current > 0)
        error_describe(reason, NOWHERE,
                       _("this line is empty; add at least %d blocks, or take it back with U"),
                       MARIO_WIDTH_MIN);
    else if (outcome == MARIO_TOO_SHORT)
        error_describe(reason, NOWHERE, _("a line needs at least %d blocks, and this one has %u"),
                       MARIO_WIDTH_MIN, length);
    else if (outcome == MARIO_TOO_FEW_RANDOM)
        explain_random(builder, reason);
    else if (outcome == MARIO_TOO_HIGH)
        error_describe(reason, NOWHERE, _("a level has at most %d lines; FIN ends it"),
                       MARIO_HEIGHT_MAX);
    else if (outcome == MARIO_NOTHING_TO_UNDO)
        error_describe(reason, NOWHERE, _("there is nothing to undo"));
    else
        error_describe(reason, NOWHERE, _("answer A to F, NL, FIN, or U to undo"));
}

void mario_builder_export(const struct mario_builder *builder, struct mario_level *level)
{
    mario_level_clear(level);
    for (unsigned y = 0; y <= builder->current; y++)
        mario_level_add_line(level, builder->lines[y].cells, builder->lines[y].length);
    mario_level_find_tops(level);
}

const char *mario_move_word(const struct mario_move *move)
{
    return move->kind == MARIO_ADD ? block_words[move->block] : command_words[move->kind];
}

static bool is_word(const char *text, size_t size, const char *word)
{
    return size == strlen(word) && strncasecmp(text, word, size) == 0;
}

struct mario_move mario_move_parse(const char *word, size_t size)
{
    for (enum mario_block block = MARIO_BRICK; block < COUNT_OF(block_words); block++) {
        if (is_word(word, size, block_words[block]))
            return (struct mario_move){.kind = MARIO_ADD, .block = block};
    }
    enum mario_move_kind kind = MARIO_NEW_LINE;
    while (kind < MARIO_NO_MOVE && !is_word(word, size, command_words[kind]))
        kind++;
    return (struct mario_move){.kind = kind};
}
