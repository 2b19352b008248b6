/* The keys, the mouse, and the pace of a run. */
#include "term/life/life.h"

#include "base/base.h"
#include "term/life/private.h"
#include "term/term.h"

#define FRAME_TIME (SECOND / 30)

static const struct term_command key_bar[] = {
    {' ', N_("Play/pause"), N_("Start or stop the run.")},
    {'N', N_("Step"), N_("Go one step on: one generation, until * doubles it.")},
    {'R', N_("Reset"), N_("Empty the board and go back to generation 0.")},
    {'A', N_("Random"), N_("Fill the board at random.")},
    {'C', N_("Ages"), N_("Colour young cells green and old ones blue.")},
    {'U', N_("Undo"), N_("Take back the last change, or the last run.")},
    {'S', N_("Save"), N_("Write the board to a file.")},
    {'+', N_("Zoom in"), N_("Zoom in on the cursor.")},
    {'-', N_("Zoom out"), N_("See more cells, and smaller.")},
    {'F', N_("Fit"), N_("Show the whole board or pattern.")},
    {'<', N_("Slower"), N_("Run fewer steps a second.")},
    {'>', N_("Faster"), N_("Run more steps a second.")},
    {'*', N_("Double"), N_("Double the number of generations in a step.")},
    {'/', N_("Halve"), N_("Halve the number of generations in a step.")},
    {'?', N_("Help"), N_("Read the rules and every key.")},
    {'Q', N_("Quit"), N_("Leave the program.")},
    {'D', N_("State"), N_("Draw with the next state; a digit chooses one at once.")},
};

static void show_help(void)
{
    term_tell(_("Help"),
              _("In Conway's Life, a live cell with 2 or 3 live neighbours lives on, a dead cell "
                "with exactly 3 is born, and every other cell is dead.\n"
                "\n"
                "Arrows, Enter     move the cursor; toggle its cell\n"
                "Click, drag       toggle a cell; draw or erase a line\n"
                "Right click       the lower cell, where a character holds two\n"
                "Space, N          play or pause; one step\n"
                "<  >              slower, faster\n"
                "*  /              double or halve the generations in a step\n"
                "+  -  wheel, F    zoom; fit the whole board\n"
                "Shift and arrows  pan; so do Home, End, Page Up and Page Down\n"
                "R, A              empty the board; fill it at random\n"
                "C                 colour by age, from green to blue\n"
                "D, 1 to 9         choose the state to draw, if the rule has several\n"
                "U                 undo a change, or a whole run\n"
                "S, Q              save; quit"));
}

static void draw(void *context)
{
    struct term_life_editor *editor = context;
    const size_t keys = COUNT_OF(key_bar) - (life_rule_states(&editor->world->rule) == 2);
    term_life_draw(editor, term_height() - term_footer_height(key_bar, keys));
    term_footer(key_bar, keys);
    if (editor->owed > 0)
        term_wake_at(clock_now());
    else if (editor->running)
        term_wake_at(editor->speed <= SECOND / FRAME_TIME ? editor->next_step
                                                          : clock_now() + FRAME_TIME / 2);
}

/* Steps that are due, for no longer than a frame. Any that are then left over are let go. */
static void keep_pace(struct term_life_editor *editor)
{
    const uint64_t start = clock_now();
    if (start > editor->next_step + SECOND / 2)
        editor->next_step = start;
    while (!editor->quitting && clock_now() < start + FRAME_TIME) {
        if (editor->owed > 0) {
            term_life_stride(editor);
        } else if (editor->running && editor->next_step <= start) {
            term_life_step(editor);
            editor->next_step += SECOND / editor->speed;
        } else {
            break;
        }
    }
}

static void change_speed(struct term_life_editor *editor, bool faster)
{
    static const unsigned speeds[] = {1, 2, 5, 10, 20, 50, 100, 200, 500, TERM_LIFE_SPEED_MAX};
    size_t i = 0;
    while (i + 1 < COUNT_OF(speeds) &&
           (faster ? speeds[i] <= editor->speed : speeds[i + 1] < editor->speed))
        i++;
    editor->speed = speeds[i];
    editor->next_step = clock_now() + SECOND / editor->speed;
}

static void move_cursor(struct term_life_editor *editor, int right, int down)
{
    editor->cursor = term_life_moved(&editor->camera, editor->world, editor->cursor, right, down);
    term_life_follow(&editor->camera, editor->world, editor->cursor);
}

/* Whenever the view moves, the cursor stays in it. */
static void keep_cursor_in_view(struct term_life_editor *editor)
{
    const struct term_life_camera *camera = &editor->camera;
    const struct term_life_point first = term_life_cell_of(camera, 0, 0);
    const struct term_life_point end = term_life_cell_of(camera, camera->columns, camera->rows);
    const struct term_life_point cell = editor->cursor;
    editor->cursor = term_life_clamp(
        editor->world, (struct term_life_point){MAX(MIN(cell.x, end.x - 1), first.x),
                                                MAX(MIN(cell.y, end.y - 1), first.y)});
}

