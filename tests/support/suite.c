#include "tests/support/suite.h"

#include <stdio.h>
#include <stdlib.h>

#include "shared/platform/disk/system_files.h"
#include "shared/platform/process/program.h"

/* Only a hang should reach this, even under sanitizers on a busy machine. */
enum {
    TIMEOUT_S = 600
};

static FilePath scratch;

static void remove_tree(const FilePath *path) /* NOLINT(misc-no-recursion) */
{
    uv_fs_t request;
    if (FILE_CALL(uv_fs_unlink, path->text) == 0) {
        return;
    }
    uv_fs_scandir(NULL, &request, path->text, 0, NULL);
    for (uv_dirent_t entry; uv_fs_scandir_next(&request, &entry) == 0;) {
        const FilePath inner = path_format("%s/%s", path->text, entry.name);
        remove_tree(&inner);
    }
    uv_fs_req_cleanup(&request);
    FILE_CALL(uv_fs_rmdir, path->text);
}

static void remove_scratch(void)
{
    if (scratch.text[0] != '\0') {
        remove_tree(&scratch);
        scratch.text[0] = '\0';
    }
}

const char *scratch_folder(void)
{
    if (scratch.text[0] == '\0') {
        FilePath temporary;
        uv_fs_t request;
        ck_assert_int_eq(uv_os_tmpdir(temporary.text, &(size_t){sizeof temporary.text}), 0);
        ck_assert_int_eq(uv_fs_mkdtemp(NULL, &request,
                                       path_format("%s/dogfight é.XXXXXX", temporary.text).text,
                                       NULL),
                         0);
        scratch = path_format("%s", request.path);
        uv_fs_req_cleanup(&request);
    }
    return scratch.text;
}

int run_suite(const char *name, const TTest *const *tests, size_t count)
{
    program_start();
    atexit(remove_scratch);
    Suite *suite = suite_create(name);
    for (size_t i = 0; i < count; i++) {
        if (tests[i] == NULL) {
            continue;
        }
        /* A case each, so that CK_RUN_CASE=name runs one test. */
        TCase *test_case = tcase_create(tests[i]->name);
        tcase_set_timeout(test_case, TIMEOUT_S);
        tcase_add_checked_fixture(test_case, remove_scratch, NULL); /* the last test's */
        tcase_add_test(test_case, tests[i]);
        suite_add_tcase(suite, test_case);
    }
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
