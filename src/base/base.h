/*
 * base/ holds what any program needs, whatever its subject: messages, errors, memory, text,
 * numbers, time and threads. Each section below names the file that implements it.
 * Reading and writing files is in base/io/.
 */
#ifndef LUDIX_BASE_BASE_H
#define LUDIX_BASE_BASE_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

/* These three macros may evaluate their arguments twice. */
#define COUNT_OF(array) (sizeof(array) / sizeof(array)[0])
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

/*
 * ---- Messages in English or French: message.c ----
 *
 * The macros have the names that gettext uses, but the translations are compiled in, so French
 * needs neither an installed file nor an installed locale.
 */

enum language { LANGUAGE_ENGLISH, LANGUAGE_FRENCH };

/* _() translates, P_() translates by number, and N_() marks a string to be translated later. */
#define _(english) message_translate(english)
#define P_(one, many, count) message_plural(one, many, count)
#define N_(english) english

const char *message_translate(const char *english) __attribute__((format_arg(1)));
const char *message_plural(const char *one, const char *many, uint64_t count)
    __attribute__((format_arg(1), format_arg(2)));

/* The system's wording of an errno value. */
const char *message_errno(int number);

enum language message_language(void);
void message_set_language(enum language language);

/* The locale that LC_ALL, the variable of this category or LANG names, or "". */
const char *message_locale(const char *category);

/* The language asked for by LANGUAGE, LC_ALL, LC_MESSAGES or LANG, in that order. */
enum language message_environment_language(void);

/*
 * ---- Errors and warnings: error.c ----
 *
 * A function that can fail returns false and fills in a `struct error`. The library only describes
 * errors and warnings; cli/ prints them.
 */

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

/* Inside a function that is like printf: fills an array from the format and its arguments. */
#define FORMAT_INTO(array, format)                                                                 \
    do {                                                                                           \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        vsnprintf(array, sizeof(array), format, arguments);                                        \
        va_end(arguments);                                                                         \
    } while (0)

/* A place in an input. Lines and columns count from 1; a part left at zero is unknown. */
struct position {
    const char *file;
    uint64_t line;
    size_t column;
};

#define NOWHERE ((struct position){0})

struct error {
    struct position position;
    char message[512];
    unsigned remedy; /* what would solve the problem, as a value of the game's own enum, or 0 */
};

void error_describe(struct error *error, struct position position, const char *format, ...)
    PRINTF_LIKE(3);

static inline bool error_false(void)
{
    return false;
}

/* These fill in the error and yield false, so that a function can `return error_set(...)`. */
#define error_at(error, position, ...) (error_describe(error, position, __VA_ARGS__), error_false())
#define error_set(error, ...) error_at(error, NOWHERE, __VA_ARGS__)
#define error_from_errno(error, path)                                                              \
    error_at(error, (struct position){.file = (path)}, "%s", message_errno(errno))

/*
 * Adds a remedy to an error that was just filled in. The games know nothing of the command line,
 * so cli/ turns the remedy into a sentence that names the right option.
 */
static inline bool error_suggest(struct error *error, unsigned remedy)
{
    error->remedy = remedy;
    return false;
}

/* `file:line:column: message`, with the parts that are known. */
struct error_text {
    char text[2048];
};
struct error_text error_format(const struct error *error);

/* Tells the user of something that does not stop the work. */
void error_warn(struct position position, const char *format, ...) PRINTF_LIKE(2);

/* Ends the program. This is for running out of memory and the like, never for bad input. */
_Noreturn void error_fatal(const struct error *error);

/* Until handlers are set, warnings are dropped and a fatal error aborts. */
typedef void error_handler(const struct error *error);
void error_on_warning(error_handler *handler);
void error_on_fatal(error_handler *handler);

/*
 * ---- Suggesting the word that the user meant: nearest.c ----
 *
 *     struct nearest nearest = {.typed = word};
 *     ... nearest_offer(&nearest, name) for each known name ...
 *     nearest_suggest(&nearest, "", error);
 */

struct nearest {
    const char *typed;
    const char *best; /* NULL while no name is near enough */
    size_t distance;  /* the edit distance from `typed` to `best` */
};

void nearest_offer(struct nearest *nearest, const char *name);

/* Adds "did you mean" to the error, with `prefix` before the best name, if there is one. */
void nearest_suggest(const struct nearest *nearest, const char *prefix, struct error *error);

/*
 * ---- Reporting the progress of long work: progress.c ----
 *
 * Report as often as you like: nothing is shown in the first two seconds, and after that at most
 * five reports are shown a second.
 */

/* Safe to call from any thread. */
void progress_report(const char *format, ...) PRINTF_LIKE(1);

/* Sets the function that shows reports, and starts the two seconds. NULL drops all reports. */
typedef void progress_handler(const char *text);
void progress_on_report(progress_handler *handler);

/*
 * ---- Memory: memory.c ----
 *
 * Every size is checked for overflow. Running out of memory ends the program through error_fatal,
 * except in the functions with "try" in their name.
 */

_Noreturn void memory_exhausted(void);

