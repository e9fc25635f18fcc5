#include "shared/game/modes/race_courses.h"

#include <assert.h>
#include <stdio.h>

#include "shared/math/trig.h"

#define RUN_UP 350.0      /* m from the grid down to the first gate */
#define GRID_SPACING 0.07 /* rad about that gate, which is 25 m */

/* Of the way from the planet to the moon: in the gap between their belts. */
#define GAP_SHARE 0.645

typedef enum {
    PLANET,
    MOON,
    GAP,
    ORBIT, /* round the planet's equator, the way that the belts go */
} GateAnchor;

struct GatePlan {
    GateAnchor anchor;
    /* Degrees from the side that faces along the pair's +X, with the north pole at 90. Of a gate in
     * orbit, degrees along that at the start. */
    double bearing;
    double lean;   /* degrees out of the plane of the bearings */
    double height; /* m above the ground, or from the middle of the gap */
    double radius; /* m */
};

/* Each course dives from over the north pole to a gate in orbit. That gate is at its best place
 * when a ship from the common start gets there, so a late start is no shortcut. */
// clang-format off
static const GatePlan SKIM[] = {
    {PLANET,  90,   0, 400, 70},
    {ORBIT,  106,   0, 210, 80},
    {PLANET, 245,   0, 110, 55},
    {PLANET, 305,   8,  95, 50},
    {PLANET,   5,  14,  95, 50},
    {PLANET,  65,  10,  95, 50},
    {PLANET, 125,   0,  95, 50},
    {PLANET, 185, -10,  95, 50},
    {PLANET, 245, -16,  95, 50},
    {PLANET, 305, -12,  95, 50},
    {PLANET,   5,  -2,  95, 50},
    {PLANET,  65,  -6,  95, 50},
    {PLANET, 125, -16,  95, 50},
    {PLANET, 185, -26,  95, 50},
};

static const GatePlan SLINGSHOT[] = {
    {PLANET,  90,   0, 400, 70},
    {ORBIT,  106,   0, 210, 80},
    {PLANET, 245,   0, 110, 55},
    {PLANET, 295,   0, 170, 60},
    {MOON,   235,   0, 330, 70},
    {MOON,   305,   0,  65, 45},
    {MOON,    55,   0,  65, 45},
    {MOON,   125,   0, 330, 70},
    {PLANET,  65,   0, 170, 60},
    {PLANET, 115,   0,  90, 55},
    {PLANET, 165,  12,  80, 55},
    {PLANET, 215,  18,  80, 55},
    {PLANET, 265,  18,  80, 55},
};

static const GatePlan EIGHT[] = {
    {PLANET,  90,   0, 400, 70},
    {ORBIT,  106,   0, 210, 80},
    {PLANET, 245,   0, 110, 55},
    {PLANET, 300,   0, 110, 55},
    {GAP,      0,  90,  90, 70},
    {MOON,   110,   0,  75, 50},
    {MOON,    55,   0,  65, 45},
    {MOON,   305,   0,  65, 45},
    {MOON,   250,   0,  75, 50},
    {GAP,      0, -90,  90, 70},
    {PLANET,  60,   0, 110, 55},
    {PLANET, 115,   0,  80, 55},
    {PLANET, 165, -12,  80, 55},
    {PLANET, 215, -18,  80, 55},
};

/* It is alike from every side of the poles' axis, and so for a start at any moment. */
static const GatePlan CAROUSEL[] = {
    {PLANET,  90,   0, 400, 70},
    {ORBIT,  145,   0, 210, 80},
    {PLANET, 270,   0, 290, 60},
    {ORBIT,  245,   0, 210, 80},
    {PLANET,  90,   0, 230, 60},
    {ORBIT,  345,   0, 210, 80},
    {PLANET, 270,   0, 150, 60},
    {ORBIT,   85,   0, 210, 80},
    {PLANET,  90,   0,  90, 60},
};
// clang-format on

#define GATES_OF(plans) (plans), sizeof(plans) / sizeof(GatePlan)

