#include "mario/log.h"

#include <string.h>
#include <strings.h>

#include "base/number.h"

enum { VERSION = 1 };
static const char magic[] = "ludix-log";

void mario_log_write_header(struct writer *out)
{
    writer_printf(out, "%s %d\n", magic, VERSION);
}

void mario_log_write_seed(struct writer *out, uint64_t seed)
{
    writer_printf(out, "seed %ju\n", (uintmax_t)seed);
}

static void end_line(struct writer *out, uint64_t reprompts)
{
    if (reprompts > 0)
        writer_printf(out, " reprompts %ju", (uintmax_t)reprompts);
    writer_putc(out, '\n');
}

void mario_log_write_difficulty(struct writer *out, enum mario_difficulty difficulty,
                                uint64_t reprompts)
{
    writer_printf(out, "difficulty %u", difficulty);
    end_line(out, reprompts);
}

void mario_log_write_turn(struct writer *out, const struct mario_turn *turn)
{
    const struct mario_move *move = &turn->move;
    if (turn->verdict == MARIO_INVALID) {
        writer_puts(out, "invalid ");
        writer_printable(out, turn->typed.text);
        writer_putc(out, '\n');
        return;
    }
    writer_puts(out, mario_move_word(move));
    if (move->kind == MARIO_ADD)
        writer_printf(out, " %u", move->count);
    if (turn->verdict != MARIO_ACCEPTED) {
        writer_puts(out, " refused");
    } else if (move->kind == MARIO_ADD && move->block == MARIO_RANDOM) {
        writer_putc(out, ' ');
        for (unsigned i = 0; i < move->count; i++)
            writer_puts(out, mario_block_text(move->drawn[i]));
    }
    end_line(out, turn->reprompts);
}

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

static bool take_turn(struct cursor *cursor, struct mario_entry *entry)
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

bool mario_log_is_header(const struct line *line)
{
    struct cursor cursor = cursor_start(line, NULL);
    return take_word(&cursor, magic);
}

bool mario_log_check_version(const struct line *line, struct error *error)
{
    struct cursor cursor = cursor_start(line, error);
    take_word(&cursor, magic);
    uint64_t version;
    if (!take_number(&cursor, 1, UINT32_MAX, &version))
        return error_at(error, here(&cursor), _("the log's version is missing, as in '%s %d'"),
                        magic, VERSION);
    if (version > VERSION)
        return error_at(error, line_position(line, NULL),
                        _("this log is of version %ju, and this ludix reads up to version %d; "
                          "install a newer one"),
                        (uintmax_t)version, VERSION);
    return take_end(&cursor);
}

bool mario_log_parse(const struct line *line, struct mario_entry *entry, struct error *error)
{
    struct cursor cursor = cursor_start(line, error);
    *entry = (struct mario_entry){.kind = MARIO_ENTRY_COMMENT};
    if (at_end(&cursor))
        return true;
    if (mario_log_is_header(line))
        return error_at(error, line_position(line, NULL),
                        _("a second log starts here; put a '%%%%' line before each log"));
    if (take_word(&cursor, "seed")) {
        entry->kind = MARIO_ENTRY_SEED;
        return take_number(&cursor, 0, UINT64_MAX, &entry->number) && take_end(&cursor);
    }
    if (take_word(&cursor, "difficulty")) {
        entry->kind = MARIO_ENTRY_DIFFICULTY;
        return take_number(&cursor, MARIO_EASY, MARIO_HARD, &entry->number) &&
               take_reprompts(&cursor, &entry->turn) && take_end(&cursor);
    }
    entry->kind = MARIO_ENTRY_TURN;
    return take_turn(&cursor, entry);
}
