#include "client/input/actions.h"

#include <ctype.h>
#include <stdio.h>

const Binding DEFAULT_BINDINGS[ACTION_COUNT] = {
    [ACTION_HELP] = {{GLFW_KEY_F1}},
    [ACTION_BACK] = {{GLFW_KEY_ESCAPE}},
    [ACTION_FORCES] = {{GLFW_KEY_V}},
    [ACTION_TEST_FLIGHT] = {{GLFW_KEY_F5}},
    [ACTION_FULL_SCREEN] = {{GLFW_KEY_F11}},
    [ACTION_SLOT_1] = {{GLFW_KEY_1}},
    [ACTION_SLOT_1 + 1] = {{GLFW_KEY_2}},
    [ACTION_SLOT_1 + 2] = {{GLFW_KEY_3}},
    [ACTION_SLOT_1 + 3] = {{GLFW_KEY_4}},
    [ACTION_SLOT_1 + 4] = {{GLFW_KEY_5}},
    [ACTION_SLOT_1 + 5] = {{GLFW_KEY_6}},
    [ACTION_SLOT_1 + 6] = {{GLFW_KEY_7}},
    [ACTION_SLOT_1 + 7] = {{GLFW_KEY_8}},
    [ACTION_SLOT_1 + 8] = {{GLFW_KEY_9}},
    [ACTION_SLOT_10] = {{GLFW_KEY_0}},

    [ACTION_CLICK] = {{KEY_MOUSE_LEFT}},
    [ACTION_CONFIRM] = {{GLFW_KEY_ENTER, GLFW_KEY_KP_ENTER}},
    [ACTION_NEXT] = {{GLFW_KEY_DOWN, GLFW_KEY_TAB}},
    [ACTION_PREVIOUS] = {{GLFW_KEY_UP}},
    [ACTION_CARET_RIGHT] = {{GLFW_KEY_RIGHT}},
    [ACTION_CARET_LEFT] = {{GLFW_KEY_LEFT}},
    [ACTION_ERASE] = {{GLFW_KEY_BACKSPACE}},

    [ACTION_MOVE_FORWARD] = {{GLFW_KEY_W}},
    [ACTION_MOVE_BACK] = {{GLFW_KEY_S}},
    [ACTION_MOVE_RIGHT] = {{GLFW_KEY_D}},
    [ACTION_MOVE_LEFT] = {{GLFW_KEY_A}},
    [ACTION_MOVE_UP] = {{GLFW_KEY_SPACE}},
    [ACTION_MOVE_DOWN] = {{GLFW_KEY_C}},
    [ACTION_PITCH_UP] = {{GLFW_KEY_UP}},
    [ACTION_PITCH_DOWN] = {{GLFW_KEY_DOWN}},
    [ACTION_YAW_LEFT] = {{GLFW_KEY_LEFT}},
    [ACTION_YAW_RIGHT] = {{GLFW_KEY_RIGHT}},
    [ACTION_ROLL_LEFT] = {{GLFW_KEY_Q}},
    [ACTION_ROLL_RIGHT] = {{GLFW_KEY_E}},
    [ACTION_FIRE] = {{KEY_MOUSE_LEFT, GLFW_KEY_F}},
    [ACTION_LOOK_AROUND] = {{KEY_MOUSE_RIGHT}},
    [ACTION_ASSIST] = {{GLFW_KEY_Z}},
    [ACTION_TARGET] = {{GLFW_KEY_T, KEY_MOUSE_MIDDLE}},
    [ACTION_MATCH_SPEED] = {{GLFW_KEY_X}},
    [ACTION_SELF_DESTRUCT] = {{GLFW_KEY_BACKSPACE}},
    [ACTION_SCORES] = {{GLFW_KEY_TAB}},
    [ACTION_NETWORK] = {{GLFW_KEY_F3}},

    [ACTION_USE_TOOL] = {{KEY_MOUSE_LEFT}},
    [ACTION_REMOVE] = {{KEY_MOUSE_RIGHT, GLFW_KEY_DELETE}},
    [ACTION_PICK] = {{KEY_MOUSE_MIDDLE, GLFW_KEY_Q}},
    [ACTION_ORBIT] = {{KEY_MOUSE_RIGHT}},
    [ACTION_PAN] = {{KEY_MOUSE_MIDDLE}},
    [ACTION_FRAME] = {{GLFW_KEY_F}},
    [ACTION_NEXT_ROTATION] = {{GLFW_KEY_R}},
    [ACTION_TURN_X] = {{GLFW_KEY_X}},
    [ACTION_TURN_Y] = {{GLFW_KEY_Y}},
    [ACTION_TURN_Z] = {{GLFW_KEY_Z}},
    [ACTION_REVERSE] = {{GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT}},
    [ACTION_BUILD_TOOL] = {{GLFW_KEY_B}},
    [ACTION_PAINT_TOOL] = {{GLFW_KEY_P}},
    [ACTION_GROUP_TOOL] = {{GLFW_KEY_G}},
    [ACTION_MIRROR] = {{GLFW_KEY_M}},
    [ACTION_UNDO] = {{GLFW_KEY_Z | WITH_CONTROL}},
    [ACTION_REDO] = {{GLFW_KEY_Y | WITH_CONTROL}},
    [ACTION_SAVE] = {{GLFW_KEY_S | WITH_CONTROL}},
    [ACTION_OPEN] = {{GLFW_KEY_O | WITH_CONTROL}},
    [ACTION_NEW] = {{GLFW_KEY_N | WITH_CONTROL}},
    [ACTION_RENAME] = {{GLFW_KEY_F2}},
};

