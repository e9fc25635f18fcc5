#include "shared/game/state.h"

#include "shared/game/craft.h"
#include "shared/game/match.h"
#include "shared/game/modes/mode.h"
#include "shared/game/shots.h"
#include "shared/ship/raider_designs.h"

static uint32_t archive_enum(Archive *archive, uint32_t value, uint32_t count)
{
    archive_u32(archive, &value, count - 1);
    return value;
}

static void archive_catalogue(Archive *archive, Catalogue *catalogue)
{
    archive_u32(archive, &catalogue->count, MAX_PART_TYPES);
    for (uint32_t type = 0; type < catalogue->count; type++) {
        PartFigures *figures = &catalogue->parts[type];
        archive_text(archive, figures->name, sizeof figures->name);
        figures->shape = (PartShape)archive_enum(archive, figures->shape, SHAPE_COUNT);
        archive_double(archive, &figures->dry_mass);
        archive_double(archive, &figures->fuel);
        archive_double(archive, &figures->thrust);
        archive_double(archive, &figures->shot_speed);
        archive_u16(archive, &figures->health, UINT16_MAX);
        archive_u16(archive, &figures->cost, UINT16_MAX);
        archive_u16(archive, &figures->shot_damage, UINT16_MAX);
        archive_u16(archive, &figures->shot_life_ticks, UINT16_MAX);
        archive_u8(archive, &figures->reload_ticks, UINT8_MAX);
        archive_u8(archive, &figures->joining_faces, ALL_FACES);
        archive_u16(archive, &figures->plating, UINT16_MAX);
        archive_u16(archive, &figures->cover, UINT16_MAX);
        archive_u8(archive, &figures->missiles, UINT8_MAX);
        archive_double(archive, &figures->pierce_depth);
        archive_double(archive, &figures->blast_radius);
        archive_double(archive, &figures->tracking_range);
    }
    archive_double(archive, &catalogue->exhaust_speed);
    archive_bool(archive, &catalogue->clear_exhausts);
    archive_bool(archive, &catalogue->fire_groups);
    archive_u16(archive, &catalogue->most_plating, UINT16_MAX);
}

static void archive_missile_rules(Archive *archive, MissileRules *rules)
{
    archive_double(archive, &rules->dry_mass);
    archive_double(archive, &rules->fuel);
    archive_double(archive, &rules->thrust);
    archive_double(archive, &rules->exhaust_speed);
    archive_double(archive, &rules->closing_speed);
    archive_double(archive, &rules->lock_range);
    archive_double(archive, &rules->lock_cone);
    archive_u32(archive, &rules->lock_ticks, UINT32_MAX);
}

static void archive_arena_rules(Archive *archive, ArenaRules *rules)
{
    archive_double(archive, &rules->star_strength);
    archive_double(archive, &rules->scale);
    archive_double(archive, &rules->surface_gravity);
    archive_double(archive, &rules->pair_separation);
    archive_bool(archive, &rules->belts);
    archive_double(archive, &rules->shelter_height);
    archive_double(archive, &rules->boil_off);
}

static void archive_round_rules(Archive *archive, RoundRules *rules)
{
    rules->mode = (Mode)archive_enum(archive, rules->mode, MODE_COUNT);
    archive_u32(archive, &rules->warm_up_ticks, UINT32_MAX);
    archive_u32(archive, &rules->time_limit_ticks, UINT32_MAX);
    archive_u32(archive, &rules->score_limit, UINT32_MAX);
    archive_u32(archive, &rules->results_ticks, UINT32_MAX);
}

static void archive_rules(Archive *archive, Rules *rules)
{
    archive_catalogue(archive, &rules->catalogue);
    archive_double(archive, &rules->physics.restitution);
    archive_double(archive, &rules->physics.friction);
    archive_double(archive, &rules->physics.boundary_radius);
    archive_arena_rules(archive, &rules->arena);
    archive_bool(archive, &rules->damage);
    archive_bool(archive, &rules->match);
    archive_double(archive, &rules->assist_speed);
    archive_double(archive, &rules->assist_turn_rate);
    archive_double(archive, &rules->boost.thrust);
    archive_double(archive, &rules->boost.thirst);
    archive_missile_rules(archive, &rules->missile);
    archive_u32(archive, &rules->mending_pause_ticks, UINT32_MAX);
    archive_u32(archive, &rules->disabled_ticks, UINT32_MAX);
    archive_double(archive, &rules->kill_assist_share);
    archive_u32(archive, &rules->max_parts, UINT32_MAX);
    archive_u32(archive, &rules->max_cost, UINT32_MAX);
    archive_u32(archive, &rules->respawn_ticks, UINT32_MAX);
    archive_u32(archive, &rules->shield_ticks, UINT32_MAX);
    archive_u32(archive, &rules->fragment_life_ticks, UINT32_MAX);
    archive_round_rules(archive, &rules->round);
}

