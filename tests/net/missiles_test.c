/* Missiles, locks and point defence, as clients and replays see them. */
#include "client/core/missiles.h"

#include "client/replay/playback.h"
#include "protocol/replay/verify.h"
#include "server/record/recorder.h"
#include "tests/net/range.h"
#include "tests/support/suite.h"

enum {
    CHASE_TICKS = 7 * TICKS_PER_SECOND
};

/* The one missile's true places, by tick. */
typedef struct {
    const World *world;
    uint64_t first_tick;
    uint32_t count;
    Vec3 places[2 * CHASE_TICKS];
} Flight;

static void note_place(void *context)
{
    Flight *flight = context;
    const World *world = flight->world;
    if (world->missiles.count > 0) {
        flight->first_tick = flight->count == 0 ? world->tick : flight->first_tick;
        flight->places[flight->count++] =
            world->physics.bodies.position[world->missiles.items[0].body];
    }
}

/* What one viewer drew and heard. */
typedef struct {
    uint32_t frames; /* with a missile in them */
    double ticks[2 * CHASE_TICKS];
    Vec3 places[2 * CHASE_TICKS];
    uint32_t tracers, launches, blasts;
    ClientEvent blast;
} Sight;

static void note_scene(Sight *sight, const Scene *scene)
{
    sight->tracers += scene->shot_count;
    if (scene->missile_count > 0) {
        ck_assert_uint_eq(scene->missile_count, 1);
        sight->ticks[sight->frames] = scene->tick;
        sight->places[sight->frames++] = scene->missiles[0].position;
    }
}

static void note_event(Sight *sight, const ClientEvent *event)
{
    sight->launches += event->type == CLIENT_EVENT_SHOT && event->gun_type == PART_LAUNCHER;
    if (event->type == CLIENT_EVENT_BLAST) {
        sight->blasts++;
        sight->blast = *event;
    }
}

static void look(Sight *sight, const Guest *guest)
{
    note_scene(sight, client_scene(guest->client));
    for (ClientEvent event; client_next_event(guest->client, &event);) {
        note_event(sight, &event);
    }
}

/* In metres. The missile must have been drawn for nearly all of its flight. */
static double worst_error(const Sight *sight, const Flight *flight)
{
    ck_assert_uint_gt(flight->count, 2 * TICKS_PER_SECOND);
    ck_assert_uint_gt(sight->frames + 30, flight->count);
    ck_assert_uint_lt(sight->frames, flight->count + 30);
    double worst = 0;
    for (uint32_t i = 0; i < sight->frames; i++) {
        const double age = sight->ticks[i] - (double)flight->first_tick;
        const uint32_t at = (uint32_t)scalar_max(age, 0);
        if (at + 1 < flight->count) {
            const Vec3 real = vec3_lerp(flight->places[at], flight->places[at + 1], age - at);
            worst = scalar_max(worst, vec3_distance(sight->places[i], real));
        }
    }
    return worst;
}

static void weave(const Range *range, int tick)
{
    const int16_t side = tick / TICKS_PER_SECOND % 2 == 0 ? WISH_FULL / 4 : -WISH_FULL / 4;
    client_set_input(range->quarry->client, &(PilotInput){.move[0] = side, .assist = true});
}

START_TEST(a_missile_is_drawn_where_it_is_on_the_poor_link_and_bursts_once)
{
    static Flight flight;
    static Sight sights[3];
    const Range range = range_create((ClientDef){0}, POOR_LINK);
    const Guest *viewers[] = {range.quarry, range.archer, rig_add_spectator(range.rig, POOR_LINK)};
    client_follow(viewers[2]->client, guest_seat(range.quarry));
    ck_assert(rig_await_play(range.rig, 3));
    flight.world = rig_world(range.rig);
    range.rig->after_tick = (Hook){note_place, &flight};
    ck_assert(range_launch(&range));
    for (int tick = 0; tick < CHASE_TICKS; tick++) {
        weave(&range, tick);
        rig_run(range.rig, TICK_SECONDS);
        for (size_t i = 0; i < COUNT_OF(viewers); i++) {
            look(&sights[i], viewers[i]);
        }
    }
    /* It flies 3 m in a tick, and one that only coasted from its launch would be 400 m short. */
    ck_assert_double_lt(worst_error(&sights[0], &flight), 2.5);
    ck_assert_double_lt(worst_error(&sights[1], &flight), 6);
    for (size_t i = 0; i < COUNT_OF(viewers); i++) {
        ck_assert_uint_eq(sights[i].tracers, 0);
        ck_assert_uint_eq(sights[i].blasts, 1);
        ck_assert_uint_eq(sights[i].blast.seat, guest_seat(range.archer));
        ck_assert_uint_eq(sights[i].blast.victim, guest_seat(range.quarry));
        ck_assert_uint_eq(client_scene(viewers[i]->client)->missile_count, 0);
    }
    ck_assert_uint_eq(sights[1].launches, 1);
    rig_destroy(range.rig);
}

