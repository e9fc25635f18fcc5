#include "client/input/actions.h"

#include "shared/base/memory.h"

/* Of the first joystick, counted from 1. An axis's minus follows its plus. */
#define JOY_AXIS(number) (KEY_FIRST_JOYSTICK + 2 * ((number)-1))
#define JOY_BUTTON(number) (JOY_AXIS(JOYSTICK_AXES + 1) + (number)-1)

const ActionFacts ACTIONS[ACTION_COUNT] = {
    [ACTION_HELP] = {"help", "List the keys", {{GLFW_KEY_F1}}},
    [ACTION_MENU] = {"menu", "Menu", {{GLFW_KEY_ESCAPE, NO_KEY, KEY_PAD_START}}},
    [ACTION_FORCES] = {"forces", "Show forces", {{GLFW_KEY_V}}},
    [ACTION_TEST_FLIGHT] = {"test-flight", "Test flight, and back", {{GLFW_KEY_F5}}},
    [ACTION_FULL_SCREEN] = {"full-screen", "Full screen", {{GLFW_KEY_F11}}},
    [ACTION_PICTURE] = {"picture", "Save a picture", {{GLFW_KEY_F12}}},
    [ACTION_SHARE] = {"share", "Share a ship, or see others’", {{GLFW_KEY_F4}}},
    [ACTION_SLOT_1] = {"slot-1", "Thruster group or palette slot 1", {{GLFW_KEY_1}}},
    [ACTION_SLOT_1 + 1] = {"slot-2", "Thruster group or palette slot 2", {{GLFW_KEY_2}}},
    [ACTION_SLOT_1 + 2] = {"slot-3", "Thruster group or palette slot 3", {{GLFW_KEY_3}}},
    [ACTION_SLOT_1 + 3] = {"slot-4", "Thruster group or palette slot 4", {{GLFW_KEY_4}}},
    [ACTION_SLOT_1 + 4] = {"slot-5", "Thruster group or palette slot 5", {{GLFW_KEY_5}}},
    [ACTION_SLOT_1 + 5] = {"slot-6", "Thruster group or palette slot 6", {{GLFW_KEY_6}}},
    [ACTION_SLOT_1 + 6] = {"slot-7", "Thruster group or palette slot 7", {{GLFW_KEY_7}}},
    [ACTION_SLOT_1 + 7] = {"slot-8", "Thruster group or palette slot 8", {{GLFW_KEY_8}}},
    [ACTION_SLOT_1 + 8] = {"slot-9", "Thruster group or palette slot 9", {{GLFW_KEY_9}}},
    [ACTION_SLOT_10] = {"slot-10", "Palette slot 10", {{GLFW_KEY_0}}},

    [ACTION_MOVE_FORWARD] = {"forward", "Forward", {{GLFW_KEY_W, NO_KEY, KEY_LEFT_STICK_UP}}},
    [ACTION_MOVE_BACK] = {"back", "Back", {{GLFW_KEY_S, NO_KEY, KEY_LEFT_STICK_DOWN}}},
    [ACTION_MOVE_RIGHT] = {"right", "Right", {{GLFW_KEY_D, NO_KEY, KEY_LEFT_STICK_RIGHT}}},
    [ACTION_MOVE_LEFT] = {"left", "Left", {{GLFW_KEY_A, NO_KEY, KEY_LEFT_STICK_LEFT}}},
    [ACTION_MOVE_UP] = {"up", "Up", {{GLFW_KEY_SPACE, NO_KEY, KEY_PAD_A}}},
    [ACTION_MOVE_DOWN] = {"down", "Down", {{GLFW_KEY_C, NO_KEY, KEY_PAD_B}}},
    [ACTION_PITCH_UP] = {"pitch-up",
                         "Pitch up",
                         {{GLFW_KEY_UP, NO_KEY, KEY_RIGHT_STICK_UP, JOY_AXIS(2)}}},
    [ACTION_PITCH_DOWN] = {"pitch-down",
                           "Pitch down",
                           {{GLFW_KEY_DOWN, NO_KEY, KEY_RIGHT_STICK_DOWN, JOY_AXIS(2) + 1}}},
    [ACTION_YAW_LEFT] = {"yaw-left",
                         "Yaw left",
                         {{GLFW_KEY_LEFT, NO_KEY, KEY_RIGHT_STICK_LEFT, JOY_AXIS(1) + 1}}},
    [ACTION_YAW_RIGHT] = {"yaw-right",
                          "Yaw right",
                          {{GLFW_KEY_RIGHT, NO_KEY, KEY_RIGHT_STICK_RIGHT, JOY_AXIS(1)}}},
    [ACTION_ROLL_LEFT] = {"roll-left", "Roll left", {{GLFW_KEY_Q, NO_KEY, KEY_PAD_LEFT_BUMPER}}},
    [ACTION_ROLL_RIGHT] = {"roll-right",
                           "Roll right",
                           {{GLFW_KEY_E, NO_KEY, KEY_PAD_RIGHT_BUMPER}}},
    [ACTION_FIRE] = {"fire",
                     "Fire the first group",
                     {{KEY_MOUSE_LEFT, GLFW_KEY_F, KEY_RIGHT_TRIGGER, JOY_BUTTON(1)}}},
    [ACTION_FIRE_SECOND] = {"fire-second",
                            "Fire the second group",
                            {{KEY_MOUSE_RIGHT, GLFW_KEY_G, KEY_LEFT_TRIGGER, JOY_BUTTON(3)}}},
    [ACTION_BOOST] = {"boost",
                      "Hold to boost",
                      {{GLFW_KEY_LEFT_SHIFT, NO_KEY, KEY_PAD_LEFT_THUMB, JOY_BUTTON(4)}}},
    [ACTION_LOOK_AROUND] = {"look-around",
                            "Hold to look round",
                            {{GLFW_KEY_LEFT_ALT, NO_KEY, KEY_PAD_LEFT}}},
    [ACTION_ASSIST] = {"assist", "Flight assist", {{GLFW_KEY_Z, NO_KEY, KEY_PAD_RIGHT}}},
    [ACTION_TARGET] = {"target",
                       "Next target",
                       {{GLFW_KEY_T, KEY_MOUSE_MIDDLE, KEY_PAD_X, JOY_BUTTON(2)}}},
    [ACTION_AIM_AT] = {"aim-at",
                       "Aim at guns, engines or core",
                       {{GLFW_KEY_Y, NO_KEY, KEY_CHORD_X}}},
    [ACTION_ZOOM] = {"zoom", "Zoom", {{GLFW_KEY_N, KEY_MOUSE_MIDDLE + 1, KEY_CHORD_Y}}},
    [ACTION_MATCH_SPEED] = {"match-speed",
                            "Match the target’s speed",
                            {{GLFW_KEY_X, NO_KEY, KEY_PAD_Y}}},
    [ACTION_HOLD_ORBIT] = {"hold-orbit",
                           "Orbit, or take off",
                           {{GLFW_KEY_O, NO_KEY, KEY_CHORD_A, JOY_BUTTON(5)}}},
    [ACTION_LAND] = {"land", "Land", {{GLFW_KEY_L, NO_KEY, KEY_CHORD_B, JOY_BUTTON(6)}}},
    [ACTION_RAISE_ORBIT] = {"raise-orbit",
                            "Raise the orbit",
                            {{GLFW_KEY_RIGHT_BRACKET, NO_KEY, KEY_CHORD_RIGHT_BUMPER}}},
    [ACTION_LOWER_ORBIT] = {"lower-orbit",
                            "Lower the orbit",
                            {{GLFW_KEY_LEFT_BRACKET, NO_KEY, KEY_CHORD_LEFT_BUMPER}}},
    [ACTION_SELF_DESTRUCT] = {"self-destruct",
                              "Eject, or hold to self-destruct",
                              {{GLFW_KEY_BACKSPACE, NO_KEY, KEY_PAD_DOWN}}},
    [ACTION_CAMERA] = {"camera", "Change camera", {{GLFW_KEY_R, NO_KEY, KEY_PAD_RIGHT_THUMB}}},
    [ACTION_MAP] = {"map", "Map", {{GLFW_KEY_M, NO_KEY, KEY_PAD_UP}}},
    [ACTION_SCORES] = {"scores", "Hold for the scores", {{GLFW_KEY_TAB, NO_KEY, KEY_PAD_BACK}}},
    [ACTION_READY] = {"ready", "Ready for the round, or not", {{GLFW_KEY_F2}}},
    [ACTION_CHAT] = {"chat", "Chat", {{GLFW_KEY_ENTER}}},
    [ACTION_NETWORK] = {"network-graph", "Network graph", {{GLFW_KEY_F3}}},
    [ACTION_TEAM_CHAT] = {"team-chat", "Chat to the team", {{GLFW_KEY_U}}},
    [ACTION_PEOPLE] = {"people", "People and votes", {{GLFW_KEY_F6, NO_KEY, KEY_CHORD_RIGHT}}},
    [ACTION_VOTE_YES] = {"vote-yes", "Vote yes", {{GLFW_KEY_F7, NO_KEY, KEY_CHORD_UP}}},
    [ACTION_VOTE_NO] = {"vote-no", "Vote no", {{GLFW_KEY_F8, NO_KEY, KEY_CHORD_DOWN}}},

    [ACTION_NEXT_SHIP] = {"next-ship",
                          "Follow the next ship",
                          {{KEY_MOUSE_LEFT, GLFW_KEY_T, KEY_PAD_X}}},
    [ACTION_PREVIOUS_SHIP] = {"previous-ship",
                              "Follow the ship before",
                              {{KEY_MOUSE_RIGHT, GLFW_KEY_G, KEY_PAD_Y}}},
    [ACTION_PAUSE] = {"pause", "Pause a replay", {{GLFW_KEY_P, NO_KEY, KEY_RIGHT_TRIGGER}}},
    [ACTION_FASTER] = {"faster", "Faster", {{GLFW_KEY_UP, NO_KEY, KEY_CHORD_Y}}},
    [ACTION_SLOWER] = {"slower", "Slower", {{GLFW_KEY_DOWN, NO_KEY, KEY_CHORD_X}}},
    [ACTION_SKIP_ON] = {"skip-on", "Skip on", {{GLFW_KEY_RIGHT, NO_KEY, KEY_PAD_RIGHT}}},
    [ACTION_SKIP_BACK] = {"skip-back", "Skip back", {{GLFW_KEY_LEFT, NO_KEY, KEY_PAD_LEFT}}},
    [ACTION_NEXT_KILL] = {"next-kill",
                          "Go to the next kill",
                          {{GLFW_KEY_PERIOD, NO_KEY, KEY_LEFT_TRIGGER}}},
    [ACTION_PREVIOUS_KILL] = {"previous-kill", "Go to the kill before", {{GLFW_KEY_COMMA}}},
    [ACTION_HIDE_DISPLAY] = {"hide-display",
                             "Hide the display",
                             {{GLFW_KEY_H, NO_KEY, KEY_PAD_DOWN}}},
    [ACTION_MARK_START] = {"mark-start",
                           "Mark the start of a cut",
                           {{GLFW_KEY_LEFT_BRACKET, NO_KEY, KEY_CHORD_LEFT_BUMPER}}},
    [ACTION_MARK_END] = {"mark-end",
                         "Mark its end",
                         {{GLFW_KEY_RIGHT_BRACKET, NO_KEY, KEY_CHORD_RIGHT_BUMPER}}},
    [ACTION_SAVE_CUT] = {"save-cut", "Save the cut", {{GLFW_KEY_K, NO_KEY, KEY_CHORD_A}}},

    [ACTION_USE_TOOL] = {"use-tool", "Use the tool", {{KEY_MOUSE_LEFT}}},
    [ACTION_REMOVE] = {"remove", "Remove", {{KEY_MOUSE_RIGHT, GLFW_KEY_DELETE}}},
    [ACTION_PICK] = {"pick", "Pick", {{KEY_MOUSE_MIDDLE, GLFW_KEY_Q}}},
    [ACTION_ORBIT] = {"orbit", "Drag to orbit", {{KEY_MOUSE_RIGHT}}},
    [ACTION_PAN] = {"pan", "Drag to pan", {{KEY_MOUSE_MIDDLE}}},
    [ACTION_FRAME] = {"frame", "See the whole ship", {{GLFW_KEY_F}}},
    [ACTION_NEXT_ROTATION] = {"rotate", "Next rotation", {{GLFW_KEY_R}}},
    [ACTION_TURN_X] = {"turn-x", "Turn about X", {{GLFW_KEY_X}}},
    [ACTION_TURN_Y] = {"turn-y", "Turn about Y", {{GLFW_KEY_Y}}},
    [ACTION_TURN_Z] = {"turn-z", "Turn about Z", {{GLFW_KEY_Z}}},
    [ACTION_REVERSE] = {"reverse",
                        "Hold to turn back, or to select more",
                        {{GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT}}},
    [ACTION_BUILD_TOOL] = {"build-tool", "Build tool", {{GLFW_KEY_B}}},
    [ACTION_PAINT_TOOL] = {"paint-tool", "Paint tool", {{GLFW_KEY_P}}},
    [ACTION_GROUP_TOOL] = {"group-tool", "Group tool", {{GLFW_KEY_G}}},
    [ACTION_REMOVE_TOOL] = {"remove-tool", "Remove tool", {{GLFW_KEY_E}}},
    [ACTION_REPLACE_TOOL] = {"replace-tool", "Replace tool", {{GLFW_KEY_T}}},
    [ACTION_SELECT_TOOL] = {"select-tool", "Select tool", {{GLFW_KEY_S}}},
    [ACTION_DRAG_SHAPE] = {"drag-shape", "Drag a line, a wall or a box", {{GLFW_KEY_TAB}}},
    [ACTION_DESELECT] = {"deselect",
                         "Hold to take from the selection",
                         {{GLFW_KEY_LEFT_CONTROL, GLFW_KEY_RIGHT_CONTROL}}},
    [ACTION_SELECT_ALL] = {"select-all", "Select all", {{GLFW_KEY_A | WITH_CONTROL}}},
    [ACTION_CARRY] = {"move-selection", "Move the selection", {{GLFW_KEY_W}}},
    [ACTION_FLIP] = {"flip", "Flip the selection", {{GLFW_KEY_H}}},
    [ACTION_CUT] = {"cut", "Cut the selection", {{GLFW_KEY_X | WITH_CONTROL}}},
    [ACTION_SLICE] = {"slice", "Slice", {{GLFW_KEY_C}}},
    [ACTION_RAISE_SLICE] = {"raise-slice", "Slice off less", {{GLFW_KEY_RIGHT_BRACKET}}},
    [ACTION_LOWER_SLICE] = {"lower-slice", "Slice off more", {{GLFW_KEY_LEFT_BRACKET}}},
    [ACTION_X_RAY] = {"x-ray", "X-ray", {{GLFW_KEY_I}}},
    [ACTION_SLOT_11] = {"slot-11", "Palette slot 11", {{GLFW_KEY_MINUS}}},
    [ACTION_SLOT_12] = {"slot-12", "Palette slot 12", {{GLFW_KEY_EQUAL}}},
    [ACTION_NEXT_VIEW] = {"next-view", "Next view", {{GLFW_KEY_A}}},
    [ACTION_MIRROR] = {"mirror", "Mirror left and right", {{GLFW_KEY_M}}},
    [ACTION_MIRROR_Y] = {"mirror-y", "Mirror top and bottom", {{GLFW_KEY_COMMA}}},
    [ACTION_MIRROR_Z] = {"mirror-z", "Mirror front and back", {{GLFW_KEY_PERIOD}}},
    [ACTION_DUELS] = {"duels", "Run duels", {{GLFW_KEY_F6}}},
    [ACTION_OPPONENT] = {"opponent", "Opponent and targets", {{GLFW_KEY_F7}}},
    [ACTION_UNDO] = {"undo", "Undo", {{GLFW_KEY_Z | WITH_CONTROL}}},
    [ACTION_REDO] = {"redo", "Redo", {{GLFW_KEY_Y | WITH_CONTROL}}},
    [ACTION_SAVE] = {"save", "Save", {{GLFW_KEY_S | WITH_CONTROL}}},
    [ACTION_OPEN] = {"open", "Open", {{GLFW_KEY_O | WITH_CONTROL}}},
    [ACTION_NEW] = {"new", "New", {{GLFW_KEY_N | WITH_CONTROL}}},
    [ACTION_RENAME] = {"rename", "Rename", {{GLFW_KEY_F2}}},

    [ACTION_CONFIRM] = {"confirm", "Confirm", {{GLFW_KEY_ENTER, GLFW_KEY_KP_ENTER, KEY_PAD_A}}},
    [ACTION_BACK] = {"cancel", "Cancel", {{GLFW_KEY_ESCAPE, NO_KEY, KEY_PAD_B}}},
    [ACTION_NEXT] = {"next",
                     "Next",
                     {{GLFW_KEY_DOWN, GLFW_KEY_TAB, KEY_PAD_DOWN, KEY_LEFT_STICK_DOWN}}},
    [ACTION_PREVIOUS] = {"previous",
                         "Previous",
                         {{GLFW_KEY_UP, NO_KEY, KEY_PAD_UP, KEY_LEFT_STICK_UP}}},
    [ACTION_MORE] = {"more",
                     "Right, or more",
                     {{GLFW_KEY_RIGHT, NO_KEY, KEY_PAD_RIGHT, KEY_LEFT_STICK_RIGHT}}},
    [ACTION_LESS] = {"less",
                     "Left, or less",
                     {{GLFW_KEY_LEFT, NO_KEY, KEY_PAD_LEFT, KEY_LEFT_STICK_LEFT}}},
    [ACTION_ERASE] = {"erase", "Erase", {{GLFW_KEY_BACKSPACE, GLFW_KEY_DELETE, KEY_PAD_Y}}},
    [ACTION_OTHER] = {"other", "A dialog’s other answer", {{NO_KEY, NO_KEY, KEY_PAD_X}}},
    [ACTION_PREVIOUS_TAB] = {"previous-tab",
                             "The page or button before",
                             {{NO_KEY, NO_KEY, KEY_PAD_LEFT_BUMPER}}},
    [ACTION_NEXT_TAB] = {"next-tab",
                         "The next page or button",
                         {{NO_KEY, NO_KEY, KEY_PAD_RIGHT_BUMPER}}},
    [ACTION_CLICK] = {"click", "Click", {{KEY_MOUSE_LEFT}}},
};

