#include "judge/life/private.h"

#include "base/base.h"

static struct life_board step_many(const struct judge_life_model *model,
                                   const struct life_board *input)
{
    struct life_board board = judge_life_copy(input);
    for (unsigned i = 0; i < model->variant; i++) {
        const struct life_board next = judge_life_step(model, &board, &board);
        life_board_free(&board);
        board = next;
    }
    return board;
}

/* The bits of `variant` for aliased rows. */
enum {
    KEEPS_ON_DEATH = 1, /* no 0 is written when a cell dies */
    KEEPS_ON_DEAD = 2,  /* nor when it stays dead */
    ALIASED_INPUT = 4,  /* the input is read into such a grid too */
};

/* Makes `board` what is left when its rows are written in turn into one shared list. */
static void alias(const struct judge_life_model *model, struct life_board *board,
                  const struct life_board *before)
{
    const bool turned = model->by_columns;
    const size_t lists = turned ? board->width : board->height;
    for (size_t place = 0; place < (turned ? board->height : board->width); place++) {
        bool shared = false;
        for (size_t list = 0; list < lists; list++) {
            const size_t x = turned ? list : place, y = turned ? place : list;
            const unsigned keeps = life_board_get(before, x, y) ? KEEPS_ON_DEATH : KEEPS_ON_DEAD;
            shared = life_board_get(board, x, y) || (shared && (model->variant & keeps));
        }
        for (size_t list = 0; list < lists; list++)
            life_board_set(board, turned ? list : place, turned ? place : list, shared);
    }
}

static struct life_board step_aliased(const struct judge_life_model *model,
                                      const struct life_board *input)
{
    struct life_board read = judge_life_copy(input);
    if (model->variant & ALIASED_INPUT)
        alias(model, &read, input);
    struct life_board next = judge_life_step(model, &read, &read);
    /* A program that aliases its input may still build the next grid well. */
    if (model->variant != (ALIASED_INPUT | KEEPS_ON_DEATH) &&
        model->variant != (ALIASED_INPUT | KEEPS_ON_DEAD))
        alias(model, &next, &read);
    life_board_free(&read);
    return next;
}

/* A program can swap the indices, as in grid[x][y], or the width and the height, or both. */
enum view { AS_IS = 0, INDICES = 1, SIZES = 2, TRANSPOSED = INDICES | SIZES };

/* A board as such a program sees it, in a language where reading past the end gives 0. */
static struct life_board view_of(const struct life_board *board, enum view view)
{
    struct life_board seen = view & SIZES ? judge_life_board(board->height, board->width)
                                          : judge_life_board(board->width, board->height);
    for (size_t y = 0; y < seen.height; y++) {
        for (size_t x = 0; x < seen.width; x++) {
            const size_t column = view & INDICES ? y : x, row = view & INDICES ? x : y;
            if (column < board->width && row < board->height)
                life_board_set(&seen, x, y, life_board_get(board, column, row));
        }
    }
    return seen;
}

static struct life_board step_swapped(const struct judge_life_model *model,
                                      const struct life_board *input)
{
    /* Which part of the program is confused: reading a cell, counting around it, or writing it. */
    static const struct {
        enum view cells, around, written;
    } ways[] = {
        {AS_IS, AS_IS, TRANSPOSED}, {SIZES, SIZES, AS_IS},      {AS_IS, SIZES, AS_IS},
        {AS_IS, INDICES, AS_IS},    {AS_IS, TRANSPOSED, AS_IS}, {INDICES, AS_IS, AS_IS},
        {INDICES, INDICES, AS_IS},  {AS_IS, AS_IS, INDICES},
    };
    struct life_board cells = view_of(input, ways[model->variant].cells);
    struct life_board around = view_of(input, ways[model->variant].around);
    struct life_board next = judge_life_step(model, &cells, &around);
    const struct life_board written = view_of(&next, ways[model->variant].written);
    life_board_free(&cells);
    life_board_free(&around);
    life_board_free(&next);
    return written;
}

static const char *const places[] = {
    N_("top-left"), N_("top"),         N_("top-right"), N_("left"),         NULL,
    N_("right"),    N_("bottom-left"), N_("bottom"),    N_("bottom-right"),
};

static void advise_on_neighbours(const char *opening, unsigned which, struct finding *finding)
{
    static const char *const offsets[] = {" - 1", "", " + 1"};
    finding_advise(finding, "%s", opening);
    for (int i = 0; i < 9; i++) {
        if (which >> i & 1)
            finding_advise(finding, _(" %s: grid[y%s][x%s]"), _(places[i]), offsets[i / 3],
                           offsets[i % 3]);
    }
}

