/* The reader and the writer of each format. Private to this folder. */
#ifndef LUDIX_LIFE_FORMAT_FORMATS_H
#define LUDIX_LIFE_FORMAT_FORMATS_H

#include <stdbool.h>

#include "life/format/parse.h"

/* Passes over titles and comments, and gives the reader for what comes next; NULL on an error. */
life_format_reader *life_detect(struct life_parse *parse);

/* Whether a line is prose, rather than cells with a few mistakes among them. */
bool life_is_title(const struct life_overrides *overrides, const char *text);

life_format_reader life_grid_read, life_list_read, life_sketch_read, life_fields_read,
    life_cells_read, life_rle_read, life_105_read, life_106_read, life_macrocell_read;

/* Whether text opens a list of rows, an RLE header, or RLE cells. */
bool life_list_opens(const char *text);
bool life_rle_is_header(const char *text);
bool life_rle_is_data(const char *text);

/* The comma or semicolon that parts the fields of a row, or 0. */
char life_fields_delimiter(const struct life_overrides *overrides, const char *text);

/* Takes note of what a comment above or within RLE says. */
bool life_rle_comment(struct life_parse *parse, const struct line *line);

/* Reads a line of cells that may stop short into the tree, from (x, y) on, and counts them. */
bool life_ragged_row(struct life_parse *parse, const struct line *line, const char *at, int64_t x,
                     int64_t y, uint64_t *count);

/* A world about to be written. */
struct life_page {
    struct writer *writer;
    const struct life_world *world;
    const struct life_spelling *spelling;
    struct life_rect bounds; /* of the live cells, as the world counts; all 0 if there are none */
    int64_t x, y;            /* where the text should say that their corner is */
    uint64_t generation;     /* 0 if it is to be left out */
    char rule[sizeof(struct life_rule_text) + sizeof(struct life_universe_text)];
};

typedef bool life_format_writer(const struct life_page *page, struct error *error);
life_format_writer life_cells_write, life_rle_write, life_106_write, life_macrocell_write;

/* Writes a rectangle of a world as a grid, below a heading. */
bool life_grid_write_window(struct writer *writer, const char *heading,
                            const struct life_world *world, struct life_rect window,
                            const struct life_grid_style *style, struct error *error);

#endif