static CombatStatus combat_of(const Guest *guest)
{
    return client_scene(guest->client)->combat;
}

START_TEST(each_stage_of_an_attack_is_told_to_both_pilots)
{
    const Range range = range_create((ClientDef){0}, POOR_LINK);
    ck_assert_int_eq(combat_of(range.quarry).threat, THREAT_NONE);
    ck_assert_uint_eq(combat_of(range.archer).lock_target, NO_SEAT);

    rig_run(range.rig, 0.5);
    ck_assert_int_eq(combat_of(range.quarry).threat, THREAT_TRACKED);
    CombatStatus archer = combat_of(range.archer);
    ck_assert_uint_eq(archer.lock_target, guest_seat(range.quarry));
    ck_assert(archer.lock_share > 0.1 && archer.lock_share < 0.75);

    rig_run(range.rig, 0.7);
    ck_assert_int_eq(combat_of(range.quarry).threat, THREAT_LOCKED);
    archer = combat_of(range.archer);
    ck_assert(archer.lock_share == 1 && archer.missiles == RANGE_MISSILES);

    ck_assert(range_launch(&range));
    rig_run(range.rig, 0.3);
    ck_assert_int_eq(combat_of(range.quarry).threat, THREAT_MISSILE);
    ck_assert_uint_eq(combat_of(range.archer).missiles, RANGE_MISSILES - 1);
    ck_assert_uint_eq(combat_of(range.quarry).mends_in_ticks, 0);

    rig_run(range.rig, 6);
    ck_assert_int_eq(combat_of(range.quarry).threat, THREAT_LOCKED);
    ck_assert_uint_gt(combat_of(range.quarry).mends_in_ticks, 0);
    rig_destroy(range.rig);
}

START_TEST(an_autopilot_is_shown_only_the_missiles_that_chase_it)
{
    const Range range = range_create((ClientDef){0}, POOR_LINK);
    ck_assert(range_launch(&range));
    range.quarry->on_autopilot = range.archer->on_autopilot = true;
    rig_run(range.rig, 0.4);
    ck_assert_uint_eq(range.quarry->autopilot.missiles.count, 1);
    ck_assert_uint_eq(range.archer->autopilot.missiles.count, 0);
    rig_destroy(range.rig);
}

START_TEST(a_pilot_sees_their_own_point_defence_shoot_a_missile_down)
{
    static Sight sight;
    const Design design = range_design(PART_POINT_DEFENCE, PLUS_Z);
    const Range range = range_create((ClientDef){.design = &design}, GOOD_LINK);
    ck_assert(range_launch(&range));
    for (int tick = 0; tick < CHASE_TICKS; tick++) {
        rig_run(range.rig, TICK_SECONDS);
        look(&sight, range.quarry);
    }
    ck_assert_uint_gt(sight.tracers, 0);
    ck_assert(sight.blasts == 1 && sight.blast.victim == NO_SEAT);
    const Vec3 own = client_scene(range.quarry->client)->own_ship->centre.position;
    ck_assert_double_lt(vec3_distance(sight.blast.position, own), 300);
    rig_destroy(range.rig);
}

START_TEST(a_missile_whose_end_was_never_heard_of_leaves_no_ghost)
{
    const Range range = range_create((ClientDef){0}, GOOD_LINK);
    ck_assert(range_launch(&range));
    rig_run(range.rig, 2);
    ck_assert_uint_eq(client_scene(range.quarry->client)->missile_count, 1);
    line_set_conditions(range.quarry->line, DEAD_LINK);
    rig_run(range.rig, 4.5);
    ck_assert_uint_eq(rig_world(range.rig)->missiles.count, 0);
    line_set_conditions(range.quarry->line, GOOD_LINK);
    rig_run(range.rig, 0.5);
    ck_assert_uint_eq(client_scene(range.quarry->client)->missile_count, 0);
    ck_assert_uint_eq(rig_dropped(range.rig), 0);
    rig_destroy(range.rig);
}

static double kbit_down_over(const Range *range, double duration_s)
{
    const uint64_t before = client_statistics(range->quarry->client).traffic.bytes_received;
    rig_run(range->rig, duration_s);
    const uint64_t after = client_statistics(range->quarry->client).traffic.bytes_received;
    return (double)(after - before) * 8 / 1000 / duration_s;
}

