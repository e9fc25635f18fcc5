/* Everyone together against waves of raiders, with a break to rebuild in before each. The round's
 * clock is that of the break or the wave. */
#include <stdio.h>

#include "shared/game/craft.h"
#include "shared/game/credit.h"
#include "shared/game/modes/mode.h"
#include "shared/game/modes/raiders.h"
#include "shared/game/modes/waves.h"
#include "shared/game/referee.h"
#include "shared/game/score.h"
#include "shared/game/seating.h"
#include "shared/game/spawn.h"
#include "shared/ship/classes.h"

enum {
    LONGEST_BREAK_TICKS = 90 * TICKS_PER_SECOND,

    /* After this much of a break, once every pilot has just flown or fired, only a warning is left.
     * So whoever is in the builder holds the wave back, and needs no key for it. */
    CERTAIN_BREAK_TICKS = 10 * TICKS_PER_SECOND,
    JUST_FLOWN_TICKS = 2 * TICKS_PER_SECOND,
    WARNING_TICKS = 4 * TICKS_PER_SECOND,

    WAVE_TICKS = 4 * 60 * TICKS_PER_SECOND, /* and then the round is lost */
    CAPITAL_WAVE_TICKS = 6 * 60 * TICKS_PER_SECOND,

    FIRST_RESERVES = 1,              /* each capital ship beaten adds one */
    SORTIE_TICKS = TICKS_PER_SECOND, /* enough for the largest match to launch */

    PLACES_TRIED = 8,
};

static uint32_t wave_ticks(uint32_t stage)
{
    return wave_has_capital(stage) ? CAPITAL_WAVE_TICKS : WAVE_TICKS;
}

static void set_clock(World *world, uint32_t ticks)
{
    const uint64_t end_tick = world->tick + 1 + ticks;
    const uint64_t limit_tick = world->raid.limit_tick;
    world->round.end_tick = limit_tick != 0 && limit_tick < end_tick ? limit_tick : end_tick;
}

/* Where it is, and as the same life, so that its pilot's view does not jump. */
static void make_whole(World *world, SeatId seat)
{
    const BodyId body = world_ship_body(world, seat);
    const Motion grid = world_grid_motion(world, body);
    Craft *craft = &world->crafts[seat];
    airframe_build(&craft->airframe, craft->airframe.catalogue, craft->airframe.blueprint, NULL, 1);
    craft_place(world, body, grid);
    craft_find_room(world, body);
    craft_reset_throttles(world, seat);
    craft->revision++;
    Ship *ship = &world->ships[seat];
    *ship = (Ship){.throttles = ship->throttles,
                   .shield_end_tick = ship->shield_end_tick,
                   .credit = CREDIT_NONE,
                   .missiles = airframe_magazine(&craft->airframe),
                   .lock.target = NO_SEAT};
}

static bool is_flying_pilot(const World *world, SeatId seat)
{
    return seat_is_pilot(&world->seats[seat]) && world_has_ship(world, seat);
}

static void begin_stage(World *world, bool in_break, uint32_t ticks)
{
    world->raid.in_break = in_break;
    world->raid.since_tick = world->tick;
    set_clock(world, ticks);
    for (SeatId seat = 0; seat < world->def.seat_count; seat++) {
        if (is_flying_pilot(world, seat)) {
            make_whole(world, seat);
        }
    }
}

static void begin_break(World *world)
{
    world->raid.reserves += world->round.stage > 0 && wave_has_capital(world->round.stage);
    world->round.stage++;
    begin_stage(world, true, LONGEST_BREAK_TICKS);
}

static void begin_wave(World *world)
{
    Raid *raid = &world->raid;
    raid->pilots = referee_count_pilots(world);
    raid->launched = 0;
    raid->waiting = wave_muster(world->round.stage, raid->pilots, &world->def.rules).count;
    begin_stage(world, false, wave_ticks(world->round.stage));
}

