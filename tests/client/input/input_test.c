#include "client/input/helm.h"
#include "shared/math/trig.h"
#include "tests/support/suite.h"

static void press(Input *input, int key)
{
    input_queue(input, (InputEvent){INPUT_PRESS, .key = key});
}

static void release(Input *input, int key)
{
    input_queue(input, (InputEvent){INPUT_RELEASE, .key = key});
}

static void point(Input *input, double x, double y)
{
    input_queue(input, (InputEvent){INPUT_POINTER, .place = {x, y}});
}

static PilotInput steer(Helm *helm, Input *input, Quat ship)
{
    input_begin_frame(input, false);
    return helm_steer(helm, input, ship, 1.0 / 60);
}

START_TEST(clicks_in_one_slow_frame_are_each_seen_where_they_were_made)
{
    Input input;
    input_init(&input);
    for (int i = 1; i <= 3; i++) {
        point(&input, 100 * i, 0);
        press(&input, KEY_MOUSE_RIGHT);
        release(&input, KEY_MOUSE_RIGHT);
    }
    int taps = 0;
    for (int frame = 0; frame < 10; frame++) {
        input_begin_frame(&input, true);
        if (input_tapped(&input, ACTION_REMOVE)) {
            taps++;
            ck_assert_double_eq(input.pointer.x, 100 * taps);
        }
    }
    ck_assert_int_eq(taps, 3);
    input_free(&input);
}

START_TEST(a_drag_is_no_tap_even_if_it_comes_back)
{
    Input input;
    input_init(&input);
    press(&input, KEY_MOUSE_RIGHT);
    point(&input, 40, 0);
    point(&input, 0, 0);
    release(&input, KEY_MOUSE_RIGHT);
    input_begin_frame(&input, false);
    ck_assert(input_dragging(&input, ACTION_ORBIT) && !input_tapped(&input, ACTION_REMOVE));
    input_free(&input);
}

START_TEST(control_tells_two_actions_on_one_key_apart)
{
    Input input;
    input_init(&input);
    /* On a German keyboard, Z is printed on the key in the place of Y. */
    input_queue(&input, (InputEvent){INPUT_PRESS, .key = GLFW_KEY_Y, .shortcut = GLFW_KEY_Z});
    press(&input, GLFW_KEY_Z);
    input_begin_frame(&input, true);
    ck_assert(input_pressed(&input, ACTION_UNDO) && !input_pressed(&input, ACTION_TURN_Z));
    ck_assert(!input_pressed(&input, ACTION_REDO) && !input_pressed(&input, ACTION_TURN_Y));
    input_begin_frame(&input, true);
    ck_assert(!input_pressed(&input, ACTION_UNDO) && input_pressed(&input, ACTION_TURN_Z));
    input_free(&input);
}

START_TEST(keys_become_wishes_until_the_focus_is_lost)
{
    Input input;
    input_init(&input);
    Helm helm = helm_create();
    const int keys[] = {GLFW_KEY_W,  GLFW_KEY_A, GLFW_KEY_SPACE, GLFW_KEY_E,
                        GLFW_KEY_UP, GLFW_KEY_3, KEY_MOUSE_LEFT};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        press(&input, keys[i]);
    }
    release(&input, KEY_MOUSE_LEFT);
    PilotInput pilot = steer(&helm, &input, QUAT_IDENTITY);
    assert_vec3_near(input_move(&pilot), vec3(-1, 1, -1), 0);
    assert_vec3_near(input_turn(&pilot), vec3(1, 0, -1), 0);
    assert_vec3_near(input_aim(&pilot), VEC3_ZERO, 0);
    ck_assert(pilot.fire && pilot.assist && pilot.groups == 4);

    input_queue(&input, (InputEvent){.type = INPUT_FOCUS_LOST});
    pilot = steer(&helm, &input, QUAT_IDENTITY);
    assert_vec3_near(input_move(&pilot), VEC3_ZERO, 0);
    ck_assert(!pilot.fire && pilot.groups == 0);
    input_free(&input);
}

