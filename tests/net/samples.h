/* Measurements, and their percentiles. Zeroed is empty. */
#pragma once

#include "shared/base/memory.h"

typedef LIST_OF(double) Samples;

typedef struct {
    uint32_t count;
    double mean, median, p99, most; /* NaN without samples, so that no limit is met */
} Spread;

/* Frees the samples. */
Spread samples_finish(Samples *samples);

/* Of this thread, the kernel's share included. */
double cpu_seconds(void);
