#include "tests/net/samples.h"

#include <time.h>

#include <math.h>

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

Spread samples_finish(Samples *samples)
{
    const uint32_t count = samples->count;
    Spread spread = {count, NAN, NAN, NAN, NAN};
    if (count > 0) {
        double *values = samples->items;
        qsort(values, count, sizeof *values, compare);
        double sum = 0;
        for (uint32_t i = 0; i < count; i++) {
            sum += values[i];
        }
        spread = (Spread){count, sum / count, values[count / 2], values[count - 1 - count / 100],
                          values[count - 1]};
    }
    free(samples->items);
    *samples = (Samples){0};
    return spread;
}

double cpu_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
