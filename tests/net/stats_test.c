/* What hits did, near misses, and each pilot's statistics, as clients and operators hear of them.
 */
#include "client/replay/playback.h"
#include "server/core/control.h"
#include "server/record/recorder.h"
#include "tests/net/range.h"
#include "tests/net/staging.h"
#include "tests/support/suite.h"

#define DISTANCE 500.0 /* m: past the range within which everything is told */

enum {
    PILOTS = 6
};

typedef struct {
    uint32_t bites, stops, parts, near_misses;
    ClientEvent last_hit;
} Heard;

typedef struct {
    Rig *rig;
    Guest *gunner, *target;
    Design gun, hulk;
    Heard by_gunner, by_target;
} Shoot;

static void listen_to(const Guest *guest, Heard *heard)
{
    client_scene(guest->client);
    for (ClientEvent event; client_next_event(guest->client, &event);) {
        heard->bites += event.type == CLIENT_EVENT_HIT && !event.stopped;
        heard->stops += event.type == CLIENT_EVENT_HIT && event.stopped;
        heard->parts += event.type == CLIENT_EVENT_PART_LOST;
        heard->near_misses += event.type == CLIENT_EVENT_NEAR_MISS;
        heard->last_hit = event.type == CLIENT_EVENT_HIT ? event : heard->last_hit;
    }
}

static void run_and_listen(Shoot *shoot, double duration_s)
{
    for (int tick = 0; tick < duration_s * TICKS_PER_SECOND; tick++) {
        rig_run(shoot->rig, TICK_SECONDS);
        listen_to(shoot->gunner, &shoot->by_gunner);
        listen_to(shoot->target, &shoot->by_target);
    }
}

/* Three shots of 30, a second apart, at a tail of that type, which is so far to one side. */
static Shoot *shoot_at(PartType tail, double aside, uint32_t protocol)
{
    Shoot *shoot = memory_allocate(1, sizeof *shoot);
    RigDef def = range_rig_def();
    PartFigures *parts = def.server.rules.catalogue.parts;
    parts[PART_GUN].shot_damage = 30;
    parts[PART_GUN].shot_speed = 600;
    parts[PART_GUN].reload_ticks = TICKS_PER_SECOND;
    parts[PART_HULL].health = 80;
    parts[PART_ARMOUR].plating = 20;
    shoot->rig = rig_create(&def);
    shoot->gun = range_design(PART_GUN, MINUS_Z);
    shoot->hulk = range_design(tail, PLUS_Z);
    shoot->gunner = rig_add_client(
        shoot->rig, (ClientDef){.design = &shoot->gun, .newest_protocol = protocol}, GOOD_LINK);
    shoot->target = rig_add_client(
        shoot->rig, (ClientDef){.design = &shoot->hulk, .newest_protocol = protocol}, GOOD_LINK);
    ck_assert(rig_await_play(shoot->rig, 5));
    const Vec3 place = stage_open_space(shoot->rig);
    stage_ship(shoot->rig, guest_seat(shoot->gunner),
               (Motion){.position = place, .orientation = QUAT_IDENTITY});
    stage_ship(shoot->rig, guest_seat(shoot->target),
               (Motion){.position = vec3_add(place, vec3(aside, 0, -DISTANCE)),
                        .orientation = QUAT_IDENTITY});
    run_and_listen(shoot, 0.5);
    client_set_input(shoot->gunner->client, &(PilotInput){.fire = true});
    run_and_listen(shoot, 2.5);
    client_set_input(shoot->gunner->client, &(PilotInput){0});
    run_and_listen(shoot, 1);
    return shoot;
}

static void shoot_free(Shoot *shoot)
{
    rig_destroy(shoot->rig);
    free(shoot);
}

static CombatStats reported(const Rig *rig, SeatId seat)
{
    PlayerList list = {0};
    server_list_players(rig->server, &list);
    CombatStats stats = {0};
    for (uint32_t i = 0; i < list.count; i++) {
        stats = list.items[i].seat == seat ? list.items[i].stats : stats;
    }
    free(list.items);
    return stats;
}

START_TEST(plating_stops_a_hit_for_both_pilots_and_only_the_rest_is_damage)
{
    Shoot *shoot = shoot_at(PART_ARMOUR, 0, 2);
    ck_assert(shoot->by_gunner.stops == 3 && shoot->by_gunner.bites == 0);
    ck_assert(shoot->by_target.stops == 3 && shoot->by_target.near_misses == 0);
    const CombatStats stats = reported(shoot->rig, guest_seat(shoot->gunner));
    ck_assert(stats.shots == 3 && stats.hits == 3 && stats.parts == 0);
    ck_assert_uint_eq(stats.damage, 30); /* 3 times 30 - 20 */
    ck_assert_double_eq_tol(stats.longest_hit, DISTANCE, 8);
    ck_assert_uint_eq(reported(shoot->rig, guest_seat(shoot->target)).damage_taken, 30);
    shoot_free(shoot);
}

