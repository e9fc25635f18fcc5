#include "tests/support/suite.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

/* Only a hang should reach this, even under sanitizers on a busy machine. */
enum {
    TIMEOUT_S = 600
};

static char scratch[] = "/tmp/dogfight-test.XXXXXX";

static int remove_one(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    return remove(path);
}

static void remove_scratch(void)
{
    nftw(scratch, remove_one, 8, FTW_DEPTH | FTW_PHYS);
}

const char *scratch_folder(void)
{
    static bool made;
    if (!made) {
        ck_assert_ptr_nonnull(mkdtemp(scratch));
        made = atexit(remove_scratch) == 0;
    }
    return scratch;
}

int run_suite(const char *name, const TTest *const *tests, size_t count)
{
    Suite *suite = suite_create(name);
    for (size_t i = 0; i < count; i++) {
        /* A case each, so that CK_RUN_CASE=name runs one test. */
        TCase *test_case = tcase_create(tests[i]->name);
        tcase_set_timeout(test_case, TIMEOUT_S);
        tcase_add_test(test_case, tests[i]);
        suite_add_tcase(suite, test_case);
    }
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
