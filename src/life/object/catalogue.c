/* The patterns that have a name. Their names and cells are a promise to users: only add to them. */
#include <stdlib.h>
#include <string.h>

#include "life/format/format.h"
#include "life/object/object.h"

const struct life_classic life_catalogue[] = {
    {"block", "xs4_33", .rle = "2o$2o!"},
    {"beehive", "xs6_696", .rle = "b2o$o2bo$b2o!"},
    {"loaf", "xs7_2596", .rle = "b2o$o2bo$bobo$2bo!"},
    {"boat", "xs5_253", .rle = "2o$obo$bo!"},
    {"tub", "xs4_252", .rle = "bo$obo$bo!"},
    {"eater 1", "xs7_178c", .rle = "2o$obo$2bo$2b2o!", .short_name = "eater"},
    {"blinker", "xp2_7", .rle = "3o!"},
    {"toad", "xp2_7e", .rle = "b3o$3o!"},
    {"beacon", "xp2_318c", .rle = "2o$2o$2b2o$2b2o!"},
    {"pulsar", "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401",
     .rle = "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$"
            "2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!"},
    {"pentadecathlon", "xp15_4r4z4r4", .rle = "2bo4bo$2ob4ob2o$2bo4bo!"},
    {"glider", "xq4_153", .rle = "bo$2bo$3o!"},
    {"lightweight spaceship", "xq4_6frc", .rle = "o2bo$4bo$o3bo$b4o!", .short_name = "lwss"},
    {"middleweight spaceship", "xq4_27dee6", .rle = "2bo$o3bo$5bo$o4bo$b5o!", .short_name = "mwss"},
    {"heavyweight spaceship", "xq4_27deee6", .rle = "2b2o$o4bo$6bo$o5bo$b6o!",
     .short_name = "hwss"},
    {"r-pentomino", .kind = "methuselah", .rle = "b2o$2o$bo!"},
    {"diehard", .kind = "methuselah", .rle = "6bo$2o$bo3b3o!"},
    {"acorn", .kind = "methuselah", .rle = "bo$3bo$2o2b3o!"},
    {"gosper-gun", .kind = "gun",
     .rle = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$"
            "10bo5bo7bo$11bo3bo$12b2o!"},

    /* The rest of Catagolue's hundred commonest objects, in its order, and a few rarer ones. */
    {"ship", .code = "xs6_356"},
    {"pond", .code = "xs8_6996"},
    {"long boat", .code = "xs7_25ac"},
    {"ship-tie", .code = "xs12_g8o653z11"},
    {"barge", .code = "xs6_25a4"},
    {"half-bakery", .code = "xs14_g88m952z121"},
    {"mango", .code = "xs8_69ic"},
    {"long barge", .code = "xs8_25ak8"},
    {"aircraft carrier", .code = "xs6_39c"},
    {"paperclip", .code = "xs14_69bqic"},
    {"long ship", .code = "xs8_35ac"},
    {"integral sign", .code = "xs9_31ego"},
    {"shillelagh", .code = "xs8_3pm"},
    {"boat-tie", .code = "xs10_g8o652z01"},
    {"snake", .code = "xs6_bd"},
    {"big S", .code = "xs14_g88b96z123"},
    {"bi-pond", .code = "xs16_g88m996z1221"},
    {"trans-boat with tail", .code = "xs9_178ko"},
    {"boat-ship-tie", .code = "xs11_g8o652z11"},
    {"hat", .code = "xs9_4aar"},
    {"very long ship", .code = "xs10_35ako"},
    {"very long boat", .code = "xs9_25ako"},
    {"tub with tail", .code = "xs8_178k8"},
    {"table on table", .code = "xs12_raar"},
    {"dead spark coil", .code = "xs18_rhe0ehr"},
    {"canoe", .code = "xs8_312ko"},
    {"beehive and dock", .code = "xs16_j1u0696z11"},
    {"cis-mirrored R-bee", .code = "xs14_6970796"},
    {"moose antlers", .code = "xs15_354cgc453"},
    {"block on table", .code = "xs10_32qr"},
    {"block and dock", .code = "xs14_j1u066z11"},
    {"scorpion", .code = "xs16_69egmiczx1"},
    {"beehive with tail", .code = "xs10_178kk8"},
    {"twin hat", .code = "xs17_2ege1ege2"},
    {"loop", .code = "xs10_69ar"},
    {"long snake", .code = "xs7_3lo"},
    {"fourteener", .code = "xs14_69bo8a6"},
    {"bookends", .code = "xs14_39e0e93"},
    {"cis-boat with tail", .code = "xs9_178kc"},
    {"cis-rotated hook", .code = "xs14_6is079c"},
    {"elevener", .code = "xs11_g0s453z11"},
    {"mirrored dock", .code = "xs20_3lkkl3z32w23"},
    {"block and cap", .code = "xs12_330f96"},
    {"trans-loaf with tail", .code = "xs11_ggm952z1"},
    {"cis-shillelagh", .code = "xs10_358gkc"},
    {"trans-mirrored R-bee", .code = "xs14_69e0eic"},
    {"clock", .code = "xp2_2a54"},
    {"trans-block and long hook", .code = "xs12_330fho"},
    {"integral with tub", .code = "xs10_g0s252z11"},
    {"carrier siamese snake", .code = "xs10_0drz32"},
    {"trans-hook and R-bee", .code = "xs14_39e0eic"},
    {"eater siamese eater", .code = "xs12_178c453"},
    {"block and two tails", .code = "xs12_178br"},
    {"cis-boat and dock", .code = "xs15_j1u06a4z11"},
    {"cis-block and long hook", .code = "xs12_3hu066"},
    {"very long snake", .code = "xs8_31248c"},
    {"boat with long tail", .code = "xs10_3215ac"},
    {"long shillelagh", .code = "xs9_312453"},
    {"beehive at loaf", .code = "xs13_g88m96z121"},
    {"trans-R-bee and R-loaf", .code = "xs15_259e0eic"},
    {"long integral", .code = "xs10_3542ac"},
    {"tub with long tail", .code = "xs9_25a84c"},
    {"cis-hook and R-bee", .code = "xs14_39e0e96"},
    {"hook with tail", .code = "xs8_32qk"},
    {"loaf siamese loaf", .code = "xs11_69lic"},
    {"long canoe", .code = "xs9_g0g853z11"},
    {"11-loop", .code = "xs11_178jd"},
    {"ortho-loaf and table", .code = "xs13_4a960ui"},
    {"cis-loaf with tail", .code = "xs11_178kic"},
    {"symmetric scorpion", .code = "xs16_69bob96"},
    {"claw with tail", .code = "xs10_1784ko"},
    {"bee hat", .code = "xs15_3lkm96z01"},
    {"cis-mirrored R-mango", .code = "xs18_69is0si96"},
    {"trans-rotated R-bee", .code = "xs14_g8o0e96z121"},
    {"cis-mirrored R-loaf", .code = "xs16_259e0e952"},
    {"r-bee and snake", .code = "xs13_69e0mq"},
    {"eater on boat", .code = "xs12_256o8a6"},
    {"snorkel loop", .code = "xs12_2egm93"},
    {"beehive and table", .code = "xs12_6960ui"},
    {"cis-boat and table", .code = "xs11_2530f9"},
    {"trans-barge with tail", .code = "xs10_ggka52z1"},
    {"trans-boat and dock", .code = "xs15_3lk453z121"},
    {"beehive and cap", .code = "xs14_6960uic"},
    {"beehive at beehive", .code = "xs12_o4q552z01"},
    {"ship on long boat", .code = "xs13_0g8o653z121"},
    {"bipole", .code = "xp2_31ago"},
    {"quadpole", .code = "xp2_0g0k053z32"},
    {"spark coil", .code = "xp2_rhewehr"},
    {"jam", .code = "xp3_695qc8zx33"},
    {"mold", .code = "xp4_37bkic"},
    {"unix", .code = "xp6_ccb7w66z066"},
    {"figure eight", .code = "xp8_gk2gb3z11"},
    {"tumbler", .code = "xp14_j9d0d9j"},
    {"trans-queen bee shuttle", .code = "xp30_w33z8kqrqk8zzzx33"},
    {"cis-queen bee shuttle", .code = "xp30_w33z8kqrqk8zzzw33"},
    {"loafer", .code = "xq7_3nw17862z6952"},
    {"nothing", .code = "xs0_0"},
    {0},
};

