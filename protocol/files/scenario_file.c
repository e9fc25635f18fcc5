#include "protocol/files/scenario_file.h"

#include "protocol/files/json_fields.h"
#include "protocol/files/json_file.h"
#include "protocol/files/scenario_body.h"
#include "shared/game/craft.h"
#include "shared/game/shots.h"
#include "shared/ship/clusters.h"

enum {
    SCENARIO_FORMAT = 1,
    MAX_FILE_BYTES = 1 << 30,
    MAX_BODIES = 2000000,
    MAX_PARTS = 64000000,
    MAX_PULLS = 200000000, /* planets times bodies: a tick's gravity then takes seconds */

    /* With more than these, the oldest make way. */
    MAX_BROKEN_FRAGMENTS = 65536,
};

/* The file, checked, before there is a world. */
typedef struct {
    WorldDef def;
    double gravitational_constant;
    LIST_OF(ScenarioBody) bodies;
    StockBlueprints shared;
    uint64_t parts;
    uint64_t loose_clusters;
    uint64_t shots;
} ScenarioDraft;

static bool read_settings(json_t *root, ScenarioDraft *draft, Error *error)
{
    int rule_set = RULE_SET_CLASSIC;
    if (!field_format(root, SCENARIO_FORMAT, error) ||
        !fields_check(root, "bodies", "format, G, restitution, friction, damage, boundary, rules",
                      error) ||
        !field_choice(root, "rules", RULE_SET_NAMES, RULE_SET_COUNT, &rule_set, error)) {
        return false;
    }
    Rules *rules = &draft->def.rules;
    *rules = rules_classic();
    rules_adopt(rules, (RuleSet)rule_set);
    rules->physics = (PhysicsRules){.restitution = 0.8, .friction = 0.3};
    rules->damage = false;
    rules->match = false;
    draft->shared.catalogue = &rules->catalogue;
    draft->gravitational_constant = GRAVITATIONAL_CONSTANT;
    return field_number(root, "G", (NumberRange){0, 1e12}, &draft->gravitational_constant, error) &&
           field_number(root, "restitution", (NumberRange){0, 1}, &rules->physics.restitution,
                        error) &&
           field_number(root, "friction", (NumberRange){0, 1e6}, &rules->physics.friction, error) &&
           field_number(root, "boundary", (NumberRange){1e-9, 1e14},
                        &rules->physics.boundary_radius, error) &&
           field_bool(root, "damage", &rules->damage, error);
}

/* Of one part's shots or missiles, with that input held. */
static uint32_t most_in_flight(Part part, const Catalogue *catalogue, const PilotInput *input)
{
    const PartFigures *figures = &catalogue->parts[part.type];
    const WeaponKind kind = part_weapon(figures);
    const bool fires = weapon_has_trigger(kind)
                           ? input_fires(input, part_fire_group(part, catalogue))
                           : kind == WEAPON_POINT_DEFENCE;
    return fires ? figures->shot_life_ticks / figures->reload_ticks + 1U : 0;
}

static void count_ship(ScenarioDraft *draft, const ScenarioBody *ship)
{
    const Blueprint *blueprint = ship->blueprint;
    Clusters clusters;
    clusters_find(blueprint, NULL, &clusters);
    draft->def.seat_count++;
    draft->parts += blueprint->part_count;
    draft->loose_clusters += clusters.count - 1U;
    for (uint16_t i = 0; i < blueprint->part_count; i++) {
        draft->shots += most_in_flight(blueprint->parts[i], draft->shared.catalogue, &ship->input);
    }
}

static bool read_body(json_t *object, ScenarioDraft *draft, Error *error)
{
    LIST_APPEND(draft->bodies, (ScenarioBody){0});
    ScenarioBody *body = &draft->bodies.items[draft->bodies.count - 1];
    if (!scenario_body_read(object, &draft->shared, body, error)) {
        return false;
    }
    draft->def.planet_count += body->kind == BODY_PLANET;
    draft->def.asteroid_count += body->kind == BODY_ASTEROID;
    if (body->kind == BODY_HULL) {
        count_ship(draft, body);
    }
    const double boundary = draft->def.rules.physics.boundary_radius;
    return body->kind != BODY_ASTEROID || boundary == 0 || body->radius < boundary ||
           error_set(error, "a radius of %g does not fit inside the boundary of %g", body->radius,
                     boundary);
}

