#include "protocol/pilot/observation_json.h"

#include "protocol/snapshot/craft.h"
#include "shared/game/duel_series.h"
#include "shared/game/lead.h"
#include "shared/game/objective_names.h"

/* Decimal places. */
enum {
    COARSE = 2, /* lengths, speeds and masses */
    SHARE = 3,  /* of a whole; also seconds and accelerations */
    FINE = 5,   /* rotations */
};

static void write_index(JsonLine *line, const char *key, bool present, uint32_t index)
{
    if (present) {
        line_whole(line, key, index);
    } else {
        line_null(line, key);
    }
}

static void write_seat(JsonLine *line, const char *key, SeatId seat)
{
    write_index(line, key, seat != NO_SEAT, seat);
}

static void write_team(JsonLine *line, const char *key, Team team)
{
    write_index(line, key, team != TEAM_NONE, team);
}

static void write_course(JsonLine *line, Vec3 position, Vec3 velocity)
{
    line_vec3(line, "position", position, COARSE);
    line_vec3(line, "velocity", velocity, COARSE);
}

static void write_design(JsonLine *line, const Airframe *airframe)
{
    line_open(line, "design", '[');
    for (uint16_t i = 0; i < airframe->blueprint->part_count; i++) {
        const Part part = airframe->blueprint->parts[i];
        line_open(line, NULL, '{');
        line_text(line, "type", airframe_figures(airframe, i)->name);
        line_vec3(line, "at", vec3(part.at.x, part.at.y, part.at.z), 0);
        line_whole(line, "group", part.group);
        line_close(line, '}');
    }
    line_close(line, ']');
}

static void write_design_once(ObservationWriter *writer, uint64_t seed, const SeenShip *ship)
{
    while (writer->described.count <= ship->seat) {
        LIST_APPEND(writer->described, (DescribedShip){0});
    }
    DescribedShip *last = &writer->described.items[ship->seat];
    if (last->seed != seed || last->generation != ship->generation ||
        last->blueprint != ship->airframe->blueprint) {
        *last = (DescribedShip){seed, ship->generation, ship->airframe->blueprint};
        write_design(&writer->line, ship->airframe);
    }
}

/* In the steps that a snapshot has, so that a duel shows no more than a live match does. */
static void write_parts(JsonLine *line, const Airframe *airframe)
{
    line_open(line, "parts", '[');
    for (uint16_t i = 0; i < airframe->blueprint->part_count; i++) {
        const uint8_t level =
            health_level(airframe->health.items[i], airframe_figures(airframe, i)->health);
        line_number(line, NULL, (double)level / FULL_LEVEL, SHARE);
    }
    line_close(line, ']');
}

/* What can be seen of any ship. */
static void write_ship(ObservationWriter *writer, uint64_t seed, const SeenShip *ship)
{
    JsonLine *line = &writer->line;
    const Quat turn = ship->motion.orientation;
    line_whole(line, "id", ship->seat);
    write_team(line, "team", ship->team);
    write_course(line, ship->motion.position, ship->motion.velocity);
    line_open(line, "orientation", '[');
    line_number(line, NULL, turn.w, FINE);
    line_number(line, NULL, turn.x, FINE);
    line_number(line, NULL, turn.y, FINE);
    line_number(line, NULL, turn.z, FINE);
    line_close(line, ']');
    line_vec3(line, "spin", ship->motion.spin, FINE);
    line_number(line, "radius", ship->airframe->radius, COARSE);
    line_vec3(line, "centre", ship->airframe->mass.centre, COARSE);
    line_bool(line, "shielded", ship->shielded);
    write_parts(line, ship->airframe);
    write_design_once(writer, seed, ship);
}

/* Those of the first gun that can fire, or zeros. */
static void write_gunnery(JsonLine *line, const Airframe *airframe)
{
    static const PartFigures UNARMED = {0};
    const PartFigures *figures = &UNARMED;
    for (uint32_t i = 0; i < airframe->guns.count && figures == &UNARMED; i++) {
        const Gun *gun = &airframe->guns.items[i];
        if (gun->kind == WEAPON_GUN && !gun->blocked) {
            figures = airframe_figures(airframe, gun->part);
        }
    }
    line_number(line, "shot_speed", figures->shot_speed, COARSE);
    line_number(line, "shot_range", shot_reach(figures), COARSE);
}

static void write_combat(JsonLine *line, const CombatStatus *combat)
{
    static const char *const THREATS[THREAT_COUNT] = {"none", "tracked", "locked", "missile"};
    line_whole(line, "missiles", combat->missiles);
    write_seat(line, "lock_target", combat->lock_target);
    line_number(line, "lock", combat->lock_share, SHARE);
    line_text(line, "threat", THREATS[combat->threat]);
    line_bool(line, "disabled", combat->disablement != NOT_DISABLED);
    write_index(line, "objective", combat->task.objective > 0, combat->task.objective - 1);
}

