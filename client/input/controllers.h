/* Gamepads and joysticks, which may come and go at any time. All gamepads act as one; what GLFW has
 * no gamepad layout for is a joystick, numbered in the system's order.
 *
 * An axis or a button counts only once it has moved from where it was first seen. Systems list some
 * touchpads and keyboards as joysticks, with axes that rest at one end for ever. */
#pragma once

#include "client/input/input.h"

enum {
    DEVICE_COUNT = GLFW_JOYSTICK_LAST + 1
};

/* One of GLFW's devices at one poll. Zeroed is absent. */
typedef struct {
    bool present, is_gamepad;
    float axes[JOYSTICK_AXES];       /* -1 to 1 */
    float buttons[JOYSTICK_BUTTONS]; /* 0 or 1 */
} DeviceReading;

typedef struct {
    DeviceReading first; /* since it was plugged in */
    bool axis_moved[JOYSTICK_AXES];
    bool button_moved[JOYSTICK_BUTTONS];
} DeviceHistory;

/* Zeroed is ready. */
typedef struct {
    DeviceHistory devices[DEVICE_COUNT];
    bool focused;
} Controllers;

/* Asks GLFW. */
void controllers_read(DeviceReading readings[DEVICE_COUNT]);

/* Passes the readings on to the input. Without the focus they all count as at rest. */
void controllers_update(Controllers *controllers, const DeviceReading readings[DEVICE_COUNT],
                        bool focused, Input *input);
