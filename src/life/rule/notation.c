/* The tables behind a rule's letters and base 64. */
#include "life/rule/private.h"

#include "base/base.h"

/* One member of each class, up to four neighbours. Five to seven are these with the rest alive. */
static const struct {
    char letter;
    const char *rows;
} examples[] = {
    {'c', "O.. ... ..."}, {'e', ".O. ... ..."}, {'a', "OO. ... ..."}, {'c', "O.O ... ..."},
    {'e', ".O. O.. ..."}, {'i', "... O.O ..."}, {'k', "O.. ..O ..."}, {'n', "..O ... O.."},
    {'a', "OO. O.. ..."}, {'c', "O.O ... O.."}, {'e', ".O. O.O ..."}, {'i', "OOO ... ..."},
    {'j', ".OO O.. ..."}, {'k', ".O. ..O O.."}, {'n', "O.O O.. ..."}, {'q', ".OO ... O.."},
    {'r', "O.. O.O ..."}, {'y', "O.. ..O O.."}, {'a', "OOO O.. ..."}, {'c', "O.O ... O.O"},
    {'e', ".O. O.O .O."}, {'i', "O.O O.O ..."}, {'j', ".O. O.O O.."}, {'k', "OO. ..O O.."},
    {'n', "OOO ... O.."}, {'q', ".OO ..O O.."}, {'r', "OO. O.O ..."}, {'t', "O.. O.O O.."},
    {'w', ".OO O.. O.."}, {'y', "O.O ..O O.."}, {'z', "..O O.O O.."},
};

static void enter(struct life_classes *classes, unsigned neighbourhood, char letter)
{
    const uint32_t class = UINT32_C(1) << (letter - 'a');
    classes->all[life_neighbours(neighbourhood, LIFE_MOORE)] |= class;
    for (unsigned i = 0; i < 8; i++) {
        classes->of[neighbourhood] = classes->of[neighbourhood | LIFE_CENTRE] = class;
        neighbourhood =
            life_neighbourhood_turn(neighbourhood, i == 3 ? life_mirror : life_quarter_turn);
    }
}

void life_classes_find(struct life_classes *classes)
{
    enum { ALL_NEIGHBOURS = LIFE_NEIGHBOURHOODS - 1 - LIFE_CENTRE };
    *classes = (struct life_classes){0};
    enter(classes, 0, 'z');
    enter(classes, ALL_NEIGHBOURS, 'z');
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        unsigned neighbourhood = 0;
        for (unsigned cell = 0; cell < 9; cell++)
            neighbourhood |= (unsigned)(examples[i].rows[cell + cell / 3] == 'O') << cell;
        enter(classes, neighbourhood, examples[i].letter);
        if (life_neighbours(neighbourhood, LIFE_MOORE) < 4)
            enter(classes, neighbourhood ^ ALL_NEIGHBOURS, examples[i].letter);
    }
}

const char life_base64[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

size_t life_map_digits(enum life_shape shape)
{
    return life_map_bit(LIFE_NEIGHBOURHOODS - 1, shape) / 6 + 1;
}

/*
 * The cells that count, read as a binary number whose highest digit is the top left one. For
 * hexagons, Golly starts with the bottom row.
 */
unsigned life_map_bit(unsigned neighbourhood, enum life_shape shape)
{
    unsigned bit = 0;
    for (unsigned i = 0; i < 9; i++) {
        const unsigned cell = shape == LIFE_HEXAGONAL ? 6 - i / 3 * 3 + i % 3 : i;
        if (!(shape >> cell & 1))
            bit = 2 * bit + (neighbourhood >> cell & 1);
    }
    return bit;
}