const ActionGroup ACTION_GROUPS[ACTION_GROUP_COUNT] = {
    {"General", ACTION_HELP, ACTION_MOVE_FORWARD},
    {"Flight", ACTION_MOVE_FORWARD, ACTION_NEXT_SHIP},
    {"Watching", ACTION_NEXT_SHIP, ACTION_USE_TOOL},
    {"Builder", ACTION_USE_TOOL, ACTION_CONFIRM},
    {"Menu", ACTION_CONFIRM, ACTION_COUNT},
};

/* Those whose standard keys are newer than version 0.1, and what each takes, column by column, in
 * place of one that it gives up. */
static const struct {
    Action action;
    Binding spare;
} LATECOMERS[] = {
    {ACTION_SHARE, {{NO_KEY}}},
    {ACTION_PICTURE, {{GLFW_KEY_PRINT_SCREEN}}},
    {ACTION_MARK_START, {{NO_KEY}}},
    {ACTION_MARK_END, {{NO_KEY}}},
    {ACTION_SAVE_CUT, {{NO_KEY}}},
    {ACTION_OTHER, {{NO_KEY}}},
    {ACTION_PREVIOUS_TAB, {{NO_KEY}}},
    {ACTION_NEXT_TAB, {{NO_KEY}}},
    {ACTION_LOOK_AROUND, {{NO_KEY}}},
    {ACTION_ASSIST, {{NO_KEY}}},
    {ACTION_FIRE_SECOND, {{NO_KEY, GLFW_KEY_H, KEY_PAD_LEFT}}},
    {ACTION_BOOST, {{GLFW_KEY_B, NO_KEY, KEY_PAD_RIGHT}}},
    {ACTION_HOLD_ORBIT, {{GLFW_KEY_I}}},
    {ACTION_LAND, {{GLFW_KEY_K}}},
    {ACTION_RAISE_ORBIT, {{GLFW_KEY_PAGE_UP}}},
    {ACTION_LOWER_ORBIT, {{GLFW_KEY_PAGE_DOWN}}},
    {ACTION_AIM_AT, {{GLFW_KEY_U}}},
    {ACTION_ZOOM, {{GLFW_KEY_J}}},
    {ACTION_READY, {{NO_KEY}}},
    {ACTION_DUELS, {{NO_KEY}}},
    {ACTION_OPPONENT, {{NO_KEY}}},
    {ACTION_SLOT_11, {{NO_KEY}}},
    {ACTION_SLOT_12, {{NO_KEY}}},
    {ACTION_NEXT_VIEW, {{NO_KEY}}},
    {ACTION_REMOVE_TOOL, {{NO_KEY}}},
    {ACTION_REPLACE_TOOL, {{NO_KEY}}},
    {ACTION_SELECT_TOOL, {{NO_KEY}}},
    {ACTION_DRAG_SHAPE, {{NO_KEY}}},
    {ACTION_DESELECT, {{NO_KEY}}},
    {ACTION_SELECT_ALL, {{NO_KEY}}},
    {ACTION_CARRY, {{NO_KEY}}},
    {ACTION_FLIP, {{NO_KEY}}},
    {ACTION_CUT, {{NO_KEY}}},
    {ACTION_SLICE, {{NO_KEY}}},
    {ACTION_RAISE_SLICE, {{NO_KEY}}},
    {ACTION_LOWER_SLICE, {{NO_KEY}}},
    {ACTION_X_RAY, {{NO_KEY}}},
    {ACTION_MIRROR_Y, {{NO_KEY}}},
    {ACTION_MIRROR_Z, {{NO_KEY}}},
    {ACTION_TEAM_CHAT, {{GLFW_KEY_BACKSLASH}}},
    {ACTION_PEOPLE, {{NO_KEY}}},
    {ACTION_VOTE_YES, {{NO_KEY}}},
    {ACTION_VOTE_NO, {{NO_KEY}}},
};

