/* Shake, particles and callouts. */
#include "client/flight/particles.h"
#include "client/flight/shake.h"
#include "client/hud/callouts.h"
#include "tests/support/suite.h"

static Camera plain_camera(Quat orientation)
{
    return camera_create(VEC3_ZERO, orientation, 60 * DEGREE, vec2(1280, 720));
}

START_TEST(a_shaken_camera_points_the_same_way_and_at_no_strength_is_still)
{
    static const ClientEventType TYPES[] = {CLIENT_EVENT_HIT, CLIENT_EVENT_NEAR_MISS,
                                            CLIENT_EVENT_IMPACT, CLIENT_EVENT_DEATH};
    Random random = {1};
    for (size_t kind = 0; kind <= COUNT_OF(TYPES); kind++) {
        const Camera still = plain_camera(random_orientation(&random));
        const Vec3 ahead = quat_rotate(still.orientation, VEC3_FORWARD);
        Shake shake = {0};
        double most = 0;
        for (int frame = 0; frame < 100; frame++) {
            if (kind < COUNT_OF(TYPES)) {
                const ClientEvent event = {TYPES[kind], .position = random_in_ball(&random, 30),
                                           .speed = 1e4};
                shake_take_event(&shake, &still, &event, 0);
            }
            shake_advance(&shake, vec3(0, 0, kind < COUNT_OF(TYPES) ? 0 : -40), TICK_SECONDS);
            const Camera shaken = shake_apply(&shake, still, 1);
            assert_vec3_near(quat_rotate(shaken.orientation, VEC3_FORWARD), ahead, 1e-12);
            most = scalar_max(most, vec3_length(shaken.position));
            const Camera unshaken = shake_apply(&shake, still, 0);
            ck_assert(vec3_length(unshaken.position) == 0 &&
                      unshaken.focal_length == still.focal_length);
            assert_vec3_near(quat_rotate(unshaken.orientation, VEC3_UP),
                             quat_rotate(still.orientation, VEC3_UP), 1e-12);
        }
        ck_assert_msg(most > 0.01 && most < 1, "kind %zu moves it %g m", kind, most);
        shake_advance(&shake, VEC3_ZERO, 3);
        ck_assert_double_lt(vec3_length(shake_apply(&shake, still, 1).position), 1e-3);
    }
}

/* The sum of their light, and of the pictures' worth of pixels that their squares cover. */
static Vec3 stage_light(const Particles *particles, double *cover)
{
    Stage stage = {0};
    stage_begin(&stage, plain_camera(QUAT_IDENTITY), QUALITY_LOW);
    particles_stage(particles, &stage);
    Vec3 light = VEC3_ZERO;
    *cover = 0;
    for (const GlowInstance *glow = stage.glows.items;
         glow != NULL && glow < stage.glows.items + stage.glows.count; glow++) {
        const double range = vec3_length(vec3(glow->head[0], glow->head[1], glow->head[2]));
        const double side = 2 * glow->head_radius * stage.camera.focal_length / range;
        *cover += side * side / (1280 * 720);
        light = vec3_add(light, vec3(glow->light[0], glow->light[1], glow->light[2]));
    }
    stage_free(&stage);
    return light;
}

START_TEST(a_stopped_hit_is_cold_a_bite_is_hot_and_flashes_can_be_switched_off)
{
    double cover = 0;
    for (int stopped = 0; stopped <= 1; stopped++) {
        Particles particles = {.flashes = 1};
        particles_show(&particles, &(ClientEvent){CLIENT_EVENT_HIT, .position = {0, 0, -100},
                                                  .stopped = stopped});
        const Vec3 light = stage_light(&particles, &cover);
        ck_assert(stopped ? light.z > 2 * light.x : light.x > 2 * light.z);
        particles_free(&particles);
    }
    Particles particles = {.flashes = 1};
    particles_show(&particles, &(ClientEvent){CLIENT_EVENT_SHOT, .position = {0, 0, -100}});
    ck_assert_double_gt(stage_light(&particles, &cover).x, 0);
    particles.flashes = 0;
    ck_assert_double_eq(stage_light(&particles, &cover).x, 0);
    particles_free(&particles);
}

START_TEST(a_huge_battle_is_bounded_and_leaves_room_for_what_is_near)
{
    Particles particles = {.flashes = 1};
    ClientEvent death = {CLIENT_EVENT_DEATH, .position = {0, 0, -1500}};
    for (int i = 0; i < 1000; i++) {
        particles_show(&particles, &death);
    }
    const uint32_t far = particles.live.count;
    death.position.z = -30;
    for (int i = 0; i < 1000; i++) {
        particles_show(&particles, &death);
    }
    ck_assert_uint_gt(particles.live.count, far + 1000);
    ck_assert_uint_le(particles.live.count, MAX_PARTICLES);
    particles_advance(&particles, 0.2);
    double cover = 0;
    stage_light(&particles, &cover);
    ck_assert_msg(cover > 0.4 && cover < 1, "%g", cover);
    particles_free(&particles);
}

START_TEST(a_hail_of_losses_is_one_line_that_names_what_matters_most)
{
    LossCallout callout = {0};
    callouts_note_losses(&callout, 3, &(LostParts){.counts[ROLE_GUN] = 1}, 10);
    ck_assert_str_eq(losses_callout_text(&callout.losses, false).text, "You shot off their gun");
    for (int i = 0; i < 40; i++) {
        callouts_note_losses(&callout, 3, &(LostParts){.counts[ROLE_HULL] = 1}, 10 + 0.1 * i);
    }
    ck_assert_str_eq(losses_callout_text(&callout.losses, false).text,
                     "You shot off their gun and 40 more parts");
    callouts_note_losses(&callout, 3, &(LostParts){.counts[ROLE_THRUSTER] = 1}, 20);
    ck_assert_str_eq(losses_callout_text(&callout.losses, true).text, "You lost a thruster");
    callouts_note_losses(&callout, 4, &(LostParts){.counts = {[ROLE_TANK] = 2, [ROLE_HULL] = 1}},
                         20);
    ck_assert_str_eq(losses_callout_text(&callout.losses, true).text,
                     "You lost 2 tanks and 1 more part");
}

TEST_MAIN(a_shaken_camera_points_the_same_way_and_at_no_strength_is_still,
          a_stopped_hit_is_cold_a_bite_is_hot_and_flashes_can_be_switched_off,
          a_huge_battle_is_bounded_and_leaves_room_for_what_is_near,
          a_hail_of_losses_is_one_line_that_names_what_matters_most)
