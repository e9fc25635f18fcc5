/* The ranges here keep a client's own simulation finite, whatever a server sends. */
#include "protocol/messages/describe.h"
#include "shared/game/match.h"

static uint16_t field_16(Fields *fields, const char *key, uint16_t value, uint16_t min)
{
    return (uint16_t)field_count(fields, key, value, min, UINT16_MAX);
}

void describe_part_figures(Fields *fields, void *subject)
{
    PartFigures *part = subject;
    part->dry_mass = field_real(fields, "mass", part->dry_mass, 1, 1e7);
    part->fuel = field_real(fields, "fuel", part->fuel, 0, 1e7);
    part->thrust = field_real(fields, "thrust", part->thrust, 0, 1e9);
    part->shot_speed = field_real(fields, "speed", part->shot_speed, 0, 1e5);
    part->health = field_16(fields, "health", part->health, 1);
    part->cost = field_16(fields, "cost", part->cost, 0);
    part->shot_damage = field_16(fields, "damage", part->shot_damage, 0);
    part->shot_life_ticks = field_16(fields, "life", part->shot_life_ticks, 0);
    part->reload_ticks = (uint8_t)field_count(fields, "reload", part->reload_ticks, 0, UINT8_MAX);
    part->joining_faces =
        (uint8_t)field_count(fields, "faces", part->joining_faces, 0, (1U << DIRECTION_COUNT) - 1);
}

void describe_round_limits(Fields *fields, void *subject)
{
    RoundRules *rules = subject;
    rules->warm_up_ticks = field_count(fields, "warm_up", rules->warm_up_ticks, 0, UINT32_MAX);
    rules->time_limit_ticks =
        field_count(fields, "time_limit", rules->time_limit_ticks, 0, UINT32_MAX);
    rules->score_limit = field_count(fields, "score_limit", rules->score_limit, 0, UINT32_MAX);
    rules->results_ticks = field_count(fields, "results", rules->results_ticks, 0, UINT32_MAX);
}

void describe_rule_figures(Fields *fields, Rules *rules)
{
    Catalogue *catalogue = &rules->catalogue;
    PhysicsRules *physics = &rules->physics;
    catalogue->exhaust_speed = field_real(fields, "exhaust", catalogue->exhaust_speed, 1, 1e9);
    physics->restitution = field_real(fields, "restitution", physics->restitution, 0, 1);
    physics->friction = field_real(fields, "friction", physics->friction, 0, 100);
    physics->boundary_radius = field_real(fields, "boundary", physics->boundary_radius, 0, 1e6);
    rules->damage = field_flag(fields, "damage", rules->damage);
    rules->match = field_flag(fields, "match", rules->match);
    rules->assist_speed = field_real(fields, "assist_speed", rules->assist_speed, 0, 1e5);
    rules->assist_turn_rate = field_real(fields, "assist_turn", rules->assist_turn_rate, 0, 100);
    rules->max_parts = field_count(fields, "max_parts", rules->max_parts, 1, UINT32_MAX);
    rules->max_cost = field_count(fields, "max_cost", rules->max_cost, 0, UINT32_MAX);
    rules->respawn_ticks = field_count(fields, "respawn", rules->respawn_ticks, 0, UINT32_MAX);
    rules->fragment_life_ticks =
        field_count(fields, "fragment_life", rules->fragment_life_ticks, 0, UINT32_MAX);
    rules->shield_ticks = field_count(fields, "shield", rules->shield_ticks, 0, UINT32_MAX);
}

void describe_round_clock(Fields *fields, Round *round)
{
    round->number = field_count(fields, "number", round->number, 0, UINT32_MAX);
    round->phase =
        (RoundPhase)field_kind(fields, "phase", round->phase, ROUND_PHASE_COUNT, ROUND_FIGHT);
    round->end_tick = field_whole(fields, "end", round->end_tick, 0, MAX_TICK);
}

void describe_round_winner(Fields *fields, Round *round)
{
    round->winner = field_optional_index(fields, "winner", round->winner, MATCH_MAX_SEATS);
    round->winning_team =
        (Team)field_kind(fields, "winning_team", round->winning_team, MAX_TEAMS, TEAM_NONE);
}

static void describe_planet(Fields *fields, void *subject)
{
    Planet *planet = subject;
    planet->position = field_vector(fields, "position", planet->position, 1e12);
    planet->velocity = field_vector(fields, "velocity", planet->velocity, 1e7);
    planet->mass = field_real(fields, "mass", planet->mass, 1e-9, 1e31);
    planet->radius = field_real(fields, "radius", planet->radius, 1e-6, 1e9);
}

void describe_sky(Fields *fields, void *subject)
{
    Sky *sky = subject;
    sky->tick = field_whole(fields, "tick", sky->tick, 0, MAX_TICK);
    sky->gravitational_constant = field_real(fields, "G", sky->gravitational_constant, 0, 1e6);
    sky->planet_count = field_list(fields, "planets",
                                   (MapList){sky->planets, sizeof(Planet), sky->planet_count, 1,
                                             SKY_MAX_PLANETS, .describe = describe_planet});
    sky->anchor_first = field_count(fields, "anchor", sky->anchor_first, 0, sky->planet_count - 1);
    sky->anchor_count =
        field_count(fields, "anchors", sky->anchor_count, 0, sky->planet_count - sky->anchor_first);
}

void describe_welcome_counts(Fields *fields, Welcome *welcome)
{
    field_text(fields, "name", welcome->server_name, sizeof welcome->server_name);
    welcome->tick = field_whole(fields, "tick", welcome->tick, 0, MAX_TICK);
    welcome->seed = field_whole(fields, "seed", welcome->seed, 0, UINT64_MAX);
    welcome->seat_count = field_count(fields, "seats", welcome->seat_count, 1, MATCH_MAX_SEATS);
    welcome->seat = field_optional_index(fields, "seat", welcome->seat, welcome->seat_count);
    welcome->fragment_count =
        field_count(fields, "fragments", welcome->fragment_count, 0, MAX_FRAGMENTS);
    welcome->asteroid_count =
        field_count(fields, "asteroids", welcome->asteroid_count, 0, MATCH_MAX_ASTEROIDS);
}
