/* A line costs its time, plus the integral of (thrust / effort)^6 / 5, plus penalties. For a cost
 * of 1 + (u / e)^n / (n - 1) a second, Pontryagin's condition for a free end time gives u = e where
 * the ship is at rest, and 0.88 e in a steady turn. The thrust u is the cubic's acceleration less
 * gravity, so a line that gravity bends is cheap, and is then flown faster. */
#include "shared/game/bot/racing_line.h"

#include <string.h>

#include "shared/math/trig.h"
#include "shared/physics/kepler.h"

#define AIM_SHARE 0.65     /* of a gate's radius, within which the line passes */
#define STRAY_METRES 6.0   /* below the clearance or off a chord, which doubles a second's cost */
#define RUN_OUT_S 3.0      /* of coasting past the last leg, which must miss the ground too */
#define GUESSED_SPEED 80.0 /* m/s */
#define LEAST_SPAN_S 0.25

/* A stride of 1 is about 1 m/s, or what is as much to the other quantities. */
#define OFFSET_STRIDE 2.0 /* m */
#define SHARE_STRIDE 0.01 /* of a span or a speed */
#define LEAST_STRIDE 0.05
#define MOST_STRIDE 20.0

enum {
    SAMPLES = 6, /* intervals in a leg */
    TRIALS_PER_TICK = 6,
    MOST_PULLERS = 2,

    /* The first three nudge the velocity, and the next three the offset. */
    NUDGE_OFFSET = 3,
    NUDGE_SPAN = 6,
    NUDGE_PACE = 7,
};

/* The planet and its moon, which turn about the arena's origin. */
typedef struct {
    Primary bodies[MOST_PULLERS];
    uint32_t count;
    double spin_squared; /* 1/s^2 */
} Pullers;

/* position + velocity t + square t^2 + cube t^3 */
typedef struct {
    Vec3 position, velocity, square, cube;
} Cubic;

/* As if it kept to the circle that it is on. */
static Vec3 gate_position_after(const Objective *gate, double time_s)
{
    const double rate =
        sqrt(vec3_length_squared(gate->acceleration) / (vec3_length_squared(gate->velocity) + 1)) +
        1e-4;
    const SinCos at = trig_sincos(rate * time_s);
    return vec3_add_scaled(vec3_add_scaled(gate->position, gate->velocity, at.sin / rate),
                           gate->acceleration, (1 - at.cos) / (rate * rate));
}

/* Hermite's, which ends at that position with the leg's velocity. */
static Cubic cubic_of(Vec3 position, Vec3 velocity, Vec3 end, const RacingLeg *leg)
{
    const double rate = 1 / leg->span_s;
    const Vec3 lack = vec3_sub(vec3_scale(vec3_sub(end, position), rate), velocity);
    const Vec3 change = vec3_sub(leg->velocity, velocity);
    return (Cubic){position, velocity, vec3_scale(vec3_sub(vec3_scale(lack, 3), change), rate),
                   vec3_scale(vec3_add_scaled(change, lack, -2), rate * rate)};
}

static Vec3 cubic_position(const Cubic *cubic, double t)
{
    const Vec3 mean_velocity =
        vec3_add_scaled(cubic->velocity, vec3_add_scaled(cubic->square, cubic->cube, t), t);
    return vec3_add_scaled(cubic->position, mean_velocity, t);
}

static Vec3 cubic_acceleration(const Cubic *cubic, double t)
{
    return vec3_add_scaled(vec3_scale(cubic->square, 2), cubic->cube, 6 * t);
}

static Cubic first_cubic(const RacingLine *line, const RacingTerms *terms)
{
    const RacingLeg *leg = &line->legs[0];
    return cubic_of(line->position, line->velocity,
                    vec3_add(gate_position_after(terms->gates, leg->span_s), leg->offset), leg);
}

static Pullers pullers_of(const Orbits *orbits)
{
    Pullers pullers = {.spin_squared = vec3_length_squared(pair_frame(orbits).spin)};
    for (; pullers.count < orbits->anchor_count && pullers.count < MOST_PULLERS; pullers.count++) {
        pullers.bodies[pullers.count] = primary_of(orbits, orbits->anchor_first + pullers.count);
    }
    return pullers;
}

