/* Key presses fly the flight screen's ship, on a server of its own with a virtual clock. */
#include "client/flight/holds.h"
#include "client/flight/targeting.h"
#include "client/screens/flight/flight_screen.h"
#include "tests/client/screens/shell.h"
#include "tests/support/suite.h"

#define FRAME_S (6 * TICK_SECONDS)

typedef struct {
    Shell *shell;
    FlightScreen flight;
    const Scene *scene;
    Primary planet;
    double time_s;
} Sortie;

static void run_frame(Sortie *it)
{
    Shell *shell = it->shell;
    it->time_s += FRAME_S;
    input_begin_frame(&shell->input, false);
    ui_begin(&shell->ui, PIXELS, it->time_s);
    ck_assert_int_eq(flight_screen_frame(&it->flight, shell, &(Error){""}), ROUTE_STAY);
    it->scene = client_scene(it->flight.connection.client);
    if (it->flight.alive) {
        ck_assert(scene_primary(it->scene, it->scene->own_ship->centre.position, &it->planet));
        ck_assert(primary_height(&it->planet, it->flight.view.camera.position) > 0);
    }
}

#define FLY_UNTIL(it, condition, limit_s)                                              \
    for (const double end_s = (it)->time_s + (limit_s); !(condition); run_frame(it)) { \
        ck_assert_msg((it)->time_s < end_s, "it never came to %s", #condition);        \
    }

static void fly_for(Sortie *it, double span_s)
{
    for (const double end_s = it->time_s + span_s; it->time_s < end_s - FRAME_S / 2;) {
        run_frame(it);
    }
}

static void set_key(Sortie *it, int key, bool down)
{
    input_queue(&it->shell->input, (InputEvent){down ? INPUT_PRESS : INPUT_RELEASE, .key = key});
}

static void tap(Sortie *it, int key)
{
    set_key(it, key, true);
    set_key(it, key, false);
    fly_for(it, 2 * FRAME_S);
}

static Sortie *begin_sortie(Mode mode, uint32_t protocol)
{
    Sortie *it = memory_allocate(1, sizeof *it);
    it->shell = open_shell();
    it->shell->frame_s = FRAME_S;
    ServerDef server = server_default_def();
    server.seed = 1;
    server.asteroid_count = 0;
    server.rules.round.mode = mode;
    server.rules.round.warm_up_ticks = 0;
    server.rules.round.score_limit = 0;
    uplink_play_locally(&it->flight.connection, &server,
                        &(ClientDef){.name = "Ada", .newest_protocol = protocol});
    it->flight.helm = helm_create();
    FLY_UNTIL(it, it->flight.alive, 10);
    fly_for(it, 1);
    return it;
}

static void end_sortie(Sortie *it)
{
    flight_screen_leave(&it->flight);
    close_shell(it->shell);
    free(it);
}

static double height(const Sortie *it)
{
    return primary_height(&it->planet, it->scene->own_ship->centre.position);
}

static Course course(const Sortie *it)
{
    return course_predict(it->scene, &it->flight.helm);
}

static bool says(const Sortie *it, const char *text)
{
    const HudView view = {.scene = it->scene, .helm = &it->flight.helm};
    return strcmp(hud_assist_text(&view).text, text) == 0;
}

static bool is_unhurt(const Sortie *it)
{
    return it->flight.alive && airframe_condition(it->scene->own_ship->airframe) == 1;
}

static uint32_t score(const Sortie *it)
{
    const Client *client = it->flight.connection.client;
    return client_roster(client).seats[client_status(client)->seat].score;
}

START_TEST(one_key_scores_within_a_minute_another_lands_and_the_first_takes_off)
{
    Sortie *it = begin_sortie(MODE_ORBIT, 0);
    tap(it, GLFW_KEY_O);
    FLY_UNTIL(it, score(it) > 0 && says(it, "In orbit: coasting"), 60);
    fly_for(it, 8);
    const double fuel = it->scene->own_ship->airframe->fuel_share;
    fly_for(it, 10);
    ck_assert_double_eq_tol(it->scene->own_ship->airframe->fuel_share, fuel, 0.003);

    tap(it, GLFW_KEY_L);
    ck_assert(says(it, "Landing"));
    FLY_UNTIL(it, it->scene->landed || course(it).hazard != HAZARD_NONE, 60);
    ck_assert(it->scene->landed && is_unhurt(it));
    fly_for(it, 2);
    tap(it, GLFW_KEY_O);
    ck_assert(says(it, "Climbing to 200 m"));
    FLY_UNTIL(it, says(it, "In orbit: coasting") || course(it).hazard != HAZARD_NONE, 60);
    ck_assert_double_eq_tol(height(it), 200, 40);
    end_sortie(it);
}

/* The arena has two planets, so an ellipse would not do. */
START_TEST(the_ship_coasts_along_the_path_that_is_drawn)
{
    Sortie *it = begin_sortie(MODE_ORBIT, 0);
    ck_assert_uint_eq(it->scene->orbits->anchor_count, 2);
    tap(it, GLFW_KEY_O);
    FLY_UNTIL(it, says(it, "In orbit: coasting"), 60);
    tap(it, GLFW_KEY_Z);
    fly_for(it, 1); /* for the ship to stop turning */
    const Trajectory path = course(it).path;
    const TrajectoryPoint later = path.points[path.count / 2];
    const double end_s = it->time_s + later.time_s;
    fly_for(it, later.time_s);
    const Motion *own = &it->scene->own_ship->centre;
    assert_vec3_near(vec3_add_scaled(vec3_sub(own->position, it->planet.position),
                                     vec3_sub(own->velocity, it->planet.velocity),
                                     end_s - it->time_s),
                     later.arm, 2);
    end_sortie(it);
}

START_TEST(the_height_follows_its_keys_and_the_pilots_push_and_a_push_ends_a_landing)
{
    Sortie *it = begin_sortie(MODE_ORBIT, 0);
    set_key(it, GLFW_KEY_W, true); /* held from before, it counts for nothing */
    tap(it, GLFW_KEY_O);
    tap(it, GLFW_KEY_RIGHT_BRACKET);
    set_key(it, GLFW_KEY_W, false);
    FLY_UNTIL(it, says(it, "In orbit: coasting"), 60);
    ck_assert_double_eq_tol(height(it), 250, 40);

    fly_for(it, 4); /* for the ship to come level */
    set_key(it, GLFW_KEY_SPACE, true);
    FLY_UNTIL(it, height(it) > 380, 20);
    set_key(it, GLFW_KEY_SPACE, false);
    FLY_UNTIL(it, says(it, "In orbit: coasting"), 60);
    ck_assert_double_eq_tol(height(it), 380, 50);

    tap(it, GLFW_KEY_L);
    ck_assert(says(it, "Landing"));
    tap(it, GLFW_KEY_A);
    ck_assert(says(it, "Flight assist on"));
    end_sortie(it);
}

START_TEST(a_pilot_who_heeds_the_ground_warning_a_second_late_is_saved)
{
    Sortie *it = begin_sortie(MODE_DEATHMATCH, 0);
    tap(it, GLFW_KEY_L);
    FLY_UNTIL(it, height(it) < 500, 60);
    tap(it, GLFW_KEY_L);
    fly_for(it, 8);
    tap(it, GLFW_KEY_Z);
    ck_assert_int_eq(course(it).hazard, HAZARD_NONE);
    FLY_UNTIL(it, course(it).hazard == HAZARD_GROUND, 30);
    fly_for(it, 1);
    tap(it, GLFW_KEY_O);
    FLY_UNTIL(it, !is_unhurt(it) || says(it, "In orbit: coasting"), 60);
    ck_assert(is_unhurt(it));
    end_sortie(it);
}

/* The first ship starts facing the planet, and the default one has weak brakes. */
START_TEST(a_pilot_who_dives_and_lets_go_is_pulled_up_and_can_take_over)
{
    Sortie *it = begin_sortie(MODE_DEATHMATCH, 0);
    set_key(it, GLFW_KEY_W, true);
    fly_for(it, 6);
    set_key(it, GLFW_KEY_W, false);
    FLY_UNTIL(it, it->flight.helm.hold == HOLD_ORBIT, 20);
    FLY_UNTIL(it, !is_unhurt(it) || says(it, "In orbit: coasting"), 60);
    ck_assert(is_unhurt(it));
    tap(it, GLFW_KEY_A);
    ck_assert(says(it, "Flight assist on"));
    end_sortie(it);
}

/* The pilot faces it, and pushes until near. */
START_TEST(a_satellite_can_be_targeted_matched_and_taken)
{
    Sortie *it = begin_sortie(MODE_RELAY, 0);
    Helm *helm = &it->flight.helm;
    tap(it, GLFW_KEY_T);
    ck_assert_uint_ne(helm->objective, 0);
    tap(it, GLFW_KEY_X);
    const double end_s = it->time_s + 120;
    for (const Objective *relay = course(it).goal; relay->holder == TEAM_NONE;
         relay = course(it).goal) {
        const Motion *own = &it->scene->own_ship->centre;
        const Vec3 offset = vec3_sub(relay->position, own->position);
        const double closing = vec3_distance(relay->velocity, own->velocity);
        helm->sight = quat_look_at(offset, quat_rotate(helm->sight, VEC3_UP));
        set_key(it, GLFW_KEY_W, vec3_length(offset) > relay->radius / 2 + 4 * closing);
        run_frame(it);
        ck_assert(is_unhurt(it) && it->time_s < end_s);
    }
    end_sortie(it);
}

START_TEST(the_first_protocol_has_no_holds_and_the_pilot_is_told)
{
    Sortie *it = begin_sortie(MODE_DEATHMATCH, 1);
    tap(it, GLFW_KEY_O);
    assert_contains(it->flight.helm.refusal, "too old");
    ck_assert_int_eq(helm_hands_off(&it->flight.helm).hold, HOLD_STILL);
    end_sortie(it);
}

TEST_MAIN(one_key_scores_within_a_minute_another_lands_and_the_first_takes_off,
          the_ship_coasts_along_the_path_that_is_drawn,
          the_height_follows_its_keys_and_the_pilots_push_and_a_push_ends_a_landing,
          a_pilot_who_heeds_the_ground_warning_a_second_late_is_saved,
          a_pilot_who_dives_and_lets_go_is_pulled_up_and_can_take_over,
          a_satellite_can_be_targeted_matched_and_taken,
          the_first_protocol_has_no_holds_and_the_pilot_is_told)
