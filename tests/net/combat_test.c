/* Fire groups, the boost, disabled ships and assists over the network, in both protocols. */
#include "shared/game/craft.h"
#include "shared/game/credit.h"
#include "tests/net/range.h"
#include "tests/support/suite.h"

/* With its first gun in the second fire group. */
static Design split_fighter(uint16_t *second_gun)
{
    Design design;
    stock_design(STOCK_FIGHTER, &design);
    for (*second_gun = 0; design.parts[*second_gun].type != PART_GUN; ++*second_gun) {
    }
    design.parts[*second_gun].group = 2;
    return design;
}

typedef struct {
    const World *world;
    uint16_t second_gun;
    uint32_t shots[FIRE_GROUP_COUNT];
    double hardest_throttle;
} Fired;

static void note_step(void *context)
{
    Fired *fired = context;
    for (uint32_t i = 0; i < fired->world->events.count; i++) {
        const Event *event = &fired->world->events.items[i];
        fired->shots[event->part == fired->second_gun] += event->type == EVENT_SHOT_FIRED;
    }
    for (SeatId seat = 0; seat < fired->world->def.seat_count; seat++) {
        const Ship *ship = &fired->world->ships[seat];
        for (uint32_t i = 0; i < ship->throttles.count; i++) {
            fired->hardest_throttle = scalar_max(fired->hardest_throttle, ship->throttles.items[i]);
        }
    }
}

static Range range_with_split_fighter(Fired *fired, uint32_t protocol, LinkConditions link)
{
    static Design design;
    design = split_fighter(&fired->second_gun);
    const Range range =
        range_create((ClientDef){.design = &design, .newest_protocol = protocol}, link);
    rig_run(range.rig, 2); /* for the news of its staging to be faded in */
    fired->world = rig_world(range.rig);
    range.rig->after_tick = (Hook){note_step, fired};
    return range;
}

static uint32_t count_events(const Guest *guest, ClientEventType type, const char *text)
{
    uint32_t count = 0;
    for (ClientEvent event; client_next_event(guest->client, &event);) {
        count += event.type == type && strstr(event.text, text) != NULL;
    }
    return count;
}

START_TEST(both_triggers_and_the_boost_are_predicted_without_corrections)
{
    Fired fired = {0};
    const Range range = range_with_split_fighter(&fired, 2, (LinkConditions){.delay_s = 0.075});
    double worst = 0;
    uint32_t flashes = 0;
    for (int tick = 0; tick < 5 * TICKS_PER_SECOND; tick++) {
        const bool busy = tick < 4 * TICKS_PER_SECOND;
        client_set_input(range.quarry->client,
                         &(PilotInput){.move[2] = -WISH_FULL,
                                       .fire = busy && tick / 23 % 2 == 0,
                                       .fire_second = busy && tick / 13 % 2 == 0,
                                       .boost = tick / 31 % 2 == 1});
        rig_run(range.rig, TICK_SECONDS);
        worst = scalar_max(worst, client_statistics(range.quarry->client).correction);
        flashes += count_events(range.quarry, CLIENT_EVENT_SHOT, "");
    }
    ck_assert_double_gt(fired.hardest_throttle, 1.9);
    ck_assert(fired.shots[0] > 0 && fired.shots[1] > 0);
    ck_assert_uint_eq(flashes, fired.shots[0] + fired.shots[1]);
    ck_assert_double_lt(worst, 0.01);
    rig_destroy(range.rig);
}

START_TEST(a_trigger_tapped_between_two_ticks_fires_its_own_group)
{
    for (int group = 0; group < FIRE_GROUP_COUNT; group++) {
        Fired fired = {0};
        const Range range = range_with_split_fighter(&fired, 2, GOOD_LINK);
        client_set_input(range.quarry->client,
                         &(PilotInput){.fire = group == 0, .fire_second = group == 1});
        client_set_input(range.quarry->client, &(PilotInput){0});
        rig_run(range.rig, 0.5);
        ck_assert(fired.shots[group] > 0 && fired.shots[1 - group] == 0);
        rig_destroy(range.rig);
    }
}

static const SceneCraft *quarry_as_the_archer_sees_it(const Range *range)
{
    const Scene *scene = client_scene(range->archer->client);
    ck_assert_uint_eq(scene->crafts[1].id, guest_seat(range->quarry));
    return &scene->crafts[1];
}

