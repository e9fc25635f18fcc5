/* What every Check program shares: its main, and assertions on vectors. */
#pragma once

#include <check.h>
#include <string.h>

#include "shared/math/vec3.h"

/* The test's own folder, which is removed with its files when the test ends. */
const char *scratch_folder(void);

int run_suite(const char *name, const TTest *const *tests, size_t count);

/* Ends a test file: TEST_MAIN(first_test, second_test). One left out is an unused variable. */
#define TEST_MAIN(...)                                                     \
    int main(void)                                                         \
    {                                                                      \
        const TTest *const tests[] = {__VA_ARGS__};                        \
        return run_suite(__FILE__, tests, sizeof tests / sizeof(TTest *)); \
    }

/* In TEST_MAIN, for a test of what Windows does not have. There the tests of a file also share one
 * process, so each must set the variables that it reads. */
#ifdef _WIN32
#define POSIX_ONLY(test) (true ? NULL : (test))
#else
#define POSIX_ONLY(test) (test)
#endif

#define assert_contains(text, part) \
    ck_assert_msg(strstr(text, part) != NULL, "'%s' is not in '%s'", part, text)

#define assert_vec3_near(actual, expected, tolerance)                                            \
    do {                                                                                         \
        const Vec3 got_ = (actual);                                                              \
        const Vec3 want_ = (expected);                                                           \
        ck_assert_msg(vec3_distance(got_, want_) <= (tolerance),                                 \
                      "%s is (%.17g, %.17g, %.17g), not (%.17g, %.17g, %.17g)", #actual, got_.x, \
                      got_.y, got_.z, want_.x, want_.y, want_.z);                                \
    } while (0)
