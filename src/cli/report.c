#include "cli/report.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "cli/cli.h"

static bool json, tsv;

const struct option_spec report_options[] = {
    OPTION_FLAG(0, "json", &json, N_("write the report as JSON, one object a line")),
    OPTION_FLAG(0, "tsv", &tsv, N_("write the report as a table with tabs")),
    OPTION_END,
};

static const char *const *declared_keys;
static const char *const *next_key;
static bool object_is_empty;
static bool wrote_record, wrote_error;

enum report_format report_format(void)
{
    if (json && tsv)
        cli_usage_error(_("%s and %s cannot be used together"), "--json", "--tsv");
    return json ? REPORT_JSON : tsv ? REPORT_TSV : REPORT_TEXT;
}

static void write_json_string(struct writer *out, const char *text)
{
    writer_putc(out, '"');
    while (*text) {
        uint32_t character = REPLACEMENT_CHARACTER;
        text_decode(text, strnlen(text, UTF8_MAX), &character);
        char bytes[UTF8_MAX];
        if (text_next_printable(&text) != character)
            writer_printf(out, "\\u%04x", (unsigned)character);
        else if (character == '"' || character == '\\')
            writer_printf(out, "\\%c", (char)character);
        else
            writer_write(out, bytes, text_encode(character, bytes));
    }
    writer_putc(out, '"');
}

static void write_string(const char *text)
{
    struct writer *out = cli_output();
    if (json) {
        write_json_string(out, text);
        return;
    }
    /* A spreadsheet would take these for a formula or for quoting; an apostrophe keeps it text. */
    const char first = *text_skip_blanks(text);
    if (tsv && first && strchr("=+-@\"", first))
        writer_putc(out, '\'');
    writer_printable(out, text);
}

static void write_json_key(const char *key)
{
    writer_puts(cli_output(), object_is_empty ? "\"" : ", \"");
    writer_puts(cli_output(), key);
    writer_puts(cli_output(), "\": ");
    object_is_empty = false;
}

void report_declare(const char *const *keys)
{
    declared_keys = keys;
    if (report_format() != REPORT_TSV)
        return;
    writer_puts(cli_output(), "label");
    for (; *keys; keys++)
        writer_printf(cli_output(), "\t%s", *keys);
    writer_puts(cli_output(), "\terror\n");
}

void report_begin(const char *label, bool marked)
{
    next_key = declared_keys;
    object_is_empty = true;
    if (json)
        writer_putc(cli_output(), '{');
    if (json && *label)
        write_json_key("label");
    if (tsv || (json && *label))
        write_string(label);
    else if (!json && marked)
        writer_marker(cli_output(), label);
}

/* Passes over the keys that were left out, up to and including `key`, or all if it is NULL. */
static void move_past(const char *key)
{
    for (bool found = false; !found && *next_key; next_key++) {
        found = key && strcmp(*next_key, key) == 0;
        assert(found || !key || next_key[1]);
        if (tsv)
            writer_putc(cli_output(), '\t');
    }
}

static void begin_value(const char *key)
{
    move_past(key);
    if (json)
        write_json_key(key);
    else if (!tsv)
        writer_printf(cli_output(), "%s ", key);
}

static void end_value(void)
{
    if (!json && !tsv)
        writer_putc(cli_output(), '\n');
}

static void end_record(const char *error)
{
    move_past(NULL);
    if (tsv)
        writer_putc(cli_output(), '\t');
    if (json && error)
        write_json_key("error");
    if (error)
        write_string(error);
    writer_puts(cli_output(), json ? "}\n" : tsv ? "\n" : "");
}

void report_end(void)
{
    end_record(NULL);
    wrote_record = true;
}

void report_text(const char *key, const char *text)
{
    begin_value(key);
    write_string(text);
    end_value();
}

void report_digits(const char *key, const char *digits)
{
    begin_value(key);
    writer_puts(cli_output(), digits);
    end_value();
}

void report_number(const char *key, uint64_t number)
{
    begin_value(key);
    writer_number(cli_output(), number);
    end_value();
}

void report_signed(const char *key, int64_t number)
{
    char digits[24];
    snprintf(digits, sizeof digits, "%jd", (intmax_t)number);
    report_digits(key, digits);
}

void report_bool(const char *key, bool value)
{
    if (json)
        report_digits(key, value ? "true" : "false");
    else
        report_digits(key, value ? "yes" : "no");
}

void report_numbers(const char *key, const uint64_t *numbers, size_t count)
{
    struct writer *out = cli_output();
    begin_value(key);
    writer_puts(out, json ? "[" : "");
    for (size_t i = 0; i < count; i++) {
        if (i > 0)
            writer_puts(out, json ? ", " : " ");
        writer_number(out, numbers[i]);
    }
    writer_puts(out, json ? "]" : "");
    end_value();
}

static void report_failure(enum status status, const char *label, const struct error *error)
{
    const bool has_row = declared_keys && report_format() != REPORT_TEXT;
    cli_fail_record(status, error, has_row);
    if (!has_row)
        return;
    report_begin(label, false);
    end_record(error_format(error).text);
    wrote_error = true;
}

void report_error(const char *label, const struct error *error)
{
    report_failure(STATUS_TROUBLE, label, error);
}

void report_negative(const char *label, const struct error *error)
{
    report_failure(STATUS_NEGATIVE, label, error);
}

bool report_holds_only_errors(void)
{
    return wrote_error && !wrote_record;
}
