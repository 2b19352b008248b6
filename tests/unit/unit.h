/* What every unit test program shares. A file ends with `UNIT_TESTS(first, second, ...)`. */
#ifndef LUDIX_TESTS_UNIT_H
#define LUDIX_TESTS_UNIT_H

#include <check.h>

#include "base/base.h"

int unit_run(const char *file, const TTest *const *tests);

#define UNIT_TESTS(...)                                                                            \
    int main(void)                                                                                 \
    {                                                                                              \
        const TTest *const tests[] = {__VA_ARGS__, NULL};                                          \
        return unit_run(__FILE__, tests);                                                          \
    }

/* ck_assert records each success, which is slow inside a large loop. This does not. */
#define unit_require(condition, ...)                                                               \
    do {                                                                                           \
        if (!(condition))                                                                          \
            ck_abort_msg(__VA_ARGS__);                                                             \
    } while (0)

#endif