static void archive_def(Archive *archive, WorldDef *def)
{
    /* Any slot but a shot's takes two words, so a short file cannot ask for a huge world. */
    const uint32_t most = archive->loading != NULL ? archive->loading->count / 2 : UINT32_MAX;
    archive_rules(archive, &def->rules);
    archive_u64(archive, &def->seed);
    archive_u64(archive, &def->start_tick);
    archive_u32(archive, &def->planet_count, most);
    archive_u32(archive, &def->asteroid_count, most);
    archive_u32(archive, &def->seat_count, most);
    archive_u32(archive, &def->fragment_capacity, most);
    archive_u32(archive, &def->shot_capacity, MAX_SHOT_CAPACITY);
}

static void archive_orbits(Archive *archive, Physics *physics)
{
    Orbits *orbits = &physics->orbits;
    archive_double(archive, &orbits->gravitational_constant);
    archive_u32(archive, &orbits->anchor_first, orbits->count);
    archive_u32(archive, &orbits->anchor_count, orbits->count - orbits->anchor_first);
    for (uint32_t i = 0; i < orbits->count; i++) {
        archive_vec3(archive, &orbits->planets[i].position);
        archive_vec3(archive, &orbits->planets[i].velocity);
        archive_double(archive, &orbits->planets[i].mass);
        archive_double(archive, &orbits->planets[i].radius);
    }
    if (archive->loading != NULL) {
        gravity_field_update(&physics->gravity, orbits, physics->rules.boundary_radius);
    }
}

static void archive_body(Archive *archive, Bodies *bodies, BodyId body)
{
    archive_vec3(archive, &bodies->position[body]);
    archive_vec3(archive, &bodies->velocity[body]);
    archive_quat(archive, &bodies->orientation[body]);
    archive_vec3(archive, &bodies->spin[body]);
    archive_vec3(archive, &bodies->gravity[body]);
    archive_double(archive, &bodies->mass[body]);
    archive_double(archive, &bodies->radius[body]);
}

static void archive_parts(Archive *archive, Part *parts, uint16_t count)
{
    for (uint16_t i = 0; i < count; i++) {
        archive_i16(archive, &parts[i].at.x);
        archive_i16(archive, &parts[i].at.y);
        archive_i16(archive, &parts[i].at.z);
        archive_u8(archive, &parts[i].type, UINT8_MAX);
        archive_u8(archive, &parts[i].orientation, UINT8_MAX);
        archive_u8(archive, &parts[i].group, UINT8_MAX);
        archive_u8(archive, &parts[i].paint, UINT8_MAX);
    }
}

/* Loading gives a new reference, or NULL if it fails. */
static void archive_blueprint(Archive *archive, const Catalogue *catalogue, Blueprint **blueprint)
{
    if (archive->loading == NULL) {
        archive_u16(archive, &(*blueprint)->part_count, DESIGN_MAX_PARTS);
        archive_parts(archive, (*blueprint)->parts, (*blueprint)->part_count);
        return;
    }
    Design design = {0};
    Error ignored;
    archive_u16(archive, &design.part_count, DESIGN_MAX_PARTS);
    archive_parts(archive, design.parts, design.part_count);
    archive->failed |= !design_check_against(&design, catalogue, &ignored);
    *blueprint = archive->failed ? NULL : blueprint_create(&design, catalogue);
}

static void archive_airframe(Archive *archive, const Catalogue *catalogue, Airframe *airframe)
{
    Blueprint *blueprint = airframe->blueprint;
    archive_blueprint(archive, catalogue, &blueprint);
    if (blueprint == NULL) {
        return;
    }
    uint16_t health[DESIGN_MAX_PARTS];
    bool has_parts = false;
    for (uint16_t part = 0; part < blueprint->part_count; part++) {
        health[part] = archive->loading != NULL ? 0 : airframe->health.items[part];
        archive_u16(archive, &health[part], UINT16_MAX);
        has_parts |= health[part] > 0;
    }
    bool inertia_is_fixed = airframe->inertia_is_fixed;
    Mat3 inertia = airframe->mass.inertia;
    archive_double(archive, &airframe->fuel_share);
    archive_bool(archive, &inertia_is_fixed);
    for (int column = 0; inertia_is_fixed && column < 3; column++) {
        archive_vec3(archive, &inertia.column[column]);
    }
    if (archive->loading != NULL) {
        archive->failed |= !has_parts;
        airframe_build(airframe, catalogue, blueprint, health, airframe->fuel_share);
        blueprint_release(blueprint);
        if (inertia_is_fixed) {
            airframe_fix_inertia(airframe, inertia);
        }
    }
}

