/* A dialog that lists the replays in the data folder, newest first. Only those in view are read,
 * and on another thread. */
#pragma once

#include "client/screens/common/shell.h"
#include "client/screens/menu/replay_summary.h"
#include "client/ui/list.h"

typedef struct {
    FileEntry file;
    bool summarised;
    ReplaySummary summary;
} ListedReplay;

typedef struct SummaryBatch SummaryBatch;

/* Zeroed is closed. */
typedef struct {
    bool open;
    LIST_OF(ListedReplay) replays;
    ListPlace place;
    SummaryBatch *batch; /* being read; NULL for none */
} ReplayPicker;

void replay_picker_open(ReplayPicker *picker, const Shell *shell);
void replay_picker_free(ReplayPicker *picker);

/* With ROUTE_REPLAY the file is the selected one. */
Route replay_picker_frame(ReplayPicker *picker, Shell *shell);
const FilePath *replay_picker_selection(const ReplayPicker *picker);
