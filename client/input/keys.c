#include "client/input/keys.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

/* Those that no rule in key_id names. */
static const char *const IDS[KEY_FIRST_JOYSTICK] = {
    [NO_KEY] = "None",
    [GLFW_KEY_SPACE] = "Space",
    [GLFW_KEY_APOSTROPHE] = "Apostrophe",
    [GLFW_KEY_COMMA] = "Comma",
    [GLFW_KEY_MINUS] = "Minus",
    [GLFW_KEY_PERIOD] = "Period",
    [GLFW_KEY_SLASH] = "Slash",
    [GLFW_KEY_SEMICOLON] = "Semicolon",
    [GLFW_KEY_EQUAL] = "Equals",
    [GLFW_KEY_LEFT_BRACKET] = "Left bracket",
    [GLFW_KEY_BACKSLASH] = "Backslash",
    [GLFW_KEY_RIGHT_BRACKET] = "Right bracket",
    [GLFW_KEY_GRAVE_ACCENT] = "Grave",
    [GLFW_KEY_WORLD_1] = "World 1",
    [GLFW_KEY_WORLD_2] = "World 2",
    [GLFW_KEY_ESCAPE] = "Esc",
    [GLFW_KEY_ENTER] = "Enter",
    [GLFW_KEY_TAB] = "Tab",
    [GLFW_KEY_BACKSPACE] = "Backspace",
    [GLFW_KEY_INSERT] = "Insert",
    [GLFW_KEY_DELETE] = "Delete",
    [GLFW_KEY_RIGHT] = "Right",
    [GLFW_KEY_LEFT] = "Left",
    [GLFW_KEY_DOWN] = "Down",
    [GLFW_KEY_UP] = "Up",
    [GLFW_KEY_PAGE_UP] = "Page up",
    [GLFW_KEY_PAGE_DOWN] = "Page down",
    [GLFW_KEY_HOME] = "Home",
    [GLFW_KEY_END] = "End",
    [GLFW_KEY_CAPS_LOCK] = "Caps lock",
    [GLFW_KEY_SCROLL_LOCK] = "Scroll lock",
    [GLFW_KEY_NUM_LOCK] = "Num lock",
    [GLFW_KEY_PRINT_SCREEN] = "Print screen",
    [GLFW_KEY_PAUSE] = "Pause",
    [GLFW_KEY_KP_DECIMAL] = "Keypad point",
    [GLFW_KEY_KP_DIVIDE] = "Keypad divide",
    [GLFW_KEY_KP_MULTIPLY] = "Keypad multiply",
    [GLFW_KEY_KP_SUBTRACT] = "Keypad minus",
    [GLFW_KEY_KP_ADD] = "Keypad plus",
    [GLFW_KEY_KP_ENTER] = "Keypad enter",
    [GLFW_KEY_KP_EQUAL] = "Keypad equals",
    [GLFW_KEY_LEFT_SHIFT] = "Shift",
    [GLFW_KEY_LEFT_CONTROL] = "Ctrl",
    [GLFW_KEY_LEFT_ALT] = "Alt",
    [GLFW_KEY_LEFT_SUPER] = "Super",
    [GLFW_KEY_RIGHT_SHIFT] = "Right shift",
    [GLFW_KEY_RIGHT_CONTROL] = "Right ctrl",
    [GLFW_KEY_RIGHT_ALT] = "Right alt",
    [GLFW_KEY_RIGHT_SUPER] = "Right super",
    [GLFW_KEY_MENU] = "Menu",
    [KEY_MOUSE_LEFT] = "Left mouse",
    [KEY_MOUSE_RIGHT] = "Right mouse",
    [KEY_MOUSE_MIDDLE] = "Middle mouse",
    [KEY_PAD_A] = "Pad A",
    [KEY_PAD_B] = "Pad B",
    [KEY_PAD_X] = "Pad X",
    [KEY_PAD_Y] = "Pad Y",
    [KEY_PAD_LEFT_BUMPER] = "Left bumper",
    [KEY_PAD_RIGHT_BUMPER] = "Right bumper",
    [KEY_PAD_BACK] = "Pad back",
    [KEY_PAD_START] = "Pad start",
    [KEY_PAD_GUIDE] = "Pad guide",
    [KEY_PAD_LEFT_THUMB] = "Left stick press",
    [KEY_PAD_RIGHT_THUMB] = "Right stick press",
    [KEY_PAD_UP] = "Pad up",
    [KEY_PAD_RIGHT] = "Pad right",
    [KEY_PAD_DOWN] = "Pad down",
    [KEY_PAD_LEFT] = "Pad left",
    [KEY_LEFT_STICK_RIGHT] = "Left stick right",
    [KEY_LEFT_STICK_LEFT] = "Left stick left",
    [KEY_LEFT_STICK_DOWN] = "Left stick down",
    [KEY_LEFT_STICK_UP] = "Left stick up",
    [KEY_RIGHT_STICK_RIGHT] = "Right stick right",
    [KEY_RIGHT_STICK_LEFT] = "Right stick left",
    [KEY_RIGHT_STICK_DOWN] = "Right stick down",
    [KEY_RIGHT_STICK_UP] = "Right stick up",
    [KEY_LEFT_TRIGGER] = "Left trigger",
    [KEY_RIGHT_TRIGGER] = "Right trigger",
    [KEY_CHORD_A] = "Pad back+A",
    [KEY_CHORD_B] = "Pad back+B",
    [KEY_CHORD_X] = "Pad back+X",
    [KEY_CHORD_Y] = "Pad back+Y",
    [KEY_CHORD_LEFT_BUMPER] = "Pad back+LB",
    [KEY_CHORD_RIGHT_BUMPER] = "Pad back+RB",
    [KEY_CHORD_UP] = "Pad back+up",
    [KEY_CHORD_RIGHT] = "Pad back+right",
    [KEY_CHORD_DOWN] = "Pad back+down",
    [KEY_CHORD_LEFT] = "Pad back+left",
};

