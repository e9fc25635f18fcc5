#include "shared/platform/loop/descriptors.h"

#include <sys/resource.h>
#include <unistd.h>
#include <uv.h>

#include "shared/base/memory.h"

enum {
    LOOP_DESCRIPTORS = 8 /* the most that a libuv loop opens for itself */
};

/* By trying, since the program may have inherited any number of open files. */
static uint32_t count_lacking(uint32_t wanted)
{
    int *copies = memory_allocate(wanted + 1, sizeof *copies);
    uint32_t opened = 0;
    while (opened < wanted && (copies[opened] = dup(STDERR_FILENO)) >= 0) {
        opened++;
    }
    for (uint32_t i = 0; i < opened; i++) {
        close(copies[i]);
    }
    free(copies);
    return wanted - opened;
}

bool descriptors_reserve(uint32_t count, Error *error)
{
    struct rlimit limit = {0};
    getrlimit(RLIMIT_NOFILE, &limit);
    const rlim_t enough = limit.rlim_cur + count_lacking(LOOP_DESCRIPTORS + count);
    limit.rlim_cur = enough < limit.rlim_max ? enough : limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);

    if (count_lacking(LOOP_DESCRIPTORS) == 0 && uv_default_loop() != NULL &&
        count_lacking(count) == 0) {
        return true;
    }
    return error_set(error, "the limit on open files is %llu, and this needs %llu (ulimit -n)",
                     (unsigned long long)limit.rlim_cur, (unsigned long long)enough);
}