static void explain_neighbours(const struct judge_life_model *model, struct buffer *detail,
                               struct finding *finding)
{
    for (int i = 0; i < 9; i++) {
        if (model->skipped >> i & 1)
            buffer_printf(detail, "%s%s", detail->length ? " " : "", places[i]);
    }
    advise_on_neighbours(_("A cell has eight neighbours, and the program never counts:"),
                         model->skipped, finding);
    if (model->doubled)
        advise_on_neighbours(_("Instead, it counts this one twice:"), model->doubled, finding);
}

static void list_counts(struct buffer *text, unsigned counts)
{
    for (unsigned count = 0; count <= 8; count++) {
        if (counts >> count & 1)
            buffer_printf(text, "%s%u", text->length ? ", " : "", count);
    }
    if (!counts)
        buffer_puts(text, _("no number"));
}

static void compare_counts(const char *event, unsigned used, unsigned right,
                           struct finding *finding)
{
    struct buffer got = {0}, expected = {0};
    list_counts(&got, used);
    list_counts(&expected, right);
    if (used != right)
        finding_advise(finding, _(" %s: %s instead of %s"), event, buffer_string(&got),
                       buffer_string(&expected));
    buffer_free(&got);
    buffer_free(&expected);
}

static void explain_rule(const struct judge_life_model *model, struct buffer *detail,
                         struct finding *finding)
{
    const struct life_counts used = model->rule;
    struct life_counts right;
    life_rule_counts(&model->task->rule, &right);
    buffer_puts(detail, life_rule_format(life_rule_of_counts(used)).text);
    finding_advise(finding,
                   _("The program follows the rule %s instead of %s. Check the conditions that "
                     "compare the number of neighbours:"),
                   life_rule_format(life_rule_of_counts(used)).text,
                   life_rule_format(model->task->rule).text);
    compare_counts(_("a dead cell is born with"), used.birth, right.birth, finding);
    compare_counts(_("a live cell survives with"), used.survival, right.survival, finding);
    if (!used.survival && right.survival)
        finding_advise(finding, _("The new grid starts out dead, so a cell that survives must be "
                                  "written into it too. Also check that a cell is compared with a "
                                  "value of its own type: 1 is not '1'."));
}

static void explain_generations(const struct judge_life_model *model, struct buffer *detail,
                                struct finding *finding)
{
    const unsigned count = model->variant;
    buffer_printf(detail, "%u generations", count);
    if (count == 0)
        finding_advise(finding, _("The program gives back the grid unchanged. Return the new grid, "
                                  "not the old one, and keep what the function returns:\n"
                                  " grid = next_step(grid)"));
    else if (model->task->skipped)
        finding_advise(finding, _("The program's step is right, but it takes %u instead of %ju."),
                       count, (uintmax_t)model->task->skipped + 1);
    else
        finding_advise(finding,
                       _("The program moves on by %u generations instead of one. Its step is "
                         "right: call it only once."),
                       count);
}

const struct judge_life_mistake judge_life_flaws[JUDGE_FLAWS] = {
    [JUDGE_FLAW_GENERATIONS] = {"wrong-generation", .variants = 3, .step = step_many,
                                .explain = explain_generations},
    [JUDGE_FLAW_COUNTS_SELF] =
        {"counts-self",
         N_("The program counts a live cell among its own neighbours. In the "
            "loop over dx and dy, skip the cell itself:\n"
            " if dx == 0 and dy == 0: continue"),
         .variants = 1},
    [JUDGE_FLAW_IN_PLACE] =
        {"in-place",
         N_("The program changes the grid while it is still counting, so later cells "
            "see neighbours that have already changed. Count in the old grid, and "
            "write into a new one. Neither `new = grid` nor `grid.copy()` makes new "
            "rows; this does:\n new = [[0] * width for y in range(height)]"),
         .variants = 1, .either_order = true},
    [JUDGE_FLAW_ALIASED] =
        {"aliased-rows",
         N_("All the rows of a grid are one and the same list, so writing to one writes "
            "to all. That is what `[[0] * width] * height` makes. Build each row "
            "afresh:\n new = [[0] * width for y in range(height)]"),
         .variants = 8, .either_order = true, .step = step_aliased},
    [JUDGE_FLAW_TRANSPOSED] = {"transposed",
                               N_("The new grid is right, but its rows have become its columns. "
                                  "Write each cell at the place where it was read, and build the "
                                  "grid with the loop over y outside:\n new[y][x] = ..."),
                               .variants = 1, .step = step_swapped},
    [JUDGE_FLAW_SWAPPED] =
        {"swapped-axes",
         N_("The program mixes up rows and columns. The row comes first, y goes with "
            "the height and x with the width. Check each index, loop and modulo, and "
            "the order of the arguments in each call:\n"
            " height = len(grid); width = len(grid[0]); cell = grid[y][x]"),
         .variants = 8, .step = step_swapped},
    [JUDGE_FLAW_NEIGHBOURS] = {"missing-neighbour",
                               N_("Let dx and dy each run through -1, 0 and 1, as range(-1, 2) "
                                  "does, and skip only the case where both are 0."),
                               .explain = explain_neighbours},
    [JUDGE_FLAW_RULE] = {"wrong-rule", .explain = explain_rule},
};

