#include "base/base.h"
#include "term/mario/private.h"

enum { SUMMARY_HEIGHT = 9 };

static void draw_trace(const struct term_mario_scene *scene, struct term_rect room)
{
    static const char *const actions[] = {
        [MARIO_START] = N_("start"),     [MARIO_WALK] = N_("walk"), [MARIO_CLIMB] = N_("climb"),
        [MARIO_LEAP] = N_("leap"),       [MARIO_HOLE] = N_("hole"), [MARIO_WALL] = N_("wall"),
        [MARIO_DESCEND] = N_("descend"),
    };
    term_frame(room, TERM_QUIET, _("Trace"));
    term_put(room.x + 2, room.y + 1, TERM_QUIET, _("col.  ht. action"));
    const size_t made =
        MIN(scene->frame / TERM_MARIO_FRAMES + 1, scene->count - scene->summary.finished);
    const size_t shown = MIN(made, (size_t)MAX(room.height - 3, 0));
    for (size_t row = 0; row < shown; row++) {
        const struct mario_step *step = &scene->steps[made - shown + row];
        const struct term_style style =
            row + 1 == shown ? TERM_BOLD(TERM_YELLOW, TERM_BACKGROUND) : TERM_PLAIN;
        char text[64];
        snprintf(text, sizeof text, "%5zu %4u %s%s", step->column, step->height,
                 _(actions[step->action]), step->sprint ? "-sprint" : "");
        term_put_within(room.x + 1, room.y + 2 + (int)row, room.width - 2, style, text);
    }
}

static void draw_outcome(const struct term_mario_scene *scene, int x, int y)
{
    const struct mario_summary *summary = &scene->summary;
    if (scene->frame < term_mario_last_frame(scene))
        term_put(x, y, TERM_QUIET, _("On his way…"));
    else if (summary->finished)
        term_put(x, y, TERM_BOLD(TERM_LIME, TERM_BACKGROUND), _("Mario finished!"));
    else
        term_put(x, y, TERM_BOLD(TERM_ORANGE, TERM_BACKGROUND),
                 summary->last.action == MARIO_WALL ? _("Stopped by a wall")
                                                    : _("Fell into a hole"));
}

static void draw_summary(const struct term_mario_scene *scene, struct term_rect room)
{
    const struct mario_summary *summary = &scene->summary;
    const struct {
        const char *label;
        size_t number;
    } rows[] = {
        {_("Columns"), summary->columns}, {_("Heights"), summary->heights},
        {_("Climbs"), summary->climbs},   {_("Descents"), summary->descents},
        {_("Sprints"), summary->sprints}, {_("Holes"), summary->holes},
    };
    term_frame(room, TERM_QUIET, _("Summary"));
    draw_outcome(scene, room.x + 2, room.y + 1);
    for (int i = 0; i < (int)COUNT_OF(rows); i++) {
        term_put(room.x + 2, room.y + 2 + i, TERM_PLAIN, rows[i].label);
        term_print(room.x + room.width - 10, room.y + 2 + i, TERM_STRONG, "%8zu", rows[i].number);
    }
}

void term_mario_draw_panel(const struct term_mario_scene *scene, struct term_rect room)
{
    const int trace_height = MAX(room.height - SUMMARY_HEIGHT, 0);
    if (trace_height >= 4)
        draw_trace(scene, (struct term_rect){room.x, room.y, room.width, trace_height});
    draw_summary(scene,
                 (struct term_rect){room.x, room.y + trace_height, room.width, SUMMARY_HEIGHT});
}
