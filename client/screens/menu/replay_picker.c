#include "client/screens/menu/replay_picker.h"

#include <string.h>
#include <time.h>

#include "protocol/replay/block.h"
#include "shared/platform/loop/job.h"

#define WIDTH 820.0
#define ROW_HEIGHT 50.0
#define OUTCOME_WIDTH 200.0
#define LENGTH_WIDTH 70.0

enum {
    SHOWN_ROWS = 9
};

/* Copies, since the list may be made anew while they are read. */
struct SummaryBatch {
    Job *job;
    ListedReplay replays[SHOWN_ROWS];
    uint32_t count;
};

static int newest_first(const void *left, const void *right)
{
    const FileEntry *a = &((const ListedReplay *)left)->file;
    const FileEntry *b = &((const ListedReplay *)right)->file;
    const int order = (a->modified_s < b->modified_s) - (a->modified_s > b->modified_s);
    return order != 0 ? order : strcmp(b->path.text, a->path.text);
}

void replay_picker_open(ReplayPicker *picker, const Shell *shell)
{
    const FilePath folders[] = {path_format("%s/replays", shell->data_folder.text),
                                shell_local_replays(shell)};
    FileList files = {0};
    picker->replays.count = 0;
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        folder_list(&folders[i], REPLAY_EXTENSION, &files);
        for (uint32_t j = 0; j < files.count; j++) {
            LIST_APPEND(picker->replays, ((ListedReplay){.file = files.items[j]}));
        }
    }
    free(files.items);
    if (picker->replays.count > 1) {
        qsort(picker->replays.items, picker->replays.count, sizeof(ListedReplay), newest_first);
    }
    picker->place = (ListPlace){0};
    picker->open = true;
}

static void summarise_batch(void *context)
{
    SummaryBatch *batch = context;
    for (ListedReplay *replay = batch->replays; replay < batch->replays + batch->count; replay++) {
        replay->summary = replay_summarise(replay->file.path.text);
        replay->summarised = true;
    }
}

static void finish_batch(ReplayPicker *picker)
{
    SummaryBatch *batch = picker->batch;
    job_finish(batch->job);
    for (uint32_t i = 0; i < picker->replays.count; i++) {
        for (uint32_t j = 0; j < batch->count; j++) {
            if (newest_first(&picker->replays.items[i], &batch->replays[j]) == 0) {
                picker->replays.items[i] = batch->replays[j];
            }
        }
    }
    free(batch);
    picker->batch = NULL;
}

static void summarise_those_in_view(ReplayPicker *picker)
{
    if (picker->batch != NULL) {
        if (job_is_done(picker->batch->job)) {
            finish_batch(picker);
        }
        return;
    }
    const uint32_t first = (uint32_t)picker->place.first_shown;
    for (uint32_t i = first; i < first + SHOWN_ROWS && i < picker->replays.count; i++) {
        if (!picker->replays.items[i].summarised) {
            picker->batch =
                picker->batch != NULL ? picker->batch : memory_allocate(1, sizeof *picker->batch);
            picker->batch->replays[picker->batch->count++] = picker->replays.items[i];
        }
    }
    if (picker->batch != NULL) {
        picker->batch->job = job_start(summarise_batch, picker->batch);
    }
}

void replay_picker_free(ReplayPicker *picker)
{
    if (picker->batch != NULL) {
        finish_batch(picker);
    }
    free(picker->replays.items);
}

const FilePath *replay_picker_selection(const ReplayPicker *picker)
{
    return &picker->replays.items[picker->place.selected].file.path;
}

static void draw_file(Canvas *canvas, Rect line, const FileEntry *file)
{
    const time_t modified = (time_t)file->modified_s;
    struct tm calendar;
    char when[64];
    strftime(when, sizeof when, "%d %B %Y, %H:%M", localtime_r(&modified, &calendar));
    text_in(canvas, line, (TextStyle){SIZE_CAPTION, .colour = COLOUR_MUTED},
            "%s  ·  %.2f MB  ·  %s", when, (double)file->size / 1e6, path_file_name(&file->path));
}

static void draw_replay(Canvas *canvas, Rect row, const ListedReplay *replay)
{
    const ReplaySummary *summary = &replay->summary;
    Rect right = {row.x + 12, row.y + 5, row.width - 24, row.height - 10};
    Rect left = rect_cut_left(&right, right.width - OUTCOME_WIDTH - LENGTH_WIDTH - GAP, GAP);
    const Rect title = rect_cut_top(&left, 20, 0);
    draw_file(canvas, left, &replay->file);
    if (!replay->summarised) {
        text_in(canvas, title, (TextStyle){15, .colour = COLOUR_MUTED}, "Reading…");
    } else if (!summary->readable) {
        text_in(canvas, title, (TextStyle){15, .colour = COLOUR_DANGER}, "Cannot be played: %s",
                summary->problem.message);
    } else {
        text_in(canvas, title, (TextStyle){15, COLOUR_TEXT, .weight = WEIGHT_BOLD}, "%s  ·  %s",
                summary->mode.text, summary->players);
        text_in(canvas, rect_cut_left(&right, OUTCOME_WIDTH, 0),
                (TextStyle){SIZE_BODY, .colour = COLOUR_TEXT}, "%s", summary->outcome);
        const int seconds = (int)summary->duration_s;
        text_in(canvas, right, (TextStyle){SIZE_BODY, COLOUR_TEXT, .align = ALIGN_RIGHT}, "%d:%02d",
                seconds / 60, seconds % 60);
    }
}

Route replay_picker_frame(ReplayPicker *picker, Shell *shell)
{
    Ui *ui = &shell->ui;
    const double height = list_height(ROW_HEIGHT, SHOWN_ROWS);
    Rect inside = ui_dialog(ui, WIDTH, height + MARGIN + 40, "Replays");
    const Rect area = rect_cut_top(&inside, height, MARGIN);
    const int count = (int)picker->replays.count;
    const List list = list_begin(ui, &picker->place, area, ROW_HEIGHT, count);
    summarise_those_in_view(picker);
    bool chosen = false;
    for (int i = 0; i < count; i++) {
        Rect row;
        if (list_row(&list, i, &row)) {
            chosen |= list_choose(&list, i, row);
            draw_replay(&ui->canvas, row, &picker->replays.items[i]);
        }
    }
    if (count == 0) {
        const FilePath text = path_format(
            "Rounds that you play against bots or host appear here, and so do files put in "
            "%s/replays.",
            shell->data_folder.text);
        text_paragraph(&ui->canvas, area, (TextStyle){15, .colour = COLOUR_MUTED}, text.text);
    }
    const bool clicked_back = ui_button(ui, inside, "Back", false);
    picker->open = !ui_command(ui, ACTION_BACK, "Back") && !clicked_back && !chosen;
    return chosen ? ROUTE_REPLAY : ROUTE_STAY;
}
