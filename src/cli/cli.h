/*
 * cli/ is the frame of every command: options, input, output, diagnostics and exit status. It is
 * the only layer that prints or exits. Operands are the arguments that are not options.
 *
 *     char **operands = cli_start(&command, argc, argv);
 *     ... write to cli_output(), and tell of trouble with cli_error() ...
 *     return cli_finish();
 */
#ifndef LUDIX_CLI_CLI_H
#define LUDIX_CLI_CLI_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/io/io.h"

/* The Makefile reads the release number here too. */
#define LUDIX_VERSION "1.2.0"

struct draw_options;
struct option_list;

/* ---- options.c: one table drives parsing, --help, the man page and completions ---- */

enum option_kind {
    KIND_END,
    KIND_GROUP,  /* another table, shared by several commands */
    KIND_LISTED, /* options that a function lists, from a table of something else */
    KIND_CHECK,  /* no option: a function that is called once all have been read */
    KIND_REMEDY, /* no option: the advice that is added to an error with this remedy */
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
typedef bool option_check(struct error *error);
typedef const struct option_spec *option_lister(size_t index); /* NULL past the last */

/* One value of an option. Its meaning is marked with N_(), or NULL. */
struct choice {
    const char *name, *meaning;
};
typedef struct choice choice_lister(size_t index); /* with no name past the last */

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
        option_lister *lister;
        option_check *check;
        unsigned remedy;
    };
    uint64_t least, most;
    double least_real, most_real;
    const char *const *choices;  /* closed by NULL; on a KIND_CALL, only offered by completions */
    choice_lister *list_choices; /* in place of `choices`, for the rows of a table */
    const char *family;          /* options of one family exclude each other */
    const char *excludes;        /* the names of other options or families, separated by spaces */
    const char *home;            /* the man page that describes it, or a group's options */
    const char *alias;           /* another spelling of the name */
    bool (*is_value)(const char *word); /* whether a word looks like a value: see options_guess */
    bool value_is_optional; /* the next word is taken if is_value says so; else the parser gets NULL
                             */
    bool is_advanced;       /* few people need it, so --help lists it further down */
    bool is_destination;    /* see OPTION_OUTPUT */
    bool *given;            /* if set, told that the option was used */
};

/* The home of an option that all three games have. Any other home is a command. */
#define OPTION_TOUR "ludix"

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
/* A file to be written: it is checked before any work, and may not be an input. */
#define OPTION_OUTPUT(letter, name, target, ...)                                                   \
    OPTION_FILE(letter, name, target, __VA_ARGS__, .is_destination = true)
#define OPTION_CHOICE(letter, name, value, target, choices_, ...)                                  \
    OPTION(KIND_CHOICE, letter, name, value, .choice = (target), .choices = (choices_),            \
           .help = __VA_ARGS__)
#define OPTION_CALL(letter, name, value, parser, ...)                                              \
    OPTION(KIND_CALL, letter, name, value, .call = (parser), .help = __VA_ARGS__)
#define OPTION_GROUP(table) OPTION(KIND_GROUP, 0, NULL, NULL, .group = (table))
#define OPTION_SHARED(table, home_)                                                                \
    OPTION(KIND_GROUP, 0, NULL, NULL, .group = (table), .home = (home_))
#define OPTION_LISTED(function) OPTION(KIND_LISTED, 0, NULL, NULL, .lister = (function))
#define OPTION_CHECK(function) OPTION(KIND_CHECK, 0, NULL, NULL, .check = (function))
#define OPTION_REMEDY(remedy_, advice)                                                             \
    OPTION(KIND_REMEDY, 0, NULL, NULL, .remedy = (remedy_), .help = (advice))
#define OPTION_END OPTION(KIND_END, 0, NULL, NULL, .group = NULL)

/*
 * Adds "did you mean" to an error about an operand that looks like an option's name or value: one
 * of its choices, a count for -n, or what its is_value accepts. False if it looks like none.
 */
bool options_guess(const struct option_list *list, const char *operand, struct error *error);

/* ---- cli.c: starting and finishing ---- */

enum { COMMAND_FORMS_MAX = 4 };

