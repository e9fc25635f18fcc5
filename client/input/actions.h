/* Everything that a key or a mouse button can do, and the one table that binds them. */
#pragma once

#include <GLFW/glfw3.h>
#include <stdbool.h>

/* GLFW's keys are places on the keyboard, named as in the US layout, so W A S D make the same
 * cluster on any layout. The mouse's buttons follow them. */
enum {
    KEY_MOUSE_LEFT = GLFW_KEY_LAST + 1,
    KEY_MOUSE_RIGHT,
    KEY_MOUSE_MIDDLE,
    KEY_COUNT = KEY_MOUSE_LEFT + GLFW_MOUSE_BUTTON_LAST + 1,

    /* Added to a key. A shortcut's letter is the printed one, so Ctrl+Z undoes on any layout. */
    WITH_CONTROL = 1 << 12,
    KEY_NAME_SIZE = 32,
};

/* Opposites are neighbours, the positive one first. */
typedef enum {
    ACTION_HELP,
    ACTION_BACK,
    ACTION_FORCES,
    ACTION_TEST_FLIGHT,
    ACTION_FULL_SCREEN,
    ACTION_SLOT_1, /* a thruster group in flight, a place on the hotbar in the builder */
    ACTION_SLOT_10 = ACTION_SLOT_1 + 9,

    ACTION_CLICK,
    ACTION_CONFIRM,
    ACTION_NEXT,
    ACTION_PREVIOUS,
    ACTION_CARET_RIGHT,
    ACTION_CARET_LEFT,
    ACTION_ERASE,

    ACTION_MOVE_FORWARD,
    ACTION_MOVE_BACK,
    ACTION_MOVE_RIGHT,
    ACTION_MOVE_LEFT,
    ACTION_MOVE_UP,
    ACTION_MOVE_DOWN,
    ACTION_PITCH_UP,
    ACTION_PITCH_DOWN,
    ACTION_YAW_LEFT,
    ACTION_YAW_RIGHT,
    ACTION_ROLL_LEFT,
    ACTION_ROLL_RIGHT,
    ACTION_FIRE,
    ACTION_LOOK_AROUND,
    ACTION_ASSIST,
    ACTION_TARGET,
    ACTION_MATCH_SPEED,
    ACTION_SELF_DESTRUCT,
    ACTION_SCORES,
    ACTION_NETWORK,

    ACTION_USE_TOOL,
    ACTION_REMOVE,
    ACTION_PICK,
    ACTION_ORBIT,
    ACTION_PAN,
    ACTION_FRAME,
    ACTION_NEXT_ROTATION,
    ACTION_TURN_X,
    ACTION_TURN_Y,
    ACTION_TURN_Z,
    ACTION_REVERSE,
    ACTION_BUILD_TOOL,
    ACTION_PAINT_TOOL,
    ACTION_GROUP_TOOL,
    ACTION_MIRROR,
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_SAVE,
    ACTION_OPEN,
    ACTION_NEW,
    ACTION_RENAME,
    ACTION_COUNT
} Action;

typedef struct {
    int keys[2]; /* either will do; 0 for none */
} Binding;

extern const Binding DEFAULT_BINDINGS[ACTION_COUNT];

/* As printed on this keyboard: "W", "Ctrl+S", "Left mouse". GLFW must be initialised. */
void key_name(int key, char name[KEY_NAME_SIZE]);