static bool is_letter(int key)
{
    return key >= GLFW_KEY_A && key <= GLFW_KEY_Z;
}

static void joystick_key_id(int index, char id[KEY_NAME_SIZE])
{
    const int joystick = index / KEYS_PER_JOYSTICK + 1;
    const int control = index % KEYS_PER_JOYSTICK;
    if (control < 2 * JOYSTICK_AXES) {
        snprintf(id, KEY_NAME_SIZE, "Joy%d axis %d%c", joystick, control / 2 + 1,
                 control % 2 == 0 ? '+' : '-');
    } else {
        snprintf(id, KEY_NAME_SIZE, "Joy%d button %d", joystick, control - 2 * JOYSTICK_AXES + 1);
    }
}

void key_id(int key, char id[KEY_NAME_SIZE])
{
    const char *prefix = key & WITH_CONTROL ? "Ctrl+" : "";
    key &= ~WITH_CONTROL;
    if (key >= KEY_FIRST_JOYSTICK) {
        joystick_key_id(key - KEY_FIRST_JOYSTICK, id);
    } else if (IDS[key] != NULL) {
        snprintf(id, KEY_NAME_SIZE, "%s%s", prefix, IDS[key]);
    } else if (is_letter(key) || (key >= GLFW_KEY_0 && key <= GLFW_KEY_9)) {
        snprintf(id, KEY_NAME_SIZE, "%s%c", prefix, key);
    } else if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F25) {
        snprintf(id, KEY_NAME_SIZE, "%sF%d", prefix, key - GLFW_KEY_F1 + 1);
    } else if (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_9) {
        snprintf(id, KEY_NAME_SIZE, "%sKeypad %d", prefix, key - GLFW_KEY_KP_0);
    } else if (key_is_mouse(key)) {
        snprintf(id, KEY_NAME_SIZE, "Mouse %d", key - KEY_MOUSE_LEFT + 1);
    } else {
        id[0] = '\0';
    }
}

static bool same_id(const char *a, const char *b)
{
    for (;; a++, b++) {
        a += strspn(a, " \t");
        b += strspn(b, " \t");
        if (*a == '\0' || tolower((unsigned char)*a) != tolower((unsigned char)*b)) {
            return *a == *b;
        }
    }
}

static bool has_id(int key, const char *id)
{
    char own[KEY_NAME_SIZE];
    key_id(key, own);
    return own[0] != '\0' && same_id(own, id);
}

bool key_from_id(const char *id, int *key)
{
    for (int plain = 0; plain < KEY_COUNT; plain++) {
        const bool on_keyboard = plain != NO_KEY && plain <= GLFW_KEY_LAST;
        *key = on_keyboard && has_id(plain | WITH_CONTROL, id) ? plain | WITH_CONTROL : plain;
        if (has_id(*key, id)) {
            return true;
        }
    }
    return false;
}

void key_name(int key, char name[KEY_NAME_SIZE])
{
    static const char *const ARROWS[] = {"→", "←", "↓", "↑"};
    const bool digit = key >= GLFW_KEY_0 && key <= GLFW_KEY_9; /* even where it needs Shift */
    const char *printed = key >= GLFW_KEY_RIGHT && key <= GLFW_KEY_UP ? ARROWS[key - GLFW_KEY_RIGHT]
                          : key > GLFW_KEY_SPACE && key <= GLFW_KEY_WORLD_2 && !digit
                              ? glfwGetKeyName(key, 0)
                              : NULL;
    if (printed != NULL) {
        snprintf(name, KEY_NAME_SIZE, "%c%s", toupper((unsigned char)printed[0]), printed + 1);
    } else {
        key_id(key, name);
    }
}