/* Keys that print nothing, which GLFW does not name. */
static const char *const SILENT_KEYS[KEY_COUNT] = {
    [GLFW_KEY_SPACE] = "Space",
    [GLFW_KEY_ESCAPE] = "Esc",
    [GLFW_KEY_ENTER] = "Enter",
    [GLFW_KEY_TAB] = "Tab",
    [GLFW_KEY_BACKSPACE] = "Backspace",
    [GLFW_KEY_DELETE] = "Delete",
    [GLFW_KEY_LEFT_SHIFT] = "Shift",
    [GLFW_KEY_RIGHT_SHIFT] = "Right Shift",
    [GLFW_KEY_UP] = "↑",
    [GLFW_KEY_DOWN] = "↓",
    [GLFW_KEY_LEFT] = "←",
    [GLFW_KEY_RIGHT] = "→",
    [KEY_MOUSE_LEFT] = "Left mouse",
    [KEY_MOUSE_RIGHT] = "Right mouse",
    [KEY_MOUSE_MIDDLE] = "Middle mouse",
};

void key_name(int key, char name[KEY_NAME_SIZE])
{
    const char *prefix = key & WITH_CONTROL ? "Ctrl+" : "";
    key &= ~WITH_CONTROL;
    if (SILENT_KEYS[key] != NULL) {
        snprintf(name, KEY_NAME_SIZE, "%s%s", prefix, SILENT_KEYS[key]);
    } else if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F25) {
        snprintf(name, KEY_NAME_SIZE, "%sF%d", prefix, key - GLFW_KEY_F1 + 1);
    } else if ((key >= GLFW_KEY_0 && key <= GLFW_KEY_9) || (prefix[0] != '\0' && key <= GLFW_KEY_Z)) {
        snprintf(name, KEY_NAME_SIZE, "%s%c", prefix, key); /* even where the digit needs Shift */
    } else {
        const char *printed = glfwGetKeyName(key, 0);
        printed = printed != NULL ? printed : "?";
        snprintf(name, KEY_NAME_SIZE, "%s%c%s", prefix, toupper((unsigned char)printed[0]),
                 printed + 1);
    }
}