START_TEST(others_see_a_boost_and_the_second_trigger)
{
    Fired fired = {0};
    const Range range = range_with_split_fighter(&fired, 2, GOOD_LINK);
    for (int boost = 0; boost < 2; boost++) {
        client_set_input(
            range.quarry->client,
            &(PilotInput){.move[2] = -WISH_FULL, .fire_second = boost, .boost = boost});
        rig_run(range.rig, 0.5);
        const SceneCraft *craft = quarry_as_the_archer_sees_it(&range);
        double hardest = 0;
        for (uint32_t i = 0; i < craft->airframe->thrusters.count; i++) {
            hardest = scalar_max(hardest, craft->throttles[i]);
        }
        ck_assert_double_eq_tol(hardest, 1 + boost, 0.1);
        ck_assert(craft->firing == boost);
    }
    rig_destroy(range.rig);
}

START_TEST(a_trigger_with_only_a_launcher_is_not_seen_as_gunfire)
{
    const Design design = range_design(PART_LAUNCHER, MINUS_Z);
    const Range range = range_create((ClientDef){.design = &design}, GOOD_LINK);
    client_set_input(range.quarry->client, &(PilotInput){.fire = true, .fire_second = true});
    rig_run(range.rig, 1);
    ck_assert(!quarry_as_the_archer_sees_it(&range)->firing);
    rig_destroy(range.rig);
}

START_TEST(the_one_trigger_of_protocol_1_fires_both_groups)
{
    Fired fired = {0};
    const Range range = range_with_split_fighter(&fired, 1, GOOD_LINK);
    uint32_t flashes = 0;
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        client_set_input(range.quarry->client, &(PilotInput){.fire = tick < TICKS_PER_SECOND});
        rig_run(range.rig, TICK_SECONDS);
        flashes += count_events(range.quarry, CLIENT_EVENT_SHOT, "");
    }
    ck_assert(fired.shots[0] > 0 && fired.shots[1] > 0);
    ck_assert_uint_eq(flashes, fired.shots[0] + fired.shots[1]);
    rig_destroy(range.rig);
}

static double nearest_tracer(const Scene *scene, Vec3 place)
{
    double least = INFINITY;
    for (uint32_t i = 0; i < scene->shot_count; i++) {
        ck_assert_uint_eq(scene->shots[i].gun_type, PART_CANNON);
        least = scalar_min(least, vec3_distance(scene->shots[i].position, place));
    }
    return least;
}

START_TEST(protocol_1_is_warned_of_a_missile_and_sees_it_as_shots)
{
    const Range range = range_create((ClientDef){.newest_protocol = 1}, GOOD_LINK);
    const World *world = rig_world(range.rig);
    ck_assert(range_launch(&range));
    rig_run(range.rig, 1);
    uint32_t warnings = 0;
    uint32_t flashes = 0;
    uint32_t frames = 0;
    for (; world->missiles.count > 0; frames++) {
        const Vec3 real = world->physics.bodies.position[world->missiles.items[0].body];
        ck_assert_double_lt(nearest_tracer(client_scene(range.quarry->client), real), 30);
        for (ClientEvent event; client_next_event(range.quarry->client, &event);) {
            warnings += event.type == CLIENT_EVENT_NOTICE && strstr(event.text, "missile") != NULL;
            flashes += event.type == CLIENT_EVENT_SHOT;
        }
        rig_run(range.rig, TICK_SECONDS);
    }
    ck_assert_uint_gt(frames, 2 * TICKS_PER_SECOND);
    ck_assert_uint_eq(warnings, 1);
    ck_assert_uint_le(flashes, 1); /* the launch's */
    ck_assert_uint_eq(rig_dropped(range.rig), 0);
    rig_destroy(range.rig);
}

START_TEST(a_disabled_pilot_is_told_in_either_protocol_and_ejects_with_a_tap)
{
    for (uint32_t protocol = 1; protocol <= 2; protocol++) {
        const Range range = range_create((ClientDef){.newest_protocol = protocol}, GOOD_LINK);
        World *world = (World *)rig_world(range.rig);
        const SeatId seat = guest_seat(range.quarry);
        credit_note_damage(world, seat, guest_seat(range.archer), 100);
        craft_set_fuel(world, world_ship_body(world, seat), 0);
        rig_run(range.rig, 1);
        ck_assert_uint_eq(count_events(range.quarry, CLIENT_EVENT_NOTICE, "no fuel"),
                          protocol == 1);
        const CombatStatus combat = client_scene(range.quarry->client)->combat;
        if (protocol == 2) {
            ck_assert_int_eq(combat.disablement, DISABLED_FUEL);
            ck_assert_double_eq_tol(combat.lost_in_ticks * TICK_SECONDS, 4, 0.2);
        }
        client_set_input(range.quarry->client, &(PilotInput){.self_destruct = true});
        client_set_input(range.quarry->client, &(PilotInput){0});
        rig_run(range.rig, 0.3);
        ck_assert_uint_eq(count_events(range.quarry, CLIENT_EVENT_DEATH, ""), 1);
        ck_assert_uint_eq(rig_dropped(range.rig), 0);
        rig_destroy(range.rig);
    }
}

