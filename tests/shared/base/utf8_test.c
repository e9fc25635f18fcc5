#include "shared/base/utf8.h"

#include <stdio.h>

#include "shared/base/memory.h"
#include "tests/support/suite.h"

START_TEST(trimming_takes_what_cannot_be_seen_from_the_ends_alone)
{
    static const char *const CASES[][2] = {
        {" host:1 ", "host:1"},
        {"\t\r\nhost\r\n", "host"},
        {"\ufeff\u00a0host\u200b\u3000", "host"},
        {"\u202ahost\u202c", "host"},
        {" two words ", "two words"},
        {" 東京\u3000駅 ", "東京\u3000駅"},
        {" \xff ", "\xff"},
        {" \u200b ", ""},
        {"", ""},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        char text[32];
        snprintf(text, sizeof text, "%s", CASES[i][0]);
        utf8_trim(text);
        ck_assert_str_eq(text, CASES[i][1]);
    }
}

TEST_MAIN(trimming_takes_what_cannot_be_seen_from_the_ends_alone)