/* Nothing hurts a ship whose pilot may be in the builder, and a new design is flown at once. */
static void tend_ship(World *world, SeatId seat)
{
    seating_refit(world, seat);
    world->ships[seat].shield_end_tick = world->tick + world->def.rules.shield_ticks;
}

static void run_break(World *world)
{
    bool all_ready = world->tick - world->raid.since_tick >= CERTAIN_BREAK_TICKS;
    for (SeatId seat = 0; seat < world->def.seat_count; seat++) {
        if (is_flying_pilot(world, seat)) {
            tend_ship(world, seat);
            all_ready &= world->tick - world->seats[seat].raid.on_tick < JUST_FLOWN_TICKS;
        }
    }
    if (all_ready && world->round.end_tick > world->tick + 1 + WARNING_TICKS) {
        set_clock(world, WARNING_TICKS);
    }
    if (world->tick + 2 >= world->round.end_tick) { /* a step before the referee would call time */
        begin_wave(world);
    }
}

static bool all_are_lost(const World *world)
{
    for (SeatId seat = 0; seat < world->def.seat_count; seat++) {
        if (is_flying_pilot(world, seat)) {
            return false;
        }
    }
    return world->tick >= world->raid.sortie_end_tick;
}

/* A reserve is a ship for every pilot, so it is worth as much to one as to many, and no wingman can
 * use up a person's. */
static void call_reserve(World *world)
{
    const uint64_t launch_tick = world->tick + 1 + world->def.rules.respawn_ticks;
    world->raid.reserves--;
    world->raid.sortie_end_tick = launch_tick + SORTIE_TICKS;
    for (SeatId seat = 0; seat < world->def.seat_count; seat++) {
        if (seat_is_pilot(&world->seats[seat])) {
            world->seats[seat].respawn_tick = launch_tick;
        }
    }
}

/* A reserve waits for them, so that it is not spent on nobody. */
static bool all_are_on_standby(const World *world)
{
    for (SeatId seat = 0; seat < world->def.seat_count; seat++) {
        if (seat_is_pilot(&world->seats[seat]) &&
            (!world->seats[seat].standby || world_has_ship(world, seat))) {
            return false;
        }
    }
    return true;
}

static void run_wave(World *world)
{
    if (world->tick < world->raid.sortie_end_tick && all_are_on_standby(world)) {
        world->raid.sortie_end_tick++;
    }
    if (raiders_left(world) == 0) {
        begin_break(world);
    } else if (all_are_lost(world) && world->raid.reserves > 0) {
        call_reserve(world);
    } else if (all_are_lost(world)) {
        referee_end_round(world);
    }
}

static const char *plural(uint32_t count)
{
    return count == 1 ? "" : "s";
}

static bool is_classic(const Rules *rules)
{
    return !rules->catalogue.fire_groups;
}

/* By the most pilots that the round has had, so that a record for one is made alone. */
static void name_course(World *world)
{
    const Rules *rules = &world->def.rules;
    const ShipClass size = class_of_cost(rules->max_cost);
    char limit[sizeof "4294967295"];
    snprintf(limit, sizeof limit, "%u", rules->max_cost);
    const uint32_t pilots =
        (uint32_t)scalar_max(referee_count_pilots(world), world->raid.most_pilots);
    world->raid.most_pilots = pilots;
    snprintf(world->round.course, sizeof world->round.course, "%s%s, %u pilot%s",
             is_classic(rules) ? "classic " : "",
             size < CLASS_COUNT && CLASS_LIMITS[size] == rules->max_cost ? CLASS_NAMES[size]
                                                                         : limit,
             pilots % 10000, plural(pilots));
}

static void write_news(World *world)
{
    Round *round = &world->round;
    const Wave *wave = wave_of(round->stage);
    const bool hints = !is_classic(&world->def.rules);
    if (world->raid.in_break) {
        snprintf(round->news, sizeof round->news, "Next: %s. %s%sRebuild now, or fly on to begin.",
                 wave->name, hints ? wave->hint : "", hints ? " " : "");
    } else {
        const uint32_t left = raiders_left(world);
        snprintf(round->news, sizeof round->news,
                 "Fighting %s: %u raider%s left. You have %u reserve%s.", wave->name, left,
                 plural(left), world->raid.reserves, plural(world->raid.reserves));
    }
}

