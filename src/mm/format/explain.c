#include <string.h>

#include "mm/format/format.h"

void mm_explain_write(struct writer *out, const struct mm_notation *notation,
                      const struct mm_code *secret, const struct mm_code *guess)
{
    const unsigned pegs = notation->space.pegs;
    bool taken[MM_PEGS_MAX];
    for (unsigned peg = 0; peg < pegs; peg++)
        taken[peg] = secret->pegs[peg] == guess->pegs[peg];

    for (unsigned peg = 0; peg < pegs; peg++) {
        const unsigned color = guess->pegs[peg];
        unsigned match = 0;
        while (match < pegs && (taken[match] || secret->pegs[match] != color))
            match++;
        const struct mm_text name = mm_color_text(notation, color);
        writer_printf(out, "  peg %u %s ", peg + 1, name.text);
        if (secret->pegs[peg] == color) {
            writer_puts(out, "black: in its place\n");
        } else if (notation->space.black_only) {
            writer_puts(out, "none: the secret has another colour there\n");
        } else if (match < pegs) {
            taken[match] = true;
            writer_printf(out, "white: matches peg %u of the secret\n", match + 1);
        } else if (memchr(secret->pegs, (int)color, pegs)) {
            writer_printf(out, "none: every %s of the secret is already matched\n", name.text);
        } else {
            writer_puts(out, "none: not in the secret\n");
        }
    }
}