static void write_own(ObservationWriter *writer, const Observation *seen)
{
    JsonLine *line = &writer->line;
    const Airframe *airframe = seen->own.airframe;
    if (airframe == NULL) {
        line_null(line, "own");
        return;
    }
    line_open(line, "own", '{');
    write_ship(writer, seen->seed, &seen->own);
    line_number(line, "fuel", airframe_fuel(airframe), COARSE);
    line_number(line, "fuel_share", airframe->fuel_share, SHARE);
    line_vec3(line, "gravity", seen->gravity, SHARE);
    line_bool(line, "landed", seen->landed);
    write_gunnery(line, airframe);
    write_combat(line, &seen->combat);
    line_close(line, '}');
}

static void write_others(ObservationWriter *writer, const Observation *seen)
{
    JsonLine *line = &writer->line;
    line_open(line, "ships", '[');
    for (uint32_t i = 0; i < seen->ships.count; i++) {
        const SeenShip *ship = &seen->ships.items[i];
        line_open(line, NULL, '{');
        line_bool(line, "enemy", !teams_allied(ship->team, seen->own.team));
        write_ship(writer, seen->seed, ship);
        line_close(line, '}');
    }
    line_close(line, ']');
}

static void write_rocks(JsonLine *line, const Observation *seen)
{
    line_open(line, "rocks", '[');
    for (const SeenRock *rock = seen->rocks; rock < seen->rocks + seen->rock_count; rock++) {
        line_open(line, NULL, '{');
        line_whole(line, "id", rock->id);
        write_course(line, rock->position, rock->velocity);
        line_number(line, "radius", rock->radius, COARSE);
        line_close(line, '}');
    }
    line_close(line, ']');
}

static void write_planets(JsonLine *line, const Observation *seen)
{
    line_open(line, "planets", '[');
    for (uint32_t i = 0; i < seen->planets.count; i++) {
        const Planet *planet = &seen->planets.items[i];
        const double pull = GRAVITATIONAL_CONSTANT * planet->mass;
        line_open(line, NULL, '{');
        write_course(line, planet->position, planet->velocity);
        line_number(line, "radius", planet->radius, COARSE);
        line_number(line, "gm", pull, 0);
        line_close(line, '}');
    }
    line_close(line, ']');
}

static void write_missiles(JsonLine *line, const Observation *seen)
{
    line_open(line, "missiles", '[');
    for (uint32_t i = 0; i < seen->missiles.count; i++) {
        const SeenMissile *missile = &seen->missiles.items[i];
        line_open(line, NULL, '{');
        write_course(line, missile->position, missile->velocity);
        write_seat(line, "owner", missile->owner);
        write_seat(line, "target", missile->target);
        line_close(line, '}');
    }
    line_close(line, ']');
}

static void write_objectives(JsonLine *line, const Observation *seen)
{
    line_open(line, "objectives", '[');
    for (uint32_t i = 0; i < seen->objective_count; i++) {
        const Objective *objective = &seen->objectives[i];
        line_open(line, NULL, '{');
        line_text(line, "kind", objective_kind_name(objective->kind));
        line_text(line, "label", objective->label);
        write_course(line, objective->position, objective->velocity);
        line_number(line, "radius", objective->radius, COARSE);
        line_number(line, "inner_radius", objective->inner_radius, COARSE);
        line_number(line, "top_speed", objective->top_speed, COARSE);
        write_team(line, "holder", objective->holder);
        write_team(line, "taker", objective->taker);
        line_number(line, "progress", objective->progress, SHARE);
        line_close(line, '}');
    }
    line_close(line, ']');
}

static void write_result(JsonLine *line, const SeenResult *result)
{
    if (result->outcome == NULL) {
        return;
    }
    line_open(line, "result", '{');
    line_text(line, "outcome", result->outcome);
    line_number(line, "seconds", result->seconds, SHARE);
    line_text(line, "own_defeat", DEFEAT_NAMES[result->own]);
    line_text(line, "enemy_defeat", DEFEAT_NAMES[result->enemy]);
    line_close(line, '}');
}

void observation_write(ObservationWriter *writer, const Observation *observation)
{
    JsonLine *line = &writer->line;
    line->count = 0;
    line_open(line, NULL, '{');
    line_whole(line, "tick", observation->tick);
    line_whole(line, "seed", observation->seed);
    line_whole(line, "round", observation->round->number);
    line_whole(line, "score", observation->score);
    line_number(line, "arena_radius", observation->rules->physics.boundary_radius, COARSE);
    write_result(line, &observation->result);
    write_own(writer, observation);
    write_others(writer, observation);
    write_rocks(line, observation);
    write_planets(line, observation);
    write_missiles(line, observation);
    write_objectives(line, observation);
    line_close(line, '}');
    LIST_APPEND(*line, '\n');
}

void observation_writer_free(ObservationWriter *writer)
{
    free(writer->line.items);
    free(writer->described.items);
}
