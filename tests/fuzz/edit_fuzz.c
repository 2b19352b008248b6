/*
 * The values of life-edit's options and of life-gen's --pattern. The input is a universe, a pattern
 * to place in it, then edits such as move=3,4, all separated by spaces.
 */
#include <string.h>

#include "base/base.h"
#include "cli/life/life.h"
#include "fuzz.h"
#include "life/edit/edit.h"
#include "life/life.h"

/* Larger boards only take longer. */
enum { SIDE_MAX = 200 };

static bool is_small(const struct life_universe *universe)
{
    return MAX(universe->width, universe->height) <= SIDE_MAX;
}

static bool start(const char *suffix, const char *pattern, struct life_edit *edit)
{
    struct life_universe universe;
    struct life_placement placement = {0};
    struct life_world world = {0};
    struct error error;
    const struct life_universe board = {.width = 20, .height = 12};
    const bool started =
        pattern && *suffix == ':' && life_universe_parse(suffix, &universe, &error) &&
        is_small(&universe) && life_placement_find(pattern, &placement, &error) &&
        life_world_create(&world, board, &error) &&
        life_placement_draw(&placement, life_world_extent(&world), &world, &error) &&
        life_world_move(&world, universe, &error) && life_edit_open(edit, &world, &error);
    life_board_free(&placement.cells);
    life_world_free(&world);
    return started;
}

/* The options that name a file are left out. */
static bool apply(char *word, struct life_edit *edit)
{
    const char *name = strsep(&word, "=");
    const struct option_spec *spec = life_edit_options;
    while (spec->name && strcmp(spec->name, name) != 0)
        spec++;
    if (!spec->name || (spec->value_name && strcmp(spec->value_name, "FILE") == 0) ||
        (spec->value_name && !spec->value_is_optional && !word))
        return false;
    const life_count before = life_world_population(&edit->cells);
    struct error error;
    const bool applied = spec->call(word, &error) && life_edits_apply(edit, &error);
    life_edits_free();
    const bool cuts = word && strcmp(name, "crop") == 0;
    fuzz_require(!applied || cuts || life_world_population(&edit->cells) == before, "%s lost cells",
                 name);
    return applied && is_small(&edit->universe);
}

void fuzz_target(const char *data, size_t size)
{
    struct buffer text = {0};
    buffer_append(&text, data, size);
    buffer_string(&text);
    char *rest = text.data;
    const char *suffix = strsep(&rest, " "), *pattern = strsep(&rest, " ");
    struct life_edit edit = {0};
    bool going = start(suffix, pattern, &edit);
    while (going && rest)
        going = apply(strsep(&rest, " \n"), &edit);
    if (going) {
        const life_count population = life_world_population(&edit.cells);
        struct life_world world = {0};
        struct life_rect frame;
        struct error error;
        fuzz_require(life_edit_finish(&edit, &world, &frame, &error), "%s", error.message);
        fuzz_require(life_world_population(&world) == population, "a cell is off the board");
        life_world_free(&world);
    }
    life_edit_free(&edit);
    buffer_free(&text);
}
