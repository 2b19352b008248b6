#include "mario/builder/builder.h"

void mario_log_write_header(struct writer *out)
{
    writer_printf(out, "%s %d\n", MARIO_LOG_MAGIC, MARIO_LOG_VERSION);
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
    if (turn->outcome == MARIO_INVALID) {
        writer_puts(out, "invalid ");
        writer_printable(out, turn->typed.text);
        writer_putc(out, '\n');
        return;
    }
    writer_puts(out, mario_move_word(move));
    if (move->kind == MARIO_ADD)
        writer_printf(out, " %u", move->count);
    if (turn->outcome != MARIO_ACCEPTED) {
        writer_puts(out, " refused");
    } else if (move->kind == MARIO_ADD && move->block == MARIO_RANDOM) {
        writer_putc(out, ' ');
        for (unsigned i = 0; i < move->count; i++)
            writer_puts(out, mario_block_text(move->drawn[i]));
    }
    end_line(out, turn->reprompts);
}