struct command {
    const char *name;
    const char *purpose; /* marked with N_(): a lower-case phrase, also the man page's title */
    const char *forms[COMMAND_FORMS_MAX]; /* each way to give operands; none if it takes none */
    const char *input;   /* marked with N_(): what it waits for on a terminal, as in "a grid" */
    const char *example; /* shell lines, separated by newlines */

    /* An option here takes the place of a common one of the same name. */
    const struct option_spec *options;

    const struct option_list *all; /* set by cli_start: its own options, then the common ones */
    size_t own_count;
};

enum status { STATUS_DONE, STATUS_NEGATIVE, STATUS_TROUBLE };

/* Parses the options and returns the operands, closed by NULL. It exits on --help or a mistake. */
char **cli_start(const struct command *command, int argc, char **argv);

/* Completes the output and returns the exit status. After trouble, -o's file is left as it was. */
int cli_finish(void);

/* Warns if text is about to be written under the name of a picture. */
void cli_warn_of_picture_name(const char *path);

/* ---- output.c: the output, diagnostics and the exit status ---- */

const struct command *cli_command(void);

/* Standard output, or -o's file. A failed write ends the program, so callers need not check. */
struct writer *cli_output(void);

bool cli_output_is_saved(void); /* to a file, by an option or by the shell */
bool cli_output_is_terminal(void);
bool cli_output_takes_escapes(void); /* it is a terminal, and not a dumb one */
bool cli_output_has_color(void);

/* Raises the exit status to at least this one. */
void cli_raise_status(enum status least);

/* Prints `command: file:line:column: message` and raises the status. */
void cli_diagnose(enum status least, const struct error *error);

/* The same with STATUS_TROUBLE; cli_die then exits. */
void cli_error(const struct error *error);
_Noreturn void cli_die(const struct error *error);

/* For a record with no result. -o's file is still whole only if the output has a row saying so. */
void cli_fail_record(enum status least, const struct error *error, bool has_row);
void cli_count_result_row(void);

/* error_format, with the option that would help. */
struct error_text cli_error_text(const struct error *error);

/* Exits over options or operands that make no sense, pointing to --help. */
_Noreturn void cli_usage_error(const char *format, ...) PRINTF_LIKE(1);

/* If the option with this long name was given, warns once that it has no effect, and why. */
void cli_warn_of_no_effect(const char *option, const char *why);
bool cli_option_was_given(const char *option);

/* Prints `command: message` on standard error. */
void cli_note(const char *format, ...) PRINTF_LIKE(1);

/* ---- records.c: telling the records of the output apart ---- */

/*
 * Call it when a record's result is ready, and take cli_output() only afterwards. It writes the
 * line `%% label`, unless the label is NULL; with -z, a NUL ends the record instead. With --split
 * the record's own file is the output, until the next record, cli_end_record or cli_finish.
 */
void cli_begin_record(uint64_t number, const char *label);

/* The same for a result of one line, which needs neither a %% line nor a NUL. */
void cli_begin_line(uint64_t number);
void cli_end_record(void);

/* ---- common.c: the options that every command takes ---- */

/* --split, for a command that calls cli_begin_record. It excludes -o and the family "report". */
extern const struct option_spec split_options[];

/* The value of -o or of --split, whose ending may choose a format; NULL for standard output. */
const char *cli_output_path(void);
bool cli_output_is_split(void);

/* Whether records are told apart by %% lines, which they are not with --split or -z. */
bool cli_output_has_markers(void);

/* Whether a descriptor is a terminal that understands escape codes, as TERM=dumb does not. */
bool cli_takes_escapes(int fd);

/* Whether to use colour, by --color, NO_COLOR and TERM. */
bool cli_color_allowed(bool on_terminal);

bool cli_verbose(void);

/* ---- input.c: the file operands, or standard input, record by record ---- */

struct record {
    struct reader *reader;
    const char *label;
    bool marked;    /* its result needs a %% line: it had one, or is from one of several files */
    uint64_t index; /* from 0, bad records included; with --split, the N of a `%% N` line */
};

/* Returns false, with the cause, if the record is bad. */
typedef bool record_handler(const struct record *record, void *context, struct error *error);

/*
 * Hands over every record of every path, or of standard input if there is none. A bad record or
 * file is reported, with a row in a JSON or TSV report, and the rest are still read.
 */