START_TEST(only_protocol_1_is_told_in_words_of_its_blocked_thrusters)
{
    /* The thruster pushes forward, so its exhaust is in the core. */
    const Design blocked = range_design(PART_THRUSTER, MINUS_Z);
    Design clear = blocked;
    clear.parts[2].at.z = 1;
    const ClientDef defs[] = {{.design = &blocked, .newest_protocol = 1},
                              {.design = &clear, .newest_protocol = 1},
                              {.design = &blocked}};
    for (size_t i = 0; i < COUNT_OF(defs); i++) {
        const Range range = range_create(defs[i], GOOD_LINK);
        ck_assert_uint_eq(count_events(range.quarry, CLIENT_EVENT_NOTICE, "exhaust"), i == 0);
        rig_destroy(range.rig);
    }
}

START_TEST(an_assist_is_told_to_its_pilot_once_and_outlasts_leaving)
{
    const Range range = range_create((ClientDef){0}, GOOD_LINK);
    Guest *helper = rig_add_client(range.rig, (ClientDef){0}, GOOD_LINK);
    rig_run(range.rig, 1);
    World *world = (World *)rig_world(range.rig);
    credit_note_damage(world, guest_seat(range.quarry), guest_seat(helper), 100);
    credit_note_damage(world, guest_seat(range.quarry), guest_seat(range.archer), 100);
    client_set_input(range.quarry->client, &(PilotInput){.self_destruct = true});
    rig_run(range.rig, 2.5);
    client_set_input(range.quarry->client, &(PilotInput){0});
    ck_assert_uint_eq(count_events(helper, CLIENT_EVENT_ASSIST, ""), 1);
    ck_assert_uint_eq(count_events(range.archer, CLIENT_EVENT_ASSIST, ""), 0);
    ck_assert_uint_eq(client_roster(range.archer->client).seats[guest_seat(helper)].assists, 1);

    client_leave(helper->client);
    rig_run(range.rig, 0.5);
    guest_crash(helper);
    guest_start(helper);
    rig_run(range.rig, 1.5);
    ck_assert_uint_eq(client_roster(helper->client).seats[guest_seat(helper)].assists, 1);
    ck_assert_uint_eq(count_events(helper, CLIENT_EVENT_ASSIST, ""), 0);
    rig_destroy(range.rig);
}

START_TEST(the_own_ship_bursts_where_its_pilot_last_saw_it)
{
    Fired fired = {0};
    const Range range = range_with_split_fighter(&fired, 2, (LinkConditions){.delay_s = 0.075});
    Client *client = range.quarry->client;
    client_set_input(client, &(PilotInput){.move[2] = -WISH_FULL, .assist = true});
    rig_run(range.rig, 3);
    client_set_input(client, &(PilotInput){.self_destruct = true});
    Motion seen = {0};
    for (int tick = 0; tick < 10 * TICKS_PER_SECOND && client_scene(client)->own_ship != NULL;
         tick++) {
        seen = client_scene(client)->own_ship->centre;
        rig_run(range.rig, TICK_SECONDS);
    }
    const double late_s = 0.5; /* as when the news of it is lost, and sent again */
    rig_run(range.rig, late_s);
    ClientEvent event;
    do {
        ck_assert(client_next_event(client, &event));
    } while (event.type != CLIENT_EVENT_DEATH);
    ck_assert_double_gt(vec3_length(seen.velocity), 30);
    const Vec3 expected = vec3_add_scaled(seen.position, seen.velocity, late_s + TICK_SECONDS);
    ck_assert_double_lt(vec3_distance(event.position, expected), 3);
    ck_assert_double_lt(vec3_distance(event.velocity, seen.velocity), 1);
    rig_destroy(range.rig);
}

TEST_MAIN(the_own_ship_bursts_where_its_pilot_last_saw_it,
          both_triggers_and_the_boost_are_predicted_without_corrections,
          a_trigger_tapped_between_two_ticks_fires_its_own_group,
          others_see_a_boost_and_the_second_trigger,
          a_trigger_with_only_a_launcher_is_not_seen_as_gunfire,
          the_one_trigger_of_protocol_1_fires_both_groups,
          protocol_1_is_warned_of_a_missile_and_sees_it_as_shots,
          a_disabled_pilot_is_told_in_either_protocol_and_ejects_with_a_tap,
          only_protocol_1_is_told_in_words_of_its_blocked_thrusters,
          an_assist_is_told_to_its_pilot_once_and_outlasts_leaving)