static void archive_seat_id(Archive *archive, const World *world, SeatId *seat)
{
    uint32_t from_one = *seat + 1; /* NO_SEAT wraps to 0 */
    archive_u32(archive, &from_one, world->def.seat_count);
    if (archive->loading != NULL) {
        *seat = from_one - 1;
    }
}

static void archive_craft(Archive *archive, World *world, BodyId body)
{
    Craft *craft = world_craft(world, body);
    Hull *hull = body_hull(&world->physics.bodies, body);
    archive_airframe(archive, &world->def.rules.catalogue, &craft->airframe);
    archive_seat_id(archive, world, &craft->owner);
    archive_u64(archive, &craft->born_tick);
    archive_vec3(archive, &hull->angular_momentum);
    if (archive->loading != NULL) {
        hull->airframe = &craft->airframe;
        craft_set_owner(world, body, craft->owner);
    }
}

static void archive_shot(Archive *archive, World *world, BodyId body)
{
    Bodies *bodies = &world->physics.bodies;
    Shot *shot = world_shot(world, body);
    archive_seat_id(archive, world, &shot->owner);
    archive_u8(archive, &shot->gun_type, (uint8_t)(world->def.rules.catalogue.count - 1));
    archive_u64(archive, &shot->end_tick);
    archive_u32(archive, &bodies->shooter[body - bodies->first[BODY_SHOT]], bodies->count - 1);
}

/* Most slots are empty, so each shot comes after the number of those before it. */
static void archive_shots(Archive *archive, World *world)
{
    Bodies *bodies = &world->physics.bodies;
    for (BodyId body = bodies->first[BODY_SHOT]; !archive->failed; body++) {
        uint32_t gap = archive->loading == NULL ? bodies_next_alive(bodies, body) - body : 0;
        archive_u32(archive, &gap, bodies->count - body);
        body += gap;
        if (body == bodies->count) {
            break;
        }
        if (archive->loading != NULL) {
            bodies->alive[body] = true;
        }
        archive_body(archive, bodies, body);
        archive_shot(archive, world, body);
    }
}

static void archive_missiles(Archive *archive, World *world)
{
    const Bodies *bodies = &world->physics.bodies;
    archive_u32(archive, &world->missiles_launched, UINT32_MAX);
    archive_u32(archive, &world->missiles.count, world->def.shot_capacity);
    if (archive->loading != NULL) {
        LIST_RESERVE(world->missiles, world->missiles.count);
    }
    for (uint32_t i = 0; i < world->missiles.count; i++) {
        Missile *missile = &world->missiles.items[i];
        if (archive->loading != NULL) {
            *missile = (Missile){0};
        }
        archive_u32(archive, &missile->body, bodies->count - 1);
        archive_u32(archive, &missile->serial, UINT32_MAX);
        archive_seat_id(archive, world, &missile->target);
        archive_double(archive, &missile->fuel);
        archive_vec3(archive, &missile->acceleration);
        archive->failed |= !body_is(bodies, missile->body, BODY_SHOT);
    }
}

static void archive_credit(Archive *archive, const World *world, Credit *credit)
{
    archive_seat_id(archive, world, &credit->last_attacker);
    archive_u64(archive, &credit->last_attacked_tick);
    archive_seat_id(archive, world, &credit->disabler);
    archive_u32(archive, &credit->damage, UINT32_MAX);
    for (size_t i = 0; i < ATTACKERS_KEPT; i++) {
        archive_u32(archive, &credit->attackers[i].seat, world->def.seat_count - 1);
        archive_u32(archive, &credit->attackers[i].damage, UINT32_MAX);
    }
}