void input_each_record(char *const *paths, record_handler *handle, void *context);

/*
 * The one way to open an input, be it an operand or an option's file. It ends the program if the
 * output would damage the file, or if standard input is asked for twice. On a terminal it says
 * what it waits for: `expected`, marked with N_(), or nothing if that is NULL.
 */
struct reader *input_open(const char *path, const char *expected, struct error *error);

/* Has input_each_record call this before it reports an error, for results that are still owed. */
void input_before_error(void (*catch_up)(void));

/* For a record that holds several: ends one, reports `error` unless NULL, and numbers the next. */
void input_end_part(struct record *part, const struct error *error, bool more);

/* cli_begin_record, with the record's index, and its label if it needs one. */
void input_pass_label(const struct record *record);

/* The same for a result that is a report: it calls report_begin. */
void input_begin_report(const struct record *record);

/* ---- guard.c: never destroying an input, nor working in vain ---- */

/*
 * No destination may be an input, since a report would replace its own data. A command that saves
 * what it read, changed but of the same kind, calls this before it opens the inputs that an option
 * such as "output" may replace.
 */
void input_may_be_replaced_by(const char *option);

/* Whether a reader reads the file that -o will replace. */
bool input_is_replaced(const struct reader *reader);

/*
 * Before long work, these end the program unless a file, or the one that --split gives a record,
 * can be written and is no input. cli_start checks each OPTION_OUTPUT, and input_each_record each
 * record.
 */
void cli_check_destination(const char *path);
void cli_check_record(uint64_t number);

/*
 * Opens the file of a --log option. `output` is NULL for standard output. It exits if the file
 * cannot be written, or is also the output. Call writer_flush after each turn, so that no signal
 * can lose it, and writer_close at the end. Nothing on disk changes before the first of those
 * calls, which keeps an older log as PATH~.
 */
struct writer *log_open(const char *path, const char *output);

/* ---- files.c: the names of the files that are written ---- */

/* A numbered name holds one %d, or %0Nd for at least N digits. %% stands for a % sign. */
bool files_check_numbered(const char *pattern, struct error *error);

/* The name that a checked pattern gives to a number. The caller frees it. */
char *files_number(const char *pattern, uint64_t number);

/* Whether a checked pattern gives this file for some number. */
bool files_pattern_covers(const char *pattern, const char *path);

/* Whether two paths lead to one ordinary file, present or future, however they are spelled. */
bool files_are_same(const char *one, const char *other);

/* ---- geometry.c: the values of options such as --size, --move and --crop ---- */

struct rectangle {
    int64_t x, y; /* of the top left cell */
    uint64_t width, height;
};

/* WxH, WxH@X,Y or X,Y,WxH. A number may be written as in 1e6 or 2^40, and a side is at least 1. */
bool geometry_parse_rectangle(const char *text, struct rectangle *rectangle, struct error *error);

/* The same with no corner. */
bool geometry_parse_size(const char *text, uint64_t *width, uint64_t *height, struct error *error);
bool geometry_is_size(const char *word);

/* X,Y. */
bool geometry_parse_point(const char *text, int64_t *x, int64_t *y);

/* ---- seed.c: the options of commands that draw at random ---- */

/* --seed. */
extern const struct option_spec seed_options[];
bool seed_was_given(void);

enum seed_telling { TELL_IF_VERBOSE, TELL_UNLESS_GIVEN };

/* Settles on --seed's value, else on one from the system, and may tell it on standard error. */
uint64_t seed_choose(enum seed_telling telling);

/* --seed, --count and --start: which records a generator writes. */
extern const struct option_spec slice_options[];

struct slice {
    uint64_t start, end; /* start <= index < end */
    bool marked;         /* --count or --start was given, so records follow `%% INDEX` */
};
struct slice slice_get(void);

/* cli_begin_record, with the index as the label if the slice is marked. */
void slice_mark(const struct slice *slice, uint64_t index);

/* ---- picture.c: the options of commands that draw ---- */

/* --to, --cell and --still. */
extern const struct option_spec picture_options[];

/* What they said. The format is that of --to, else of -o's ending, else NULL. */
struct draw_options picture_choice(void);

/* Exits, rather than let a binary picture be sent to a terminal. */
void picture_refuse_terminal(void);

#endif