void bindings_reset(Binding bindings[ACTION_COUNT])
{
    for (Action action = 0; action < ACTION_COUNT; action++) {
        bindings[action] = ACTIONS[action].standard;
    }
}

static bool binding_has(const Binding *binding, int key)
{
    bool found = false;
    for (int i = 0; i < BINDING_KEYS; i++) {
        found |= binding->keys[i] == key;
    }
    return found;
}

static int group_of(Action action)
{
    int group = 0;
    while (action >= ACTION_GROUPS[group].end) {
        group++;
    }
    return group;
}

Action bindings_clash(const Binding bindings[ACTION_COUNT], Action action, int key)
{
    const int group = group_of(action);
    for (Action other = 0; other < ACTION_COUNT && key != NO_KEY; other++) {
        const bool together = group == 0 || group_of(other) == 0 || group_of(other) == group;
        const bool by_default = binding_has(&ACTIONS[action].standard, key) &&
                                binding_has(&ACTIONS[other].standard, key);
        if (other != action && together && !by_default && binding_has(&bindings[other], key)) {
            return other;
        }
    }
    return ACTION_COUNT;
}

/* Whether nothing has the key, but for an action further down the list, which will give it up. */
static bool is_spare(const Binding bindings[ACTION_COUNT], const bool chosen[ACTION_COUNT],
                     size_t latecomer, int key)
{
    const Action holder = bindings_clash(bindings, LATECOMERS[latecomer].action, key);
    bool gives_way = false;
    for (size_t i = latecomer + 1; i < COUNT_OF(LATECOMERS); i++) {
        gives_way |= LATECOMERS[i].action == holder && !chosen[holder];
    }
    return holder == ACTION_COUNT || gives_way;
}

void bindings_give_way(Binding bindings[ACTION_COUNT], const bool chosen[ACTION_COUNT])
{
    for (size_t i = 0; i < COUNT_OF(LATECOMERS); i++) {
        const Action action = LATECOMERS[i].action;
        for (int column = 0; column < BINDING_KEYS && !chosen[action]; column++) {
            int *key = &bindings[action].keys[column];
            const int spare = LATECOMERS[i].spare.keys[column];
            if (bindings_clash(bindings, action, *key) != ACTION_COUNT) {
                *key = is_spare(bindings, chosen, i, spare) ? spare : NO_KEY;
            }
        }
    }
}
