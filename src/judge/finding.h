/* What a check of someone's program found: judge/ fills it in, and cli/ tells it. */
#ifndef LUDIX_JUDGE_FINDING_H
#define LUDIX_JUDGE_FINDING_H

#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"

/* From best to worst. A program gets the worst of its cases'. */
enum verdict { VERDICT_PASS, VERDICT_WRONG, VERDICT_UNREADABLE, VERDICT_CRASH, VERDICT_TIMEOUT };

const char *finding_verdict_name(enum verdict verdict);

/* The parts of a counter-example, each one line of data. A game leaves out those it lacks. */
enum finding_part {
    PART_SIZE,
    PART_COLUMNS,
    PART_ROWS,
    PART_INPUT,
    PART_EXPECTED,
    PART_GOT,
    PART_DIFFERENCES,
    FINDING_PARTS
};

/* Start from `struct finding finding = {0};`. */
struct finding {
    enum verdict verdict;
    const char *mistake; /* NULL unless a model of it reproduces every answer */
    struct buffer detail;
    uint64_t cases, failed;
    struct buffer example[FINDING_PARTS];
    struct buffer picture; /* if not empty, lines that show the example from its rows on */
    struct buffer input;   /* the example's whole input, as the program was given it */

    /* In the user's language, a paragraph a line. A line that opens with a space is a quotation. */
    struct buffer advice;
};

/* Adds a paragraph of advice. */
void finding_advise(struct finding *finding, const char *format, ...) PRINTF_LIKE(2);

void finding_free(struct finding *finding);

#endif
