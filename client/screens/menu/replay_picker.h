/* A dialog that lists the replays in the data folder, newest first. */
#pragma once

#include "client/screens/common/shell.h"
#include "client/ui/list.h"

/* Zeroed is closed. */
typedef struct {
    bool open;
    FileList files;
    ListPlace place;
} ReplayPicker;

void replay_picker_open(ReplayPicker *picker, const Shell *shell);

/* With ROUTE_REPLAY the file is the selected one. */
Route replay_picker_frame(ReplayPicker *picker, Shell *shell);