START_TEST(speed_is_matched_only_when_asked)
{
    Input input;
    input_init(&input);
    Helm helm = helm_create();
    helm.target = 5;
    ck_assert_uint_eq(steer(&helm, &input, QUAT_IDENTITY).target, 0);
    press(&input, GLFW_KEY_X);
    press(&input, GLFW_KEY_Z);
    const PilotInput pilot = steer(&helm, &input, QUAT_IDENTITY);
    ck_assert(pilot.target == 6 && !pilot.assist);
    input_free(&input);
}

START_TEST(self_destruct_held_through_a_respawn_spares_the_new_ship)
{
    Input input;
    input_init(&input);
    Helm helm = helm_create();
    press(&input, GLFW_KEY_BACKSPACE);
    ck_assert(steer(&helm, &input, QUAT_IDENTITY).self_destruct);
    ck_assert(steer(&helm, &input, QUAT_IDENTITY).self_destruct);
    helm_align(&helm, QUAT_IDENTITY);
    ck_assert(!steer(&helm, &input, QUAT_IDENTITY).self_destruct);
    input_free(&input);
}

START_TEST(the_second_trigger_and_the_boost_are_on_every_device)
{
    const int first_button = KEY_FIRST_JOYSTICK + 2 * JOYSTICK_AXES;
    const int pairs[][2] = {{KEY_MOUSE_RIGHT, GLFW_KEY_LEFT_SHIFT},
                            {KEY_LEFT_TRIGGER, KEY_PAD_LEFT_THUMB},
                            {first_button + 2, first_button + 3}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        Input input;
        input_init(&input);
        Helm helm = helm_create();
        press(&input, pairs[i][0]);
        PilotInput pilot = steer(&helm, &input, QUAT_IDENTITY);
        ck_assert(pilot.fire_second && !pilot.fire && !pilot.boost);
        ck_assert(!input_held(&input, ACTION_LOOK_AROUND));
        release(&input, pairs[i][0]);
        press(&input, pairs[i][1]);
        pilot = steer(&helm, &input, QUAT_IDENTITY);
        ck_assert(pilot.boost && pilot.assist && !pilot.fire_second);
        input_free(&input);
    }
}

START_TEST(one_tap_ejects_from_a_disabled_ship_and_from_no_other)
{
    Input input;
    input_init(&input);
    Helm helm = helm_create();
    for (int disabled = 0; disabled < 2; disabled++) {
        helm.disabled = disabled;
        ck_assert(!steer(&helm, &input, QUAT_IDENTITY).self_destruct);
        press(&input, GLFW_KEY_BACKSPACE);
        release(&input, GLFW_KEY_BACKSPACE);
        steer(&helm, &input, QUAT_IDENTITY);
        ck_assert(steer(&helm, &input, QUAT_IDENTITY).self_destruct == disabled);
    }
    helm_align(&helm, QUAT_IDENTITY);
    ck_assert(!steer(&helm, &input, QUAT_IDENTITY).self_destruct);
    input_free(&input);
}

START_TEST(the_mouse_aims_and_capturing_it_does_not)
{
    Input input;
    input_init(&input);
    Helm helm = helm_create();
    input_queue(&input, (InputEvent){INPUT_POINTER_JUMP, .place = {640, 360}});
    PilotInput pilot = steer(&helm, &input, QUAT_IDENTITY);
    assert_vec3_near(input_aim(&pilot), VEC3_FORWARD, 1e-4);

    point(&input, 740, 260);
    pilot = steer(&helm, &input, QUAT_IDENTITY);
    ck_assert(input_aim(&pilot).x > 0.1 && input_aim(&pilot).y > 0.1);
    input_free(&input);
}

static double turn_for_a_push(Helm *helm, Input *input, double x)
{
    const Quat before = helm->sight;
    point(input, x, 0);
    steer(helm, input, before);
    return quat_angle_between(before, helm->sight);
}