/* Release these with free(). memory_new and memory_new_aligned return zeroed memory. */
void *memory_new(size_t count, size_t size) __attribute__((malloc, returns_nonnull));
void *memory_new_aligned(size_t count, size_t size) __attribute__((malloc, returns_nonnull));
void *memory_resize(void *items, size_t count, size_t size) __attribute__((returns_nonnull));
char *memory_copy_string(const char *string) __attribute__((malloc, returns_nonnull));

/* Makes an array hold at least `needed` items, doubling so that growth costs linear time. */
void *memory_grow(void *items, size_t *capacity, size_t needed, size_t size);

/*
 * Zeroed pages for large tables, or NULL. A page costs nothing until it is touched, and is
 * a huge page where the system has them. Release with memory_unmap and the same sizes.
 */
void *memory_try_map(size_t count, size_t size);
void *memory_try_remap(void *pages, size_t count, size_t larger_count, size_t size);
void memory_unmap(void *pages, size_t count, size_t size);

/* A default for --max-memory: half of what the machine, the container and `ulimit -v` allow. */
size_t memory_default_limit(void);

/*
 * ---- A growing array of bytes: buffer.c ----
 *
 * Start from `struct buffer buffer = {0};`.
 */

struct buffer {
    char *data;
    size_t length;
    size_t capacity;
};

/* Returns room for `size` more bytes. The caller fills it and adds what it used to `length`. */
char *buffer_reserve(struct buffer *buffer, size_t size);

void buffer_append(struct buffer *buffer, const void *data, size_t size);
void buffer_puts(struct buffer *buffer, const char *string);
void buffer_printf(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2);
void buffer_vprintf(struct buffer *buffer, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));

/* The content as a C string, good until the buffer next changes. */
const char *buffer_string(struct buffer *buffer);

void buffer_free(struct buffer *buffer);

/* ---- UTF-8 and ASCII text, the same in every locale: text.c ---- */

enum { UTF8_MAX = 4, REPLACEMENT_CHARACTER = 0xFFFD };

/* Decodes the character at `text`. Returns its size in bytes, or 0 if it is invalid or cut. */
size_t text_decode(const char *text, size_t size, uint32_t *character);

/* Encodes a character, without a terminator, and returns its size in bytes. */
size_t text_encode(uint32_t character, char bytes[UTF8_MAX]);

/* The number of characters in `size` bytes. */
size_t text_length(const char *text, size_t size);

/*
 * Takes one character from a non-empty string that may hold anything, such as a file name.
 * Control characters come back as '?' and invalid bytes as U+FFFD, so it is safe to show.
 */
uint32_t text_next_printable(const char **text);
void text_append_printable(struct buffer *buffer, const char *text);

/* A short copy for a message: `text_excerpt(start, size).text`, cut with an ellipsis. */
struct excerpt {
    char text[64];
};
struct excerpt text_excerpt(const char *text, size_t size);

/* The first character of a non-empty string, for a message: U+XXXX if it is invisible. */
struct excerpt text_character(const char *text);

/* Like sprintf, but returns a new string, which the caller frees. */
char *text_format(const char *format, ...) PRINTF_LIKE(1);

const char *text_skip_blanks(const char *text);
bool text_starts_with(const char *text, const char *prefix);

/* The last `wanted` among `size` bytes, or NULL. Not every system has memrchr. */
const char *text_find_last(const char *text, size_t size, char wanted);

/* Compares without regard to case, as file endings need. */
bool text_ends_with(const char *text, const char *suffix);

static inline bool text_is_blank(char c)
{
    return c == ' ' || c == '\t';
}

