/* The keys and the pace of the animation. */
#include <stdlib.h>

#include "base/base.h"
#include "term/mario/private.h"
#include "term/term.h"

enum { PANEL_WIDTH = 29, SPEED_MIN = 1, SPEED_START = 2, SPEED_MAX = 32 };

static const struct term_command key_bar[] = {
    {' ', N_("Pause"), N_("Start or stop the run.")},
    {'N', N_("Step"), N_("Go one step on.")},
    {'B', N_("Back"), N_("Go one step back.")},
    {'R', N_("Replay"), N_("Watch the run again.")},
    {'<', N_("Slower"), N_("Halve the speed.")},
    {'>', N_("Faster"), N_("Double the speed.")},
    {'Q', N_("Quit"), N_("Leave the program.")},
    {TERM_ENTER, N_("Next level"), N_("Go on to the next level, if there is one.")},
};

struct player {
    struct term_mario_scene scene;
    const char *label;
    bool offer_next;
    bool paused;
    unsigned speed; /* in steps a second */
    uint64_t next_frame;
};

static void record_run(struct term_mario_scene *scene)
{
    scene->steps = memory_new(scene->level->width + 1, sizeof *scene->steps);
    struct mario_run run = mario_run_start(scene->level);
    while (mario_run_next(&run))
        scene->steps[scene->count++] = run.step;
    if (run.finished) {
        const unsigned height = scene->steps[scene->count - 1].height;
        scene->steps[scene->count++] =
            (struct mario_step){scene->level->width, height, MARIO_WALK, false};
    }
}

static bool is_over(const struct player *player)
{
    return player->scene.frame == term_mario_last_frame(&player->scene);
}

static void draw(void *context)
{
    const struct player *player = context;
    const size_t keys = COUNT_OF(key_bar) - !player->offer_next;
    const int height = term_height() - 1 - term_footer_height(key_bar, keys);
    const int split = term_width() - PANEL_WIDTH;
    term_title_bar(*player->label ? player->label : "Mario", is_over(player)  ? _("END")
                                                             : player->paused ? "PAUSE"
                                                                              : "");
    term_mario_draw_stage(&player->scene, (struct term_rect){0, 1, split, height});
    term_mario_draw_panel(&player->scene, (struct term_rect){split, 1, PANEL_WIDTH, height});
    term_hint("%s", _("# block   ^ trampoline   > speeds up   < slows down"));
    term_footer(key_bar, keys);
    if (!player->paused && !is_over(player))
        term_wake_at(player->next_frame);
}

static void go_to_step(struct player *player, size_t step)
{
    player->paused = true;
    player->scene.frame = MIN(step, player->scene.count - 1) * TERM_MARIO_FRAMES;
}

static void handle(struct player *player, int key)
{
    const size_t frame = player->scene.frame;
    if (key == 'R' || (key == ' ' && is_over(player))) {
        player->scene.frame = 0;
        player->paused = false;
    } else if (key == ' ') {
        player->paused = !player->paused;
    } else if (key == TERM_RIGHT || key == 'N' || key == TERM_WHEEL_DOWN) {
        go_to_step(player, frame / TERM_MARIO_FRAMES + 1);
    } else if (key == TERM_LEFT || key == 'B' || key == TERM_WHEEL_UP) {
        go_to_step(player, frame ? (frame - 1) / TERM_MARIO_FRAMES : 0);
    } else if (key == TERM_HOME || key == TERM_END) {
        go_to_step(player, key == TERM_END ? player->scene.count : 0);
    } else if (key == '<') {
        player->speed = MAX(player->speed / 2, SPEED_MIN);
    } else if (key == '>') {
        player->speed = MIN(player->speed * 2, SPEED_MAX);
    }
}

static uint64_t frame_time(const struct player *player)
{
    return SECOND / TERM_MARIO_FRAMES / player->speed;
}

bool term_mario_animate(const struct mario_level *level, const char *label, bool offer_next)
{
    struct player player = {.scene = {.level = level, .summary = mario_summarize(level)},
                            .label = label,
                            .offer_next = offer_next,
                            .speed = SPEED_START,
                            .next_frame = clock_now() + SECOND / 2};
    record_run(&player.scene);
    struct term_view view = {.draw = draw, .context = &player};
    term_push(&view);
    int key;
    do {
        key = term_fold_key(term_next_event().key);
        if (!player.paused && !is_over(&player) && clock_now() >= player.next_frame) {
            player.scene.frame++;
            player.next_frame = clock_now() + frame_time(&player);
        }
        handle(&player, key);
    } while (key != 'Q' && key != TERM_ESCAPE && key != TERM_STOP &&
             !(key == TERM_ENTER && offer_next));
    term_pop();
    free(player.scene.steps);
    return key == TERM_ENTER;
}
