/* The two marks on a replay's timeline, and saving what lies between them. */
#pragma once

#include "client/replay/playback.h"
#include "client/screens/common/shell.h"

/* Seconds. Zeroed is none, and a mark that is not set stands at its end of the replay. */
typedef struct {
    bool has_start, has_end;
    double start_s, end_s;
} CutMarks;

#define CUT_BUTTONS_WIDTH 272.0

/* Obeys the keys. The file is the one that is playing. */
void cut_marks_obey(CutMarks *marks, Shell *shell, const Playback *playback, const FilePath *file);

/* The same for three buttons. */
void cut_marks_draw_buttons(CutMarks *marks, Shell *shell, const Playback *playback,
                            const FilePath *file, Rect row);

void cut_marks_draw(const CutMarks *marks, Canvas *canvas, Rect track, double duration_s);
