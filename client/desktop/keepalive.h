/* Keeps a player in their match while the window's thread is held up. A driver may hold a hidden
 * window's swap until it is seen again, and a new context or a stuck clipboard can take seconds. */
#pragma once

#include <uv.h>

#include "client/screens/screens.h"

typedef struct {
    Screens *screens;
    uv_thread_t thread;
    uv_mutex_t mutex;
    uv_cond_t stop_signal;
    double frame_ended_s;
    bool stopping;
} KeepAlive;

/* It must not move in memory. Until it is stopped, use the screens only within a frame. */
void keepalive_start(KeepAlive *keepalive, Screens *screens);
void keepalive_stop(KeepAlive *keepalive);

/* Returns the frame's time, in seconds, which is later than any that the match has been given. */
double keepalive_begin_frame(KeepAlive *keepalive);
void keepalive_end_frame(KeepAlive *keepalive);
