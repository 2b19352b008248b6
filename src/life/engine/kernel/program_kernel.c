/*
 * Runs a rule's program. Each instruction works on sixteen vectors, which stay in registers, so
 * reading the instructions costs little beside the logic.
 */
#include "life/engine/kernel/private.h"

/* Unrolled under ASan too: this loop is small, and without that the sums live in memory. */
#define FOR_EACH_VECTOR(statement)                                                                 \
    KERNEL_PRAGMA(GCC unroll 16)                                                                   \
    for (size_t i = 0; i < PROGRAM_WIDTH; i++)                                                     \
    statement

void KERNEL(life_program_run)(const struct life_program *program, struct waiting_cells *waiting)
{
    lanes sum[PROGRAM_WIDTH] = {{0}};
    for (size_t at = 0; at < program->length; at++) {
        lanes *signal = waiting->signals[program->instructions[at].signal];
        switch ((enum life_opcode)program->instructions[at].operation) {
        case LIFE_OP_LOAD:
            FOR_EACH_VECTOR(sum[i] = signal[i]);
            break;
        case LIFE_OP_STORE:
            FOR_EACH_VECTOR(signal[i] = sum[i]);
            break;
        case LIFE_OP_AND:
            FOR_EACH_VECTOR(sum[i] &= signal[i]);
            break;
        case LIFE_OP_OR:
            FOR_EACH_VECTOR(sum[i] |= signal[i]);
            break;
        case LIFE_OP_XOR:
            FOR_EACH_VECTOR(sum[i] ^= signal[i]);
            break;
        case LIFE_OP_AND_NOT:
            FOR_EACH_VECTOR(sum[i] &= ~signal[i]);
            break;
        case LIFE_OP_NOT_AND:
            FOR_EACH_VECTOR(sum[i] = ~sum[i] & signal[i]);
            break;
        case LIFE_OP_NOT:
            FOR_EACH_VECTOR(sum[i] = ~sum[i]);
            break;
        default:
            __builtin_unreachable();
        }
    }
    const size_t count = waiting->count;
    FOR_EACH_VECTOR(if (i < count) store(waiting->places[i], sum[i]));
}
