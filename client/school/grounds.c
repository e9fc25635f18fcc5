#include "client/school/grounds.h"

#include "client/flight/firing_range.h"
#include "protocol/wire/text.h"
#include "shared/ship/deck_plan.h"
#include "shared/ship/stock.h"

#define CROSSING_SPEED 12.0  /* m/s */
#define DRONE_ENDURANCE 0.75 /* of its health; with less it would tumble out of range */
#define DRONE_RANGE 200.0    /* m from its place, past which one that was knocked away comes back */
#define APPROACH_SPREAD 200.0 /* m to either side, and a third of that up or down */

/* Each is broad, so that it is easy to hit, and has no plating, so that every hit takes something
 * off. The drone's core is bare from the side that it is seen from. */
// clang-format off
static const char *const DRONE[] = {
    "... .=. .#. .=. ...",
    "u#u .#. i#i .#. d#d",
    ".#. .T. .C. .T. .#.",
    "u#u .#. i#i .#. d#d",
    "... .=. .f. .=. ...", NULL};
static const char *const SCOUT[] = {
    "........... ........... .....G..... ........... ...........",
    ".w.......w. .#...u...#. i#r..#..r#i .#...d...#. .w.......w.",
    ".=.......=. .=.u...u.=. .###=C=###. .=.d...d.=. .=.......=.",
    "........... ........... ....iTi.... ........... ...........",
    "........... ........... .....F..... ........... ...........", NULL};
static const char *const RAIDER[] = {
    "........... ........... ....G.G.... ........... ...........",
    ".w..w.w..w. .#..#u#..#. i#r.###.r#i .#..#d#..#. .w..w.w..w.",
    ".=..=.=..=. .=.u#.#u.=. .###=C=###. .=.d#.#d.=. .=..=.=..=.",
    "........... ........... ....iTi.... ........... ...........",
    "........... ........... ....FTF.... ........... ...........", NULL};
// clang-format on

static const struct {
    DeckPlan plan;
    Behaviour behaviour;
} FOES[] = {
    [FOE_DRONE] = {{"Drone", -2, .rows = DRONE}, BEHAVIOUR_STILL},
    [FOE_CROSSING_DRONE] = {{"Drone", -2, .rows = DRONE}, BEHAVIOUR_PATROL},
    [FOE_SCOUT] = {{"Scout", -2, .rows = SCOUT}, BEHAVIOUR_BOT},
    [FOE_RAIDER] = {{"Raider", -2, .rows = RAIDER}, BEHAVIOUR_BOT},
};

ServerDef grounds_server(const Lesson *lesson)
{
    ServerDef server = firing_range_server();
    server.name = lesson->name;
    server.asteroid_count = 0;
    server.rules.shield_ticks = 0;
    return server;
}

void grounds_trainer(Design *design)
{
    stock_design(STOCK_FALCON, design);
}

static RangeMark scattered(RangeMark mark, uint64_t seed)
{
    Random random = {seed};
    mark.right += random_between(&random, -APPROACH_SPREAD, APPROACH_SPREAD);
    mark.up += random_between(&random, -APPROACH_SPREAD, APPROACH_SPREAD) / 3;
    return mark;
}

void grounds_script(const FiringLine *line, const Lesson *lesson, const Step *step, uint64_t seed,
                    Script *script)
{
    *script =
        (Script){.places_pilot = true,
                 .pilot_start = {firing_line_place(line, lesson->start),
                                 .heading = vec3_add_scaled(line->ahead, VEC3_UP, -lesson->dip)}};
    if (step->foe == FOE_NONE) {
        return;
    }
    ScriptedShip *ship = &script->ships[script->ship_count++];
    *ship = (ScriptedShip){.team = TEAM_BLUE,
                           .behaviour = FOES[step->foe].behaviour,
                           .skill = BOT_EASY,
                           .rookie = true,
                           .returns = true, /* so that one which crashes by itself is no win */
                           .range = DRONE_RANGE,
                           .scuttles_below = DRONE_ENDURANCE};
    deck_plan_build(&FOES[step->foe].plan, &ship->design);
    text_copy(ship->name, NAME_SIZE, ship->design.name);
    const bool fights = ship->behaviour == BEHAVIOUR_BOT;
    ship->start.position =
        firing_line_place(line, fights ? scattered(step->mark, seed) : step->mark);
    const Vec3 to_pilot = vec3_sub(script->pilot_start.position, ship->start.position);
    ship->start.heading = fights ? to_pilot : vec3_cross(to_pilot, VEC3_UP);
    if (ship->behaviour == BEHAVIOUR_PATROL) {
        ship->start.velocity = vec3_scale(line->right, CROSSING_SPEED);
    }
}