static const struct {
    const char *name, *cause;
} edges[] = {
    [JUDGE_EDGES_DEAD] = {"no-wrap",
                          N_("The program takes everything beyond an edge for dead. (If that "
                             "is what was asked, check it with --topology box.)")},
    [JUDGE_EDGES_HALF] = {"half-wrap",
                          N_("The program wraps at the top and left edges, but not at the "
                             "bottom and right ones. In Python, index -1 quietly means the "
                             "last item, while an index past the end is an error.")},
    [JUDGE_EDGES_TORUS] = {NULL, N_("The program joins opposite edges. (If that is what was asked, "
                                    "check it with --topology torus.)")},
    [JUDGE_EDGES_SIDES] = {NULL, N_("The program joins the left and right edges, but not the top "
                                    "and the bottom.")},
    [JUDGE_EDGES_ENDS] = {NULL, N_("The program joins the top and bottom edges, but not the left "
                                   "and the right.")},
    [JUDGE_EDGES_UNTOUCHED] = {"uncomputed-border",
                               N_("The program never computes the cells of the border. Its "
                                  "loops must cover every row and every column.")},
};

struct life_board judge_life_predict(const struct judge_life_model *model,
                                     const struct life_board *input)
{
    if ((model->crashes_if_wide && input->width > input->height) ||
        (model->crashes_if_tall && input->width < input->height))
        return (struct life_board){0};
    const struct judge_life_mistake *flaw = &judge_life_flaws[model->flaw];
    const uint64_t steps = model->flaw == JUDGE_FLAW_GENERATIONS ? 1 : 1 + model->task->skipped;
    struct life_board board = judge_life_copy(input);
    for (uint64_t i = 0; i < steps && board.width; i++) {
        struct life_board before = board;
        board = flaw->step ? flaw->step(model, &before) : judge_life_step(model, &before, &before);
        life_board_free(&before);
    }
    return board;
}

void judge_life_advise_on_edges(const struct judge_life_task *task, struct finding *finding)
{
    if (task->universe.topology == LIFE_BOX)
        finding_advise(finding, _("In a box, everything beyond an edge is dead. Count a neighbour "
                                  "only if:\n 0 <= x + dx < width and 0 <= y + dy < height"));
    else if (task->universe.topology == LIFE_TORUS)
        finding_advise(finding, _("The grid wraps around: the last column touches the first, and "
                                  "the last row touches the first. Find each neighbour with a "
                                  "modulo:\n grid[(y + dy) %% height][(x + dx) %% width]"));
}

void judge_life_explain_model(const struct judge_life_model *model, struct finding *finding)
{
    const struct judge_life_mistake *flaw = &judge_life_flaws[model->flaw];
    const size_t edge = MIN(model->edges, JUDGE_EDGES_UNTOUCHED);
    if (edge && model->flaw)
        finding_advise(finding, _("No single mistake explains the answers, but two together do."));
    else
        finding->mistake = edge ? edges[edge].name : flaw->name;
    if (edge) {
        finding_advise(finding, "%s", _(edges[edge].cause));
        judge_life_advise_on_edges(model->task, finding);
    }
    struct buffer detail = {0};
    if (model->flaw == JUDGE_FLAW_IN_PLACE)
        buffer_puts(&detail, model->by_columns ? "column by column" : "row by row");
    if (flaw->explain)
        flaw->explain(model, &detail, finding);
    if (flaw->cure)
        finding_advise(finding, "%s", _(flaw->cure));
    if (finding->mistake && finding->detail.length == 0)
        buffer_puts(&finding->detail, buffer_string(&detail));
    buffer_free(&detail);
}
