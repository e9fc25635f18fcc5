/* The whole state of a game, and the one step that advances it. */
#pragma once

#include "shared/game/combat.h"
#include "shared/game/events.h"
#include "shared/game/objective.h"
#include "shared/game/raid.h"
#include "shared/game/rules.h"
#include "shared/math/random.h"

/* A ship or a fragment. */
typedef struct {
    Airframe airframe;
    SeatId owner;      /* the seat whose ship it is or was */
    uint32_t revision; /* rises whenever a part's health changes */
    uint64_t born_tick;
    bool broken; /* within a step: it has lost a part and is yet to come apart */
} Craft;

enum {
    ATTACKERS_KEPT = 6
};

typedef struct {
    SeatId seat;
    uint32_t damage; /* 0 for an empty place */
} Attacker;

/* Who has hurt a ship since it was last whole. */
typedef struct {
    SeatId last_attacker;
    uint64_t last_attacked_tick;
    SeatId disabler; /* has the kill, whoever finishes it */
    uint32_t damage; /* by all of them */
    Attacker attackers[ATTACKERS_KEPT];
} Credit;

typedef struct {
    SeatId target;  /* or NO_SEAT */
    uint32_t ticks; /* for which it has been held, up to the rules' lock_ticks */
} Lock;

/* Ticks until the guns of each type in each fire group can fire. */
typedef uint8_t Reloads[FIRE_GROUP_COUNT][MAX_PART_TYPES];

/* The state that only ships have. It is reset with each life. */
typedef struct {
    LIST_OF(double)
    throttles; /* per thruster of the airframe, in the last step; over 1 in a boost */
    Reloads reload;
    uint32_t shots_in_flight; /* counted afresh in each step */
    bool landed;
    bool boosting; /* within a step: by the pilot's wish, or the assist's */
    uint64_t shield_end_tick;
    uint32_t self_destruct_ticks;
    Credit credit;

    uint32_t missiles;
    uint64_t next_launch_tick;
    Lock lock;
    Threat threat;

    uint8_t lost_abilities; /* as in disabling.h: those that it had in this life, and has not now */
    Disablement disablement;
    uint64_t lost_tick; /* at which a disabled ship is lost; 0 for never */
} Ship;

typedef struct {
    bool taken;
    bool standby; /* within a step: as its input has it */
    Team team;
    Blueprint *blueprint;  /* of the next life */
    uint64_t respawn_tick; /* while it has no ship */
    uint32_t score;        /* in the mode's unit */
    uint32_t kills;
    uint32_t deaths;
    uint32_t assists;
    StageProgress progress;
    Task task;
    RaidSeat raid;
} Seat;

typedef struct {
    SeatId owner;
    uint8_t gun_type;
    uint64_t end_tick;
} Shot;

/* What a missile has beyond the shot that is its body. */
typedef struct {
    BodyId body;
    uint32_t serial;   /* counts the world's missiles */
    SeatId target;     /* NO_SEAT once it has lost them, which is for good */
    double fuel;       /* kg */
    Vec3 acceleration; /* m/s^2 from its motor in the last step, arena frame */
    Vec3 position; /* within a step: its body's, where every point defence can scan them quickly */
} Missile;

typedef struct {
    Rules rules;
    uint64_t seed;
    uint64_t start_tick;
    uint32_t planet_count;
    uint32_t asteroid_count;
    uint32_t seat_count;
    uint32_t fragment_capacity; /* when full, the oldest fragment makes way */
    uint32_t shot_capacity;     /* when full, guns hold their fire */
} WorldDef;

typedef struct {
    WorldDef def;
    uint64_t tick; /* of the present state; a step takes it to tick + 1 */
    Random random;
    Physics physics;
    Round round;
    RoundRules next_round_rules;
    bool held; /* within a step: by a REQUEST_HOLD */
    Objectives objectives;
    uint64_t fight_tick; /* the fight's first, in a mode that times its objectives from that */
    Raid raid;

    /* Per body but the shots: how many have lived in its slot. With the id, a name for ever. */
    uint32_t *generation;

    Seat *seats;
    Ship *ships;   /* per seat */
    Craft *crafts; /* per hull: a ship for each seat, then the fragments */
    Shot *shots;
    uint32_t next_fragment;
    LIST_OF(Missile) missiles; /* in flight, oldest first */
    uint32_t missiles_launched;

    LIST_OF(Event) events; /* of the last step */
} World;

/* An empty arena. match_create makes one ready to play in. */
World *world_create(const WorldDef *def);
void world_destroy(World *world);

void world_step(World *world, const TickInputs *inputs);

static inline BodyId world_ship_body(const World *world, SeatId seat)
{
    return world->physics.bodies.first[BODY_HULL] + seat;
}

static inline BodyId world_first_fragment(const World *world)
{
    return world_ship_body(world, world->def.seat_count);
}

/* Call when a new body takes a slot. */
static inline void world_note_birth(World *world, BodyId body)
{
    world->generation[body]++;
}

/* An event with no bodies, part or seats, for the caller to fill in. It lasts until the next. */
Event *world_add_event(World *world, EventType type);

/* NO_SEAT for anything but a ship's slot. */
static inline SeatId world_seat_of(const World *world, BodyId body)
{
    const SeatId seat = body - world_ship_body(world, 0);
    return body_is(&world->physics.bodies, body, BODY_HULL) && seat < world->def.seat_count
               ? seat
               : NO_SEAT;
}

static inline bool world_has_ship(const World *world, SeatId seat)
{
    return seat < world->def.seat_count &&
           world->physics.bodies.alive[world_ship_body(world, seat)];
}

static inline bool world_is_shielded(const World *world, SeatId seat)
{
    return world->tick < world->ships[seat].shield_end_tick || round_is_truce(&world->round);
}

static inline bool world_are_enemies(const World *world, SeatId seat, SeatId other)
{
    return other != NO_SEAT && other != seat &&
           !teams_allied(world->seats[seat].team, world->seats[other].team);
}

/* Of a seat that has a ship. */
CombatStatus world_combat_status(const World *world, SeatId seat);

static inline Craft *world_craft(const World *world, BodyId body)
{
    return &world->crafts[body - world->physics.bodies.first[BODY_HULL]];
}

static inline Shot *world_shot(const World *world, BodyId body)
{
    return &world->shots[body - world->physics.bodies.first[BODY_SHOT]];
}

/* The motion of a craft's cell 0, 0, 0, which unlike its centre of mass does not jump when a part
 * or some fuel goes. */
static inline Motion world_grid_motion(const World *world, BodyId body)
{
    const Vec3 centre = world_craft(world, body)->airframe.mass.centre;
    return motion_at_offset(body_motion(&world->physics.bodies, body), vec3_negate(centre));
}
