/* Follows the server's tick count from noisy samples, smoothly. Everything is in ticks, as offsets
 * from the client's own time. A sample does not depend on the steering, so nothing can oscillate.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Zeroed has no samples. */
typedef struct {
    uint32_t samples;
    uint32_t outliers; /* in a row */
    double mean;
    double deviation; /* the mean absolute one */
    double offset;    /* steered toward the mean */
    bool braking;
} Clock;

void clock_sample(Clock *clock, double sample);

/* Moves the offset toward the mean plus a lead: gently, or at once if it is far behind. If it is
 * far ahead, as after the server has stalled, it slows until the server has caught up. To set it
 * back would throw every ship back along its path. */
void clock_steer(Clock *clock, double lead, double elapsed);
