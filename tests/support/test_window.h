/* A bare window and its renderer, for programs that draw a stage and look at the result. */
#pragma once

#include "client/render/renderer.h"

/* Exits with the reason if there is no OpenGL 3.3. One at a time. */
void test_window_open(Renderer *renderer, Quality quality, int width, int height);
void test_window_close(Renderer *renderer);

/* Shows what was drawn, and returns once it is on the screen. */
void test_window_show(void);
