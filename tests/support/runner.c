/* The main() of every suite: runs its quick cases, or its slow ones if given an argument. */
#include "support.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    Suite *suite = suite_create(argv[0]);
    TCase *quick = tcase_create("quick"), *slow = tcase_create("slow");
    add_tests(quick, slow);
    /* Meson keeps the time. */
    tcase_set_timeout(quick, 0);
    tcase_set_timeout(slow, 0);
    suite_add_tcase(suite, quick);
    suite_add_tcase(suite, slow);

    SRunner *runner = srunner_create(suite);
    const char *chosen = getenv("CK_RUN_CASE");
    if (!chosen) chosen = argc > 1 ? "slow" : "quick";
    srunner_run(runner, NULL, chosen, CK_ENV);
    int ran = srunner_ntests_run(runner), failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    if (!ran) fputs("no test was run\n", stderr);
    return ran && !failed ? EXIT_SUCCESS : EXIT_FAILURE;
}
