#include "client/input/controllers.h"

#include <math.h>

#define LEAST_MOVE 0.1F /* of an axis that runs from -1 to 1: more than its noise */

static DeviceReading reading_of(const float *axes, int axis_count, const unsigned char *buttons,
                                int button_count)
{
    DeviceReading reading = {.present = true};
    for (int axis = 0; axis < axis_count && axis < JOYSTICK_AXES; axis++) {
        reading.axes[axis] = axes[axis];
    }
    for (int button = 0; button < button_count && button < JOYSTICK_BUTTONS; button++) {
        reading.buttons[button] = buttons[button] == GLFW_PRESS ? 1 : 0;
    }
    return reading;
}

static DeviceReading read_device(int device)
{
    GLFWgamepadstate pad;
    if (glfwGetGamepadState(device, &pad)) {
        DeviceReading reading =
            reading_of(pad.axes, COUNT_OF(pad.axes), pad.buttons, COUNT_OF(pad.buttons));
        reading.is_gamepad = true;
        return reading;
    }
    int axis_count = 0;
    int button_count = 0;
    const float *axes = glfwGetJoystickAxes(device, &axis_count);
    const unsigned char *buttons = glfwGetJoystickButtons(device, &button_count);
    /* Asked last: either call may find the device gone, and free what the first gave. */
    return glfwJoystickPresent(device) ? reading_of(axes, axis_count, buttons, button_count)
                                       : (DeviceReading){0};
}

void controllers_read(DeviceReading readings[DEVICE_COUNT])
{
    for (int device = 0; device < DEVICE_COUNT; device++) {
        readings[device] = read_device(device);
    }
}

static void note_movement(DeviceHistory *history, const DeviceReading *now)
{
    if (now->present != history->first.present || now->is_gamepad != history->first.is_gamepad) {
        *history = (DeviceHistory){.first = *now};
    }
    for (int axis = 0; axis < JOYSTICK_AXES; axis++) {
        history->axis_moved[axis] |=
            fabsf(now->axes[axis] - history->first.axes[axis]) > LEAST_MOVE;
    }
    for (int button = 0; button < JOYSTICK_BUTTONS; button++) {
        history->button_moved[button] |= now->buttons[button] != history->first.buttons[button];
    }
}

static void push(float *travel, bool moved, float amount)
{
    *travel = moved && amount > *travel ? amount : *travel;
}

static void push_axes(float *travel, const DeviceHistory *history, const DeviceReading *now,
                      int count)
{
    for (int axis = 0; axis < count; axis++) {
        push(&travel[2 * axis], history->axis_moved[axis], now->axes[axis]);
        push(&travel[2 * axis + 1], history->axis_moved[axis], -now->axes[axis]);
    }
}

static void push_buttons(float *travel, const DeviceHistory *history, const DeviceReading *now,
                         int count)
{
    for (int button = 0; button < count; button++) {
        push(&travel[button], history->button_moved[button], now->buttons[button]);
    }
}

static void push_gamepad(float *travel, const DeviceHistory *history, const DeviceReading *now)
{
    push_buttons(travel + KEY_PAD_A, history, now, GLFW_GAMEPAD_BUTTON_LAST + 1);
    push_axes(travel + KEY_LEFT_STICK_RIGHT, history, now, GLFW_GAMEPAD_AXIS_LEFT_TRIGGER);
    for (int side = 0; side < 2; side++) { /* a trigger rests at -1 */
        const int axis = GLFW_GAMEPAD_AXIS_LEFT_TRIGGER + side;
        push(&travel[KEY_LEFT_TRIGGER + side], history->axis_moved[axis],
             (now->axes[axis] + 1) / 2);
    }
}

void controllers_update(Controllers *controllers, const DeviceReading readings[DEVICE_COUNT],
                        bool focused, Input *input)
{
    float travel[KEY_COUNT] = {0};
    bool changed = focused != controllers->focused;
    int joysticks = 0;
    for (int device = 0; device < DEVICE_COUNT; device++) {
        DeviceHistory *history = &controllers->devices[device];
        const DeviceReading *now = &readings[device];
        changed |= now->present != history->first.present;
        note_movement(history, now);
        if (focused && now->is_gamepad) {
            push_gamepad(travel, history, now);
        } else if (focused && now->present && joysticks < JOYSTICK_COUNT) {
            float *keys = travel + KEY_FIRST_JOYSTICK + KEYS_PER_JOYSTICK * joysticks++;
            push_axes(keys, history, now, JOYSTICK_AXES);
            push_buttons(keys + 2 * JOYSTICK_AXES, history, now, JOYSTICK_BUTTONS);
        }
    }
    input_read_controllers(input, travel, changed);
    controllers->focused = focused;
}
