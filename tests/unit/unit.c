#include "unit.h"

#include <stdlib.h>

int unit_run(const char *file, const TTest *const *tests)
{
    TCase *cases = tcase_create("unit");
    /* Only a guard against hangs: no test is about speed. */
    tcase_set_timeout(cases, 300);
    for (; *tests; tests++)
        tcase_add_test(cases, *tests);
    Suite *suite = suite_create(file);
    suite_add_tcase(suite, cases);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_NORMAL);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
