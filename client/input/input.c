#include "client/input/input.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/utf8.h"

#define DRAG_THRESHOLD 5.0 /* screen units */

/* Shares of its travel at which a stick or a trigger counts as a key. They differ, so that noise
 * makes no presses. */
#define PRESSING_TRAVEL 0.55F
#define RELEASING_TRAVEL 0.4F

#define FIRST_REPEAT_S 0.4
#define NEXT_REPEAT_S 0.09

enum {
    LONGEST_PASTE = 512 /* bytes */
};

enum {
    EDGE_PRESSED = 1,
    EDGE_REPEATED = 2,
    EDGE_RELEASED = 4,
    EDGE_WITH_CONTROL = 8,
};

Controls controls_standard(void)
{
    Controls controls = {.mouse_percent = 100, .dead_zone_percent = 15};
    bindings_reset(controls.bindings);
    return controls;
}

void input_init(Input *input)
{
    *input = (Input){.controls = controls_standard()};
}

void input_free(Input *input)
{
    free(input->queue.items);
    free(input->typed.items);
}

void input_queue(Input *input, InputEvent event)
{
    LIST_APPEND(input->queue, event);
}

void input_paste(Input *input, const char *text)
{
    char line[LONGEST_PASTE + 1];
    snprintf(line, sizeof line, "%s", text != NULL ? text : "");
    snprintf(input->clipboard, CLIPBOARD_SIZE, "%s", text != NULL ? text : "");
    input_queue(input, (InputEvent){.type = INPUT_PASTE});
    utf8_trim(line);
    line[strcspn(line, "\r\n")] = '\0';
    utf8_trim(line);
    const size_t length = strlen(line);
    uint32_t character = 0;
    for (size_t at = 0, bytes = 1; at < length && bytes > 0; at += bytes) {
        bytes = utf8_decode(line + at, length - at, &character);
        if (bytes > 0) {
            input_queue(input, (InputEvent){INPUT_CHARACTER,
                                            .character = character < ' ' ? ' ' : character});
        }
    }
}

void input_drop(Input *input, const char *first_path, int count)
{
    snprintf(input->dropped_path, sizeof input->dropped_path, "%s", first_path);
    input->dropped_count = count;
    input_queue(input, (InputEvent){.type = INPUT_DROP});
}

/* A button stays what it was when it went down. Back starts no chords for a player who has given it
 * a job in flight, and once it has started one it counts as let go. */
static void form_chords(Input *input, float travel[KEY_COUNT])
{
    const bool shifted =
        travel[KEY_PAD_BACK] > PRESSING_TRAVEL &&
        bindings_clash(input->controls.bindings, ACTION_SCORES, KEY_PAD_BACK) == ACTION_COUNT;
    input->chording &= shifted;
    for (int chord = KEY_CHORD_A; chord <= KEY_CHORD_LEFT; chord++) {
        const int button = chord < KEY_CHORD_UP ? KEY_PAD_A + chord - KEY_CHORD_A
                                                : KEY_PAD_UP + chord - KEY_CHORD_UP;
        if (input->latched[chord] || (shifted && !input->latched[button])) {
            travel[chord] = travel[button];
            travel[button] = 0;
            input->chording |= shifted && travel[chord] > PRESSING_TRAVEL;
        }
    }
    travel[KEY_PAD_BACK] = input->chording ? 0 : travel[KEY_PAD_BACK];
}

void input_read_controllers(Input *input, const float readings[KEY_COUNT], bool devices_changed)
{
    float travel[KEY_COUNT];
    memcpy(travel, readings, sizeof travel);
    form_chords(input, travel);
    for (int key = KEY_PAD_A; key < KEY_COUNT; key++) {
        const bool was_down = input->latched[key];
        const bool down = travel[key] > (was_down ? RELEASING_TRAVEL : PRESSING_TRAVEL);
        if (down != was_down && !(down && devices_changed)) {
            input_queue(input, (InputEvent){down ? INPUT_PRESS : INPUT_RELEASE, .key = key});
        }
        input->latched[key] = down;
        input->travel[key] = travel[key];
    }
}

void input_repeat_controllers(Input *input, double frame_s)
{
    if (key_is_controller(input->fresh_key)) {
        input->repeating_key = input->fresh_key;
        input->repeat_in_s = FIRST_REPEAT_S;
    } else if (input->held[input->repeating_key] && input->latched[input->repeating_key]) {
        input->repeat_in_s -= frame_s;
        if (input->repeat_in_s <= 0) {
            input->repeat_in_s = NEXT_REPEAT_S;
            input->edges[input->repeating_key] |= EDGE_REPEATED;
        }
    }
}

static void move_pointer(Input *input, Vec2 place)
{
    const Vec2 step = vec2_sub(place, input->place);
    input->motion = vec2_add_scaled(input->motion, step, 1);
    input->place = place;
    for (int button = KEY_MOUSE_LEFT; key_is_mouse(button); button++) {
        input->dragged[button] += vec2_length(step);
    }
}

