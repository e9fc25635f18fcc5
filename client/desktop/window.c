#include "client/desktop/window.h"

#include <stdio.h>
#include <string.h>

#include "client/input/xinput.h"
#include "client/ui/canvas.h"
#include "shared/platform/loop/clock.h"
#include "shared/platform/process/signals.h"

#define APPLICATION_ID "dogfight" /* as its .desktop file is named, which has its icon */

enum {
    LEAST_REFRESH_HZ = 60
};

static void queue(GLFWwindow *handle, InputEvent event)
{
    const Window *window = glfwGetWindowUserPointer(handle);
    input_queue(window->input, event);
}

static void on_character(GLFWwindow *handle, unsigned character)
{
    queue(handle, (InputEvent){INPUT_CHARACTER, .character = character});
}

/* The key of the Latin letter that is printed on a key, if one is. */
static int printed_key(int key)
{
    const char *name = glfwGetKeyName(key, 0);
    return name != NULL && name[0] >= 'a' && name[0] <= 'z' ? GLFW_KEY_A + name[0] - 'a' : key;
}

static void on_key(GLFWwindow *handle, int key, int scancode, int action, int modifiers)
{
    (void)scancode;
    if (key == GLFW_KEY_UNKNOWN) {
        return;
    }
    /* In flight there are no shortcuts, so that Ctrl can be bound and held like any key.
     * Windows reports AltGr, with which many letters are typed, as Ctrl and Alt. */
    const Window *window = glfwGetWindowUserPointer(handle);
    const bool modified = (modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0 &&
                          (modifiers & GLFW_MOD_ALT) == 0 && key < GLFW_KEY_LEFT_SHIFT &&
                          !window->captured;
    const int shortcut = modified ? printed_key(key) : 0;
    if (action == GLFW_RELEASE) {
        queue(handle, (InputEvent){INPUT_RELEASE, .key = key});
    } else if (shortcut == GLFW_KEY_V) {
        input_paste(window->input, glfwGetClipboardString(handle));
    } else {
        const InputEventType type = action == GLFW_PRESS ? INPUT_PRESS : INPUT_REPEAT;
        queue(handle, (InputEvent){type, .key = key, .shortcut = shortcut});
    }
}

static void on_button(GLFWwindow *handle, int button, int action, int modifiers)
{
    (void)modifiers;
    queue(handle, (InputEvent){action == GLFW_PRESS ? INPUT_PRESS : INPUT_RELEASE,
                               .key = KEY_MOUSE_LEFT + button});
}

/* A captured pointer is on no screen, so its movement is not scaled with the interface. */
static Vec2 pointer_place(const Window *window, double x, double y)
{
    const double units_across = window->pixels.x / canvas_scale_for(window->pixels);
    return vec2_scale(vec2(x, y), window->captured ? 1 : units_across / window->width);
}

static void on_pointer(GLFWwindow *handle, double x, double y)
{
    const Vec2 place = pointer_place(glfwGetWindowUserPointer(handle), x, y);
    queue(handle, (InputEvent){INPUT_POINTER, .place = place});
}

static void find_pointer(const Window *window)
{
    double x = 0;
    double y = 0;
    glfwGetCursorPos(window->handle, &x, &y);
    queue(window->handle, (InputEvent){INPUT_POINTER_JUMP, .place = pointer_place(window, x, y)});
}

static void on_wheel(GLFWwindow *handle, double x, double y)
{
    queue(handle, (InputEvent){INPUT_WHEEL, .place = vec2(x, y)});
}

static void on_drop(GLFWwindow *handle, int count, const char **paths)
{
    const Window *window = glfwGetWindowUserPointer(handle);
    if (count > 0) {
        input_drop(window->input, paths[0], count);
    }
}

/* Asked after each poll, not told by a callback: X reports a loss on the way to giving a window the
 * focus, when it opens under the pointer with no window manager. */
static void check_focus(Window *window)
{
    const bool focused = glfwGetWindowAttrib(window->handle, GLFW_FOCUSED);
    if (window->focused && !focused) {
        queue(window->handle, (InputEvent){.type = INPUT_FOCUS_LOST});
    }
    window->focused = focused;
}

static void on_resize(GLFWwindow *handle, int width, int height)
{
    Window *window = glfwGetWindowUserPointer(handle);
    int coordinates = 0;
    glfwGetWindowSize(handle, &coordinates, NULL);
    if (width > 0 && height > 0 && coordinates > 0) {
        window->pixels = vec2(width, height);
        window->width = coordinates;
    }
    find_pointer(window);
}

static void watch_events(Window *window)
{
    GLFWwindow *handle = window->handle;
    signals_catch_stop();
    glfwSetWindowUserPointer(handle, window);
    glfwSetKeyCallback(handle, on_key);
    glfwSetCharCallback(handle, on_character);
    glfwSetMouseButtonCallback(handle, on_button);
    glfwSetCursorPosCallback(handle, on_pointer);
    glfwSetScrollCallback(handle, on_wheel);
    glfwSetDropCallback(handle, on_drop);
    glfwSetFramebufferSizeCallback(handle, on_resize);

    int width = 0;
    int height = 0;
    glfwGetFramebufferSize(handle, &width, &height);
    on_resize(handle, width, height);
}

/* A laptop's screen is often scaled by half again, which makes the window larger than the desktop;
 * and Windows puts each new window further down and to the right. */
static void keep_on_screen(GLFWwindow *handle)
{
    int before[2] = {0}, after[2] = {0}, place[2] = {0}, size[2] = {0}, corner[2] = {0},
        room[2] = {0};
    glfwGetWindowFrameSize(handle, &before[0], &before[1], &after[0], &after[1]);
    GLFWmonitor *monitor = glfwGetPrimaryMonitor();
    if (before[1] == 0 || monitor == NULL) { /* with no title bar, nobody has placed it */
        return;
    }
    glfwGetWindowPos(handle, &place[0], &place[1]);
    glfwGetWindowSize(handle, &size[0], &size[1]);
    glfwGetMonitorWorkarea(monitor, &corner[0], &corner[1], &room[0], &room[1]);
    bool too_large = false;
    for (int axis = 0; axis < 2; axis++) {
        if (place[axis] < corner[axis] || place[axis] >= corner[axis] + room[axis]) {
            return; /* it is on another monitor */
        }
        const int furthest = corner[axis] + room[axis] - after[axis] - size[axis];
        too_large |= furthest < corner[axis] + before[axis];
        place[axis] = place[axis] < furthest ? place[axis] : furthest;
    }
    if (too_large) {
        glfwMaximizeWindow(handle);
    } else {
        glfwSetWindowPos(handle, place[0], place[1]);
    }
}

static bool fail(Error *error, const char *cause)
{
    const char *detail = NULL;
    glfwGetError(&detail);
    return error_set(error, "%s (%s)", cause, detail != NULL ? detail : "no reason given");
}

bool window_open(Window *window, int width, int height, Input *input, Error *error)
{
    *window = (Window){.input = input, .pixels = vec2(width, height), .width = width};
    xinput_keep_loaded();
    if (!glfwInit()) {
        return fail(error, "there is no display to open a window on");
    }
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, APPLICATION_ID);
#ifdef GLFW_WAYLAND_APP_ID
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, APPLICATION_ID);
#endif
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_ALPHA_BITS, 0);
    window->handle = glfwCreateWindow(width, height, "Dogfight", NULL, NULL);
    if (window->handle == NULL) {
        return fail(error, "this display does not offer OpenGL 3.3, which the game needs");
    }
    glfwMakeContextCurrent(window->handle);
    if (gladLoadGL(glfwGetProcAddress) == 0) {
        return fail(error, "cannot load OpenGL 3.3");
    }
    window_set_vsync(window, true);
    keep_on_screen(window->handle);
    watch_events(window);
    return true;
}

