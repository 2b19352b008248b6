/* Reports: the order of records, keys and values, whatever the style. */
#include "cli/report/report.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "base/base.h"
#include "cli/cli.h"
#include "cli/report/private.h"

/* The styles that an option chooses. Without one, reports are text. */
static const struct report_style *const styles[] = {
    &report_style_json,
    &report_style_tsv,
    &report_style_tap,
};

static const struct report_style *style = &report_style_text;
static const char *label_key = "label", *error_key = "error";
static const char *const *declared_keys;
static const char *const *next_key;
static bool record_is_empty;
static uint64_t records;

static const struct option_spec *style_option(size_t index, bool needs_verdicts)
{
    for (size_t i = 0; i < COUNT_OF(styles); i++) {
        if (styles[i]->needs_verdicts == needs_verdicts && index-- == 0)
            return &styles[i]->option;
    }
    return NULL;
}

static const struct option_spec *list_usual(size_t index)
{
    return style_option(index, false);
}

static const struct option_spec *list_for_verdicts(size_t index)
{
    return style_option(index, true);
}

static bool choose_style(struct error *error)
{
    (void)error;
    for (size_t i = 0; i < COUNT_OF(styles); i++) {
        if (*styles[i]->option.flag)
            style = styles[i];
    }
    return true;
}

const struct option_spec report_options[] = {
    OPTION_LISTED(list_usual),
    OPTION_CHECK(choose_style),
    OPTION_END,
};

const struct option_spec report_verdict_options[] = {
    OPTION_GROUP(report_options),
    OPTION_LISTED(list_for_verdicts),
    OPTION_END,
};

bool report_is_text(void)
{
    return style == &report_style_text;
}

bool report_has_rows(void)
{
    return style->has_rows;
}

static void put(const char *text)
{
    if (text)
        writer_puts(cli_output(), text);
}

static void put_column(const char *name)
{
    style->key(cli_output(), name, false);
    style->string(cli_output(), name);
}

void report_declare(const char *const *keys)
{
    declared_keys = keys;
    if (style->open)
        style->open(cli_output());
    if (!style->has_header)
        return;
    style->string(cli_output(), label_key);
    for (; *keys; keys++)
        put_column(*keys);
    if (error_key)
        put_column(error_key);
    put(style->after_record);
}

void report_declare_table(const struct report_style *chosen, const char *const *columns)
{
    style = chosen;
    label_key = columns[0];
    error_key = NULL;
    report_declare(columns + 1);
}

void report_close(void)
{
    if (style->close)
        style->close(cli_output(), records);
}

void report_begin_verdict(const char *label, bool marked, bool passed)
{
    next_key = declared_keys;
    record_is_empty = !*label;
    style->begin(cli_output(), &(struct report_head){label_key, label, marked, passed, ++records});
}

void report_begin(const char *label, bool marked)
{
    report_begin_verdict(label, marked, true);
}

/* Passes over the keys that were left out before `key`, or over all if it is NULL. */
static void move_to(const char *key)
{
    for (; *next_key && (!key || strcmp(*next_key, key) != 0); next_key++)
        put(style->left_out);
    assert(*next_key || !key);
    next_key += *next_key != NULL;
}

static void begin_value(const char *key)
{
    move_to(key);
    put(style->before_line);
    style->key(cli_output(), key, record_is_empty);
    record_is_empty = false;
}

static void end_record(const char *error)
{
    move_to(NULL);
    if (error) {
        style->key(cli_output(), error_key, record_is_empty);
        style->string(cli_output(), error);
    } else if (error_key) {
        put(style->left_out);
    }
    put(style->after_record);
}

void report_end(void)
{
    end_record(NULL);
    cli_count_result_row();
}

void report_text(const char *key, const char *text)
{
    begin_value(key);
    style->string(cli_output(), text);
    put(style->after_value);
}

void report_digits(const char *key, const char *digits)
{
    begin_value(key);
    put(digits);
    put(style->after_value);
}

void report_number(const char *key, uint64_t number)
{
    begin_value(key);
    writer_number(cli_output(), number);
    put(style->after_value);
}

void report_signed(const char *key, int64_t number)
{
    char digits[24];
    snprintf(digits, sizeof digits, "%jd", (intmax_t)number);
    report_digits(key, digits);
}

void report_bool(const char *key, bool value)
{
    report_digits(key, value ? style->yes : style->no);
}

void report_numbers(const char *key, const uint64_t *numbers, size_t count)
{
    begin_value(key);
    put(style->list_opening);
    for (size_t i = 0; i < count; i++) {
        put(i > 0 ? style->list_separator : NULL);
        writer_number(cli_output(), numbers[i]);
    }
    put(style->list_closing);
    put(style->after_value);
}

void report_texts(const char *key, const char *const *texts, size_t count)
{
    begin_value(key);
    put(style->list_opening);
    for (size_t i = 0; i < count; i++) {
        put(i > 0 ? style->list_separator : NULL);
        style->string(cli_output(), texts[i]);
    }
    put(style->list_closing);
    put(style->after_value);
}

void report_map(const char *key, const struct report_pair *pairs, size_t count)
{
    begin_value(key);
    put(style->map_opening);
    for (size_t i = 0; i < count; i++) {
        put(i > 0 ? style->list_separator : NULL);
        style->string(cli_output(), pairs[i].name);
        put(style->map_link);
        style->string(cli_output(), pairs[i].word);
    }
    put(style->map_closing);
    put(style->after_value);
}

void report_lines(const char *lines)
{
    for (size_t size; !style->has_rows && *lines; lines += size) {
        size = strcspn(lines, "\n") + 1;
        put(style->before_line);
        writer_write(cli_output(), lines, size);
    }
}

static void report_failure(enum status status, const char *label, const struct error *error)
{
    const bool has_row = declared_keys && error_key && style->has_rows;
    if (declared_keys && style->needs_verdicts)
        report_begin_verdict(label, false, false);
    cli_fail_record(status, error, has_row);
    if (has_row) {
        report_begin_verdict(label, false, false);
        end_record(cli_error_text(error).text);
    }
}

void report_error(const char *label, const struct error *error)
{
    report_failure(STATUS_TROUBLE, label, error);
}

void report_negative(const char *label, const struct error *error)
{
    report_failure(STATUS_NEGATIVE, label, error);
}
