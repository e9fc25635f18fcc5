/* Watching a replay. */
#pragma once

#include "client/flight/watcher.h"
#include "client/replay/playback.h"
#include "client/screens/common/match_view.h"
#include "client/screens/replay/cut_marks.h"

/* Zeroed is closed. */
typedef struct {
    Playback *playback;
    FilePath file;
    CutMarks marks;
    MatchView view;
    Watcher watcher;
    int speed_step;         /* it plays at 2 to this power */
    char chosen[NAME_SIZE]; /* the pilot whom the player last chose to follow, or "" */
    bool paused, scrubbing, bare, shows_keys;
} ReplayScreen;

bool replay_screen_open(ReplayScreen *screen, const char *path, Error *error);
void replay_screen_close(ReplayScreen *screen);

/* The error is set with ROUTE_FAILED. */
Route replay_screen_frame(ReplayScreen *screen, Shell *shell, Error *error);
