#include "client/desktop/controllers.h"

static void push(float *travel, float amount)
{
    *travel = amount > *travel ? amount : *travel;
}

static void read_axes(float *travel, const float *axes, int count)
{
    for (int axis = 0; axis < count; axis++) {
        push(&travel[2 * axis], axes[axis]);
        push(&travel[2 * axis + 1], -axes[axis]);
    }
}

static void read_buttons(float *travel, const unsigned char *buttons, int count)
{
    for (int button = 0; button < count; button++) {
        push(&travel[button], buttons[button] == GLFW_PRESS ? 1.0F : 0.0F);
    }
}

static void read_gamepad(float *travel, const GLFWgamepadstate *pad)
{
    read_buttons(travel + KEY_PAD_A, pad->buttons, COUNT_OF(pad->buttons));
    read_axes(travel + KEY_LEFT_STICK_RIGHT, pad->axes, GLFW_GAMEPAD_AXIS_LEFT_TRIGGER);

    /* A trigger rests at -1. */
    push(&travel[KEY_LEFT_TRIGGER], (pad->axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER] + 1) / 2);
    push(&travel[KEY_RIGHT_TRIGGER], (pad->axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] + 1) / 2);
}

static void read_joystick(float *travel, int device)
{
    int count = 0;
    const float *axes = glfwGetJoystickAxes(device, &count);
    read_axes(travel, axes, count < JOYSTICK_AXES ? count : JOYSTICK_AXES);
    const unsigned char *buttons = glfwGetJoystickButtons(device, &count);
    read_buttons(travel + 2 * JOYSTICK_AXES, buttons,
                 count < JOYSTICK_BUTTONS ? count : JOYSTICK_BUTTONS);
}

void controllers_poll(Controllers *controllers, Input *input, bool focused)
{
    float travel[KEY_COUNT] = {0};
    uint32_t read = 0;
    int joysticks = 0;
    for (int device = 0; device <= GLFW_JOYSTICK_LAST && focused; device++) {
        GLFWgamepadstate pad;
        if (glfwGetGamepadState(device, &pad)) {
            read_gamepad(travel, &pad);
        } else if (glfwJoystickPresent(device) && joysticks < JOYSTICK_COUNT) {
            read_joystick(travel + KEY_FIRST_JOYSTICK + KEYS_PER_JOYSTICK * joysticks++, device);
        } else {
            continue;
        }
        read |= 1U << device;
    }
    input_read_controllers(input, travel, read != controllers->read);
    controllers->read = read;
}
