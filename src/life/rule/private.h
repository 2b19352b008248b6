/* What reading and writing a rule's text share. */
#ifndef LUDIX_LIFE_RULE_PRIVATE_H
#define LUDIX_LIFE_RULE_PRIVATE_H

#include "life/life.h"

/*
 * Alan Hensel's notation sorts the ways to have n neighbours into classes, those that a turn or
 * a mirror makes alike, and gives each a letter. A set of classes has bit 0 for a, 1 for b...
 * Zero and eight neighbours have one class each, which has no letter and counts as z.
 */
struct life_classes {
    uint32_t of[LIFE_NEIGHBOURHOODS]; /* the class of each neighbourhood */
    uint32_t all[9];                  /* the classes of each number of neighbours */
};
void life_classes_find(struct life_classes *classes);

static inline unsigned life_neighbours(unsigned neighbourhood, enum life_shape shape)
{
    return (unsigned)__builtin_popcount(neighbourhood & ~(LIFE_CENTRE | shape));
}

/* A MAP rule is a row of bits in base 64. These give its length, and a neighbourhood's bit. */
extern const char life_base64[];
size_t life_map_digits(enum life_shape shape);
unsigned life_map_bit(unsigned neighbourhood, enum life_shape shape);

/* The bit of a Wolfram rule's number that the three cells above stand for. */
static inline unsigned life_wolfram_bit(unsigned neighbourhood)
{
    return life_map_bit(neighbourhood, LIFE_MOORE) >> 6;
}

#endif
