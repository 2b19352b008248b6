/* The three macros that every C program ends up wanting. Arguments may be evaluated twice. */
#ifndef LUDIX_BASE_MACROS_H
#define LUDIX_BASE_MACROS_H

#define COUNT_OF(array) (sizeof(array) / sizeof(array)[0])
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

#endif