static void pan(struct term_life_editor *editor, int right, int down)
{
    struct term_life_camera *camera = &editor->camera;
    term_life_pan(camera, editor->world, right * MAX(camera->columns / 4, 1),
                  down * MAX(camera->rows / 4, 1));
}

static void handle_mouse(struct term_life_editor *editor, struct term_event event)
{
    struct term_life_camera *camera = &editor->camera;
    const bool dragged = event.key == TERM_DRAG || event.key == TERM_RIGHT_DRAG;
    const bool lower = event.key == TERM_RIGHT_CLICK || event.key == TERM_RIGHT_DRAG;
    const int size = term_life_dot_size(camera);
    const int row = (2 * (event.y - camera->place.y) + lower) / size;
    editor->stroking &= dragged;
    if (event.key == TERM_HOVER || !term_rect_holds(camera->place, event.x, event.y) ||
        row >= camera->rows)
        return;
    const struct term_life_point cell = term_life_clamp(
        editor->world, term_life_cell_of(camera, (event.x - camera->place.x) / size, row));
    if (dragged) {
        term_life_stroke(editor, cell);
        return;
    }
    editor->cursor = cell;
    if (event.key == TERM_WHEEL_UP || event.key == TERM_WHEEL_DOWN)
        term_life_zoom(camera, editor->world, event.key == TERM_WHEEL_UP ? 1 : -1, cell);
    else
        term_life_toggle(editor);
}

static bool handle_view_key(struct term_life_editor *editor, int key)
{
    if (key >= TERM_LEFT && key <= TERM_DOWN)
        move_cursor(editor, (key == TERM_RIGHT) - (key == TERM_LEFT),
                    (key == TERM_DOWN) - (key == TERM_UP));
    else if (key == TERM_SHIFT_LEFT || key == TERM_HOME)
        pan(editor, -1, 0);
    else if (key == TERM_SHIFT_RIGHT || key == TERM_END)
        pan(editor, 1, 0);
    else if (key == TERM_SHIFT_UP || key == TERM_PAGE_UP)
        pan(editor, 0, -1);
    else if (key == TERM_SHIFT_DOWN || key == TERM_PAGE_DOWN)
        pan(editor, 0, 1);
    else if (key == '+' || key == '=' || key == '-')
        term_life_zoom(&editor->camera, editor->world, key == '-' ? -1 : 1, editor->cursor);
    else if (key == 'F')
        term_life_fit(&editor->camera, editor->world);
    else if (key == 'C')
        editor->by_age = !editor->by_age;
    else
        return false;
    return true;
}

static void handle_key(struct term_life_editor *editor, int key)
{
    const unsigned states = life_rule_states(&editor->world->rule);
    switch (key) {
    case ' ':
        editor->running = !editor->running && editor->owed == 0;
        editor->owed = 0;
        editor->next_step = clock_now() + SECOND / editor->speed;
        break;
    case 'N':
        editor->running = false;
        term_life_step(editor);
        break;
    case '<':
    case '>':
        change_speed(editor, key == '>');
        break;
    case '*':
    case ']':
        editor->doublings += editor->doublings < TERM_LIFE_DOUBLINGS_MAX;
        break;
    case '/':
    case '[':
        editor->doublings -= editor->doublings > 0;
        break;
    case TERM_ENTER:
        term_life_toggle(editor);
        break;
    case 'R':
        term_life_reset(editor);
        break;
    case 'A':
        term_life_randomize(editor);
        break;
    case 'U':
        term_life_undo(editor);
        break;
    case 'S':
        term_life_save(editor);
        break;
    case '?':
    case 'H':
    case TERM_F1:
        term_life_pause(editor);
        show_help();
        break;
    case 'Q':
        term_life_quit(editor);
        break;
    case 'D':
        editor->pen = editor->pen % (states - 1) + 1;
        break;
    default:
        if (key > '0' && key <= '9' && (unsigned)(key - '0') < states)
            editor->pen = (unsigned)(key - '0');
        editor->quitting = key == TERM_STOP;
    }
}

bool term_life_play(struct life_world *world, const struct term_life_setup *setup)
{
    struct term_life_editor editor = {
        .setup = setup, .world = world, .pen = 1, .speed = setup->speed};
    buffer_puts(&editor.path, setup->path);
    /* Keys may come before the first frame, if the window is too small for one. */
    term_life_aim(&editor.camera, world, (struct term_rect){0, 0, term_width(), term_height()});
    editor.cursor = editor.camera.centre;

    struct term_view view = {.draw = draw, .context = &editor};
    term_push(&view);
    while (!editor.quitting) {
        const struct term_event event = term_next_event();
        if (term_is_mouse(event.key))
            handle_mouse(&editor, event);
        else if (!handle_view_key(&editor, term_fold_key(event.key)))
            handle_key(&editor, term_fold_key(event.key));
        keep_cursor_in_view(&editor);
        keep_pace(&editor);
    }
    term_pop();
    term_life_editor_free(&editor);
    return editor.unsaved;
}
