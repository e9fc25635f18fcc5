/* Gamepads and joysticks, which may come and go at any time. All gamepads act as one; what GLFW has
 * no gamepad layout for is a joystick, numbered in the system's order. */
#pragma once

#include "client/input/input.h"

/* Zeroed is ready. */
typedef struct {
    uint32_t read; /* a bit for each of GLFW's devices that the last poll read */
} Controllers;

/* Without the focus they all read as at rest. */
void controllers_poll(Controllers *controllers, Input *input, bool focused);
