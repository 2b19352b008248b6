/* Saving, and not quitting on unsaved work. */
#include "term/life/private.h"

#include <string.h>
#include <unistd.h>

#include "base/base.h"
#include "term/term.h"

static bool may_write(struct term_life_editor *editor, const char *path)
{
    static const struct term_command buttons[] = {
        {'R', N_("Replace"), N_("Put the board in that file's place.")},
        {TERM_ESCAPE, N_("Cancel"), N_("Go back without changing anything.")},
    };
    if (*path == '\0' || strcmp(path, "-") == 0) {
        term_notice("%s", _("Type the name of a file."));
        return false;
    }
    return (editor->path_is_ours && strcmp(path, buffer_string(&editor->path)) == 0) ||
           access(path, F_OK) != 0 ||
           term_ask(_("This file exists"), path, buttons, COUNT_OF(buttons)) != TERM_ESCAPE;
}

static bool save_as(struct term_life_editor *editor, const char *path)
{
    struct error error;
    if (!editor->setup->save(editor->world, path, &error)) {
        term_tell_error(_("The board was not saved"), &error);
        return false;
    }
    editor->path.length = 0;
    buffer_puts(&editor->path, path);
    editor->path_is_ours = true;
    editor->unsaved = false;
    /* The file may have been the only other copy of what undo brings back. */
    for (size_t i = 0; i < editor->history_count; i++)
        editor->history[i].unsaved = true;
    term_notice(_("Saved as %s"), path);
    return true;
}

/* Asks again after a failure, until the board is saved or the user gives up. */
void term_life_save(struct term_life_editor *editor)
{
    term_life_pause(editor);
    struct buffer path = {0};
    buffer_puts(&path, buffer_string(&editor->path));
    while (term_prompt(_("Save"), _("File name (.rle, .cells or .mc picks that format):"), &path,
                       false)) {
        if (may_write(editor, buffer_string(&path)) && save_as(editor, buffer_string(&path)))
            break;
    }
    buffer_free(&path);
}

void term_life_quit(struct term_life_editor *editor)
{
    static const struct term_command buttons[] = {
        {'S', N_("Save"), N_("Save the board, then quit.")},
        {'D', N_("Discard"), N_("Quit and lose the drawing.")},
        {TERM_ESCAPE, N_("Cancel"), N_("Go back without changing anything.")},
    };
    term_life_pause(editor);
    if (editor->unsaved && !editor->setup->hands_over) {
        const int answer = term_ask(_("Save before quitting?"), _("What you drew is not saved."),
                                    buttons, COUNT_OF(buttons));
        if (answer == 'S')
            term_life_save(editor);
        else if (answer == 'D')
            editor->unsaved = false;
    }
    editor->quitting = !editor->unsaved || editor->setup->hands_over;
}
