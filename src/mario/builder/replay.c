#include <string.h>
#include <strings.h>

#include "base/base.h"
#include "mario/builder/builder.h"

/* A line of a log, after its header. */
enum entry_kind {
    ENTRY_COMMENT,
    ENTRY_SEED,
    ENTRY_DIFFICULTY,
    ENTRY_TURN,
};

struct entry {
    enum entry_kind kind;
    uint64_t number;        /* the seed or the difficulty */
    struct mario_turn turn; /* without its outcome; a difficulty uses only `reprompts` */
    bool refused;           /* says the log */
};

/* A place in a line, always past any blanks. */
struct cursor {
    const struct line *line;
    const char *at;
    struct error *error;
};

static struct cursor cursor_start(const struct line *line, struct error *error)
{
    return (struct cursor){line, text_skip_blanks(line->text), error};
}

static struct position here(const struct cursor *cursor)
{
    return line_position(cursor->line, cursor->at);
}

static size_t word_size(const struct cursor *cursor)
{
    return strcspn(cursor->at, " \t");
}

static bool take_word(struct cursor *cursor, const char *word)
{
    const size_t size = word_size(cursor);
    if (size != strlen(word) || strncasecmp(cursor->at, word, size) != 0)
        return false;
    cursor->at = text_skip_blanks(cursor->at + size);
    return true;
}

static bool take_number(struct cursor *cursor, uint64_t least, uint64_t most, uint64_t *number)
{
    const char *end = cursor->at;
    if (!number_scan(&end, number) || *number < least || *number > most)
        return error_at(cursor->error, here(cursor), _("a number from %ju to %ju is needed here"),
                        (uintmax_t)least, (uintmax_t)most);
    cursor->at = text_skip_blanks(end);
    return true;
}

static bool take_reprompts(struct cursor *cursor, struct mario_turn *turn)
{
    return !take_word(cursor, "reprompts") || take_number(cursor, 0, UINT32_MAX, &turn->reprompts);
}

static bool at_end(const struct cursor *cursor)
{
    return *cursor->at == '\0' || *cursor->at == '#';
}

static bool take_end(const struct cursor *cursor)
{
    return at_end(cursor) ||
           error_at(cursor->error, here(cursor), _("'%s' has no place here; see ludix-log(5)"),
                    text_excerpt(cursor->at, strlen(cursor->at)).text);
}

static bool take_drawn(struct cursor *cursor, struct mario_move *move)
{
    for (unsigned i = 0; i < move->count; i++) {
        enum mario_block block;
        if (!mario_block_parse(cursor->at, &block) || block >= MARIO_RANDOM)
            return error_at(cursor->error, here(cursor),
                            _("drawn block %u of %u is missing: [#], [ ], [^], [>] or [<]"), i + 1,
                            move->count);
        move->drawn[i] = (uint8_t)block;
        cursor->at = text_skip_blanks(cursor->at + MARIO_CELL_SIZE);
    }
    return true;
}

static bool take_turn(struct cursor *cursor, struct entry *entry)
{
    struct mario_move *move = &entry->turn.move;
    *move = mario_move_parse(cursor->at, word_size(cursor));
    if (take_word(cursor, "invalid"))
        return true;
    if (!take_word(cursor, mario_move_word(move)) || move->kind == MARIO_NO_MOVE)
        return error_at(cursor->error, line_position(cursor->line, NULL),
                        _("this is not a turn: A to F, NL, FIN, U or 'invalid' must open it"));
    uint64_t count = 0;
    if (move->kind == MARIO_ADD && !take_number(cursor, 1, MARIO_COUNT_MAX, &count))
        return false;
    move->count = (unsigned)count;
    entry->refused = take_word(cursor, "refused");
    if (move->block == MARIO_RANDOM && !entry->refused && !take_drawn(cursor, move))
        return false;
    return take_reprompts(cursor, &entry->turn) && take_end(cursor);
}

static bool is_header(const struct line *line)
{
    struct cursor cursor = cursor_start(line, NULL);
    return take_word(&cursor, MARIO_LOG_MAGIC);
}

static bool check_version(const struct line *line, struct error *error)
{
    struct cursor cursor = cursor_start(line, error);
    take_word(&cursor, MARIO_LOG_MAGIC);
    uint64_t version;
    if (!take_number(&cursor, 1, UINT32_MAX, &version))
        return error_at(error, here(&cursor), _("the log's version is missing, as in '%s %d'"),
                        MARIO_LOG_MAGIC, MARIO_LOG_VERSION);
    if (version > MARIO_LOG_VERSION)
        return error_at(error, line_position(line, NULL),
                        _("this log is of version %ju, and this ludix reads up to version %d; "
                          "install a newer one"),
                        (uintmax_t)version, MARIO_LOG_VERSION);
    return take_end(&cursor);
}

static bool parse_entry(const struct line *line, struct entry *entry, struct error *error)
{
    struct cursor cursor = cursor_start(line, error);
    *entry = (struct entry){.kind = ENTRY_COMMENT};
    if (at_end(&cursor))
        return true;
    if (is_header(line))
        return error_at(error, line_position(line, NULL),
                        _("a second log starts here; put a '%%%%' line before each log"));
    if (take_word(&cursor, "seed")) {
        entry->kind = ENTRY_SEED;
        return take_number(&cursor, 0, UINT64_MAX, &entry->number) && take_end(&cursor);
    }
    if (take_word(&cursor, "difficulty")) {
        entry->kind = ENTRY_DIFFICULTY;
        return take_number(&cursor, MARIO_EASY, MARIO_HARD, &entry->number) &&
               take_reprompts(&cursor, &entry->turn) && take_end(&cursor);
    }
    entry->kind = ENTRY_TURN;
    return take_turn(&cursor, entry);
}