START_TEST(a_hit_that_bites_names_its_weapon_and_a_far_loss_is_told_in_both_protocols)
{
    for (uint32_t protocol = 1; protocol <= 2; protocol++) {
        Shoot *shoot = shoot_at(PART_HULL, 0, protocol);
        ck_assert(shoot->by_gunner.bites == 3 && shoot->by_gunner.parts == 1);
        const ClientEvent *hit = &shoot->by_target.last_hit;
        ck_assert(!hit->stopped && hit->gun_type == PART_GUN && hit->part.type == PART_HULL);
        assert_vec3_near(hit->direction, VEC3_FORWARD, 0.02);
        const CombatStats stats = reported(shoot->rig, guest_seat(shoot->gunner));
        ck_assert(stats.damage == 80 && stats.parts == 1); /* no more than the part had */
        shoot_free(shoot);
    }
}

START_TEST(a_shot_that_passes_close_is_one_near_miss_and_a_wide_one_is_none)
{
    for (int wide = 0; wide <= 1; wide++) {
        Shoot *shoot = shoot_at(PART_HULL, wide ? 40 : 8, 2);
        ck_assert_uint_eq(shoot->by_target.near_misses, wide ? 0 : 3);
        ck_assert_uint_eq(shoot->by_gunner.near_misses + shoot->by_gunner.bites, 0);
        shoot_free(shoot);
    }
}

START_TEST(statistics_follow_a_pilot_who_comes_back_and_end_with_the_round)
{
    Shoot *shoot = shoot_at(PART_HULL, 0, 2);
    client_spectate(shoot->gunner->client);
    rig_run(shoot->rig, 1);
    ck_assert_uint_eq(guest_seat(shoot->gunner), NO_SEAT);
    client_choose_team(shoot->gunner->client, TEAM_NONE);
    rig_run(shoot->rig, 1);
    const SeatId seat = guest_seat(shoot->gunner);
    ck_assert_uint_eq(client_roster(shoot->gunner->client).seats[seat].stats.damage, 80);
    ck_assert_uint_eq(client_roster(shoot->target->client).seats[seat].stats.damage, 0);
    ((World *)rig_world(shoot->rig))->def.rules.round.results_ticks = TICKS_PER_SECOND;
    server_end_round(shoot->rig->server);
    rig_run(shoot->rig, 0.5);
    ck_assert_uint_eq(client_roster(shoot->target->client).seats[seat].stats.damage, 80);
    rig_run(shoot->rig, 1.5);
    ck_assert(combat_stats_are_blank(&client_roster(shoot->target->client).seats[seat].stats));
    ck_assert_uint_eq(reported(shoot->rig, seat).shots, 0);
    shoot_free(shoot);
}

/* The test's own count, which knows a shot by the gun that it was seen to leave. */
typedef struct {
    const World *world;
    bool *aimed; /* per body */
    CombatStats counts[PILOTS];
    uint32_t run[PILOTS];
} Count;

static void count_event(Count *count, const Event *event)
{
    const World *world = count->world;
    CombatStats *by = event->seat < PILOTS ? &count->counts[event->seat] : &(CombatStats){0};
    const SeatId hurt =
        event->type == EVENT_PART_LOST ? event->body - world_ship_body(world, 0) : event->victim;
    const bool between_ships = hurt < PILOTS && event->seat < PILOTS;
    const bool hostile = between_ships && world->seats[hurt].team != world->seats[event->seat].team;
    if (event->type == EVENT_SHOT_FIRED) {
        const Part *gun = &world->crafts[event->seat].airframe.blueprint->parts[event->part];
        count->aimed[event->body] = gun->type != PART_POINT_DEFENCE;
        by->shots += count->aimed[event->body];
    } else if (event->type == EVENT_SHOT_HIT && hostile) {
        by->hits += count->aimed[event->body];
        by->damage += event->damage;
        count->counts[hurt].damage_taken += event->damage;
    } else if (event->type == EVENT_PART_LOST && hostile) {
        by->parts++;
    } else if (event->type == EVENT_DEATH) {
        if (hostile && ++count->run[event->seat] > by->streak) {
            by->streak = count->run[event->seat];
        }
        count->run[hurt] = 0;
    }
}

