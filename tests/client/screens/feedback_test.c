/* Deaths, played through the flight screen against a real server. */
#include "client/flight/targeting.h"
#include "client/hud/death_report.h"
#include "client/screens/flight/flight_screen.h"
#include "shared/game/craft.h"
#include "tests/client/screens/shell.h"
#include "tests/support/suite.h"

#define START_RANGE 250.0 /* m */

enum {
    LONGEST_LIFE_TICKS = 60 * TICKS_PER_SECOND
};

typedef struct {
    Shell *shell;
    FlightScreen *flight;
    World *world;
    SeatId own, bot;
    uint64_t death_tick;
    uint32_t parts_left;                        /* of the own ship, as the server last had it */
    Vec3 bot_places[LONGEST_LIFE_TICKS + 1000]; /* by tick */
} Fight;

static void frame(Fight *fight)
{
    Shell *shell = fight->shell;
    const World *world = fight->world;
    input_begin_frame(&shell->input, false);
    ui_begin(&shell->ui, PIXELS, shell->ui.time_s + TICK_SECONDS);
    ck_assert_int_eq(flight_screen_frame(fight->flight, shell, &(Error){""}), ROUTE_STAY);
    ck_assert_uint_lt(world->tick, COUNT_OF(fight->bot_places));
    fight->bot_places[world->tick] =
        world->physics.bodies.position[world_ship_body(world, fight->bot)];
    if (world_has_ship(world, fight->own) && fight->death_tick == 0) {
        fight->parts_left = world->crafts[fight->own].airframe.blocks.count;
    } else if (fight->death_tick == 0 && fight->parts_left > 0) {
        fight->death_tick = world->tick;
    }
}

static void place(const Fight *fight, SeatId seat, Vec3 position, Vec3 velocity)
{
    craft_place(fight->world, world_ship_body(fight->world, seat),
                (Motion){position, velocity, QUAT_IDENTITY, VEC3_ZERO});
}

/* The pilot touches nothing, and a bot starts on their tail. */
static Fight *fight_open(uint32_t protocol, RuleSet rule_set)
{
    Fight *fight = memory_allocate(1, sizeof *fight);
    fight->shell = open_shell();
    fight->flight = memory_allocate(1, sizeof *fight->flight);
    ServerDef server = server_default_def();
    server.asteroid_count = 0;
    server.bots = server.max_players = 2;
    server.rules.round.warm_up_ticks = 0;
    rules_adopt(&server.rules, rule_set);
    Design design;
    stock_design(STOCK_FIGHTER, &design);
    server.bot_designs = &design;
    server.bot_design_count = 1;
    flight_play_locally(fight->flight, &server,
                        &(ClientDef){"Ada", &design, .newest_protocol = protocol});
    fight->world = (World *)server_world(fight->flight->connection.host->server);
    while (!fight->flight->alive) {
        frame(fight);
        fight->death_tick = fight->parts_left = 0;
    }
    fight->own = client_status(fight->flight->connection.client)->seat;
    fight->bot = 1 - fight->own;
    const Vec3 open = vec3(0, 0.6 * fight->world->def.rules.physics.boundary_radius, 0);
    place(fight, fight->own, open, VEC3_ZERO);
    place(fight, fight->bot, vec3_add(open, vec3(0, 0, START_RANGE)), VEC3_ZERO);
    return fight;
}

static void fight_close(Fight *fight)
{
    flight_screen_leave(fight->flight);
    free(fight->flight);
    close_shell(fight->shell);
    free(fight);
}

static void await_death_view(Fight *fight)
{
    while (!feedback_shows_death(&fight->flight->feedback)) {
        frame(fight);
        ck_assert(fight->death_tick == 0 ||
                  fight->world->tick < fight->death_tick + TICKS_PER_SECOND);
    }
}

/* Returns for how many frames the killer was in it. */
static uint32_t watch_death(Fight *fight)
{
    const DeathView *view = &fight->flight->feedback.death;
    uint32_t frames = 0;
    for (; feedback_shows_death(&fight->flight->feedback); frame(fight)) {
        const SceneCraft *killer = scene_ship(&view->flashback.scene, fight->bot);
        const size_t tick = (size_t)scalar_round(view->flashback.time_s * TICKS_PER_SECOND);
        ck_assert_double_lt(vec3_distance(killer->centre.position, fight->bot_places[tick]), 5);
        ck_assert(camera_sees(&fight->shell->stage.camera, killer->centre.position, 0));
        ck_assert(camera_sees(&fight->shell->stage.camera, view->victim.position, 0));
        ck_assert_double_lt(vec3_distance(view->camera.position, killer->centre.position),
                            vec3_distance(view->camera.position, view->victim.position));
        frames++;
    }
    return frames;
}

