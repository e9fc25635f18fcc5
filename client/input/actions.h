/* Everything that a key or a button can do, and what it is bound to until the player says. */
#pragma once

#include "client/input/keys.h"

/* In the groups of ACTION_GROUPS. Opposites are neighbours, the positive one first. */
typedef enum {
    ACTION_HELP,
    ACTION_MENU,
    ACTION_FORCES,
    ACTION_TEST_FLIGHT,
    ACTION_FULL_SCREEN,
    ACTION_PICTURE,
    ACTION_SHARE,  /* the ship's code in the builder, the pilots' ships in a match */
    ACTION_SLOT_1, /* a thruster group in flight, a place in the palette in the builder */
    ACTION_SLOT_10 = ACTION_SLOT_1 + 9,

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
    ACTION_FIRE, /* one for each fire group */
    ACTION_FIRE_SECOND,
    ACTION_BOOST,
    ACTION_LOOK_AROUND,
    ACTION_ASSIST,
    ACTION_TARGET,
    ACTION_AIM_AT,
    ACTION_ZOOM,
    ACTION_MATCH_SPEED,
    ACTION_HOLD_ORBIT,
    ACTION_LAND,
    ACTION_RAISE_ORBIT,
    ACTION_LOWER_ORBIT,
    ACTION_SELF_DESTRUCT,
    ACTION_CAMERA,
    ACTION_MAP,
    ACTION_SCORES,
    ACTION_READY,
    ACTION_CHAT,
    ACTION_NETWORK,
    ACTION_TEAM_CHAT,
    ACTION_PEOPLE,
    ACTION_VOTE_YES,
    ACTION_VOTE_NO,

    ACTION_NEXT_SHIP,
    ACTION_PREVIOUS_SHIP,
    ACTION_PAUSE,
    ACTION_FASTER,
    ACTION_SLOWER,
    ACTION_SKIP_ON,
    ACTION_SKIP_BACK,
    ACTION_NEXT_KILL,
    ACTION_PREVIOUS_KILL,
    ACTION_HIDE_DISPLAY,
    ACTION_MARK_START,
    ACTION_MARK_END,
    ACTION_SAVE_CUT,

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
    ACTION_REMOVE_TOOL,
    ACTION_REPLACE_TOOL,
    ACTION_SELECT_TOOL,
    ACTION_DRAG_SHAPE,
    ACTION_DESELECT,
    ACTION_SELECT_ALL,
    ACTION_CARRY,
    ACTION_FLIP,
    ACTION_CUT,
    ACTION_SLICE,
    ACTION_RAISE_SLICE,
    ACTION_LOWER_SLICE,
    ACTION_X_RAY,
    ACTION_SLOT_11, /* the palette goes on past the digits */
    ACTION_SLOT_12,
    ACTION_NEXT_VIEW,
    ACTION_MIRROR, /* one for each axis */
    ACTION_MIRROR_Y,
    ACTION_MIRROR_Z,
    ACTION_DUELS,
    ACTION_OPPONENT,
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_SAVE,
    ACTION_OPEN,
    ACTION_NEW,
    ACTION_RENAME,

    ACTION_CONFIRM,
    ACTION_BACK,
    ACTION_NEXT,
    ACTION_PREVIOUS,
    ACTION_MORE,
    ACTION_LESS,
    ACTION_ERASE,
    ACTION_OTHER, /* a dialog's third answer */
    ACTION_PREVIOUS_TAB,
    ACTION_NEXT_TAB,
    ACTION_CLICK,

    ACTION_COUNT
} Action;

enum {
    BINDING_KEYS = 4,
    ACTION_GROUP_COUNT = 5,
};

/* Any of them will do. By default the third is a gamepad's and the fourth a joystick's. */
typedef struct {
    int keys[BINDING_KEYS];
} Binding;

typedef struct {
    const char *id; /* in the settings file */
    const char *label;
    Binding standard;
} ActionFacts;

/* The actions that are in use together. Those of the first group always are. */
typedef struct {
    const char *name;
    Action first, end;
} ActionGroup;

extern const ActionFacts ACTIONS[ACTION_COUNT];
extern const ActionGroup ACTION_GROUPS[ACTION_GROUP_COUNT];

void bindings_reset(Binding bindings[ACTION_COUNT]);

/* For settings that were saved before an action had its present standard keys. Where the player has
 * not chosen for such an action, it gives up each of those keys that another is using. */
void bindings_give_way(Binding bindings[ACTION_COUNT], const bool chosen[ACTION_COUNT]);

/* Another action that the key would set off along with this one, or ACTION_COUNT. Those that share
 * it by default, as a click and a drag do, are no clash. */
Action bindings_clash(const Binding bindings[ACTION_COUNT], Action action, int key);
