/* What a rule of more than two states does to one cell, and how each state looks. */
#include "life/life.h"

#include "life/table/table.h"

#define STATE(number) (UINT32_C(1) << (number))
#define ODD_STATES UINT32_C(0xAAAAAAAA)

/*
 * Under Generations only state 1 lives. A cell that fails to survive counts up, and then is gone.
 */
static unsigned next_generations(const struct life_rule *rule, const uint8_t cells[9])
{
    unsigned neighbourhood = 0;
    for (unsigned i = 0; i < 9; i++)
        neighbourhood |= (unsigned)(cells[i] == 1) << i;
    const unsigned own = cells[4];
    if (own <= 1 && life_rule_next(rule, neighbourhood))
        return 1;
    return own == 0 ? 0 : (own + 1) % life_rule_states(rule);
}

/* Under Super, a newborn cell takes on the kind of its live neighbours if they agree. */
static unsigned inherit(uint32_t parents)
{
    const uint32_t with_trail = STATE(9) | STATE(11), without_trail = ODD_STATES & -STATE(13);
    const uint32_t others = parents & STATE(3)   ? parents & ~STATE(3)
                            : parents & STATE(7) ? parents & ~STATE(7)
                                                 : parents;
    const uint32_t heirs = parents & STATE(3)   ? without_trail
                           : parents & STATE(7) ? with_trail
                                                : with_trail | without_trail;
    if (others & heirs && (others & (others - 1)) == 0)
        return (unsigned)__builtin_ctz(others);
    return parents && !(parents & ~(without_trail | STATE(7))) ? 13 : 1;
}

/* Under Super, the even states from 14 up are labels that fade or spread when they are touched. */
static unsigned next_label(unsigned own, uint32_t around)
{
    static const struct {
        uint32_t touched_by;
        unsigned next;
    } labels[] = {
        {UINT32_MAX, 0},                         /* 14 */
        {ODD_STATES | STATE(14), 14},            /* 16 */
        {STATE(22), 22},                         /* 18 */
        {STATE(18), 18},                         /* 20 */
        {STATE(20), 20},                         /* 22 */
        {ODD_STATES | STATE(14) | STATE(18), 18} /* 24 */
    };
    return own >= 14 && around & labels[own / 2 - 7].touched_by ? labels[own / 2 - 7].next : own;
}

/*
 * History is Super's states up to 6. The odd ones live. 2 is where a cell has died, 3 to 5 are
 * marks that stay in place, and 6 is a wall that kills the cells beside it.
 */
static unsigned next_marked(const struct life_rule *rule, const uint8_t cells[9])
{
    unsigned neighbourhood = 0;
    uint32_t around = 0; /* a bit for each state among the neighbours */
    for (unsigned i = 0; i < 9; i++) {
        neighbourhood |= (cells[i] & 1U) << i;
        around |= (LIFE_CENTRE | rule->shape) >> i & 1 ? 0 : STATE(cells[i]);
    }
    const unsigned own = cells[4];
    const bool walled = around & STATE(LIFE_WALL), lives = life_rule_next(rule, neighbourhood);
    if (walled && (own == 7 || own == 8 || own >= 13))
        return 0;
    if (own % 2)
        return lives && !walled ? own : own == 5 ? 4 : own <= 11 ? own + 1 : 0;
    if (!lives || own == LIFE_WALL)
        return next_label(own, around);
    return own == 4 || own == 8 ? own - 1 : inherit(around & ODD_STATES);
}

unsigned life_rule_next_state(const struct life_rule *rule, const uint8_t cells[9])
{
    if (rule->file)
        return life_rule_file_next(rule->file, cells);
    return life_rule_has_marks(rule) ? next_marked(rule, cells) : next_generations(rule, cells);
}

uint32_t life_color_between(uint32_t first, uint32_t last, unsigned state, unsigned states)
{
    const unsigned steps = MAX(states - 2, 1), done = state - 1;
    uint32_t color = 0;
    for (unsigned shift = 0; shift < 24; shift += 8)
        color |= ((first >> shift & 0xFF) * (steps - done) + (last >> shift & 0xFF) * done) / steps
                 << shift;
    return color;
}

unsigned life_color_distance(uint32_t a, uint32_t b)
{
    int sum = 0;
    for (unsigned shift = 0; shift < 24; shift += 8) {
        const int difference = (int)(a >> shift & 0xFF) - (int)(b >> shift & 0xFF);
        sum += difference * difference;
    }
    return (unsigned)sum;
}

bool life_rule_color(const struct life_rule *rule, unsigned state, uint32_t *color)
{
    enum { RED = 0xFF3020, YELLOW = 0xFFE040, PINK = 0xFF70C0, CYAN = 0x40E0FF, GREY = 0x50506C };
    static const uint32_t marks[] = {0, 0x4CF05A, 0x1C2C8C, 0xD8FFD8, RED, YELLOW, 0x707070};
    const unsigned states = life_rule_states(rule);
    if (rule->file && rule->file->has_color[state])
        *color = rule->file->colors[state];
    else if (state == 0 || states == 2)
        return false;
    else if (!life_rule_has_marks(rule))
        *color = life_color_between(RED, YELLOW, state, states);
    else if (state < COUNT_OF(marks))
        *color = marks[state];
    else
        *color = state % 2 ? life_color_between(PINK, CYAN, state, states) : GREY;
    return true;
}
