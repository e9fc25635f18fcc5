#include "client/input/controllers.h"

#include "client/input/helm.h"
#include "shared/math/random.h"
#include "tests/support/suite.h"

typedef struct {
    DeviceReading readings[DEVICE_COUNT];
    Controllers controllers;
    Input input;
    Helm helm;
} Desk;

static void desk_init(Desk *desk)
{
    *desk = (Desk){.helm = helm_create()};
    input_init(&desk->input);
}

static PilotInput steer(Desk *desk, bool focused)
{
    controllers_update(&desk->controllers, desk->readings, focused, &desk->input);
    input_begin_frame(&desk->input, false);
    return helm_steer(&desk->helm, &desk->input, QUAT_IDENTITY, 1.0 / 60);
}

static void assert_hands_off(Desk *desk, bool focused)
{
    const PilotInput pilot = steer(desk, focused);
    assert_vec3_near(input_turn(&pilot), VEC3_ZERO, 0);
    assert_vec3_near(input_move(&pilot), VEC3_ZERO, 0);
    ck_assert(!pilot.fire && pilot.assist);
}

static DeviceReading resting_anywhere(Random *random)
{
    DeviceReading reading = {.present = random_below(random, 4) == 0};
    reading.is_gamepad = reading.present && random_below(random, 2) == 0;
    for (int axis = 0; reading.present && axis < JOYSTICK_AXES; axis++) {
        reading.axes[axis] = (float)random_below(random, 5) / 2 - 1;
    }
    for (int button = 0; reading.present && button < JOYSTICK_BUTTONS; button++) {
        reading.buttons[button] = (float)random_below(random, 2);
    }
    return reading;
}

START_TEST(devices_that_nobody_touches_leave_the_ship_to_the_mouse)
{
    Random random = {1};
    for (int trial = 0; trial < 100; trial++) {
        Desk desk;
        desk_init(&desk);
        for (int device = 0; device < DEVICE_COUNT; device++) {
            desk.readings[device] = resting_anywhere(&random);
        }
        for (int frame = 0; frame < 10; frame++) {
            desk.readings[0].axes[0] += frame % 2 == 0 ? 0.04F : -0.04F; /* noise */
            assert_hands_off(&desk, frame != 5);
            ck_assert(desk.helm.mouse_aim);
        }
        input_free(&desk.input);
    }
}

START_TEST(an_axis_counts_from_its_first_move_until_it_is_unplugged)
{
    Desk desk;
    desk_init(&desk);
    DeviceReading *stick = &desk.readings[3];
    *stick = (DeviceReading){.present = true, .axes = {-1, -1}};
    assert_hands_off(&desk, true);
    stick->axes[0] = 0;
    assert_hands_off(&desk, true);

    stick->axes[0] = -1;
    assert_hands_off(&desk, false);
    const PilotInput pilot = steer(&desk, true);
    assert_vec3_near(input_turn(&pilot), vec3(0, 1, 0), 1e-3);

    *stick = (DeviceReading){0};
    assert_hands_off(&desk, true);
    *stick = (DeviceReading){.present = true, .axes = {-1, -1}};
    assert_hands_off(&desk, true);
    input_free(&desk.input);
}

START_TEST(a_gamepads_first_pull_of_the_trigger_fires)
{
    Desk desk;
    desk_init(&desk);
    desk.readings[0] = (DeviceReading){true, true, .axes = {0, 0, 0, 0, -1, -1}};
    assert_hands_off(&desk, true);
    desk.readings[0].axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] = 1;
    desk.readings[0].buttons[GLFW_GAMEPAD_BUTTON_A] = 1;
    const PilotInput pilot = steer(&desk, true);
    ck_assert(pilot.fire);
    assert_vec3_near(input_move(&pilot), VEC3_UP, 1e-3);
    input_free(&desk.input);
}

TEST_MAIN(devices_that_nobody_touches_leave_the_ship_to_the_mouse,
          an_axis_counts_from_its_first_move_until_it_is_unplugged,
          a_gamepads_first_pull_of_the_trigger_fires)