void window_close(Window *window)
{
    glfwTerminate();
    window->handle = NULL;
}

bool window_poll(Window *window)
{
    glfwPollEvents();
    check_focus(window);
    DeviceReading readings[DEVICE_COUNT];
    controllers_read(readings);
    controllers_update(&window->controllers, readings, window->focused, window->input);
    return !signals_stop_requested();
}

bool window_take_close_request(Window *window)
{
    const bool requested = glfwWindowShouldClose(window->handle);
    glfwSetWindowShouldClose(window->handle, GLFW_FALSE);
    return requested;
}

void window_capture_pointer(Window *window, bool captured)
{
    if (captured == window->captured) {
        return;
    }
    window->captured = captured;
    on_button(window->handle, GLFW_MOUSE_BUTTON_LEFT, GLFW_RELEASE, 0); /* a click is no shot */
    glfwSetInputMode(window->handle, GLFW_CURSOR,
                     captured ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
    if (glfwRawMouseMotionSupported()) {
        glfwSetInputMode(window->handle, GLFW_RAW_MOUSE_MOTION, captured);
    }
    find_pointer(window);
}

void window_copy(Window *window, const char *text)
{
    glfwSetClipboardString(window->handle, text);
}

void window_paste(Window *window)
{
    input_paste(window->input, glfwGetClipboardString(window->handle));
}

void window_set_title(Window *window, const char *title)
{
    if (strcmp(title, window->title) != 0) {
        snprintf(window->title, sizeof window->title, "%s", title);
        glfwSetWindowTitle(window->handle, title);
    }
}

/* There a swap that waits for the display waits for as long as the window is hidden. Wayland never
 * tears, so we ask for no such wait, and keep to the display's rate by the clock. */
static bool is_on_wayland(void)
{
#ifdef GLFW_PLATFORM_WAYLAND
    return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else
    return false;
#endif
}

void window_set_vsync(Window *window, bool vsync)
{
    if (vsync != window->vsync) {
        window->vsync = vsync;
        glfwSwapInterval(vsync && !is_on_wayland());
    }
}

/* GLFW does not say which monitor a window is on. */
static double fastest_refresh_hz(void)
{
    int count = 0;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    double fastest = LEAST_REFRESH_HZ;
    for (int i = 0; i < count; i++) {
        const GLFWvidmode *mode = glfwGetVideoMode(monitors[i]);
        fastest = scalar_max(fastest, mode != NULL ? mode->refreshRate : 0);
    }
    return fastest;
}

void window_present(Window *window)
{
    glfwSwapBuffers(window->handle);
    if (window->vsync && is_on_wayland()) {
        window->next_frame_s =
            scalar_max(window->next_frame_s + 1 / fastest_refresh_hz(), clock_s());
        clock_sleep_until(window->next_frame_s);
    }
}

void window_set_full_screen(Window *window, bool full_screen)
{
    if (full_screen == (glfwGetWindowMonitor(window->handle) != NULL)) {
        return;
    }
    int *box = window->windowed;
    GLFWmonitor *monitor = glfwGetPrimaryMonitor();
    if (!full_screen) {
        glfwSetWindowMonitor(window->handle, NULL, box[0], box[1], box[2], box[3], GLFW_DONT_CARE);
    } else if (monitor != NULL) {
        const GLFWvidmode *mode = glfwGetVideoMode(monitor);
        glfwGetWindowPos(window->handle, &box[0], &box[1]);
        glfwGetWindowSize(window->handle, &box[2], &box[3]);
        glfwSetWindowMonitor(window->handle, monitor, 0, 0, mode->width, mode->height,
                             mode->refreshRate);
    }
}

bool window_is_minimised(const Window *window)
{
    return glfwGetWindowAttrib(window->handle, GLFW_ICONIFIED);
}

bool window_renders_in_software(void)
{
    const char *name = (const char *)glGetString(GL_RENDERER);
    return strstr(name, "llvmpipe") != NULL || strstr(name, "softpipe") != NULL;
}

Picture window_read_picture(const Window *window)
{
    Picture picture = {.width = (int)window->pixels.x, .height = (int)window->pixels.y};
    picture.pixels = memory_allocate((size_t)picture.width * (size_t)picture.height, 3);
    glReadPixels(0, 0, picture.width, picture.height, GL_RGB, GL_UNSIGNED_BYTE, picture.pixels);
    return picture;
}