static void copy_line(const struct mario_replay *replay, const struct line *line)
{
    if (!replay->copy)
        return;
    writer_write(replay->copy, line->text, line->length);
    writer_putc(replay->copy, '\n');
}

static void tell_turn(const struct mario_replay *replay)
{
    if (replay->after_turn)
        replay->after_turn(&replay->dialogue, replay->context);
}

bool mario_replay_start(struct mario_replay *replay, struct reader *reader, struct error *error)
{
    struct mario_dialogue *dialogue = &replay->dialogue;
    struct position stray = NOWHERE; /* a line of a log, above the header */
    struct line line;
    while (reader_filled_line(reader, &line)) {
        if (is_header(&line)) {
            if (stray.line)
                return error_at(error, stray, _("this line belongs under the 'ludix-log' line"));
            /* The lines above were taken for wrong answers, but they were a title. */
            if (dialogue->counts.reprompts > 0)
                error_warn(line_position(&line, NULL), _("skipped the title above the log"));
            dialogue->counts.reprompts = 0;
            replay->is_log = true;
            copy_line(replay, &line);
            return check_version(&line, error);
        }
        struct entry entry;
        if (!stray.line && parse_entry(&line, &entry, error) && entry.kind != ENTRY_COMMENT)
            stray = line_position(&line, NULL);
        if (mario_dialogue_answer(dialogue, line.text) == MARIO_DIFFICULTY_CHOSEN)
            return true;
    }
    const struct position end = reader_position(reader);
    return reader_check(reader, error) &&
           error_at(error, end,
                    _("%s: a log opens with 'ludix-log 1', and typed answers with the difficulty, "
                      "1, 2 or 3"),
                    end.line ? _("there is no build") : _("the input is empty"));
}

static bool play_logged_turn(struct mario_replay *replay, const struct entry *entry,
                             struct position position, struct error *error)
{
    struct mario_dialogue *dialogue = &replay->dialogue;
    if (dialogue->question == MARIO_ASK_DIFFICULTY)
        return error_at(error, position, _("a 'difficulty' line must come before the first turn"));
    dialogue->turn = entry->turn;
    mario_dialogue_play(dialogue);
    const enum mario_outcome outcome = dialogue->turn.outcome;
    if (outcome == MARIO_ACCEPTED && entry->refused)
        return error_at(error, position,
                        _("the log says 'refused', but the rules allow this turn"));
    if (outcome != MARIO_ACCEPTED && outcome != MARIO_INVALID && !entry->refused) {
        struct error reason;
        mario_builder_explain(&dialogue->builder, outcome, &reason);
        return error_at(error, position, _("this turn breaks the rules: %s"), reason.message);
    }
    tell_turn(replay);
    return true;
}

static bool play_entry(struct mario_replay *replay, const struct line *line, struct error *error)
{
    struct mario_dialogue *dialogue = &replay->dialogue;
    const struct position position = line_position(line, NULL);
    struct entry entry;
    if (!parse_entry(line, &entry, error))
        return false;
    copy_line(replay, line);
    if (entry.kind == ENTRY_COMMENT)
        return true;
    if (dialogue->builder.finished)
        return error_at(error, position, _("the log goes on after FIN"));
    if (entry.kind == ENTRY_TURN)
        return play_logged_turn(replay, &entry, position, error);
    if (entry.kind == ENTRY_SEED) {
        dialogue->seed = entry.number;
        replay->has_seed = true;
        return true;
    }
    if (dialogue->question != MARIO_ASK_DIFFICULTY)
        return error_at(error, position, _("the difficulty was already chosen"));
    dialogue->difficulty = (enum mario_difficulty)entry.number;
    dialogue->counts.reprompts = entry.turn.reprompts;
    dialogue->question = MARIO_ASK_CHOICE;
    return true;
}

bool mario_replay_play(struct mario_replay *replay, struct reader *reader, struct error *error)
{
    struct line line;
    while (reader_line(reader, &line)) {
        if (replay->is_log) {
            if (!play_entry(replay, &line, error))
                return false;
        } else if (line.length == 0) {
            continue;
        } else if (replay->dialogue.builder.finished) {
            error_warn(line_position(&line, NULL), _("ignored the answers after FIN"));
            break;
        } else if (mario_dialogue_answer(&replay->dialogue, line.text) == MARIO_TURN_PLAYED) {
            tell_turn(replay);
        }
    }
    return reader_check(reader, error);
}

bool mario_replay_resume(struct mario_replay *replay, struct reader *reader, struct error *error)
{
    if (!mario_replay_start(replay, reader, error))
        return false;
    if (!replay->is_log)
        return error_at(error, reader_position(reader),
                        _("these are typed answers, not a log; give them as the operand"));
    if (!mario_replay_play(replay, reader, error))
        return false;
    return !reader_next_record(reader) ||
           error_at(error, reader_position(reader), _("only one log can be resumed at a time"));
}
