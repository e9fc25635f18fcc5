#include "client/input/input.h"

#include <string.h>

#define DRAG_THRESHOLD 5.0 /* screen units */

enum {
    EDGE_PRESSED = 1,
    EDGE_REPEATED = 2,
    EDGE_RELEASED = 4,
    EDGE_WITH_CONTROL = 8,
};

void input_init(Input *input)
{
    *input = (Input){0};
    memcpy(input->bindings, DEFAULT_BINDINGS, sizeof input->bindings);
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

static void move_pointer(Input *input, Vec2 place)
{
    const Vec2 step = vec2_sub(place, input->pointer);
    input->motion = vec2_add_scaled(input->motion, step, 1);
    input->pointer = place;
    for (int button = KEY_MOUSE_LEFT; button < KEY_COUNT; button++) {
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
    case INPUT_POINTER:
        move_pointer(input, event->place);
        break;
    case INPUT_POINTER_JUMP:
        input->pointer = event->place;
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

static bool ends_frame(const InputEvent *event)
{
    return event->type == INPUT_PRESS ||
           (event->type == INPUT_RELEASE && event->key >= KEY_MOUSE_LEFT);
}

void input_begin_frame(Input *input, bool one_at_a_time)
{
    memset(input->edges, 0, sizeof input->edges);
    input->motion = vec2(0, 0);
    input->wheel = 0;
    input->typed.count = 0;
    input->focus_lost = false;

    InputEvent *events = input->queue.items;
    uint32_t taken = 0;
    while (taken < input->queue.count) {
        apply(input, &events[taken++]);
        if (one_at_a_time && ends_frame(&events[taken - 1])) {
            break;
        }
    }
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
    if (key < KEY_MOUSE_LEFT || key >= KEY_COUNT) {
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

static bool either_key(const Input *input, Action action, bool (*test)(const Input *, int))
{
    const int *keys = input->bindings[action].keys;
    return test(input, keys[0]) || test(input, keys[1]);
}

bool input_held(const Input *input, Action action)
{
    return either_key(input, action, is_held);
}

bool input_pressed(const Input *input, Action action)
{
    return either_key(input, action, is_pressed);
}

bool input_typed(const Input *input, Action action)
{
    return either_key(input, action, is_typed);
}

bool input_tapped(const Input *input, Action action)
{
    return either_key(input, action, is_tapped);
}

bool input_dragging(const Input *input, Action action)
{
    return either_key(input, action, is_dragging);
}

double input_axis(const Input *input, Action positive)
{
    return (double)input_held(input, positive) - (double)input_held(input, positive + 1);
}
