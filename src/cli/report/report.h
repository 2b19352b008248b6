/*
 * The one report writer: `key value` lines, or with --json and --tsv an object or row a record.
 *
 *     report_declare(keys);                        once
 *     report_begin(record->label, record->marked);
 *     report_number("turns", turns);               in the declared order; any may be left out
 *     report_end();
 */
#ifndef LUDIX_CLI_REPORT_REPORT_H
#define LUDIX_CLI_REPORT_REPORT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "cli/cli.h"

/* --json and --tsv, which are the family "report"; and the same with --tap. */
extern const struct option_spec report_options[];
extern const struct option_spec report_verdict_options[];

/* Whether none of them was given; and whether a record is a row, as in JSON and TSV. */
bool report_is_text(void);
bool report_has_rows(void);

/* Names every key, closed by NULL, since TSV's header comes before any record. */
void report_declare(const char *const *keys);

/*
 * A table in a style of the caller's choice. columns[0] names the label; there is none for errors.
 */
struct report_style;
extern const struct report_style report_style_json, report_style_tsv, report_style_csv,
    report_style_csv_semicolon;
void report_declare_table(const struct report_style *chosen, const char *const *columns);

/* In text, a marked record opens with its %% line. */
void report_begin(const char *label, bool marked);
void report_end(void);

/* For a checker: a record that passes or fails, and the call that follows the last one. */
void report_begin_verdict(const char *label, bool marked, bool passed);
void report_close(void);

void report_text(const char *key, const char *text);
void report_number(const char *key, uint64_t number);
void report_signed(const char *key, int64_t number);
void report_bool(const char *key, bool value);

/* A number that is already spelled out, such as 4.476 or one too large for 64 bits. */
void report_digits(const char *key, const char *digits);

/* Separated by spaces, or an array in JSON. */
void report_numbers(const char *key, const uint64_t *numbers, size_t count);
void report_texts(const char *key, const char *const *texts, size_t count);

struct report_pair {
    const char *name, *word;
};

/* Names with a word each: `name=word` separated by spaces, or an object in JSON. */
void report_map(const char *key, const struct report_pair *pairs, size_t count);

/* Whole lines, such as a picture. A row has no room for them, and leaves them out. */
void report_lines(const char *lines);

/* Tells of a bad record on standard error and, in a declared JSON or TSV report, in a row. */
void report_error(const char *label, const struct error *error);

/* The same for a record whose answer is no, and which has no result: the status is 1. */
void report_negative(const char *label, const struct error *error);

#endif
