/* The monotonic clock. */
#pragma once

#include <math.h>
#include <uv.h>

/* Seconds from an arbitrary start. */
static inline double clock_s(void)
{
    return (double)uv_hrtime() / 1e9;
}

/* To the next whole millisecond; not at all if the time has passed. */
static inline void clock_sleep_until(double time_s)
{
    uv_sleep((unsigned)ceil(1000 * fmax(time_s - clock_s(), 0)));
}
