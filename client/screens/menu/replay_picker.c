#include "client/screens/menu/replay_picker.h"

#include <time.h>

#include "protocol/replay/block.h"

#define ROW_HEIGHT 50.0

enum {
    SHOWN_ROWS = 8
};

static int newest_first(const void *left, const void *right)
{
    const double a = ((const FileEntry *)left)->modified_s;
    const double b = ((const FileEntry *)right)->modified_s;
    return (a < b) - (a > b);
}

void replay_picker_open(ReplayPicker *picker, const Shell *shell)
{
    const FilePath saved = path_format("%s/replays", shell->data_folder.text);
    const FilePath latest = shell_local_replays(shell);
    FileList more = {0};
    folder_list(&saved, REPLAY_EXTENSION, &picker->files);
    folder_list(&latest, REPLAY_EXTENSION, &more);
    for (uint32_t i = 0; i < more.count; i++) {
        LIST_APPEND(picker->files, more.items[i]);
    }
    free(more.items);
    if (picker->files.count > 1) {
        qsort(picker->files.items, picker->files.count, sizeof(FileEntry), newest_first);
    }
    picker->place = (ListPlace){0};
    picker->open = true;
}

static void describe(const List *list, Rect row, const FileEntry *file)
{
    const time_t modified = (time_t)file->modified_s;
    struct tm calendar;
    char when[64];
    char size[32];
    strftime(when, sizeof when, "%d %B %Y, %H:%M", localtime_r(&modified, &calendar));
    snprintf(size, sizeof size, "%.1f MB", (double)file->size / 1e6);
    list_describe(list, row, when, path_file_name(&file->path), size, COLOUR_MUTED);
}

Route replay_picker_frame(ReplayPicker *picker, Shell *shell)
{
    Ui *ui = &shell->ui;
    const double height = list_height(ROW_HEIGHT, SHOWN_ROWS);
    Rect inside = ui_dialog(ui, 520, height + MARGIN + 40, "Replays");
    const Rect area = rect_cut_top(&inside, height, MARGIN);
    const List list = list_begin(ui, &picker->place, area, ROW_HEIGHT, (int)picker->files.count);
    bool chosen = false;
    for (int i = 0; i < (int)picker->files.count; i++) {
        Rect row;
        if (list_row(&list, i, &row)) {
            chosen |= list_choose(&list, i, row);
            describe(&list, row, &picker->files.items[i]);
        }
    }
    if (picker->files.count == 0) {
        const FilePath text = path_format(
            "Rounds that you play against bots or host appear here, and so do files put in "
            "%s/replays.",
            shell->data_folder.text);
        text_paragraph(&ui->canvas, area, (TextStyle){15, .colour = COLOUR_MUTED}, text.text);
    }
    picker->open = !chosen && !ui_button(ui, inside, "Back", false) && !ui_key(ui, ACTION_BACK);
    return chosen ? ROUTE_REPLAY : ROUTE_STAY;
}