START_TEST(zoomed_in_the_mouse_moves_the_picture_as_fast_as_before)
{
    Input input;
    input_init(&input);
    Helm helm = helm_create();
    const double plain = turn_for_a_push(&helm, &input, 100);
    press(&input, GLFW_KEY_N);
    for (int frame = 0; frame < 60; frame++) {
        steer(&helm, &input, helm.sight);
    }
    ck_assert_double_eq_tol(helm.magnification, 3, 0.01);
    ck_assert_double_eq_tol(turn_for_a_push(&helm, &input, 200) * 3, plain, 1e-3);
    helm_align(&helm, QUAT_IDENTITY);
    ck_assert_double_eq_tol(turn_for_a_push(&helm, &input, 300), plain, 1e-6);
    input_free(&input);
}

START_TEST(pointing_while_a_menu_closes_does_not_turn_the_ship)
{
    Input input;
    input_init(&input);
    Helm helm = helm_create();
    press(&input, GLFW_KEY_ESCAPE);
    point(&input, 1100, 0);
    input_begin_frame(&input, true); /* the menu's last frame, which takes only the key */

    input_queue(&input, (InputEvent){INPUT_POINTER_JUMP, .place = {640, 360}});
    point(&input, 40, 700); /* on its way since before the capture */
    PilotInput pilot = steer(&helm, &input, QUAT_IDENTITY);
    assert_vec3_near(input_aim(&pilot), VEC3_FORWARD, 1e-4);

    point(&input, 140, 700);
    pilot = steer(&helm, &input, QUAT_IDENTITY);
    assert_vec3_near(input_aim(&pilot), vec3(trig_sin(9 * DEGREE), 0, -trig_cos(9 * DEGREE)), 1e-3);
    input_free(&input);
}

START_TEST(the_sight_loops_over_the_poles_without_a_flip)
{
    Input input;
    input_init(&input);
    Helm helm = helm_create();
    double turned = 0;
    for (int frame = 1; turned < 2 * PI; frame++) {
        const Quat before = helm.sight;
        point(&input, 0, -20 * frame);
        steer(&helm, &input, before);
        turned += quat_angle_between(before, helm.sight);
        assert_vec3_near(quat_rotate(helm.sight, VEC3_RIGHT), VEC3_RIGHT, 1e-9);
        assert_vec3_near(quat_rotate(helm.sight, VEC3_FORWARD),
                         vec3(0, trig_sin(turned), -trig_cos(turned)), 1e-6);
        ck_assert_int_lt(frame, 1000);
    }
    input_free(&input);
}

START_TEST(the_sight_rolls_with_the_ship_and_keeps_its_aim)
{
    Input input;
    input_init(&input);
    Helm helm = helm_create();
    const Quat rolled = quat_from_euler(0, 0, 2);
    for (int frame = 0; frame < 120; frame++) {
        steer(&helm, &input, rolled);
        assert_vec3_near(quat_rotate(helm.sight, VEC3_FORWARD), VEC3_FORWARD, 1e-9);
    }
    ck_assert_double_lt(quat_angle_between(helm.sight, rolled), 1e-3);
    input_free(&input);
}

START_TEST(a_stick_has_a_dead_zone_and_can_be_inverted)
{
    Input input;
    input_init(&input);
    input.controls.dead_zone_percent = 20;
    Helm helm = helm_create();
    float travel[KEY_COUNT] = {[KEY_LEFT_STICK_UP] = 0.6F, [KEY_LEFT_STICK_LEFT] = 0.19F};
    input_read_controllers(&input, travel, false);
    PilotInput pilot = steer(&helm, &input, QUAT_IDENTITY);
    assert_vec3_near(input_move(&pilot), vec3(0, 0, -0.5), 1e-3);

    travel[KEY_RIGHT_STICK_UP] = 1;
    input_read_controllers(&input, travel, false);
    pilot = steer(&helm, &input, QUAT_IDENTITY);
    assert_vec3_near(input_turn(&pilot), vec3(1, 0, 0), 1e-3);
    input.controls.inverts_stick = true;
    pilot = steer(&helm, &input, QUAT_IDENTITY);
    assert_vec3_near(input_turn(&pilot), vec3(-1, 0, 0), 1e-3);

    input_read_controllers(&input, (float[KEY_COUNT]){0}, true); /* unplugged */
    pilot = steer(&helm, &input, QUAT_IDENTITY);
    assert_vec3_near(input_move(&pilot), VEC3_ZERO, 0);
    input_free(&input);
}

