#include "unit.h"

#include <string.h>

#include "base/base.h"

START_TEST(counts_have_three_spellings)
{
    static const struct {
        const char *text;
        uint64_t value;
    } good[] = {{"0", 0},
                {"007", 7},
                {"1e6", 1000000},
                {"2.5E3", 2500},
                {"2^40", 1099511627776},
                {"0^0", 1},
                {"1^99999999999999", 1},
                {"18446744073709551615", UINT64_MAX}};
    static const char *const bad[] = {"", "-1", "1.5", "2^64", "1e20", "1e", "3x", "1 ", "1,000"};
    uint64_t value;
    for (size_t i = 0; i < COUNT_OF(good); i++) {
        ck_assert(number_parse_count(good[i].text, &value));
        ck_assert_uint_eq(value, good[i].value);
    }
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        ck_assert_msg(!number_parse_count(bad[i], &value), "%s was accepted", bad[i]);
}
END_TEST

START_TEST(sizes_and_fractions)
{
    uint64_t bytes;
    ck_assert(number_parse_bytes("3m", &bytes) && bytes == 3145728);
    ck_assert(number_parse_bytes("2GiB", &bytes) && bytes == 2147483648);
    ck_assert(!number_parse_bytes("2X", &bytes) && !number_parse_bytes("99999999T", &bytes));
    ck_assert(strcmp(number_format_bytes(1).text, "1 byte") == 0);
    ck_assert(strcmp(number_format_bytes(1023).text, "1023 bytes") == 0);
    ck_assert(strcmp(number_format_bytes(1 << 20).text, "1 MiB") == 0);
    ck_assert(strcmp(number_format_bytes(3 << 29).text, "1.5 GiB") == 0);
    double real;
    ck_assert(number_parse_real(".25", &real) && real == 0.25);
    ck_assert(number_parse_real("1,5", &real) && real == 1.5);
    ck_assert(!number_parse_real(".", &real) && !number_parse_real("nan", &real));
}
END_TEST

START_TEST(the_generator_is_splitmix64)
{
    /* The first outputs of the reference implementation from state 1234567. */
    struct random random = {1234567};
    ck_assert_uint_eq(random_next(&random), 6457827717110365317U);
    ck_assert_uint_eq(random_next(&random), 3203168211198807973U);
    ck_assert_uint_eq(random_next(&random), 9817491932198370423U);
}
END_TEST

UNIT_TESTS(counts_have_three_spellings, sizes_and_fractions, the_generator_is_splitmix64)