static bool read_bodies(json_t *list, ScenarioDraft *draft, Error *error)
{
    if (!json_is_array(list)) {
        return error_set(error, "\"bodies\": expected a list in [ ]");
    }
    if (json_array_size(list) > MAX_BODIES) {
        return error_set(error, "%zu bodies; the limit is %d", json_array_size(list), MAX_BODIES);
    }
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (!read_body(json_array_get(list, i), draft, error)) {
            return error_prefix(error, "body %zu", i + 1);
        }
    }
    const uint64_t bodies = draft->bodies.count + draft->loose_clusters;
    if (draft->parts > MAX_PARTS || bodies > MAX_BODIES) {
        return error_set(error,
                         "the ships have too many parts; the limits are %d parts, and %d bodies "
                         "with the loose ones",
                         MAX_PARTS, MAX_BODIES);
    }
    return draft->gravitational_constant == 0 || bodies * draft->def.planet_count <= MAX_PULLS ||
           error_set(error,
                     "%u planets times %u bodies is over the limit of %d pulls of gravity; use "
                     "fewer planets, or set \"G\" to 0",
                     draft->def.planet_count, (uint32_t)bodies, MAX_PULLS);
}

static void place_planets(const ScenarioDraft *draft, World *world)
{
    Orbits orbits = {
        .planets = memory_allocate(draft->def.planet_count, sizeof(Planet)),
        .gravitational_constant = draft->gravitational_constant,
    };
    for (uint32_t i = 0; i < draft->bodies.count; i++) {
        const ScenarioBody *body = &draft->bodies.items[i];
        if (body->kind == BODY_PLANET) {
            world->physics.bodies.orientation[orbits.count] = body->motion.orientation;
            world->physics.bodies.spin[orbits.count] = body->motion.spin;
            orbits.planets[orbits.count++] =
                (Planet){body->motion.position, body->motion.velocity, body->mass, body->radius};
        }
    }
    physics_set_orbits(&world->physics, &orbits);
    free(orbits.planets);
}

static void place_ship(Scenario *scenario, BodyId id, const ScenarioBody *ship)
{
    World *world = scenario->world;
    const SeatId seat = world_seat_of(world, id);
    scenario->inputs[seat] = ship->input;
    craft_launch_ship(world, seat, ship->blueprint, ship->motion);
    if (ship->has_inertia) {
        airframe_fix_inertia(&world_craft(world, id)->airframe, ship->inertia);
        physics_place_hull(&world->physics, id, ship->motion, &world_craft(world, id)->airframe);
    }
}

static uint32_t at_most(uint64_t count, uint32_t most)
{
    return count < most ? (uint32_t)count : most;
}

static void build(ScenarioDraft *draft, Scenario *scenario)
{
    const uint32_t breakable =
        draft->def.rules.damage ? at_most(draft->parts, MAX_BROKEN_FRAGMENTS) : 0;
    draft->def.fragment_capacity = (uint32_t)draft->loose_clusters + breakable;
    draft->def.shot_capacity = at_most(draft->shots, MAX_SHOT_CAPACITY);
    World *world = world_create(&draft->def);
    *scenario = (Scenario){
        .world = world,
        .inputs = memory_allocate(draft->def.seat_count, sizeof *scenario->inputs),
        .bodies = memory_allocate(draft->bodies.count, sizeof *scenario->bodies),
        .body_count = draft->bodies.count,
    };
    place_planets(draft, world);
    uint32_t placed[BODY_KIND_COUNT] = {0};
    for (uint32_t i = 0; i < draft->bodies.count; i++) {
        const ScenarioBody *body = &draft->bodies.items[i];
        const BodyId id = world->physics.bodies.first[body->kind] + placed[body->kind]++;
        scenario->bodies[i] = id;
        if (body->kind == BODY_ASTEROID) {
            physics_place_sphere(&world->physics, id, body->motion, body->mass, body->radius);
            world_note_birth(world, id);
        } else if (body->kind == BODY_HULL) {
            place_ship(scenario, id, body);
        }
    }
}

bool scenario_from_json(json_t *root, Scenario *scenario, Error *error)
{
    ScenarioDraft draft = {0};
    const bool read = read_settings(root, &draft, error) &&
                      read_bodies(field_find(root, "bodies"), &draft, error);
    if (read) {
        build(&draft, scenario);
    }
    for (uint32_t i = 0; i < draft.bodies.count; i++) {
        blueprint_release(draft.bodies.items[i].blueprint);
    }
    for (int stock = 0; stock < STOCK_COUNT; stock++) {
        blueprint_release(draft.shared.stock[stock]);
    }
    free(draft.bodies.items);
    return read;
}

bool scenario_file_load(const char *path, Scenario *scenario, Error *error)
{
    json_t *root = json_file_load(path, MAX_FILE_BYTES, error);
    const bool read = root != NULL && scenario_from_json(root, scenario, error);
    json_decref(root);
    return read || error_prefix(error, "%s", path);
}

void scenario_step(Scenario *scenario)
{
    world_step(scenario->world, &(TickInputs){.pilots = scenario->inputs});
}

void scenario_free(Scenario *scenario)
{
    world_destroy(scenario->world);
    free(scenario->inputs);
    free(scenario->bodies);
}
