/* How the records of the output are told apart: by %% lines, by NULs, or by files of their own. */
#include <search.h>
#include <stdlib.h>

#include "cli/private.h"

static char *record_path;
static void *split_numbers; /* of the files written, as a search tree */
static bool owes_nul, nul_has_served;

static int compare_numbers(const void *one, const void *other)
{
    const uint64_t a = *(const uint64_t *)one, b = *(const uint64_t *)other;
    return (a > b) - (a < b);
}

bool split_number_is_taken(uint64_t number)
{
    return tfind(&number, &split_numbers, compare_numbers) != NULL;
}

bool records_end_with_nul(void)
{
    nul_has_served = true;
    return common_ends_with_nul();
}

void cli_begin_record(uint64_t number, const char *label)
{
    cli_begin_line(number);
    if (cli_output_is_split())
        return;
    owes_nul = records_end_with_nul();
    if (label && !owes_nul)
        writer_marker(cli_output(), label);
}

void cli_begin_line(uint64_t number)
{
    cli_end_record();
    if (!cli_output_is_split())
        return;
    if (split_number_is_taken(number)) {
        struct error error;
        error_describe(&error, NOWHERE,
                       _("--split: the numbers start again at %ju, so files would be replaced; "
                         "give one record at a time"),
                       (uintmax_t)number);
        cli_die(&error);
    }
    cli_check_record(number);
    uint64_t *taken = memory_new(1, sizeof *taken);
    *taken = number;
    if (!tsearch(taken, &split_numbers, compare_numbers))
        memory_exhausted();
    record_path = files_number(cli_output_path(), number);
    output_divert(record_path);
}

void cli_end_record(void)
{
    if (owes_nul)
        writer_putc(cli_output(), '\0');
    owes_nul = false;
    output_restore();
    free(record_path);
    record_path = NULL;
}

void records_finish(void)
{
    cli_end_record();
    if (!nul_has_served && !common_request())
        cli_warn_of_no_effect("zero-terminated", _("no record is read or written"));
}