START_TEST(a_death_is_shown_from_the_killers_side_and_the_next_ship_comes_on_time)
{
    for (uint32_t protocol = 1; protocol <= 2; protocol++) {
        Fight *fight = fight_open(protocol, protocol == 1 ? RULE_SET_CLASSIC : RULE_SET_STANDARD);
        const uint32_t whole = fight->world->crafts[fight->own].airframe.blocks.count;
        await_death_view(fight);
        const DamageLog *report = &fight->flight->feedback.report;
        uint32_t lost = 0;
        for (const Failure *failure = report->failures; failure < report->failures + report->count;
             failure++) {
            lost += lost_parts_total(&failure->losses) - failure->losses.counts[ROLE_CORE];
            ck_assert(failure == report->failures || failure->time_s >= failure[-1].time_s);
            if (failure->disablement == NOT_DISABLED) {
                assert_contains(harm_text(&failure->harm).text, "’s gun");
                ck_assert(failure->harm.range > 10 && failure->harm.range < 4 * START_RANGE);
            }
        }
        ck_assert_uint_gt(lost, 0);
        ck_assert_uint_eq(lost, whole - fight->parts_left);
        ck_assert_uint_gt(watch_death(fight), 2 * TICKS_PER_SECOND);
        ck_assert(fight->flight->alive);
        ck_assert_uint_le(fight->world->tick - fight->death_tick,
                          fight->world->def.rules.respawn_ticks + 6);
        ck_assert_uint_eq(fight->shell->records.career.totals[TOTAL_DEATHS], 1);
        fight_close(fight);
    }
}

static Fight *fight_to_a_crash(void)
{
    Fight *fight = fight_open(2, RULE_SET_STANDARD);
    const Scene *scene = client_scene(fight->flight->connection.client);
    const Planet *planet = scene->planets;
    for (uint32_t i = 0; i < scene->planet_count; i++) {
        const Planet *other = &scene->planets[i];
        planet = vec3_length(other->position) < vec3_length(planet->position) ? other : planet;
    }
    fight->world->ships[fight->own].shield_end_tick = 0;
    place(fight, fight->own, vec3_add_scaled(planet->position, VEC3_UP, planet->radius + 900),
          vec3_add_scaled(planet->velocity, VEC3_UP, -400));
    return fight;
}

START_TEST(a_crash_is_shown_from_outside_and_can_be_skipped)
{
    Fight *fight = fight_to_a_crash();
    await_death_view(fight);
    const Feedback *feedback = &fight->flight->feedback;
    const Failure *last = &feedback->report.failures[feedback->report.count - 1];
    ck_assert_uint_eq(feedback->death.killer, NO_SEAT);
    ck_assert_str_eq(failure_text(last).text, "Core");
    assert_contains(harm_text(&last->harm).text, "Collision at 3");
    const int key = input_hinted_key(&fight->shell->input, ACTION_CAMERA);
    input_queue(&fight->shell->input, (InputEvent){INPUT_PRESS, .key = key});
    frame(fight);
    ck_assert(!feedback_shows_death(feedback) && !fight->shell->preferences.cockpit);
    fight_close(fight);
}

static void tell_of(Fight *fight, ClientEvent event, Roster roster)
{
    FlightScreen *flight = fight->flight;
    event.victim = fight->own;
    match_view_take_event(&flight->view, fight->shell, &event, roster, fight->own);
    feedback_take_event(&flight->feedback, &flight->view, &fight->shell->ui, &event,
                        client_scene(flight->connection.client), roster, fight->own);
}

START_TEST(a_killer_who_has_left_is_still_named_and_a_self_destruct_is_not_shown)
{
    Fight *fight = fight_open(2, RULE_SET_STANDARD);
    for (int i = 0; i < 2 * TICKS_PER_SECOND; i++) {
        frame(fight);
    }
    RosterEntry seats[2] = {{.present = true, .name = "Bo"}, {.present = true, .name = "Bo"}};
    const Roster roster = {.seats = seats, .seat_count = 2};
    const DeathView *view = &fight->flight->feedback.death;
    tell_of(fight, (ClientEvent){CLIENT_EVENT_DEATH, NO_SEAT, .cause = DEATH_SELF_DESTRUCT},
            roster);
    ck_assert_int_eq(view->state, DEATH_VIEW_OFF);
    tell_of(fight, (ClientEvent){CLIENT_EVENT_HIT, fight->bot, .gun_type = PART_CANNON}, roster);
    seats[fight->bot] = (RosterEntry){0};
    tell_of(fight, (ClientEvent){CLIENT_EVENT_DEATH, NO_SEAT, .cause = DEATH_SHOT}, roster);
    ck_assert(view->state == DEATH_VIEW_DUE && view->killer == fight->bot);
    ck_assert_str_eq(fight->flight->view.fate, "Shot down by Bo, who has left");
    assert_contains(harm_text(&fight->flight->feedback.report.failures[0].harm).text,
                    "Bo’s cannon");
    fight_close(fight);
}

START_TEST(a_long_log_keeps_every_part_and_an_ejection_goes_back_to_the_disabling)
{
    DamageLog log = {0};
    for (int i = 1; i <= 30; i++) {
        damage_log_note_losses(&log, &(LostParts){.counts[ROLE_HULL] = 2}, i);
    }
    damage_log_note_state(&log, DISABLED_STEERING, 31);
    damage_log_note_state(&log, DISABLED_STEERING, 32);
    ck_assert_uint_eq(log.count, MOST_FAILURES);
    ck_assert_str_eq(failure_text(&log.failures[0]).text, "50 hull blocks");
    ck_assert_str_eq(failure_text(&log.failures[log.count - 1]).text, "Disabled: no steering");
    ck_assert_double_eq(damage_log_climax(&log, DEATH_DISABLED, 36), 30);
}

TEST_MAIN(a_death_is_shown_from_the_killers_side_and_the_next_ship_comes_on_time,
          a_crash_is_shown_from_outside_and_can_be_skipped,
          a_killer_who_has_left_is_still_named_and_a_self_destruct_is_not_shown,
          a_long_log_keeps_every_part_and_an_ejection_goes_back_to_the_disabling)
