/* The keyboard, the mouse and the controllers as of one frame. The window queues events; the
 * screens ask about actions. */
#pragma once

#include "client/input/actions.h"
#include "client/view/screen.h"
#include "shared/base/memory.h"

enum {
    CLIPBOARD_SIZE = 32768 /* the longest ship code, with room for line breaks */
};

typedef enum {
    INPUT_PRESS,
    INPUT_REPEAT,
    INPUT_RELEASE,
    INPUT_CHARACTER,
    INPUT_PASTE, /* its characters follow */
    INPUT_DROP,
    INPUT_POINTER,
    INPUT_POINTER_JUMP, /* the pointer's frame of reference changed: it was captured, for one */
    INPUT_WHEEL,
    INPUT_FOCUS_LOST,
} InputEventType;

typedef struct {
    InputEventType type;
    int key;
    int shortcut;       /* while Ctrl is down: the key, or the letter that is printed on it */
    uint32_t character; /* a code point */
    Vec2 place;         /* screen units; for the wheel, y is notches away from the user */
} InputEvent;

/* How the player wants the devices read. */
typedef struct {
    Binding bindings[ACTION_COUNT];
    uint32_t mouse_percent;            /* of the standard rate of turn */
    uint32_t dead_zone_percent;        /* of a stick's travel */
    bool inverts_mouse, inverts_stick; /* in pitch */
} Controls;

typedef struct {
    Controls controls;
    LIST_OF(InputEvent) queue;
    float travel[KEY_COUNT]; /* of each controller's key, from 0 to 1, as last read */
    bool latched[KEY_COUNT]; /* whether that counted as down */
    bool on_controller;      /* it was used more recently than the keyboard */
    bool chording;           /* Back has been held since it made a chord */
    int repeating_key;       /* the controller's that was pressed last */
    double repeat_in_s;

    bool held[KEY_COUNT];
    uint8_t edges[KEY_COUNT];  /* what happened to each key in this frame */
    double dragged[KEY_COUNT]; /* screen units that the pointer has gone since each was pressed */
    Vec2 place;                /* of the pointer, at the interface's standard size */
    Vec2 pointer;              /* the same, at the size that is being drawn */
    Vec2 motion;
    double wheel;
    LIST_OF(uint32_t) typed;
    bool pasted;                    /* that is where the typing came from */
    char clipboard[CLIPBOARD_SIZE]; /* every line of the last paste */
    bool dropped;                   /* files were, on the window */
    int dropped_count;              /* of the last drop */
    char dropped_path[4096];        /* the first of them */
    bool focus_lost;
    int fresh_key; /* one that went down in this frame, for rebinding; or NO_KEY */
} Input;

Controls controls_standard(void);

void input_init(Input *input);
void input_free(Input *input);

void input_queue(Input *input, InputEvent event);

/* As if the first line of the text that is not blank had been typed, without the blanks that a
 * selection catches at its ends. The text may be NULL. */
void input_paste(Input *input, const char *text);

void input_drop(Input *input, const char *first_path, int count);

/* Takes how far down each controller's key is, indexed by key, and queues the presses that this
 * makes. When the devices have changed there are none: what is down then may be a switch or a
 * throttle that rests there. */
void input_read_controllers(Input *input, const float readings[KEY_COUNT], bool devices_changed);

/* Once a frame: makes a controller's held key repeat, as the system does a keyboard's. */
void input_repeat_controllers(Input *input, double frame_s);

/* Takes the next frame's events from the queue. One at a time, a frame gets a single press or
 * release and nothing later, so that however slow the frames are, each click is seen in order and
 * where it was made. In flight, where delay matters more, a frame gets them all.
 *
 * A frame with a jump has no motion. What came before the jump was meant for the menu, and the
 * system may deliver more of that just after it. */
void input_begin_frame(Input *input, bool one_at_a_time);

/* A tap that came and went within the frame counts as held. */
bool input_held(const Input *input, Action action);
bool input_pressed(const Input *input, Action action);

/* Pressed, or repeating. */
bool input_typed(const Input *input, Action action);

/* Whether the key was pressed with Ctrl, for the few that cannot be rebound. */
bool input_shortcut(const Input *input, int key);

/* These two let one mouse button do two jobs. A key is tapped as soon as it is pressed. */
bool input_tapped(const Input *input, Action action);
bool input_dragging(const Input *input, Action action);

/* From 1 while the action is held to -1 while the next one is. A stick gives what lies between. */
double input_axis(const Input *input, Action positive);

/* The same from the controllers alone. */
double input_stick(const Input *input, Action positive);

/* The one to name in a hint: on the device in use, if the action has one there. */
int input_hinted_key(const Input *input, Action action);