static const RaceCourse COURSES[RACE_COURSE_COUNT] = {
    {"Skim", "Two laps, just off the ground. Let the planet pull you round.", GATES_OF(SKIM)},
    {"Slingshot", "Out to the moon, round it under the boulders, and home.", GATES_OF(SLINGSHOT)},
    {"Carousel", "Pole to pole, by way of gates in orbit. Aim ahead of them.", GATES_OF(CAROUSEL)},
    {"Eight", "Round the planet and the moon, and twice through its debris.", GATES_OF(EIGHT)},
};

const RaceCourse *race_course_of(uint32_t round_number)
{
    return &COURSES[(round_number - 1) % RACE_COURSE_COUNT];
}

/* A point that goes round another, at a steady spin. */
static Objective circling(Objective centre, Vec3 arm, Vec3 spin)
{
    const Vec3 swing = vec3_cross(spin, arm);
    return (Objective){.position = vec3_add(centre.position, arm),
                       .velocity = vec3_add(centre.velocity, swing),
                       .acceleration = vec3_add(centre.acceleration, vec3_cross(spin, swing))};
}

/* The pair turns about the arena's origin. Its axes turn against an orbit, so by their bearings a
 * gate goes round at the sum of the two rates. */
static Objective gate_at(const GatePlan *plan, const Primary pair[2], Motion frame, double time_s)
{
    const Primary *body = &pair[plan->anchor == MOON];
    const bool in_gap = plan->anchor == GAP;
    const Objective centre =
        circling((Objective){0},
                 in_gap ? vec3_lerp(pair[0].position, pair[1].position, GAP_SHARE) : body->position,
                 frame.spin);
    const double distance = (in_gap ? 0 : body->radius) + plan->height;
    if (plan->anchor == ORBIT) {
        const double rate = kepler_circular_speed(body, distance) / distance;
        const SinCos at =
            trig_sincos(plan->bearing * DEGREE + (rate + vec3_length(frame.spin)) * time_s);
        return circling(
            centre, quat_rotate(frame.orientation, vec3_scale(vec3(at.cos, 0, at.sin), distance)),
            quat_rotate(frame.orientation, vec3_scale(VEC3_UP, -rate)));
    }
    const SinCos at = trig_sincos(plan->bearing * DEGREE);
    const SinCos lean = trig_sincos(plan->lean * DEGREE);
    const Vec3 way = vec3(at.cos * lean.cos, at.sin * lean.cos, lean.sin);
    return circling(centre, quat_rotate(frame.orientation, vec3_scale(way, distance)), frame.spin);
}

void race_course_place(const RaceCourse *course, const Orbits *orbits, double time_s,
                       Objectives *gates)
{
    assert(orbits->anchor_count == 2);
    const Primary pair[2] = {primary_of(orbits, orbits->anchor_first),
                             primary_of(orbits, orbits->anchor_first + 1)};
    const Motion frame = pair_frame(orbits);
    gates->count = course->gate_count;
    for (uint32_t i = 0; i < course->gate_count; i++) {
        Objective *gate = &gates->items[i];
        *gate = gate_at(&course->gates[i], pair, frame, time_s);
        gate->kind = OBJECTIVE_GATE;
        gate->radius = course->gates[i].radius;
        snprintf(gate->label, sizeof gate->label, i + 1 < course->gate_count ? "Gate %u" : "Finish",
                 i + 1);
    }
}

/* Abreast, across the plane of the first turn, so that nobody has the inside of it. The first seats
 * take the middle. */
Motion race_grid_place(const Orbits *orbits, const Objective *first_gate, SeatId seat)
{
    const Quat axes = pair_frame(orbits).orientation;
    const uint32_t rank = seat % RACE_GRID_PLACES / 2;
    const SinCos at = trig_sincos((rank + 0.5) * (seat % 2 == 0 ? GRID_SPACING : -GRID_SPACING));
    const Vec3 out = quat_rotate(axes, vec3(0, at.cos, at.sin));
    return (Motion){.position = vec3_add_scaled(first_gate->position, out, RUN_UP),
                    .velocity = first_gate->velocity,
                    .orientation =
                        quat_look_at(vec3_negate(out), quat_rotate(axes, vec3(-1, 0, 0)))};
}