static void archive_ship(Archive *archive, World *world, SeatId id)
{
    Ship *ship = &world->ships[id];
    for (int group = 0; group < FIRE_GROUP_COUNT; group++) {
        for (uint32_t type = 0; type < world->def.rules.catalogue.count; type++) {
            archive_u8(archive, &ship->reload[group][type], UINT8_MAX);
        }
    }
    archive_bool(archive, &ship->landed);
    archive_u64(archive, &ship->shield_end_tick);
    archive_u32(archive, &ship->self_destruct_ticks, UINT32_MAX);
    archive_credit(archive, world, &ship->credit);
    archive_u32(archive, &ship->missiles, UINT32_MAX);
    archive_u64(archive, &ship->next_launch_tick);
    archive_seat_id(archive, world, &ship->lock.target);
    archive_u32(archive, &ship->lock.ticks, UINT32_MAX);
    ship->threat = (Threat)archive_enum(archive, ship->threat, THREAT_COUNT);
    archive_u8(archive, &ship->lost_abilities, UINT8_MAX);
    ship->disablement = (Disablement)archive_enum(archive, ship->disablement, DISABLEMENT_COUNT);
    archive_u64(archive, &ship->lost_tick);
    if (archive->loading != NULL) {
        craft_reset_throttles(world, id);
    }
}

static void archive_raid_seat(Archive *archive, const Catalogue *catalogue, RaidSeat *seat)
{
    archive_bool(archive, &seat->is_raider);
    archive_u32(archive, &seat->design, RAIDER_DESIGN_COUNT - 1);
    archive_u32(archive, &seat->number, UINT32_MAX);
    archive_double(archive, &seat->bounty);
    archive_u32(archive, &seat->cost, UINT32_MAX);
    archive_u32(archive, &seat->uncut, seat->cost);
    archive_u64(archive, &seat->on_tick);
    bool has_fallback = seat->fallback != NULL;
    archive_bool(archive, &has_fallback);
    if (archive->loading != NULL ? has_fallback : seat->fallback != NULL) {
        archive_blueprint(archive, catalogue, &seat->fallback);
    }
}

static void archive_raid(Archive *archive, Raid *raid)
{
    archive_bool(archive, &raid->in_break);
    archive_u64(archive, &raid->since_tick);
    archive_u64(archive, &raid->limit_tick);
    archive_u64(archive, &raid->sortie_end_tick);
    archive_u32(archive, &raid->reserves, UINT32_MAX);
    archive_u32(archive, &raid->pilots, MATCH_MAX_SEATS);
    archive_u32(archive, &raid->most_pilots, MATCH_MAX_SEATS);
    archive_u32(archive, &raid->launched, UINT32_MAX);
    archive_u32(archive, &raid->waiting, UINT32_MAX);
    archive_double(archive, &raid->salvage);
}

static void archive_seat(Archive *archive, World *world, SeatId id)
{
    Seat *seat = &world->seats[id];
    archive_bool(archive, &seat->taken);
    if (seat->taken) {
        archive_blueprint(archive, &world->def.rules.catalogue, &seat->blueprint);
        seat->team = (Team)archive_enum(archive, seat->team, TEAM_COUNT);
        archive_u64(archive, &seat->respawn_tick);
        archive_u32(archive, &seat->score, UINT32_MAX);
        archive_u32(archive, &seat->kills, UINT32_MAX);
        archive_u32(archive, &seat->deaths, UINT32_MAX);
        archive_u32(archive, &seat->assists, UINT32_MAX);
        archive_u32(archive, &seat->progress.stage, UINT32_MAX);
        archive_u64(archive, &seat->progress.start_tick);
        archive_u32(archive, &seat->progress.time_ticks, UINT32_MAX);
        archive_u32(archive, &seat->task.objective, MAX_OBJECTIVES);
        archive_double(archive, &seat->task.share);
    }
    if (seat->taken && world_mode(world)->cooperative) {
        archive_raid_seat(archive, &world->def.rules.catalogue, &seat->raid);
    }
    if (world_has_ship(world, id)) {
        archive_ship(archive, world, id);
    }
}

static void archive_round(Archive *archive, World *world)
{
    Round *round = &world->round;
    archive_u32(archive, &round->number, UINT32_MAX);
    round->phase = (RoundPhase)archive_enum(archive, round->phase, ROUND_PHASE_COUNT);
    archive_u64(archive, &round->end_tick);
    for (uint32_t team = 1; team <= mode_def(world->def.rules.round.mode)->team_count; team++) {
        archive_u32(archive, &round->team_scores[team], UINT32_MAX);
    }
    archive_seat_id(archive, world, &round->winner);
    round->winning_team = (Team)archive_enum(archive, round->winning_team, TEAM_COUNT);
    archive_u32(archive, &round->stage, UINT32_MAX);
    archive_text(archive, round->course, sizeof round->course);
    archive_text(archive, round->news, sizeof round->news);
    archive_u32(archive, &round->salvage, UINT32_MAX);
    archive_round_rules(archive, &world->next_round_rules);
    archive_u64(archive, &world->fight_tick);
    if (world_mode(world)->cooperative) {
        archive_raid(archive, &world->raid);
    }
}