static double stray_cost(double metres)
{
    return metres > 0 ? metres * metres / (STRAY_METRES * STRAY_METRES) : 0;
}

/* For each second at that place and time. Takes gravity off `thrust`. A body's circle is its
 * Taylor series to the cube. */
static double ground_cost(const Pullers *pullers, const RacingTerms *terms, Vec3 position,
                          double time_s, Vec3 *thrust)
{
    const double angle_squared = pullers->spin_squared * time_s * time_s;
    double cost = 0;
    for (const Primary *body = pullers->bodies; body < pullers->bodies + pullers->count; body++) {
        const Vec3 centre = vec3_add_scaled(vec3_scale(body->position, 1 - angle_squared / 2),
                                            body->velocity, time_s * (1 - angle_squared / 6));
        const Vec3 arm = vec3_sub(position, centre);
        const double distance = vec3_length(arm);
        const double outside = scalar_max(distance, body->radius);
        if (!terms->ignores_gravity) {
            *thrust = vec3_add_scaled(*thrust, arm, body->strength / (outside * outside * outside));
        }
        cost += stray_cost(body->radius + terms->clearance - distance);
    }
    return cost;
}

/* The way between two gates' centres. */
typedef struct {
    Vec3 start, end;
    double width; /* m to either side */
} Beeline;

/* By the trapezium rule. */
static double leg_cost(const Pullers *pullers, const RacingTerms *terms, const Cubic *cubic,
                       const Beeline *chord, double start_s, double span_s)
{
    const Vec3 along = vec3_normalize_or(vec3_sub(chord->end, chord->start), VEC3_UP);
    double sum = 0;
    for (int i = 0; i <= SAMPLES; i++) {
        const double t = span_s * i / SAMPLES;
        const Vec3 position = cubic_position(cubic, t);
        Vec3 thrust = cubic_acceleration(cubic, t);
        double cost = 1 + ground_cost(pullers, terms, position, start_s + t, &thrust);
        const double strain = vec3_length_squared(thrust) / (terms->effort * terms->effort);
        cost += strain * strain * strain / 5;
        if (terms->chord_start != NULL) {
            cost += stray_cost(vec3_length(vec3_reject(vec3_sub(position, chord->start), along)) -
                               chord->width);
        }
        sum += i == 0 || i == SAMPLES ? cost / 2 : cost;
    }
    return sum * span_s / SAMPLES;
}

static double line_cost(const RacingLine *line, const RacingTerms *terms, const Pullers *pullers)
{
    Vec3 position = line->position;
    Vec3 velocity = line->velocity;
    Beeline chord = {.end = terms->chord_start != NULL ? *terms->chord_start : position};
    double time_s = 0;
    double cost = 0;
    for (uint32_t i = 0; i < line->leg_count; i++) {
        const RacingLeg *leg = &line->legs[i];
        chord = (Beeline){chord.end, gate_position_after(&terms->gates[i], time_s + leg->span_s),
                          AIM_SHARE * terms->gates[i].radius};
        const Vec3 end = vec3_add(chord.end, leg->offset);
        const Cubic cubic = cubic_of(position, velocity, end, leg);
        cost += leg_cost(pullers, terms, &cubic, &chord, time_s, leg->span_s);
        position = end;
        velocity = leg->velocity;
        time_s += leg->span_s;
    }
    for (int i = 1; i <= 2; i++) {
        const double t = RUN_OUT_S * i / 2;
        cost += ground_cost(pullers, terms, vec3_add_scaled(position, velocity, t), time_s + t,
                            &(Vec3){0});
    }
    return cost;
}