static inline bool text_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline char text_upper(char c)
{
    return (char)(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
}

static inline bool text_is_letter(char c)
{
    return text_upper(c) >= 'A' && text_upper(c) <= 'Z';
}

/* ---- Numbers from and to text, with overflow checked: number.c ---- */

/* These read digits at *text and move it past them. On failure it stays where it was. */
bool number_scan(const char **text, uint64_t *value);
bool number_scan_signed(const char **text, int64_t *value);

/* A whole string that is a count: 100, 1e6, 2.5e3 or 2^40. */
bool number_parse_count(const char *text, uint64_t *value);

/* A whole string that is a size in bytes: 65536, 512K, 200M, 2G, 2GB or 2GiB. */
bool number_parse_bytes(const char *text, uint64_t *value);

/* A whole string that is a decimal fraction: 2, 0.5, .5 or 0,5. */
bool number_parse_real(const char *text, double *value);

/* A size for people, as in `number_format_bytes(size).text`: 1 byte, 512 KiB or 1.5 GiB. */
struct number_text {
    char text[32];
};
struct number_text number_format_bytes(uint64_t bytes);

/*
 * ---- Random numbers: random.c ----
 *
 * The generator is SplitMix64 (Steele, Lea and Flood, 2014): a counter passed through a mixing
 * function. Users rely on a seed giving the same result in every release, so this arithmetic must
 * never change.
 */

struct random {
    uint64_t state;
};

/* Scrambles 64 bits, one to one. It also makes a good hash. */
static inline uint64_t random_mix(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
}

static inline uint64_t random_next(struct random *random)
{
    random->state += 0x9E3779B97F4A7C15;
    return random_mix(random->state);
}

/* The generator of record `index`, which depends on the seed and the index alone. */
struct random random_start(uint64_t seed, uint64_t index);

/* A number from 0 to bound - 1, each equally likely. The bound is at least 1. */
uint32_t random_below(struct random *random, uint32_t bound);

/* A fresh seed from the system, short enough to type. */
uint64_t random_system_seed(void);

/*
 * ---- Time: clock.c ----
 *
 * Times are in nanoseconds from an arbitrary start, and never go backwards.
 */

#define MICROSECOND UINT64_C(1000)
#define MILLISECOND UINT64_C(1000000)
#define SECOND UINT64_C(1000000000)

uint64_t clock_now(void);
void clock_sleep_until(uint64_t time);

/* ---- Sharing work between the threads of one pool: threads.c ---- */

enum { THREADS_MAX = 256 };

/*
 * How many threads a large job may use: the number given to threads_set_limit, or else the number
 * of processors that this process and its container may use. The first call reads several files.
 */
size_t threads_limit(void);
void threads_set_limit(size_t limit);

/*
 * Calls work(context, worker) on up to `count` threads and waits for them. The calling thread is
 * worker 0. It may turn out to be the only one, so a worker must keep taking tasks from a shared
 * list, and must not count on the others to do a fixed share.
 */
typedef void threads_work(void *context, size_t worker);
void threads_run(size_t count, threads_work *work, void *context);

/* Calls task(context, worker, item) once for each item, on up to `count` threads. */
typedef void threads_task(void *context, size_t worker, size_t item);
void threads_for_each(size_t count, size_t items, threads_task *task, void *context);

/*
 * A parallel loop that is cheap enough to run once for each generation of Life. It calls
 * task(context, worker, first, end) on `grain` items at a time until all are done. Each thread
 * starts on the same part of the items in every round, so that they are still in its cache. If a
 * round had to wait for a thread that lost its processor, the caller does the next rounds alone.
 */
struct threads_rounds {
    uint64_t alone_until; /* starts at 0 */
};
typedef void threads_range_task(void *context, size_t worker, size_t first, size_t end);
void threads_share_round(struct threads_rounds *rounds, size_t items, size_t grain,
                         threads_range_task *task, void *context);

/* ---- What differs between operating systems: system.c ---- */

/* In a child process: asks to be killed when the parent ends. Only Linux can do this. */
void system_end_with_parent(void);

/*
 * ---- Choosing vector instructions at run time: cpu.c ----
 *
 * A kernel is an inner loop that is written with vector types. The Makefile compiles every
 * *_kernel.c file once for each level below, and KERNEL(name) gives each copy of a function or
 * table its own symbol. A header says `KERNEL_DECLARE(type, name);`, with a typedef for the type of
 * a function, and a caller gets a pointer to the best copy from KERNEL_PICK(name).
 */

enum cpu_level { CPU_BASELINE, CPU_AVX2, CPU_AVX512 };

/* The highest level that this processor runs. */
enum cpu_level cpu_best_level(void);

/* The level in use: the best, unless another was forced. */
enum cpu_level cpu_level(void);
void cpu_force_level(enum cpu_level level);

/* Obeys LUDIX_CPU, and fails if it names no level that this processor runs. */
bool cpu_read_environment(struct error *error);

#define KERNEL(name) KERNEL_JOIN(name, KERNEL_LEVEL)
#define KERNEL_JOIN(name, level) KERNEL_PASTE(name, level)
#define KERNEL_PASTE(name, level) name##_##level
#ifndef KERNEL_LEVEL
#define KERNEL_LEVEL baseline
#endif

#ifdef __x86_64__
#define KERNEL_DECLARE(type, name) extern type name##_baseline, name##_avx2, name##_avx512
#define KERNEL_PICK(name)                                                                          \
    (cpu_level() == CPU_AVX512 ? &name##_avx512                                                    \
     : cpu_level() == CPU_AVX2 ? &name##_avx2                                                      \
                               : &name##_baseline)
#else
#define KERNEL_DECLARE(type, name) extern type name##_baseline
#define KERNEL_PICK(name) (&name##_baseline)
#endif

/* The width of a vector register in the kernel being compiled. */
#if defined __AVX512BW__
#define VECTOR_BYTES 64
#elif defined __AVX2__
#define VECTOR_BYTES 32
#else
#define VECTOR_BYTES 16
#endif

#define INLINE static inline __attribute__((always_inline))

#if defined __has_feature && !defined __SANITIZE_ADDRESS__
#if __has_feature(address_sanitizer)
#define KERNEL_IS_SANITIZED
#endif
#endif

/* Unrolls the next loop up to n times, except under ASan, where compiling that takes minutes. */
#if defined __SANITIZE_ADDRESS__ || defined KERNEL_IS_SANITIZED
#define UNROLL(n)
#else
#define UNROLL(n) KERNEL_PRAGMA(GCC unroll n)
#endif
#define KERNEL_PRAGMA(text) _Pragma(#text)

#endif
