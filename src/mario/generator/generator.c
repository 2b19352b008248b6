/*
 * The terrain is cut into lines. Random blocks that found no room on Mario's path are hidden under
 * the surface. Each line is then ended by the builder, which checks it against the assignment's
 * rules.
 *
 * What a seed produces depends on every draw in this file and on their order: never change them.
 */
#include <assert.h>

#include "base/base.h"
#include "mario/generator/private.h"

static void cut_line(struct mario_builder_line *line, const struct mario_terrain *terrain,
                     unsigned width, unsigned height)
{
    uint64_t random = 0;
    line->length = width;
    for (unsigned x = 0; x < width; x++) {
        const struct mario_stack stack = terrain->stacks[x];
        /* Looked up, because a branch here would be mispredicted half of the time. */
        const uint8_t inside_on_above[] = {MARIO_BRICK, stack.top, MARIO_EMPTY};
        line->cells[x] = inside_on_above[(height >= stack.height) + (height > stack.height)];
        random |= (uint64_t)((stack.height == height) & stack.random) << x;
    }
    line->random = random;
}

static unsigned take_any(uint8_t *columns, unsigned *count, struct random *random)
{
    const unsigned index = random_below(random, *count);
    const unsigned column = columns[index];
    columns[index] = columns[--*count];
    return column;
}

/*
 * Gives a line its missing random blocks in cells under the surface, where any draw will do. If
 * those run out, it takes cells that lie just under a drawn [ ]. Mario walks on these, so they are
 * kept as a draw of [#].
 */
static void hide_random_blocks(struct mario_builder_line *line, const struct mario_terrain *terrain,
                               const struct mario_shape *shape, unsigned height,
                               struct random *random)
{
    uint8_t covered[MARIO_WIDTH_MAX];
    uint8_t exposed[MARIO_WIDTH_MAX];
    unsigned covered_count = 0;
    unsigned exposed_count = 0;
    for (uint8_t x = 0; x < shape->width; x++) {
        const struct mario_stack stack = terrain->stacks[x];
        if (stack.height == height + 1 && stack.top == MARIO_EMPTY)
            exposed[exposed_count++] = x;
        else if (stack.height > height)
            covered[covered_count++] = x;
    }
    /* The top line's own random blocks make enough columns that are higher than this line. */
    assert(terrain->random_needed[height] <= covered_count + exposed_count);
    for (unsigned i = 0; i < terrain->random_needed[height]; i++) {
        const bool is_covered = covered_count > 0;
        const unsigned x = is_covered ? take_any(covered, &covered_count, random)
                                      : take_any(exposed, &exposed_count, random);
        line->random |= UINT64_C(1) << x;
        if (is_covered)
            line->cells[x] = (uint8_t)mario_resolve_random(shape->difficulty, random);
    }
}

static void draw_again(struct mario_builder_line *line, enum mario_difficulty difficulty,
                       struct random *random)
{
    for (unsigned x = 0; x < line->length; x++) {
        if (line->random >> x & 1)
            line->cells[x] = (uint8_t)mario_resolve_random(difficulty, random);
    }
}

static struct mario_move closing_move(bool last)
{
    return (struct mario_move){.kind = last ? MARIO_FINISH : MARIO_NEW_LINE};
}

static void close_line(struct mario_builder *builder, bool last)
{
    const struct mario_move move = closing_move(last);
    const enum mario_outcome outcome = mario_builder_apply(builder, &move);
    assert(outcome == MARIO_ACCEPTED);
    (void)outcome;
}

static void build(const struct mario_request *request, struct random *random,
                  struct mario_builder *builder)
{
    const struct mario_shape *shape = &request->shape;
    struct mario_terrain terrain;
    mario_terrain_lay(&terrain, shape, random);
    *builder = (struct mario_builder){0};
    for (unsigned height = 1; height <= shape->height; height++) {
        struct mario_builder_line *line = &builder->lines[builder->current];
        cut_line(line, &terrain, shape->width, height);
        if (terrain.random_needed[height] > 0)
            hide_random_blocks(line, &terrain, shape, height, random);
        if (request->unchecked)
            draw_again(line, shape->difficulty, random);
        close_line(builder, height == shape->height);
    }
}

bool mario_generate(const struct mario_request *request, struct random *random,
                    struct mario_builder *builder, struct mario_level *level, struct error *error)
{
    uint64_t lowest = UINT64_MAX;
    uint64_t highest = 0;
    for (unsigned tries = 0; tries < MARIO_REDRAWS_MAX; tries++) {
        build(request, random, builder);
        mario_builder_export(builder, level);
        if (request->least_score == 0 && request->most_score == UINT64_MAX)
            return true;
        const uint64_t score = mario_score(level).total;
        if (score >= request->least_score && score <= request->most_score)
            return true;
        lowest = MIN(lowest, score);
        highest = MAX(highest, score);
    }
    return error_set(error,
                     _("none of %d levels had a score in that range: they scored from %ju to "
                       "%ju; change the range, the difficulty or the size"),
                     MARIO_REDRAWS_MAX, (uintmax_t)lowest, (uintmax_t)highest);
}

static enum mario_block choice_at(const struct mario_builder_line *line, unsigned x)
{
    return line->random >> x & 1 ? MARIO_RANDOM : line->cells[x];
}

/* The longest addition that goes on with a line from column x. */
static struct mario_move addition_at(const struct mario_builder_line *line, unsigned x)
{
    struct mario_move move = {.kind = MARIO_ADD, .block = choice_at(line, x)};
    while (x < line->length && move.count < MARIO_COUNT_MAX && choice_at(line, x) == move.block)
        move.drawn[move.count++] = line->cells[x++];
    return move;
}

void mario_generator_write_turns(const struct mario_builder *builder, struct writer *log)
{
    struct mario_turn turn = {.outcome = MARIO_ACCEPTED};
    for (unsigned y = 0; y <= builder->current; y++) {
        for (unsigned x = 0; x < builder->lines[y].length; x += turn.move.count) {
            turn.move = addition_at(&builder->lines[y], x);
            mario_log_write_turn(log, &turn);
        }
        turn.move = closing_move(y == builder->current);
        mario_log_write_turn(log, &turn);
    }
}
