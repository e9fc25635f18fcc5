#include "client/view/chase_camera.h"
#include "client/view/orbit_camera.h"
#include "shared/math/mat4.h"
#include "shared/math/random.h"
#include "tests/support/suite.h"

#define SIZE ((Vec2){1280, 720})

START_TEST(projection_culling_and_rays_agree_with_the_matrices_that_draw)
{
    Random random = {1};
    int seen = 0;
    for (int i = 0; i < 2000; i++) {
        const Vec3 eye = random_in_ball(&random, 1000);
        const Camera camera = camera_create(eye, random_orientation(&random), 1.1, SIZE);
        const Vec3 point = random_in_ball(&random, 1000);
        const Vec3 clip =
            mat4_apply_to_point(mat4_mul(mat4_perspective(1.1, SIZE.x / SIZE.y, 0.1, 1e4),
                                         mat4_view(eye, camera.orientation)),
                                point);
        const bool inside = fabs(clip.x) < 1 && fabs(clip.y) < 1 && fabs(clip.z) < 1;
        ck_assert(camera_sees(&camera, point, 0) == inside);
        if (inside) {
            Vec2 at;
            ck_assert(camera_project(&camera, point, &at));
            assert_vec3_near(vec3(at.x, at.y, 0), vec3(640 + 640 * clip.x, 360 - 360 * clip.y, 0),
                             1e-6);
            assert_vec3_near(
                vec3_add_scaled(eye, camera_ray(&camera, at), vec3_distance(eye, point)), point,
                1e-6);
            const Vec3 offset = random_in_ball(&random, 500);
            ck_assert(camera_sees(&camera, vec3_add(point, offset), vec3_length(offset)));
            seen++;
        }
    }
    ck_assert_int_gt(seen, 100);
}

START_TEST(zooming_keeps_what_the_cursor_is_on_under_it)
{
    OrbitCamera orbit = orbit_camera_create();
    const Vec3 point = {4, -2, 3};
    Camera camera = orbit_camera_view(&orbit, SIZE);
    Vec2 before;
    ck_assert(camera_project(&camera, point, &before));
    const double first_range = vec3_distance(camera.position, point);
    for (int notch = 0; notch < 40; notch++) { /* past the nearest that it goes */
        orbit_camera_zoom(&orbit, point, 1);
        camera = orbit_camera_view(&orbit, SIZE);
        Vec2 after;
        ck_assert(camera_project(&camera, point, &after));
        ck_assert_double_lt(vec2_length(vec2_sub(after, before)), 1e-6);
    }
    ck_assert_double_lt(vec3_distance(camera.position, point), first_range / 4);
}

START_TEST(panning_carries_the_focus_with_the_cursor)
{
    OrbitCamera orbit = orbit_camera_create();
    orbit_camera_pan(&orbit, vec2(100, -50), SIZE);
    const Camera camera = orbit_camera_view(&orbit, SIZE);
    Vec2 at;
    ck_assert(camera_project(&camera, VEC3_ZERO, &at));
    assert_vec3_near(vec3(at.x, at.y, 0), vec3(740, 310, 0), 1e-6);
}

static Quat heading_after_a_tenth_of_a_second(int frames)
{
    ChaseSubject subject = {.heading = QUAT_IDENTITY, .boom = chase_usual_boom(8)};
    ChaseCamera chase = chase_camera_create(&subject);
    subject.heading = quat_from_euler(1, 0, 0);
    for (int frame = 0; frame < frames; frame++) {
        chase_camera_follow(&chase, &subject, 0.1 / frames);
    }
    return chase_camera_view(&chase, SIZE).orientation;
}

START_TEST(the_chase_camera_trails_alike_at_any_frame_rate)
{
    const Quat slow = heading_after_a_tenth_of_a_second(3);
    const double turned = quat_angle_between(slow, QUAT_IDENTITY);
    ck_assert(turned > 0.5 && turned < 0.95);
    ck_assert_double_lt(quat_angle_between(slow, heading_after_a_tenth_of_a_second(24)), 1e-3);
}

TEST_MAIN(projection_culling_and_rays_agree_with_the_matrices_that_draw,
          zooming_keeps_what_the_cursor_is_on_under_it, panning_carries_the_focus_with_the_cursor,
          the_chase_camera_trails_alike_at_any_frame_rate)
