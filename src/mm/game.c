#include <stdlib.h>

#include "base/base.h"
#include "mm/mm.h"

struct mm_game mm_game_start(struct mm_level level, struct mm_code secret, uint64_t now)
{
    return (struct mm_game){.level = level, .secret = secret, .started = now};
}

void mm_game_free(struct mm_game *game)
{
    free(game->turns);
    *game = (struct mm_game){0};
}

void mm_game_tick(struct mm_game *game, uint64_t now)
{
    if (game->state != MM_PLAYING)
        return;
    game->elapsed = now - game->started;
    const uint64_t allowed = game->level.seconds * SECOND;
    if (allowed && game->elapsed >= allowed) {
        game->elapsed = allowed;
        game->state = MM_OUT_OF_TIME;
    }
}

const struct mm_turn *mm_game_guess(struct mm_game *game, const struct mm_code *guess, uint64_t now)
{
    mm_game_tick(game, now);
    if (game->state != MM_PLAYING)
        return NULL;
    game->turns = memory_grow(game->turns, &game->capacity, game->count + 1, sizeof *game->turns);
    struct mm_turn *turn = &game->turns[game->count++];
    *turn = (struct mm_turn){*guess, mm_score(&game->level.space, &game->secret, guess)};
    if (mm_reply_wins(&game->level.space, turn->reply))
        game->state = MM_WON;
    else if (game->count == game->level.tries)
        game->state = MM_OUT_OF_TRIES;
    return turn;
}
