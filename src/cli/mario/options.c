#include <strings.h>

#include "cli/cli.h"
#include "cli/mario/mario.h"

const char *const mario_difficulty_names[] = {
    "1", "2", "3", "easy", "medium", "hard", "facile", "moyen", "difficile", NULL,
};

static enum mario_difficulty given;

bool mario_difficulty_parse(const char *text, struct error *error)
{
    for (unsigned i = 0; mario_difficulty_names[i]; i++) {
        if (strcasecmp(text, mario_difficulty_names[i]) == 0) {
            given = MARIO_EASY + i % MARIO_HARD;
            return true;
        }
    }
    return error_set(error, _("'%s' is not a difficulty; use 1, 2 or 3, or easy, medium or hard"),
                     text);
}

enum mario_difficulty mario_difficulty_given(void)
{
    return given;
}

bool mario_input_level(struct mario_level *level, struct reader *reader, struct error *error)
{
    static uint64_t levels_read;
    const uint64_t index = levels_read++;
    if (!mario_level_read(level, reader, error))
        return false;
    if (mario_level_undrawn(level) > 0) {
        struct random random = random_start(seed_choose(TELL_UNLESS_GIVEN), index);
        mario_level_draw(level, &random);
    }
    mario_level_warn_floating(level);
    return true;
}
