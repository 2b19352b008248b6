/* A command's one table of options. It drives parsing, --help, the man page and completions. */
#ifndef LUDIX_CLI_OPTIONS_H
#define LUDIX_CLI_OPTIONS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

enum option_kind {
    KIND_END,
    KIND_GROUP,  /* another table, shared by a family of commands */
    KIND_FLAG,   /* no value */
    KIND_COUNT,  /* 100, 1e6 or 2^40, within a range */
    KIND_BYTES,  /* 512M */
    KIND_REAL,   /* 0.5, within a range */
    KIND_TEXT,   /* any text */
    KIND_FILE,   /* text that shells complete as a file name */
    KIND_CHOICE, /* a word of a list, stored as its index in an enum */
    KIND_CALL,   /* handed to a function */
};

typedef bool option_parser(const char *text, struct error *error);

struct option_spec {
    enum option_kind kind;
    char letter; /* or 0 */
    const char *name;
    const char *value_name;
    const char *help; /* marked with N_(); a lower-case phrase with no full stop */
    union {
        const struct option_spec *group;
        bool *flag;
        uint64_t *count;
        double *real;
        const char **text;
        unsigned *choice;
        option_parser *call;
    };
    uint64_t least, most;
    double least_real, most_real;
    const char *const *choices; /* closed by NULL; on a KIND_CALL, only offered by completions */
    bool *given;                /* if set, told that the option was used */
};

/* The last argument of each is the help; more fields may follow it, as in `.given = &seen`. */
#define OPTION(kind_, letter_, name_, value_, ...)                                                 \
    {                                                                                              \
        .kind = (kind_), .letter = (letter_), .name = (name_), .value_name = (value_), __VA_ARGS__ \
    }
#define OPTION_FLAG(letter, name, target, ...)                                                     \
    OPTION(KIND_FLAG, letter, name, NULL, .flag = (target), .help = __VA_ARGS__)
#define OPTION_COUNT(letter, name, value, target, least_, most_, ...)                              \
    OPTION(KIND_COUNT, letter, name, value, .count = (target), .least = (least_), .most = (most_), \
           .help = __VA_ARGS__)
#define OPTION_BYTES(letter, name, target, ...)                                                    \
    OPTION(KIND_BYTES, letter, name, "SIZE", .count = (target), .help = __VA_ARGS__)
#define OPTION_REAL(letter, name, value, target, least_, most_, ...)                               \
    OPTION(KIND_REAL, letter, name, value, .real = (target), .least_real = (least_),               \
           .most_real = (most_), .help = __VA_ARGS__)
#define OPTION_TEXT(letter, name, value, target, ...)                                              \
    OPTION(KIND_TEXT, letter, name, value, .text = (target), .help = __VA_ARGS__)
#define OPTION_FILE(letter, name, target, ...)                                                     \
    OPTION(KIND_FILE, letter, name, "FILE", .text = (target), .help = __VA_ARGS__)
#define OPTION_CHOICE(letter, name, value, target, choices_, ...)                                  \
    OPTION(KIND_CHOICE, letter, name, value, .choice = (target), .choices = (choices_),            \
           .help = __VA_ARGS__)
#define OPTION_CALL(letter, name, value, parser, ...)                                              \
    OPTION(KIND_CALL, letter, name, value, .call = (parser), .help = __VA_ARGS__)
#define OPTION_GROUP(table) OPTION(KIND_GROUP, 0, NULL, NULL, .group = (table))
#define OPTION_END OPTION(KIND_END, 0, NULL, NULL, .group = NULL)

/* Tables with their groups opened out. */
enum { OPTIONS_MAX = 64 };
struct option_list {
    const struct option_spec *specs[OPTIONS_MAX];
    size_t count;
};

/* Adds a table's options, except those whose name is already listed. */
void options_add(struct option_list *list, const struct option_spec *table);

/* Stores every option's value. Returns the operands, closed by NULL, or NULL on a mistake. */
char **options_parse(const struct option_list *list, int argc, char **argv, struct error *error);

#endif