static uint32_t last_slot(uint32_t capacity)
{
    return capacity > 0 ? capacity - 1 : 0;
}

static void archive_objectives(Archive *archive, World *world)
{
    Objectives *objectives = &world->objectives;
    archive_u32(archive, &objectives->count, MAX_OBJECTIVES);
    for (uint32_t i = 0; i < objectives->count; i++) {
        Objective *objective = &objectives->items[i];
        archive_text(archive, objective->label, sizeof objective->label);
        archive_vec3(archive, &objective->position);
        archive_vec3(archive, &objective->velocity);
        archive_double(archive, &objective->radius);
        objective->holder = (Team)archive_enum(archive, objective->holder, TEAM_COUNT);
        archive_double(archive, &objective->progress);
        objective->kind =
            (ObjectiveKind)archive_enum(archive, objective->kind, OBJECTIVE_KIND_COUNT);
        archive_vec3(archive, &objective->acceleration);
        archive_double(archive, &objective->inner_radius);
        archive_double(archive, &objective->top_speed);
        objective->taker = (Team)archive_enum(archive, objective->taker, TEAM_COUNT);
        archive_u32(archive, &objective->captor, last_slot(world->def.seat_count));
    }
}

static void archive_contents(Archive *archive, World *world)
{
    Bodies *bodies = &world->physics.bodies;
    archive_u64(archive, &world->tick);
    archive_u64(archive, &world->random.state);
    archive_u64(archive, &world->physics.impact_count);
    archive_u64(archive, &world->physics.halted_count);
    archive_u32(archive, &world->next_fragment, last_slot(world->def.fragment_capacity));
    archive_round(archive, world);
    archive_objectives(archive, world);
    archive_orbits(archive, &world->physics);
    for (BodyId body = 0; body < bodies->first[BODY_SHOT]; body++) {
        archive_u32(archive, &world->generation[body], UINT32_MAX);
        archive_bool(archive, &bodies->alive[body]);
        if (bodies->alive[body]) {
            archive_body(archive, bodies, body);
        }
        if (bodies->alive[body] && body_is(bodies, body, BODY_HULL)) {
            archive_craft(archive, world, body);
        }
    }
    archive_shots(archive, world);
    archive_missiles(archive, world);
    for (SeatId seat = 0; seat < world->def.seat_count; seat++) {
        archive_seat(archive, world, seat);
    }
}

static uint64_t write_out(const World *world, SavedWorld *saved)
{
    World view = *world; /* the pass takes plain pointers, but writes only when it loads */
    Archive archive = {.saving = saved};
    uint32_t version = RULES_VERSION;
    archive_u32(&archive, &version, UINT32_MAX);
    archive_def(&archive, &view.def);
    archive_contents(&archive, &view);
    return archive.hash;
}

uint64_t world_hash(const World *world)
{
    return write_out(world, NULL);
}

void world_save(const World *world, SavedWorld *saved)
{
    saved->count = 0;
    write_out(world, saved);
}

static World *restore(const SavedWorld *saved, bool only_a_match, Error *error)
{
    Archive archive = {.loading = saved};
    uint32_t version = 0;
    archive_u32(&archive, &version, UINT32_MAX);
    if (!archive.failed && version != RULES_VERSION) {
        error_set(error, "the world was saved under rules version %u, and this is %d", version,
                  RULES_VERSION);
        return NULL;
    }
    WorldDef def = {0};
    archive_def(&archive, &def);
    if (only_a_match && !match_could_have(&def)) {
        error_set(error, "the saved world is not that of a match");
        return NULL;
    }
    World *world = world_create(&def);
    archive_contents(&archive, world);
    archive.failed |= !archive.failed && only_a_match && !match_is_playable(world);
    if (archive.failed || archive.position != saved->count) {
        error_set(error, "the saved world is damaged at word %u of %u", archive.position,
                  saved->count);
        world_destroy(world);
        return NULL;
    }
    return world;
}

World *world_restore(const SavedWorld *saved, Error *error)
{
    return restore(saved, false, error);
}

World *match_restore(const SavedWorld *saved, Error *error)
{
    return restore(saved, true, error);
}