const char *life_name_of(const char *code)
{
    const struct life_classic *classic = life_catalogue;
    while (classic->name && (!classic->code || strcmp(classic->code, code) != 0))
        classic++;
    return classic->name;
}

const char *life_classic_kind(const struct life_classic *classic)
{
    if (!classic->code)
        return classic->kind;
    return classic->code[1] == 's' ? "still" : classic->code[1] == 'p' ? "oscillator" : "spaceship";
}

bool life_classic_draw(const struct life_classic *classic, struct life_board *board,
                       struct error *error)
{
    if (!classic->rle)
        return life_apgcode_decode(classic->code, board, error);
    struct reader *reader = reader_open_memory(classic->name, classic->rle, strlen(classic->rle));
    struct life_world world;
    *board = (struct life_board){0};
    const bool drawn =
        life_read(reader, NULL, &world, NULL, error) && life_world_as_board(&world, board, error);
    reader_close(reader);
    life_world_free(&world);
    return drawn;
}

static bool is_same_name(const char *known, const char *typed)
{
    static const char gaps[] = "-_ ";
    for (; known; known++, typed++) {
        known += strspn(known, gaps);
        typed += strspn(typed, gaps);
        if (!*known || text_upper(*known) != text_upper(*typed))
            return !*known && !*typed;
    }
    return false;
}

bool life_placement_find(const char *name, struct life_placement *placement, struct error *error)
{
    for (const struct life_classic *classic = life_catalogue; classic->name; classic++) {
        if (is_same_name(classic->name, name) || is_same_name(classic->short_name, name)) {
            const char *shown = classic->short_name ? classic->short_name : classic->name;
            placement->name = text_excerpt(shown, strlen(shown));
            return life_classic_draw(classic, &placement->cells, error);
        }
    }
    placement->name = text_excerpt(name, strlen(name));
    if (life_apgcode_opens(name))
        return life_apgcode_decode(name, &placement->cells, error);
    error_describe(error, NOWHERE, _("no pattern is named '%s'"), placement->name.text);
    return error_suggest(error, LIFE_LIST_PATTERNS);
}

bool life_placement_draw(const struct life_placement *placement, struct life_rect area,
                         struct life_world *world, struct error *error)
{
    const struct life_board *cells = &placement->cells;
    struct life_rect place = {placement->x, placement->y, cells->width, cells->height};
    if (placement->centred) {
        place.x = (int64_t)(area.width - MIN(cells->width, area.width)) / 2;
        place.y = (int64_t)(area.height - MIN(cells->height, area.height)) / 2;
    }
    if (life_world_is_finite(world) && !life_universe_holds(&world->universe, place))
        return error_set(error,
                         _("%s is %zux%zu and does not fit at %jd,%jd on a board of %jux%ju"),
                         placement->name.text, cells->width, cells->height, (intmax_t)place.x,
                         (intmax_t)place.y, (uintmax_t)area.width, (uintmax_t)area.height);
    return life_world_add_board(world, place.x, place.y, cells, error);
}
