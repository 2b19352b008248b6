#include "life/catalogue.h"

#include <string.h>

#include "base/macros.h"
#include "base/number.h"
#include "base/text.h"
#include "life/format/format.h"

const struct life_classic life_catalogue[] = {
    {"block", "still", "2o$2o!"},
    {"beehive", "still", "b2o$o2bo$b2o!"},
    {"loaf", "still", "b2o$o2bo$bobo$2bo!"},
    {"boat", "still", "2o$obo$bo!"},
    {"tub", "still", "bo$obo$bo!"},
    {"eater", "still", "2o$obo$2bo$2b2o!"},
    {"blinker", "oscillator", "3o!"},
    {"toad", "oscillator", "b3o$3o!"},
    {"beacon", "oscillator", "2o$2o$2b2o$2b2o!"},
    {"pulsar", "oscillator",
     "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$"
     "2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!"},
    {"pentadecathlon", "oscillator", "2bo4bo$2ob4ob2o$2bo4bo!"},
    {"glider", "spaceship", "bo$2bo$3o!"},
    {"lwss", "spaceship", "o2bo$4bo$o3bo$b4o!"},
    {"mwss", "spaceship", "2bo$o3bo$5bo$o4bo$b5o!"},
    {"hwss", "spaceship", "2b2o$o4bo$6bo$o5bo$b6o!"},
    {"r-pentomino", "methuselah", "b2o$2o$bo!"},
    {"diehard", "methuselah", "6bo$2o$bo3b3o!"},
    {"acorn", "methuselah", "bo$3bo$2o2b3o!"},
    {"gosper-gun", "gun",
     "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$"
     "10bo5bo7bo$11bo3bo$12b2o!"},
    {NULL, NULL, NULL},
};

static bool is_named(const struct life_classic *classic, const char *name, size_t size)
{
    const char *own = classic->name;
    for (size_t i = 0; i < size; i++) {
        if (strchr("-_ ", name[i]))
            continue;
        own += *own == '-';
        if (text_upper(name[i]) != text_upper(*own++))
            return false;
    }
    return !*own;
}

static const struct life_classic *find(const char *name, size_t size)
{
    for (const struct life_classic *classic = life_catalogue; classic->name; classic++) {
        if (is_named(classic, name, size))
            return classic;
    }
    return NULL;
}

bool life_classic_draw(const struct life_classic *classic, struct life_board *board,
                       struct error *error)
{
    struct reader *reader = reader_open_memory(classic->name, classic->rle, strlen(classic->rle));
    struct life_world world;
    bool drawn = life_read(reader, NULL, &world, NULL, error);
    reader_close(reader);
    if (drawn) {
        const struct life_rect extent = life_world_extent(&world);
        drawn = life_board_create(board, extent.width, extent.height, error);
    }
    if (drawn)
        life_world_view(&world, 0, 0, 0, board);
    life_world_free(&world);
    return drawn;
}

bool life_placement_parse(const char *text, struct life_placement *placement, struct error *error)
{
    const size_t size = strcspn(text, "@");
    const char *at = text + size;
    *placement = (struct life_placement){.classic = find(text, size), .centred = !*at};
    if (!placement->classic)
        return error_set(error, _("no pattern is named '%s'; --list shows the names"),
                         text_excerpt(text, size).text);
    return !*at++ ||
           (number_scan(&at, &placement->x) && *at++ == ',' && number_scan(&at, &placement->y) &&
            !*at) ||
           error_set(error, _("expected a column and a row from 0, as in glider@3,4, not '%s'"),
                     text_excerpt(text, strlen(text)).text);
}

static bool paste(const struct life_placement *placement, const struct life_board *pattern,
                  struct life_board *board, struct error *error)
{
    const size_t spare_x = board->width - MIN(pattern->width, board->width);
    const size_t spare_y = board->height - MIN(pattern->height, board->height);
    const uint64_t left = placement->centred ? spare_x / 2 : placement->x;
    const uint64_t top = placement->centred ? spare_y / 2 : placement->y;
    if (pattern->width > board->width || pattern->height > board->height || left > spare_x ||
        top > spare_y)
        return error_set(error,
                         _("%s is %zux%zu and does not fit at %ju,%ju on a board of %zux%zu"),
                         placement->classic->name, pattern->width, pattern->height, (uintmax_t)left,
                         (uintmax_t)top, board->width, board->height);
    for (size_t y = 0; y < pattern->height; y++) {
        for (size_t x = 0; x < pattern->width; x++) {
            if (life_board_get(pattern, x, y))
                life_board_set(board, left + x, top + y, true);
        }
    }
    return true;
}

bool life_placement_draw(const struct life_placement *placement, struct life_board *board,
                         struct error *error)
{
    struct life_board pattern;
    if (!life_classic_draw(placement->classic, &pattern, error))
        return false;
    const bool pasted = paste(placement, &pattern, board, error);
    life_board_free(&pattern);
    return pasted;
}
