/* Small files in the test's own folder. */
#pragma once

#include "shared/platform/disk/files.h"
#include "shared/platform/disk/text_file.h"
#include "tests/support/suite.h"

static inline FilePath in_scratch(const char *name)
{
    return path_format("%s/%s", scratch_folder(), name);
}

static inline bool put(const FilePath *path, const char *text)
{
    return file_write(path, (char *)text, strlen(text), &(Error){""});
}

static inline void assert_holds(const FilePath *path, const char *expected)
{
    char *text = text_file_read(path->text, 100, &(size_t){0}, &(Error){""});
    ck_assert_pstr_eq(text, expected);
    free(text);
}