START_TEST(a_switch_that_is_always_down_is_never_a_fresh_key)
{
    Input input;
    input_init(&input);
    const int throttle = KEY_FIRST_JOYSTICK + 5;
    const int button = KEY_FIRST_JOYSTICK + 2 * JOYSTICK_AXES + 7;
    float travel[KEY_COUNT] = {0};
    travel[button + 1] = 1;
    for (int frame = 0; frame < 10; frame++) {
        travel[throttle] = frame % 2 == 0 ? 0.6F : 0.5F; /* noise, round the point of pressing */
        input_read_controllers(&input, travel, frame == 0);
        input_begin_frame(&input, true);
        ck_assert_int_eq(input.fresh_key, NO_KEY);
    }
    travel[button] = 1;
    input_read_controllers(&input, travel, false);
    input_begin_frame(&input, true);
    ck_assert_int_eq(input.fresh_key, button);
    input_free(&input);
}

START_TEST(every_key_reads_back_from_its_name)
{
    for (int key = 0; key < KEY_COUNT; key++) {
        char id[KEY_NAME_SIZE];
        key_id(key, id);
        int read = -1;
        ck_assert(id[0] == '\0' || (key_from_id(id, &read) && read == key));
    }
    int key = NO_KEY;
    ck_assert(key_from_id(" CTRL + s", &key) && key == (GLFW_KEY_S | WITH_CONTROL));
    ck_assert(key_from_id("joy2 axis 1-", &key) &&
              key == KEY_FIRST_JOYSTICK + KEYS_PER_JOYSTICK + 1);
    ck_assert(!key_from_id("", &key) && !key_from_id("F99", &key));
}

START_TEST(a_key_clashes_only_with_actions_in_use_at_the_same_time)
{
    Controls controls = controls_standard();
    ck_assert_int_eq(bindings_clash(controls.bindings, ACTION_FIRE, GLFW_KEY_Z), ACTION_ASSIST);
    ck_assert_int_eq(bindings_clash(controls.bindings, ACTION_FIRE, GLFW_KEY_F1), ACTION_HELP);
    ck_assert_int_eq(bindings_clash(controls.bindings, ACTION_FIRE, GLFW_KEY_B), ACTION_COUNT);
    ck_assert_int_eq(bindings_clash(controls.bindings, ACTION_ORBIT, KEY_MOUSE_RIGHT),
                     ACTION_COUNT);
}

TEST_MAIN(zoomed_in_the_mouse_moves_the_picture_as_fast_as_before,
          a_stick_has_a_dead_zone_and_can_be_inverted,
          a_switch_that_is_always_down_is_never_a_fresh_key, every_key_reads_back_from_its_name,
          a_key_clashes_only_with_actions_in_use_at_the_same_time,
          clicks_in_one_slow_frame_are_each_seen_where_they_were_made,
          a_drag_is_no_tap_even_if_it_comes_back, control_tells_two_actions_on_one_key_apart,
          keys_become_wishes_until_the_focus_is_lost, speed_is_matched_only_when_asked,
          self_destruct_held_through_a_respawn_spares_the_new_ship,
          the_second_trigger_and_the_boost_are_on_every_device,
          one_tap_ejects_from_a_disabled_ship_and_from_no_other,
          the_mouse_aims_and_capturing_it_does_not,
          pointing_while_a_menu_closes_does_not_turn_the_ship,
          the_sight_loops_over_the_poles_without_a_flip,
          the_sight_rolls_with_the_ship_and_keeps_its_aim)