static void begin_fight(World *world)
{
    world->raid.limit_tick = world->round.end_tick;
    world->raid.reserves = FIRST_RESERVES;
    begin_break(world);
    name_course(world);
    write_news(world);
}

static void prepare_step(World *world, const TickInputs *inputs)
{
    for (SeatId seat = 0; seat < world->def.seat_count; seat++) {
        const PilotInput *input = &inputs->pilots[seat];
        if (is_flying_pilot(world, seat) &&
            (input->fire || input->fire_second || input->groups != 0 ||
             vec3_length_squared(input_move(input)) > 0)) {
            world->seats[seat].raid.on_tick = world->tick;
        }
    }
    raiders_update(world);
}

static void keep_score(World *world)
{
    score_kills(world);
    raiders_pay_salvage(world);
    name_course(world);
    if (referee_count_pilots(world) == 0) {
        referee_end_round(world);
    } else if (world->raid.in_break) {
        run_break(world);
    } else {
        run_wave(world);
    }
    if (world->round.phase == ROUND_FIGHT) {
        write_news(world);
    }
}

/* The raiders always win in the end, so the round is the pilots' if they lasted a whole lap. */
static void end_fight(World *world)
{
    Round *round = &world->round;
    const uint32_t score_limit = world->def.rules.round.score_limit;
    const bool lost =
        referee_count_pilots(world) > 0 && all_are_lost(world) && !world->raid.in_break;
    const bool outlasted = !world->raid.in_break &&
                           world->tick + 1 >= world->raid.since_tick + wave_ticks(round->stage);
    world->raid.in_break = false;
    if (round->stage == 0) {
        return;
    }
    const uint32_t beaten = round->stage - 1;
    const bool won = beaten >= WAVES_PER_LAP ||
                     (score_limit > 0 && round->team_scores[TEAM_PILOTS] >= score_limit);
    round->winning_team = won ? TEAM_PILOTS : lost || outlasted ? TEAM_RAIDERS : TEAM_NONE;
    snprintf(round->news, sizeof round->news, "%s at wave %u, %s, with %u wave%s beaten.",
             lost ? "All were lost" : "The fight ended", round->stage, wave_of(round->stage)->name,
             beaten, plural(beaten));
}

static bool may_launch(const World *world, SeatId seat)
{
    return !world->seats[seat].raid.is_raider &&
           (world->round.phase != ROUND_FIGHT || world->raid.in_break ||
            world->tick < world->raid.sortie_end_tick);
}

/* Of several good places, the nearest to another pilot, so that the wing starts together. */
static bool place_ship(World *world, SeatId seat, Motion *motion)
{
    SeatId leader = 0;
    while (leader < world->def.seat_count && !is_flying_pilot(world, leader)) {
        leader++;
    }
    if (leader == world->def.seat_count || world->seats[seat].raid.is_raider) {
        return false;
    }
    const Vec3 there = world->physics.bodies.position[world_ship_body(world, leader)];
    *motion = spawn_choose(world, seat);
    /* A crowd is together wherever it starts, and each try goes through every ship. */
    const int tries = referee_count_pilots(world) <= RAIDER_SEATS ? PLACES_TRIED : 1;
    for (int i = 1; i < tries; i++) {
        const Motion other = spawn_choose(world, seat);
        if (vec3_distance(other.position, there) < vec3_distance(motion->position, there)) {
            *motion = other;
        }
    }
    return true;
}

const ModeDef survival_mode = {
    .goal = "Beat each wave together, and rebuild your ship with the salvage.",
    .unit = "kills",
    .stage = "wave",
    .team_count = 2,
    .endless = true,
    .solo = true,
    .cooperative = true,
    .begin_fight = begin_fight,
    .prepare_step = prepare_step,
    .end_fight = end_fight,
    .may_launch = may_launch,
    .place_ship = place_ship,
    .keep_score = keep_score,
};
