/* Learning which two symbols a text uses for its cells. Private to this folder. */
#ifndef LUDIX_LIFE_FORMAT_SYMBOLS_H
#define LUDIX_LIFE_FORMAT_SYMBOLS_H

#include <stdbool.h>
#include <stddef.h>

#include "life/format/parse.h"

/* The size of the symbol at `at`, one that the user named or a usual one; 0 if there is none. */
size_t life_symbol_size(const struct life_overrides *overrides, const char *at);

/*
 * Takes the cell at *at. The first symbol of each kind goes into the spelling's grid style,
 * where both start empty or as the user named them, and any other after that is an error.
 */
bool life_symbol_take(struct life_parse *parse, const struct line *line, const char **at,
                      bool *alive);

/* The same for a symbol that the caller has recognised. */
bool life_symbol_accept(struct life_parse *parse, const struct line *line, const char *at,
                        size_t size, bool alive);

/* Packs `count` bytes if they are all symbols already met. Otherwise `words` holds rubbish. */
bool life_symbols_pack(const struct life_grid_style *style, const char *text, size_t count,
                       uint64_t *words);

/* Chooses the symbols that the text never used. */
void life_symbols_complete(struct life_grid_style *style);

/* Whether the user named the space as a symbol. */
bool life_symbols_include_space(const struct life_overrides *overrides);

/* What may stand between the cells of a row. */
#define LIFE_SEPARATORS " \t,;\""

#endif
