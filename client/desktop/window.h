/* The window and its OpenGL context. */
#pragma once

#include "client/input/controllers.h"
#include "client/storage/exports.h"
#include "shared/base/error.h"

typedef struct {
    GLFWwindow *handle;
    Input *input; /* receives its events */
    Controllers controllers;
    Vec2 pixels; /* the last size that was not zero */
    int width;   /* in the pointer's coordinates, which HiDPI makes coarser than pixels */
    bool captured, focused, vsync;
    double next_frame_s; /* where vsync is our own doing */
    int windowed[4];     /* the place and size to come back to from full screen */
    char title[256];
} Window;

/* The window must not move in memory. Close it even after a failure. */
bool window_open(Window *window, int width, int height, Input *input, Error *error);
void window_close(Window *window);

/* Queues what has happened. False once a signal has asked the program to stop. */
bool window_poll(Window *window);

/* Whether the user has asked to close it since the last call. */
bool window_take_close_request(Window *window);

/* Shows the frame that has been drawn, and waits for the display if vsync is on. */
void window_present(Window *window);

void window_capture_pointer(Window *window, bool captured);
void window_set_title(Window *window, const char *title);
void window_copy(Window *window, const char *text); /* to the clipboard */
void window_paste(Window *window);                  /* from it, into the input */
void window_set_full_screen(Window *window, bool full_screen);
void window_set_vsync(Window *window, bool vsync);

bool window_is_minimised(const Window *window);

/* Whether the processor is doing the graphics card's work. */
bool window_renders_in_software(void);

/* Of what has been drawn and not yet presented. The caller frees its pixels. */
Picture window_read_picture(const Window *window);