static void apply(Input *input, const InputEvent *event)
{
    const int key = event->key;
    const uint8_t control = event->shortcut != 0 ? EDGE_WITH_CONTROL : 0;
    uint8_t *edges = &input->edges[control ? event->shortcut : key];
    switch (event->type) {
    case INPUT_PRESS:
        input->held[key] = true;
        input->dragged[key] = 0;
        input->fresh_key = control ? event->shortcut | WITH_CONTROL : key;
        input->on_controller = key_is_controller(key);
        *edges |= EDGE_PRESSED | control;
        break;
    case INPUT_REPEAT:
        *edges |= EDGE_REPEATED | control;
        break;
    case INPUT_RELEASE:
        *edges |= input->held[key] ? EDGE_RELEASED : 0;
        input->held[key] = false;
        break;
    case INPUT_CHARACTER:
        LIST_APPEND(input->typed, event->character);
        break;
    case INPUT_PASTE:
        input->pasted = true;
        break;
    case INPUT_DROP:
        input->dropped = true;
        break;
    case INPUT_POINTER:
        move_pointer(input, event->place);
        break;
    case INPUT_POINTER_JUMP:
        input->place = event->place;
        break;
    case INPUT_WHEEL:
        input->wheel += event->place.y;
        break;
    case INPUT_FOCUS_LOST:
        memset(input->held, 0, sizeof input->held);
        input->focus_lost = true;
        break;
    }
}

/* Typing ends one too, or a key that moves the focus would take the last letter along. */
static bool ends_frame(const InputEvent *event, const InputEvent *end)
{
    const bool typing_ends =
        event->type == INPUT_CHARACTER && (event + 1 == end || event[1].type != INPUT_CHARACTER);
    return event->type == INPUT_PRESS || typing_ends ||
           (event->type == INPUT_RELEASE && key_is_mouse(event->key));
}

void input_begin_frame(Input *input, bool one_at_a_time)
{
    memset(input->edges, 0, sizeof input->edges);
    input->motion = vec2(0, 0);
    input->wheel = 0;
    input->typed.count = 0;
    input->pasted = input->dropped = input->focus_lost = false;
    input->fresh_key = NO_KEY;

    InputEvent *events = input->queue.items;
    uint32_t taken = 0;
    bool jumped = false;
    while (taken < input->queue.count) {
        jumped |= events[taken].type == INPUT_POINTER_JUMP;
        apply(input, &events[taken++]);
        if (one_at_a_time && ends_frame(&events[taken - 1], events + input->queue.count)) {
            break;
        }
    }
    input->pointer = input->place;
    input->motion = jumped ? vec2(0, 0) : input->motion;
    input->queue.count -= taken;
    for (uint32_t i = 0; i < input->queue.count; i++) {
        events[i] = events[taken + i];
    }
}

static bool has_edge(const Input *input, int bound_key, unsigned edge)
{
    const unsigned edges = input->edges[bound_key & ~WITH_CONTROL];
    return (edges & edge) != 0 && !(edges & EDGE_WITH_CONTROL) == !(bound_key & WITH_CONTROL);
}

static bool is_held(const Input *input, int key)
{
    return input->held[key & ~WITH_CONTROL] || has_edge(input, key, EDGE_PRESSED);
}

static bool is_pressed(const Input *input, int key)
{
    return has_edge(input, key, EDGE_PRESSED);
}

static bool is_typed(const Input *input, int key)
{
    return has_edge(input, key, EDGE_PRESSED | EDGE_REPEATED);
}

static bool is_tapped(const Input *input, int key)
{
    if (!key_is_mouse(key)) {
        return is_pressed(input, key);
    }
    return has_edge(input, key, EDGE_RELEASED) && input->dragged[key] < DRAG_THRESHOLD;
}

static bool is_dragging(const Input *input, int key)
{
    key &= ~WITH_CONTROL;
    return (input->held[key] || has_edge(input, key, EDGE_RELEASED)) &&
           input->dragged[key] >= DRAG_THRESHOLD;
}

static bool any_key(const Input *input, Action action, bool (*test)(const Input *, int))
{
    bool any = false;
    for (int i = 0; i < BINDING_KEYS; i++) {
        any |= test(input, input->controls.bindings[action].keys[i]);
    }
    return any;
}

bool input_held(const Input *input, Action action)
{
    return any_key(input, action, is_held);
}

bool input_pressed(const Input *input, Action action)
{
    return any_key(input, action, is_pressed);
}

bool input_typed(const Input *input, Action action)
{
    return any_key(input, action, is_typed);
}

bool input_shortcut(const Input *input, int key)
{
    return is_pressed(input, key | WITH_CONTROL);
}

bool input_tapped(const Input *input, Action action)
{
    return any_key(input, action, is_tapped);
}

bool input_dragging(const Input *input, Action action)
{
    return any_key(input, action, is_dragging);
}

static bool is_held_by_hand(const Input *input, int key)
{
    return !key_is_controller(key) && is_held(input, key);
}

/* It rises from 0 at the edge of the dead zone, so that a small push asks for little. */
static double stick_push(const Input *input, Action action)
{
    const double dead_zone = input->controls.dead_zone_percent / 100.0;
    double push = 0;
    for (int i = 0; i < BINDING_KEYS; i++) {
        const int key = input->controls.bindings[action].keys[i];
        if (key_is_controller(key)) {
            push = scalar_max(push, (input->travel[key] - dead_zone) / (1 - dead_zone));
        }
    }
    return push;
}

double input_stick(const Input *input, Action positive)
{
    return stick_push(input, positive) - stick_push(input, positive + 1);
}

double input_axis(const Input *input, Action positive)
{
    const double keys = (double)any_key(input, positive, is_held_by_hand) -
                        (double)any_key(input, positive + 1, is_held_by_hand);
    return keys != 0 ? keys : input_stick(input, positive);
}

int input_hinted_key(const Input *input, Action action)
{
    int hinted = NO_KEY;
    for (int i = 0; i < BINDING_KEYS; i++) {
        const int key = input->controls.bindings[action].keys[i];
        if (key != NO_KEY && key_is_controller(key) == input->on_controller) {
            return key;
        }
        hinted = hinted == NO_KEY ? key : hinted;
    }
    return hinted;
}