static void nudge(RacingLine *line, const RacingTerms *terms, uint32_t index, int way)
{
    RacingLeg *leg = &line->legs[index];
    const double stride = leg->strides[way];
    const double factor = 1 + SHARE_STRIDE * stride;
    if (way < NUDGE_OFFSET) {
        leg->velocity = vec3_add(leg->velocity, vec3_along(way, stride));
    } else if (way < NUDGE_SPAN) {
        leg->offset = vec3_limit(
            vec3_add(leg->offset, vec3_along(way - NUDGE_OFFSET, OFFSET_STRIDE * stride)),
            AIM_SHARE * terms->gates[index].radius);
    } else if (way == NUDGE_SPAN) {
        leg->span_s = scalar_max(leg->span_s * factor, LEAST_SPAN_S);
    } else { /* faster through the gate, and so sooner along the legs on both sides of it */
        leg->velocity = vec3_scale(leg->velocity, factor * factor);
        for (uint32_t i = index; i < index + 2 && i < line->leg_count; i++) {
            line->legs[i].span_s = scalar_max(line->legs[i].span_s / factor, LEAST_SPAN_S);
        }
    }
}

/* A compass search: a stride that helps is doubled, and one that does not is turned and shortened.
 */
void racing_line_improve(RacingLine *line, const RacingTerms *terms)
{
    const Pullers pullers = pullers_of(terms->orbits);
    double cost = line_cost(line, terms, &pullers);
    for (int i = 0; i < TRIALS_PER_TICK; i++, line->trials++) {
        const uint32_t index = line->trials % line->leg_count;
        const int way = (int)(line->trials / line->leg_count % RACING_NUDGES);
        RacingLine trial = *line;
        nudge(&trial, terms, index, way);
        const double trial_cost = line_cost(&trial, terms, &pullers);
        const bool helps = trial_cost < cost;
        if (helps) {
            *line = trial;
            cost = trial_cost;
        }
        double *stride = &line->legs[index].strides[way];
        *stride *= helps ? 2 : -0.6;
        *stride = copysign(scalar_clamp(fabs(*stride), LEAST_STRIDE, MOST_STRIDE), *stride);
    }
}

static void add_legs(RacingLine *line, const RacingTerms *terms)
{
    Vec3 from = line->position;
    double time_s = 0;
    for (uint32_t i = 0; i < RACING_LEGS && i < terms->gate_count; i++) {
        RacingLeg *leg = &line->legs[i];
        if (i == line->leg_count) {
            const Vec3 way = vec3_sub(gate_position_after(&terms->gates[i], time_s), from);
            *leg =
                (RacingLeg){.span_s = 1 + vec3_length(way) / GUESSED_SPEED,
                            .velocity = vec3_scale(vec3_normalize_or(way, VEC3_UP), GUESSED_SPEED)};
            for (int nudge = 0; nudge < RACING_NUDGES; nudge++) {
                leg->strides[nudge] = MOST_STRIDE / 2;
            }
            line->leg_count++;
        }
        time_s += leg->span_s;
        from = gate_position_after(&terms->gates[i], time_s);
    }
}

RacingLine racing_line_guess(const RacingTerms *terms, Vec3 position, Vec3 velocity)
{
    RacingLine line = {.position = position, .velocity = velocity};
    add_legs(&line, terms);
    return line;
}

void racing_line_pass_gate(RacingLine *line, const RacingTerms *terms)
{
    line->legs[1].span_s += line->legs[0].span_s;
    memmove(line->legs, line->legs + 1, --line->leg_count * sizeof *line->legs);
    add_legs(line, terms);
}

Vec3 racing_line_acceleration(const RacingLine *line, const RacingTerms *terms, double time_s)
{
    const Cubic cubic = first_cubic(line, terms);
    return cubic_acceleration(&cubic, scalar_min(time_s, line->legs[0].span_s));
}

void racing_line_advance(RacingLine *line, const RacingTerms *terms)
{
    const Cubic cubic = first_cubic(line, terms);
    line->position = cubic_position(&cubic, TICK_SECONDS);
    line->velocity =
        vec3_add_scaled(line->velocity, cubic_acceleration(&cubic, TICK_SECONDS / 2), TICK_SECONDS);
    line->legs[0].span_s -= TICK_SECONDS;
}
