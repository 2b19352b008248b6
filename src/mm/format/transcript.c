#include <stdlib.h>
#include <string.h>

#include "base/base.h"
#include "mm/format/format.h"

bool mm_transcript_add(struct mm_transcript *transcript, const struct mm_turn *turn,
                       const struct line *line, struct error *error)
{
    if (transcript->count == MM_TURNS_MAX)
        return error_at(error, line_position(line, NULL),
                        _("the game is longer than the limit of %d turns"), MM_TURNS_MAX);
    transcript->file = line->file;
    transcript->turns[transcript->count] = *turn;
    transcript->lines[transcript->count++] = line->number;
    return true;
}

bool mm_transcript_read(struct mm_lines *lines, struct mm_transcript *transcript,
                        struct error *error)
{
    transcript->count = 0;
    lines->has_next_game = false;
    lines->first_turn = lines->first_game = (struct excerpt){0};
    for (struct mm_turn turn; mm_lines_next(lines);) {
        if (!mm_lines_turn(lines, &turn, error))
            return false;
        if (lines->has_next_game) {
            reader_unread(lines->reader);
            break;
        }
        if (!mm_transcript_add(transcript, &turn, &lines->line, error))
            return false;
    }
    return mm_lines_check(lines, error) && mm_notation_fix_pegs(lines->notation, error);
}

struct position mm_transcript_position(const struct mm_transcript *transcript, size_t turn)
{
    return (struct position){transcript->file, transcript->lines[turn], 0};
}

struct position mm_transcript_end(const struct mm_transcript *transcript)
{
    return transcript->count ? mm_transcript_position(transcript, transcript->count - 1) : NOWHERE;
}

static bool has_secret(const struct mm_space *space, const struct mm_turn *turns, size_t count)
{
    return mm_fits_first(space, turns, count, &(struct mm_code){0});
}

/* The turn that leaves no secret, in a transcript known to have one. */
static size_t find_dead_end(const struct mm_space *space, const struct mm_turn *turns)
{
    struct mm_code secret;
    mm_fits_first(space, turns, 0, &secret);
    size_t turn = 0;
    while (mm_turn_fits(space, &turns[turn], &secret) ||
           mm_fits_first(space, turns, turn + 1, &secret))
        turn++;
    return turn;
}

/*
 * Marks a few turns that already contradict each other: each rules out the first secret that
 * those marked before it allow. No other turn can be the only wrong one. The caller frees the
 * marks.
 */
static bool *mark_conflict(const struct mm_space *space, const struct mm_turn *turns, size_t count)
{
    bool *marked = memory_new(count, sizeof *marked);
    struct mm_turn *conflict = memory_new(count, sizeof *conflict);
    struct mm_code secret;
    for (size_t size = 0; mm_fits_first(space, conflict, size, &secret); size++) {
        size_t turn = 0;
        while (mm_turn_fits(space, &turns[turn], &secret))
            turn++;
        marked[turn] = true;
        conflict[size] = turns[turn];
    }
    free(conflict);
    return marked;
}

/* Lists the lines without which a secret fits. None lies past the dead end. Returns how many. */
static size_t list_suspects(const struct mm_space *space, const struct mm_transcript *transcript,
                            size_t dead_end, struct buffer *list)
{
    const size_t others = transcript->count - 1;
    struct mm_turn *rest = memory_new(transcript->count, sizeof *rest);
    memcpy(rest, transcript->turns + 1, others * sizeof *rest);
    bool *in_conflict = mark_conflict(space, transcript->turns, dead_end + 1);
    size_t count = 0;
    for (size_t turn = 0; turn <= dead_end; turn++) {
        if (in_conflict[turn] && has_secret(space, rest, others))
            buffer_printf(list, "%s%ju", count++ ? ", " : "", (uintmax_t)transcript->lines[turn]);
        rest[turn] = transcript->turns[turn];
    }
    free(in_conflict);
    free(rest);
    return count;
}

static void describe_contradiction(const struct mm_space *space,
                                   const struct mm_transcript *transcript, struct error *error)
{
    const size_t dead_end = find_dead_end(space, transcript->turns);
    const struct position position = mm_transcript_position(transcript, dead_end);
    struct buffer list = {0};
    const size_t suspects = list_suspects(space, transcript, dead_end, &list);
    if (suspects == 0)
        error_describe(error, position,
                       _("no secret fits the replies up to line %ju; more than one line is wrong"),
                       (uintmax_t)position.line);
    else
        error_describe(error, position,
                       P_("no secret fits the replies up to line %ju; correcting line %s alone "
                          "would restore one",
                          "no secret fits the replies up to line %ju; correcting any one of lines "
                          "%s would restore one",
                          suspects),
                       (uintmax_t)position.line, buffer_string(&list));
    buffer_free(&list);
}

enum mm_diagnosis mm_transcript_diagnose(const struct mm_notation *notation,
                                         const struct mm_transcript *transcript,
                                         struct error *error)
{
    const struct mm_space *space = &notation->space;
    if (has_secret(space, transcript->turns, transcript->count))
        return MM_SOUND;
    struct mm_space unlisted = *space;
    unlisted.secrets = NULL;
    for (size_t i = 0; i < transcript->count; i++) {
        const struct mm_turn *turn = &transcript->turns[i];
        if (!has_secret(&unlisted, turn, 1)) {
            error_describe(error, mm_transcript_position(transcript, i),
                           _("no secret gives %d black and %d white to the guess %s"),
                           turn->reply.black, turn->reply.white,
                           mm_code_text(notation, &turn->guess).text);
            return MM_IMPOSSIBLE_REPLY;
        }
    }
    describe_contradiction(space, transcript, error);
    return MM_CONTRADICTORY;
}