static void count_step(void *context)
{
    Count *count = context;
    for (uint32_t i = 0; i < count->world->events.count; i++) {
        count_event(count, &count->world->events.items[i]);
    }
}

static void assert_counted(const CombatStats *told, const CombatStats *counted)
{
    ck_assert(told->final);
    ck_assert_uint_eq(told->damage, counted->damage);
    ck_assert_uint_eq(told->damage_taken, counted->damage_taken);
    ck_assert_uint_eq(told->shots, counted->shots);
    ck_assert_uint_eq(told->hits, counted->hits);
    ck_assert_uint_eq(told->parts, counted->parts);
    ck_assert_uint_eq(told->streak, counted->streak);
}

static void assert_honours_are_deserved(Roster roster, const Count *count)
{
    uint32_t given = 0;
    for (SeatId seat = 0; seat < PILOTS; seat++) {
        const CombatStats *own = &count->counts[seat];
        const uint32_t honours = roster.seats[seat].stats.honours;
        ck_assert_uint_eq(given & honours, 0);
        given |= honours;
        for (const CombatStats *rival = count->counts; rival < count->counts + PILOTS; rival++) {
            ck_assert(!(honours >> HONOUR_HEAVY_HITTER & 1) || own->damage >= rival->damage);
            ck_assert(!(honours >> HONOUR_SHIP_BREAKER & 1) || own->parts >= rival->parts);
            ck_assert(!(honours >> HONOUR_SHARPSHOOTER & 1) || rival->shots < 20 ||
                      own->hits * rival->shots >= rival->hits * own->shots);
        }
    }
    const uint32_t certain = 1 << HONOUR_HEAVY_HITTER | 1 << HONOUR_SHIP_BREAKER |
                             1 << HONOUR_SHARPSHOOTER | 1 << HONOUR_LONG_SHOT;
    ck_assert_uint_eq(given & certain, certain);
}

START_TEST(a_battles_results_match_a_count_of_its_events_live_and_in_the_replay)
{
    RigDef def = rig_default_def(MEDIUM_SIMULATED);
    def.server.asteroid_count = 0;
    def.server.bots = def.server.max_players = PILOTS;
    def.server.rules.round.mode = MODE_TEAMS;
    def.server.rules.round.results_ticks = 10 * TICKS_PER_SECOND;
    Rig *rig = rig_create(&def);
    Count count = {.world = rig_world(rig)};
    count.aimed = memory_allocate(count.world->physics.bodies.count, sizeof(bool));
    rig->after_tick = (Hook){count_step, &count};
    rig_run(rig, 60);
    const Guest *watcher = rig_add_spectator(rig, POOR_LINK);
    const FilePath path = path_format("%s/battle.replay", scratch_folder());
    Recorder *recorder = recorder_create(rig->server);
    ck_assert(recorder_start(recorder, &path, &(Error){""}));
    ck_assert(rig_await_play(rig, 5));
    server_end_round(rig->server);
    while (count.world->round.phase != ROUND_RESULTS) {
        rig_run(rig, TICK_SECONDS / 4);
    }
    rig->after_tick = (Hook){0};
    rig_run(rig, 2);
    recorder_destroy(recorder);

    Playback *playback = playback_open(path.text, &(Error){""});
    playback_seek(playback, playback_info(playback)->duration_s);
    uint32_t kills = 0;
    for (SeatId seat = 0; seat < PILOTS; seat++) {
        const CombatStats stats = reported(rig, seat);
        assert_counted(&stats, &count.counts[seat]);
        assert_counted(&client_roster(watcher->client).seats[seat].stats, &count.counts[seat]);
        assert_counted(&playback_roster(playback).seats[seat].stats, &count.counts[seat]);
        kills += stats.streak;
    }
    ck_assert_uint_gt(kills, 0);
    assert_honours_are_deserved(client_roster(watcher->client), &count);
    playback_close(playback);
    free(count.aimed);
    rig_destroy(rig);
}

TEST_MAIN(plating_stops_a_hit_for_both_pilots_and_only_the_rest_is_damage,
          a_hit_that_bites_names_its_weapon_and_a_far_loss_is_told_in_both_protocols,
          a_shot_that_passes_close_is_one_near_miss_and_a_wide_one_is_none,
          statistics_follow_a_pilot_who_comes_back_and_end_with_the_round,
          a_battles_results_match_a_count_of_its_events_live_and_in_the_replay)
