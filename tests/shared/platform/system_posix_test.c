#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tests/shared/platform/scratch_files.h"

static mode_t mode_of(const FilePath *path)
{
    struct stat status;
    ck_assert_int_eq(lstat(path->text, &status), 0);
    return status.st_mode;
}

START_TEST(a_write_goes_through_links_and_keeps_permissions)
{
    const FilePath outer = in_scratch("outer");
    const FilePath inner = in_scratch("inner");
    const FilePath file = in_scratch("file");
    ck_assert(symlink(inner.text, outer.text) == 0 && symlink("file", inner.text) == 0);
    ck_assert(put(&outer, "first") && chmod(file.text, 0640) == 0 && put(&outer, "second"));
    ck_assert(S_ISLNK(mode_of(&outer)) && S_ISLNK(mode_of(&inner)));
    ck_assert_uint_eq(mode_of(&file) & 0777, 0640);
    assert_holds(&file, "second");
}

/* A limit on file size stands in for it. */
START_TEST(a_full_disk_leaves_the_old_bytes_and_nothing_else)
{
    const FilePath file = in_scratch("file");
    ck_assert(put(&file, "old"));
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max});
    const bool written = put(&file, "more than four bytes");
    setrlimit(RLIMIT_FSIZE, &usual);
    ck_assert(!written);
    assert_holds(&file, "old");
    const FilePath folder = path_parent(&file);
    FileList files = {0};
    folder_list(&folder, ".tmp", &files);
    ck_assert_uint_eq(files.count, 0);
    free(files.items);
}

TEST_MAIN(a_write_goes_through_links_and_keeps_permissions,
          a_full_disk_leaves_the_old_bytes_and_nothing_else)
