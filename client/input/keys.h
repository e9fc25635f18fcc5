/* One numbering for everything that can be pressed, and its names.
 *
 * GLFW's keys are places on the keyboard, named as in the US layout, so W A S D make the same
 * cluster on any layout. The mouse's buttons follow them, then a gamepad's controls, then each
 * joystick's. Either way along an axis is a key of its own, which can be partly down. */
#pragma once

#include <GLFW/glfw3.h>
#include <stdbool.h>

enum {
    JOYSTICK_COUNT = 4,
    JOYSTICK_AXES = 8,
    JOYSTICK_BUTTONS = 64, /* a hat counts as four */
    KEYS_PER_JOYSTICK = 2 * JOYSTICK_AXES + JOYSTICK_BUTTONS,

    NO_KEY = 0,
    KEY_MOUSE_LEFT = GLFW_KEY_LAST + 1,
    KEY_MOUSE_RIGHT,
    KEY_MOUSE_MIDDLE,

    /* In GLFW's order. */
    KEY_PAD_A = KEY_MOUSE_LEFT + GLFW_MOUSE_BUTTON_LAST + 1,
    KEY_PAD_B,
    KEY_PAD_X,
    KEY_PAD_Y,
    KEY_PAD_LEFT_BUMPER,
    KEY_PAD_RIGHT_BUMPER,
    KEY_PAD_BACK,
    KEY_PAD_START,
    KEY_PAD_GUIDE,
    KEY_PAD_LEFT_THUMB,
    KEY_PAD_RIGHT_THUMB,
    KEY_PAD_UP,
    KEY_PAD_RIGHT,
    KEY_PAD_DOWN,
    KEY_PAD_LEFT,
    KEY_LEFT_STICK_RIGHT,
    KEY_LEFT_STICK_LEFT,
    KEY_LEFT_STICK_DOWN,
    KEY_LEFT_STICK_UP,
    KEY_RIGHT_STICK_RIGHT,
    KEY_RIGHT_STICK_LEFT,
    KEY_RIGHT_STICK_DOWN,
    KEY_RIGHT_STICK_UP,
    KEY_LEFT_TRIGGER,
    KEY_RIGHT_TRIGGER,

    /* A gamepad has too few buttons, so its first six and its directions are others while Back is
     * held. */
    KEY_CHORD_A,
    KEY_CHORD_B,
    KEY_CHORD_X,
    KEY_CHORD_Y,
    KEY_CHORD_LEFT_BUMPER,
    KEY_CHORD_RIGHT_BUMPER,
    KEY_CHORD_UP,
    KEY_CHORD_RIGHT,
    KEY_CHORD_DOWN,
    KEY_CHORD_LEFT,

    KEY_FIRST_JOYSTICK, /* each has its axes, plus then minus, and then its buttons */
    KEY_COUNT = KEY_FIRST_JOYSTICK + JOYSTICK_COUNT * KEYS_PER_JOYSTICK,

    /* Added to a key. A shortcut's letter is the printed one, so Ctrl+Z undoes on any layout. */
    WITH_CONTROL = 1 << 12,
    KEY_NAME_SIZE = 32,
};

static inline bool key_is_mouse(int key)
{
    return key >= KEY_MOUSE_LEFT && key < KEY_PAD_A;
}

/* Of a gamepad or a joystick. */
static inline bool key_is_controller(int key)
{
    return key >= KEY_PAD_A && key < KEY_COUNT;
}

/* As in the settings file, the same on every keyboard: "W", "Ctrl+S", "Joy1 axis 2+", "None".
 * Empty for a number that is no key. */
void key_id(int key, char id[KEY_NAME_SIZE]);

/* The reverse, in any letter case, and with or without the spaces. */
bool key_from_id(const char *id, int *key);

/* As printed on this keyboard. GLFW must be initialised. */
void key_name(int key, char name[KEY_NAME_SIZE]);
