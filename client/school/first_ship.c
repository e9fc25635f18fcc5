#include "client/school/first_ship.h"

#include "shared/ship/deck_plan.h"

#define LEAST_FACING 0.35 /* the cosine past which a face is too nearly edge on to click */

// clang-format off
static const char *const UNFINISHED[] = {
    "....... ..w#w.. ...n...",
    "...u... ..i#i.. ...d...",
    "...u... ..###.. ...c...",
    "..u.u.. wr#C#rw ..d.d..",
    "....... ..i#i.. ...t...", NULL};

#define PLACE {"Click to place it", ACTION_USE_TOOL, 1, NULL}
#define UNDO {"Undo", ACTION_UNDO, 1, NULL}

typedef struct {
    PartType type;
    Direction end; /* of the ship's centre line, where it goes */
    Prompt choose, place;
} Fitting;

static const Fitting FITTINGS[BUILDING_STEP_COUNT - 1] = {
    {PART_GUN, MINUS_Z,
     {"This ship needs a gun", "Choose the gun, from the parts on the left or by its key.",
      {{"Press for the gun", ACTION_SLOT_1 + 7, 1, NULL}}},
     {"Put it on the nose", "Click the face in the green ring. A gun needs a clear line ahead.", {PLACE, UNDO}}},
    {PART_TANK, PLUS_Z,
     {"It needs fuel", "Choose the tank.", {{"Press for the tank", ACTION_SLOT_1 + 3, 1, NULL}}},
     {"Put it on the tail", "Click the face in the green ring.", {PLACE, UNDO}}},
    {PART_LARGE_THRUSTER, PLUS_Z,
     {"It needs an engine", "Choose the large thruster.",
      {{"Press for the thruster", ACTION_SLOT_1 + 6, 1, NULL}}},
     {"Put it behind the tank", "There it pushes through the centre of mass, so the ship flies straight.", {PLACE, UNDO}}},
};

static const Prompt TURN_TO[DIRECTION_COUNT] = {
    [MINUS_Z] = {"Look at the nose", "Turn the view until a green ring shows.", {{"Turn the view", ACTION_ORBIT, 1, "drag"}}},
    [PLUS_Z] = {"Look at the tail", "Turn the view until a green ring shows.", {{"Turn the view", ACTION_ORBIT, 1, "drag"}}},
};
static const Prompt MEND = {"That will not work", NULL,
    {{"Press to undo", ACTION_UNDO, 1, NULL}}};
static const Prompt LAUNCH = {"It is ready to fly", "The report on the right says how well. Add more if you like.",
    {{"Press to fly it", ACTION_TEST_FLIGHT, 1, NULL}}};
// clang-format on

void first_ship_unfinished(Design *design)
{
    deck_plan_build(&(DeckPlan){"My first ship", -3, .rows = UNFINISHED}, design);
}

static bool has_gun(const ShipReport *report)
{
    return report->fire_groups[0][PART_GUN] + report->fire_groups[0][PART_CANNON] > 0;
}

static uint32_t first_lack(const ShipReport *report)
{
    const bool has[] = {has_gun(report), report->fuel > 0, report->thrust > 0};
    uint32_t step = 0;
    while (step < COUNT_OF(has) && has[step]) {
        step++;
    }
    return step;
}

static const char *find_fault(const Design *design, const ShipReport *report, bool complete)
{
    for (uint16_t i = 0; i < design->part_count; i++) {
        if (report->faults[i] != 0) {
            return report->faults[i] & FAULT_DETACHED
                       ? "A part is no longer joined to the ship."
                       : "A part is in the way of a gun or of a thruster’s exhaust.";
        }
    }
    for (int push = 0; push < PUSH_COUNT && complete; push++) {
        if (report->acceleration[push] <= 0) {
            return "The ship has lost a thruster that it steers with.";
        }
    }
    return NULL;
}

/* The outer face of the last part along the centre line. */
static Vec3 end_face(const Design *design, Direction end)
{
    Cell cell = {0};
    while (design_part_at(design, cell_neighbour(cell, end)) != NO_PART) {
        cell = cell_neighbour(cell, end);
    }
    return vec3_add_scaled(cell_centre(cell), direction_vector(end), CELL_SIZE / 2);
}

BuildingAdvice first_ship_advise(const Design *design, const Appraisal *appraisal,
                                 const Brush *brush, const Camera *camera)
{
    BuildingAdvice advice = {first_lack(&appraisal->report), .prompt = LAUNCH};
    const bool complete = advice.step == COUNT_OF(FITTINGS);
    advice.fault = find_fault(design, &appraisal->report, complete);
    if (advice.fault != NULL) {
        advice.prompt = MEND;
        advice.prompt.text = advice.fault;
    } else if (!complete) {
        const Fitting *fitting = &FITTINGS[advice.step];
        const bool chosen = brush->tool == TOOL_BUILD && brush->type == fitting->type;
        advice.spot = end_face(design, fitting->end);
        const Vec3 to_eye = vec3_normalize_or(vec3_sub(camera->position, advice.spot), VEC3_ZERO);
        advice.has_spot = chosen && vec3_dot(to_eye, direction_vector(fitting->end)) > LEAST_FACING;
        advice.prompt = !chosen           ? fitting->choose
                        : advice.has_spot ? fitting->place
                                          : TURN_TO[fitting->end];
    }
    return advice;
}
