/* A scripted evening's play, from the menu to the worst of battles, as the soundscape is told it.
 */
#pragma once

#include "tests/support/loopback.h"

typedef enum {
    ACT_MENU,
    ACT_ORBIT,
    ACT_APPROACH,
    ACT_DUEL,
    ACT_BATTLE, /* 256 ships within 600 m, all firing, with each warning in turn for a twelfth of it
                 */
    ACT_VICTORY,
    ACT_DEFEAT,
    ACT_COUNT
} Act;

extern const char *const ACT_NAMES[ACT_COUNT];

/* What it returns lasts until the next frame. */
Excerpt sound_scene_play(Loopback *loopback, Act act, double length_s, double frame_s);
