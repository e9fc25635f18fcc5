#include "client/screens/replay/cut_marks.h"

#include "client/screens/common/notices.h"

#define SHORTEST_CUT_S 0.5
#define BRACKET_HEIGHT 26.0

static double start_of(const CutMarks *marks)
{
    return marks->has_start ? marks->start_s : 0;
}

static double end_of(const CutMarks *marks, double duration_s)
{
    return marks->has_end ? marks->end_s : duration_s;
}

static bool is_too_short(const CutMarks *marks, double duration_s)
{
    return end_of(marks, duration_s) - start_of(marks) < SHORTEST_CUT_S;
}

/* A mark that is set beyond the other one removes it. Returns words for that, or "". */
static const char *mark(CutMarks *marks, Action which, double time_s)
{
    const bool starts = which == ACTION_MARK_START;
    *(starts ? &marks->has_start : &marks->has_end) = true;
    *(starts ? &marks->start_s : &marks->end_s) = time_s;
    if (!marks->has_start || !marks->has_end || marks->start_s <= marks->end_s) {
        return "";
    }
    *(starts ? &marks->has_end : &marks->has_start) = false;
    return starts ? "The end mark was before this, so it is removed. "
                  : "The start mark was after this, so it is removed. ";
}

/* Says what would now be saved. */
static void tell(const CutMarks *marks, Shell *shell, double duration_s, const char *removal)
{
    shell->notices = (Feed){0}; /* what they said of the marks no longer holds */
    if (is_too_short(marks, duration_s)) {
        feed_post(&shell->notices, &shell->ui, COLOUR_WARNING,
                  "%sThe cut is too short to save: move on or back, and mark again", removal);
        return;
    }
    const int start = (int)start_of(marks);
    const int end = (int)end_of(marks, duration_s);
    feed_post(&shell->notices, &shell->ui, removal[0] != '\0' ? COLOUR_WARNING : COLOUR_TEXT,
              "%sThe cut runs from %d:%02d%s to %d:%02d%s", removal, start / 60, start % 60,
              marks->has_start ? "" : ", the replay’s start,", end / 60, end % 60,
              marks->has_end ? "" : ", the replay’s end");
}

static uint64_t tick_at(const PlaybackInfo *info, double time_s)
{
    return info->first_tick + (uint64_t)scalar_round(time_s * TICKS_PER_SECOND);
}

static void save(const CutMarks *marks, Shell *shell, const PlaybackInfo *info,
                 const FilePath *file)
{
    const double start_s = start_of(marks);
    const double end_s = end_of(marks, info->duration_s);
    Error error;
    if (!marks->has_start && !marks->has_end) {
        error_set(&error, "first mark where the cut starts, where it ends, or both");
    } else if (is_too_short(marks, info->duration_s)) {
        error_set(&error, "the marks are less than %g s apart", SHORTEST_CUT_S);
    } else if (exports_add_cut(&shell->exports, &shell->data_folder, file, tick_at(info, start_s),
                               tick_at(info, end_s), &error)) {
        return;
    }
    notices_post_failure(shell, &error);
}

static void act(CutMarks *marks, Action action, Shell *shell, const Playback *playback,
                const FilePath *file)
{
    if (action == ACTION_SAVE_CUT) {
        save(marks, shell, playback_info(playback), file);
    } else {
        const char *removal = mark(marks, action, playback_time(playback));
        tell(marks, shell, playback_info(playback)->duration_s, removal);
    }
}

void cut_marks_obey(CutMarks *marks, Shell *shell, const Playback *playback, const FilePath *file)
{
    for (Action action = ACTION_MARK_START; action <= ACTION_SAVE_CUT; action++) {
        if (input_pressed(&shell->input, action)) {
            act(marks, action, shell, playback, file);
        }
    }
}

void cut_marks_draw_buttons(CutMarks *marks, Shell *shell, const Playback *playback,
                            const FilePath *file, Rect row)
{
    const char *const labels[] = {"Mark start", "Mark end",
                                  exports_are_busy(&shell->exports) ? "Saving…" : "Save cut"};
    const double width = (row.width - GAP) / 3;
    for (Action action = ACTION_MARK_START; action <= ACTION_SAVE_CUT; action++) {
        const bool lit = action == ACTION_SAVE_CUT && (marks->has_start || marks->has_end);
        if (ui_button(&shell->ui, rect_cut_left(&row, width, GAP / 2),
                      labels[action - ACTION_MARK_START], lit)) {
            act(marks, action, shell, playback, file);
        }
    }
}

void cut_marks_draw(const CutMarks *marks, Canvas *canvas, Rect track, double duration_s)
{
    if (!marks->has_start && !marks->has_end) {
        return;
    }
    const double left = track.x + track.width * start_of(marks) / duration_s;
    const double right = track.x + track.width * end_of(marks, duration_s) / duration_s;
    const Rect span = {left, rect_centre(track).y - BRACKET_HEIGHT / 2, right - left,
                       BRACKET_HEIGHT};
    canvas_fill(canvas, span, 0, colour_faded(COLOUR_WARNING, 0.22));
    canvas_fill(canvas, (Rect){left - 1, span.y, 2, span.height}, 0, COLOUR_WARNING);
    canvas_fill(canvas, (Rect){right - 1, span.y, 2, span.height}, 0, COLOUR_WARNING);
}
