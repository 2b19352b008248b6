#include "cli/life/life.h"

#include <inttypes.h>
#include <string.h>

#include "base/base.h"
#include "cli/cli.h"
#include "cli/report/report.h"

enum { FATE_COLUMNS = 6, STATS_COLUMNS = 8, COLUMNS_MAX = STATS_COLUMNS + LIFE_STATES_MAX };
static const char *fate_keys[] = {"fate", "generation", "period", "dx",         "dy", "population",
                                  "heat", "rotor",      "stator", "volatility", NULL};
static const char *stats_keys[COLUMNS_MAX] = {"generation", "population", "births", "deaths",
                                              "x",          "y",          "width",  "height"};
static size_t stats_columns;

void life_report_declare_fate(bool with_details)
{
    if (!with_details)
        fate_keys[FATE_COLUMNS] = NULL;
    report_declare(fate_keys);
}

/* With two decimals, rounded half up. */
static void report_ratio(const char *key, life_count dividend, life_count divisor)
{
    const life_count hundredths = (200 * dividend + divisor) / (2 * divisor);
    char text[sizeof(struct life_count_text) + sizeof ".00"];
    snprintf(text, sizeof text, "%s.%02u", life_count_format(hundredths / 100).text,
             (unsigned)(hundredths % 100));
    report_digits(key, text);
}

void life_report_fate(const struct record *record, const struct life_fate *fate,
                      const struct life_oscillator *oscillator)
{
    report_begin(record->label, record->marked);
    report_text("fate", life_fate_name(fate->kind));
    report_number("generation", fate->generation);
    report_number("period", fate->period);
    report_signed("dx", fate->dx);
    report_signed("dy", fate->dy);
    report_digits("population", life_count_format(fate->population).text);
    if (oscillator) {
        report_ratio("heat", oscillator->changes, fate->period);
        report_digits("rotor", life_count_format(oscillator->rotor).text);
        report_digits("stator", life_count_format(oscillator->stator).text);
        report_ratio("volatility", oscillator->rotor, oscillator->rotor + oscillator->stator);
    }
    report_end();
}

bool life_report_declare_stats(const struct life_rule *rule, struct error *error)
{
    static char names[LIFE_STATES_MAX][sizeof "state255"];
    const unsigned states = life_rule_has_marks(rule) ? 2 : life_rule_states(rule);
    const size_t columns = STATS_COLUMNS + (states > 2 ? states - 1 : 0);
    if (stats_columns > 0)
        return columns <= stats_columns ||
               error_set(error, _("the table was begun with no columns for the %u states of %s"),
                         states, life_rule_format(*rule).text);
    for (stats_columns = STATS_COLUMNS; stats_columns < columns; stats_columns++) {
        const uint8_t state = (uint8_t)(stats_columns - STATS_COLUMNS + 1);
        snprintf(names[state], sizeof *names, "state%u", state);
        stats_keys[stats_columns] = names[state];
    }
    report_declare(stats_keys);
    return true;
}

static struct life_count_text format_coordinate(int64_t coordinate)
{
    struct life_count_text decimal = life_count_format((uint64_t)imaxabs(coordinate));
    if (coordinate < 0) {
        memmove(decimal.text + 1, decimal.text, sizeof decimal.text - 1);
        decimal.text[0] = '-';
    }
    return decimal;
}

/* One header serves every record, since each run starts again from its first generation. */
static void write_bare_row(const struct life_count_text *values)
{
    static bool headed;
    struct writer *out = cli_output();
    for (size_t i = 0; !headed && i < stats_columns; i++)
        writer_printf(out, "%s%c", stats_keys[i], i + 1 < stats_columns ? '\t' : '\n');
    headed = true;
    for (size_t i = 0; i < stats_columns; i++) {
        writer_puts(out, values[i].text);
        writer_putc(out, i + 1 < stats_columns ? '\t' : '\n');
    }
}

void life_report_stats(const struct record *record, const struct life_stats *stats)
{
    const struct life_rect bounds = stats->bounds;
    const struct life_count_text first[STATS_COLUMNS] = {
        life_count_format(stats->generation),
        life_count_format(stats->population),
        life_count_format(stats->changes.births),
        life_count_format(stats->changes.deaths),
        format_coordinate(bounds.x),
        format_coordinate(bounds.y),
        life_count_format(bounds.width),
        life_count_format(bounds.height),
    };
    struct life_count_text values[COLUMNS_MAX];
    memcpy(values, first, sizeof first);
    for (size_t i = STATS_COLUMNS, state = 1; i < stats_columns; i++, state++)
        values[i] = life_count_format(stats->by_state ? stats->by_state[state]
                                      : state == 1    ? stats->population
                                                      : 0);
    if (!report_has_rows()) {
        write_bare_row(values);
        return;
    }
    report_begin(record->label, record->marked);
    for (size_t i = 0; i < stats_columns; i++)
        report_digits(stats_keys[i], values[i].text);
    report_end();
}
