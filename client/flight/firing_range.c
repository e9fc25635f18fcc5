#include "client/flight/firing_range.h"

#include "client/flight/firing_line.h"
#include "protocol/wire/text.h"
#include "shared/ship/stock.h"

#define SEED 4               /* its first round is at a lone planet */
#define STRAY_RANGE 60.0     /* m from its place, past which a still target starts afresh */
#define PATROL_SPEED 22.0    /* m/s */
#define PATROL_RANGE 200.0   /* m */
#define COASTING_RANGE 800.0 /* m */

typedef struct {
    const char *name;
    int stock;
    Behaviour behaviour;
    RangeMark mark;
} Target;

/* Each has a bearing of its own, so that their markers stay apart. */
static const Target TARGETS[] = {
    {"Near target", STOCK_KESTREL, BEHAVIOUR_STILL, {0, 0, 130}},
    {"Armoured target", STOCK_BASTION, BEHAVIOUR_STILL, {-80, 0, 240}},
    {"Far target", STOCK_FALCON, BEHAVIOUR_STILL, {170, 10, 480}},
    {"Crossing target", STOCK_KESTREL, BEHAVIOUR_PATROL, {0, 60, 320}},
    {"Orbiting target", STOCK_FALCON, BEHAVIOUR_COASTING, {-280, 200, 540}},
};

static const RangeMark OPPONENT_MARK = {250, 250, 900};

_Static_assert(COUNT_OF(TARGETS) < SCRIPT_MAX_SHIPS, "the opponent needs a seat too");

ServerDef firing_range_server(void)
{
    ServerDef server = server_default_def();
    server.name = "Test flight";
    server.seed = SEED;
    server.max_players = 1;
    server.scripted_seats = SCRIPT_MAX_SHIPS;
    server.rules = rules_without_limits(RULE_SET_STANDARD);
    server.rules.round =
        (RoundRules){MODE_TEAMS, .results_ticks = server.rules.round.results_ticks};
    return server;
}

static ScriptedShip *add_ship(Script *script, const FiringLine *line, const char *name,
                              RangeMark mark)
{
    ScriptedShip *ship = &script->ships[script->ship_count++];
    text_copy(ship->name, NAME_SIZE, name);
    ship->team = TEAM_BLUE;
    ship->start = (Placement){firing_line_place(line, mark), .heading = vec3_negate(line->ahead)};
    ship->returns = true;
    return ship;
}

/* A round orbit, from left to right. */
static Vec3 orbit_velocity(const FiringLine *line, Vec3 position)
{
    const Vec3 offset = vec3_sub(position, line->planet.position);
    const Vec3 way = vec3_reject(line->right, vec3_normalize_or(offset, VEC3_UP));
    return vec3_scale(vec3_normalize_or(way, line->right),
                      kepler_circular_speed(&line->planet, vec3_length(offset)));
}

static void add_target(Script *script, const FiringLine *line, const Target *target)
{
    ScriptedShip *ship = add_ship(script, line, target->name, target->mark);
    stock_design(target->stock, &ship->design);
    ship->behaviour = target->behaviour;
    ship->range = STRAY_RANGE;
    if (target->behaviour == BEHAVIOUR_PATROL) {
        ship->start.velocity = vec3_scale(line->right, PATROL_SPEED);
        ship->start.heading = line->right;
        ship->range = PATROL_RANGE;
    } else if (target->behaviour == BEHAVIOUR_COASTING) {
        ship->start.velocity = ship->start.heading = orbit_velocity(line, ship->start.position);
        ship->range = COASTING_RANGE;
    }
}

void firing_range_script(const FiringRangeDef *def, const World *world, Script *script)
{
    const FiringLine line = firing_line(world, def->own);
    *script = (Script){.places_pilot = true, .pilot_start = {line.origin, .heading = line.ahead}};
    for (size_t i = 0; def->targets && i < COUNT_OF(TARGETS); i++) {
        add_target(script, &line, &TARGETS[i]);
    }
    if (def->opponent != NULL) {
        const char *name = def->opponent->name[0] != '\0' ? def->opponent->name : "Opponent";
        ScriptedShip *ship = add_ship(script, &line, name, OPPONENT_MARK);
        ship->design = *def->opponent;
        ship->behaviour = BEHAVIOUR_BOT;
        ship->skill = def->skill;
    }
}
