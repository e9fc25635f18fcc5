#include "shared/math/trig.h"

#include <stdbool.h>

#include "shared/base/memory.h"

/* A quarter turn in three pieces. The first two have 33 bits, so multiplying them by a count of
 * quarter turns under 2^20 is exact (Cody and Waite's reduction). */
#define HALF_PI_FIRST 0x1.921fb54400000p+0
#define HALF_PI_SECOND 0x1.0b4611a600000p-34
#define HALF_PI_THIRD 0x1.3198a2e037073p-69

/* What the double PI / 2 lacks of the true value. */
#define HALF_PI_TAIL 0x1.1a62633145c07p-54

#define EXACT_REDUCTION_LIMIT 1.6e6 /* rad */

/* A number kept as head + tail, for more precision than one double has. */
typedef struct {
    double head, tail;
} Wide;

/* Taylor coefficients, highest power first, with enough terms to reach rounding in their range. */
static const double SINE_TERMS[] = {
    1 / 355687428096000.0, -1 / 1307674368000.0, 1 / 6227020800.0, -1 / 39916800.0,
    1 / 362880.0,          -1 / 5040.0,          1 / 120.0,        -1 / 6.0,
};
static const double COSINE_TERMS[] = {
    1 / 20922789888000.0, -1 / 87178291200.0, 1 / 479001600.0, -1 / 3628800.0,
    1 / 40320.0,          -1 / 720.0,         1 / 24.0,
};
static const double ARCTANGENT_TERMS[] = {
    1 / 17.0, -1 / 15.0, 1 / 13.0, -1 / 11.0, 1 / 9.0, -1 / 7.0, 1 / 5.0, -1 / 3.0,
};

static const Wide ARCTANGENT_OF_EIGHTHS[] = {
    {0, 0},
    {0x1.fd5ba9aac2f6ep-4, -0x1.cd37686760c17p-59},
    {0x1.f5b75f92c80ddp-3, 0x1.8ab6e3cf7afbdp-57},
    {0x1.6f61941e4def1p-2, -0x1.c63aae6f6e918p-56},
    {0x1.dac670561bb4fp-2, 0x1.a2b7f222f65e2p-56},
    {0x1.1e00babdefeb4p-1, -0x1.928df287a668fp-58},
    {0x1.4978fa3269ee1p-1, 0x1.2419a87f2a458p-56},
    {0x1.700a7c5784634p-1, -0x1.8c34d25aadef6p-56},
    {0x1.921fb54442d18p-1, 0x1.1a62633145c07p-55},
};

static double polynomial(const double *terms, size_t count, double x)
{
    double sum = terms[0];
    for (size_t i = 1; i < count; i++) {
        sum = sum * x + terms[i];
    }
    return sum;
}

/* a + b with its rounding error (Knuth's two-sum). */
static Wide exact_sum(double a, double b)
{
    const double sum = a + b;
    const double b_part = sum - a;
    return (Wide){sum, (a - (sum - b_part)) + (b - b_part)};
}

/* For angles within an eighth of a turn of zero. */
static SinCos sincos_reduced(Wide angle)
{
    const double x = angle.head;
    const double square = x * x;
    const double sine_rest = x * square * polynomial(SINE_TERMS, COUNT_OF(SINE_TERMS), square);
    const double cosine_rest =
        square * square * polynomial(COSINE_TERMS, COUNT_OF(COSINE_TERMS), square);
    const Wide parabola = exact_sum(1, -square / 2);
    return (SinCos){
        .sin = x + (sine_rest + angle.tail * parabola.head),
        .cos = parabola.head + (parabola.tail + cosine_rest - angle.tail * x),
    };
}

SinCos trig_sincos(double angle)
{
    if (fabs(angle) <= PI / 4) {
        return sincos_reduced((Wide){angle, 0});
    }
    if (fabs(angle) > EXACT_REDUCTION_LIMIT) {
        angle = fmod(angle, 2 * PI);
    }
    const double quarters = scalar_round(angle * (2 / PI));
    const Wide rough = exact_sum(angle - quarters * HALF_PI_FIRST, -quarters * HALF_PI_SECOND);
    const SinCos rest =
        sincos_reduced(exact_sum(rough.head, rough.tail - quarters * HALF_PI_THIRD));
    const double quadrant = quarters - 4 * floor(quarters / 4);
    if (quadrant == 1) {
        return (SinCos){rest.cos, -rest.sin};
    }
    if (quadrant == 2) {
        return (SinCos){-rest.sin, -rest.cos};
    }
    return quadrant == 3 ? (SinCos){-rest.cos, rest.sin} : rest;
}

double trig_sin(double angle)
{
    return trig_sincos(angle).sin;
}

double trig_cos(double angle)
{
    return trig_sincos(angle).cos;
}

/* For 0 <= x <= 1: atan x = atan c + atan((x - c) / (1 + x c)), with c the eighth below x. */
static Wide arctangent_reduced(double x)
{
    const double eighths = floor(scalar_clamp(x, 0, 1) * 8);
    const Wide base = ARCTANGENT_OF_EIGHTHS[(int)eighths];
    const double t = (x - eighths / 8) / (1 + x * (eighths / 8));
    const double rest = t * t * t * polynomial(ARCTANGENT_TERMS, COUNT_OF(ARCTANGENT_TERMS), t * t);
    const Wide sum = exact_sum(base.head, t);
    return (Wide){sum.head, sum.tail + (base.tail + rest)};
}

static Wide quarter_turns_minus(double quarters, Wide angle)
{
    const Wide difference = exact_sum(quarters * (PI / 2), -angle.head);
    return (Wide){difference.head, difference.tail + (quarters * HALF_PI_TAIL - angle.tail)};
}

double trig_atan2(double y, double x)
{
    if (x == 0 && y == 0) {
        return 0;
    }
    const bool steep = fabs(y) > fabs(x);
    Wide angle = arctangent_reduced(fabs(steep ? x / y : y / x));
    if (steep) {
        angle = quarter_turns_minus(1, angle);
    }
    if (x < 0) {
        angle = quarter_turns_minus(2, angle);
    }
    return copysign(angle.head + angle.tail, y);
}

double trig_acos(double cosine)
{
    const double x = scalar_clamp(cosine, -1, 1);
    return trig_atan2(sqrt((1 - x) * (1 + x)), x);
}

double trig_angle_between(Vec3 a, Vec3 b)
{
    return trig_atan2(vec3_length(vec3_cross(a, b)), vec3_dot(a, b));
}

double trig_bhaskara_sin(double angle)
{
    const double x = angle - 2 * PI * scalar_round(angle / (2 * PI));
    const double arch = fabs(x) * (PI - fabs(x));
    return copysign(16 * arch / (5 * PI * PI - 4 * arch), x);
}

double trig_bhaskara_cos(double angle)
{
    return trig_bhaskara_sin(angle + PI / 2);
}