START_TEST(a_swarm_of_missiles_costs_its_target_under_30_kbit_a_second)
{
    const Range range = range_create((ClientDef){0}, GOOD_LINK);
    World *world = (World *)rig_world(range.rig);
    world->def.rules.catalogue.parts[PART_LAUNCHER].reload_ticks = 2;
    world->ships[guest_seat(range.archer)].missiles = 30;
    const double calm = kbit_down_over(&range, 1);
    client_set_input(range.archer->client, &(PilotInput){.fire_second = true});
    rig_run(range.rig, 1.5);
    const double chased = kbit_down_over(&range, 1);
    ck_assert_uint_eq(client_scene(range.quarry->client)->missile_count, 30);
    ck_assert_double_lt(chased - calm, 30);
    rig_destroy(range.rig);
}

START_TEST(a_late_record_neither_moves_a_missile_back_nor_revives_it)
{
    KnownMissiles missiles = {0};
    const MissileRecord early = {7, .tick = 100, .position = {0, 0, 0}};
    const MissileRecord later = {7, .tick = 104, .position = {0, 0, -10}};
    const MissileRecord burst = {7, .fate = MISSILE_BURST, .tick = 106};
    missiles_take(&missiles, &later);
    missiles_take(&missiles, &early);
    assert_vec3_near(missiles.items[0].flight.position, later.position, 0);
    ck_assert(missiles_take(&missiles, &burst));
    ck_assert(!missiles_take(&missiles, &later) && !missiles_take(&missiles, &burst));
    ck_assert(missile_is_visible(&missiles.items[0], 105));
    ck_assert(missiles.count == 1 && !missile_is_visible(&missiles.items[0], 106));
    free(missiles.items);
}

START_TEST(a_server_cannot_make_a_client_keep_missiles_without_end)
{
    KnownMissiles missiles = {0};
    for (uint32_t serial = 0; serial < 20000; serial++) {
        missiles_take(&missiles, &(MissileRecord){serial, .tick = 100});
    }
    ck_assert_uint_le(missiles.count, 4096);
    free(missiles.items);
}

static void record_a_chase(const FilePath *path, Flight *flight)
{
    const Range range = range_create((ClientDef){0}, POOR_LINK);
    Recorder *recorder = recorder_create(range.rig->server);
    Error error;
    ck_assert_msg(recorder_start(recorder, path, &error), "%s", error.message);
    flight->world = rig_world(range.rig);
    range.rig->after_tick = (Hook){note_place, flight};
    ck_assert(range_launch(&range));
    client_set_input(range.quarry->client, &(PilotInput){.move[0] = WISH_FULL / 10, .boost = true});
    rig_run(range.rig, CHASE_TICKS * TICK_SECONDS);
    recorder_destroy(recorder);
    rig_destroy(range.rig);
}

START_TEST(a_replay_with_a_missile_and_a_boost_verifies_and_plays)
{
    static Flight flight;
    static Sight sight;
    const FilePath path = path_format("%s/missile.replay", scratch_folder());
    record_a_chase(&path, &flight);

    Error error;
    ReplayReader *reader = replay_open(path.text, &error);
    ck_assert_msg(reader != NULL, "%s", error.message);
    const Verification result = replay_verify(reader);
    ck_assert_msg(result.outcome == VERIFIED && result.complete, "%s", result.fault.message);

    Playback *playback = playback_create(reader, &error);
    ck_assert_msg(playback != NULL, "%s", error.message);
    while (playback_time(playback) < playback_info(playback)->duration_s - TICK_SECONDS) {
        playback_advance(playback, TICK_SECONDS);
        note_scene(&sight, playback_scene(playback));
        for (ClientEvent event; playback_next_event(playback, &event);) {
            note_event(&sight, &event);
        }
    }
    ck_assert_double_lt(worst_error(&sight, &flight), 0.3);
    ck_assert(sight.launches == 1 && sight.blasts == 1 && sight.tracers == 0);
    playback_seek(playback, 3);
    ck_assert_uint_eq(playback_scene(playback)->missile_count, 1);
    playback_close(playback);
}

TEST_MAIN(a_missile_is_drawn_where_it_is_on_the_poor_link_and_bursts_once,
          each_stage_of_an_attack_is_told_to_both_pilots,
          an_autopilot_is_shown_only_the_missiles_that_chase_it,
          a_pilot_sees_their_own_point_defence_shoot_a_missile_down,
          a_missile_whose_end_was_never_heard_of_leaves_no_ghost,
          a_swarm_of_missiles_costs_its_target_under_30_kbit_a_second,
          a_late_record_neither_moves_a_missile_back_nor_revives_it,
          a_server_cannot_make_a_client_keep_missiles_without_end,
          a_replay_with_a_missile_and_a_boost_verifies_and_plays)
