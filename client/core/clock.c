#include "client/core/clock.h"

#include "shared/math/scalar.h"

#define OUTLIER 6.0       /* ticks from the mean, beyond the usual deviation */
#define JUMP 10.0         /* ticks of error that are not worth slewing */
#define FASTEST_SLEW 0.05 /* ticks per tick */
#define BRAKING 0.75      /* ticks per tick: the world goes at a quarter of its speed */
#define SLEW_TIME 20.0    /* ticks */

enum {
    AVERAGED_SAMPLES = 24,
    OUTLIERS_TO_BELIEVE = 4, /* then the route has changed, or the server has stalled */
};

void clock_sample(Clock *clock, double sample)
{
    if (clock->samples > 0 && fabs(sample - clock->mean) > OUTLIER + 2 * clock->deviation) {
        if (++clock->outliers < OUTLIERS_TO_BELIEVE) {
            return;
        }
        clock->samples = 0;
    }
    clock->outliers = 0;
    clock->samples += clock->samples < AVERAGED_SAMPLES;
    const double gain = 1.0 / clock->samples;
    const double deviation = clock->samples > 1 ? fabs(sample - clock->mean) : 0.5;
    clock->deviation = scalar_lerp(clock->deviation, deviation, gain);
    clock->mean = scalar_lerp(clock->mean, sample, gain);
}

void clock_steer(Clock *clock, double lead, double elapsed)
{
    const double error = clock->mean + lead - clock->offset;
    const double most = scalar_min(FASTEST_SLEW * elapsed, fabs(error));
    clock->braking = error < (clock->braking ? -1 : -JUMP);
    if (clock->braking) {
        clock->offset += scalar_max(error, -BRAKING * elapsed);
    } else {
        clock->offset +=
            error > JUMP ? error : scalar_clamp(error * elapsed / SLEW_TIME, -most, most);
    }
}
