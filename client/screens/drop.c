#include "client/screens/drop.h"

#include "client/replay/playback.h"
#include "client/storage/hangar_edit.h"
#include "protocol/files/ship_file.h"
#include "protocol/replay/block.h"

#define SHADE ((Colour){0, 0, 0, 0.7}) /* over the screen, which may have a dialog of its own */

static bool says_what_it_is(const char *path)
{
    return path_has_ending(path, SHIP_EXTENSION) || path_has_ending(path, ".txt") ||
           path_has_ending(path, REPLAY_EXTENSION);
}

static DropKind read_file(Drop *drop, Error *error)
{
    const char *path = drop->path.text;
    if (!file_is_regular(&drop->path)) { /* a pipe could keep the frame waiting for ever */
        error_set(error, "%s is not a file.", path);
        return DROP_NEWS;
    }
    if (!path_has_ending(path, REPLAY_EXTENSION)) {
        return ship_file_load(path, &drop->design, error) ? DROP_SHIP : DROP_NEWS;
    }
    Playback *playback = playback_open(path, error);
    if (playback == NULL) {
        return DROP_NEWS;
    }
    playback_close(playback);
    return DROP_REPLAY;
}

void drop_examine(Drop *drop, const Input *input)
{
    drop->path = path_format("%s", input->dropped_path);
    drop->title = "That cannot be opened";
    if (input->dropped_count > 1) {
        drop->kind = DROP_NEWS;
        error_set(&drop->message,
                  "That was %d files. Drop one at a time; or, for many ships, use "
                  "Open folder in the hangar and put them there.",
                  input->dropped_count);
        return;
    }
    drop->kind = read_file(drop, &drop->message);
    if (drop->kind == DROP_NEWS && !says_what_it_is(drop->path.text)) {
        error_set(&drop->message,
                  "%s is not a ship’s .json, a text file with a ship code, or a .replay.",
                  path_file_name(&drop->path));
    }
}

static void keep_ship(Drop *drop, const Shell *shell)
{
    FilePath file;
    const bool kept = hangar_import(&shell->hangar, &drop->design, &file, &drop->message);
    drop->kind = kept ? DROP_NONE : DROP_NEWS;
    drop->title = "It cannot be saved";
}

/* Enter and Escape both keep the player in the match. */
bool drop_ask(Drop *drop, Shell *shell, bool hosting)
{
    static const char *const FOR_SHIP[] = {"Keep in hangar", "Leave and open", "Cancel"};
    static const char *const FOR_REPLAY[] = {"Stay", "Leave and watch", "Cancel"};
    Ui *ui = &shell->ui;
    canvas_fill(&ui->canvas, (Rect){0, 0, ui->canvas.size.x, ui->canvas.size.y}, 0, SHADE);
    if (drop->kind == DROP_NEWS) {
        snprintf(shell->title, sizeof shell->title, "%s — Dogfight", drop->title);
        if (ui_question(ui, drop->title, drop->message.message, (const char *[]){"OK"}, 1) == 0) {
            drop->kind = DROP_NONE;
        }
        return false;
    }
    const bool is_ship = drop->kind == DROP_SHIP;
    snprintf(shell->title, sizeof shell->title, "Leave the match? — Dogfight");
    error_set(&drop->message, "To open %s now, you would %s.%s",
              is_ship ? drop->design.name : path_file_name(&drop->path),
              hosting ? "end the match for everyone" : "leave the match",
              is_ship ? " Or keep it in your hangar, where Change ship will find it." : "");
    const int answer = ui_question(ui, "Leave the match?", drop->message.message,
                                   is_ship ? FOR_SHIP : FOR_REPLAY, COUNT_OF(FOR_SHIP));
    if (answer == 0 && is_ship) {
        keep_ship(drop, shell);
    } else if (answer == 0 || answer == 2) {
        drop->kind = DROP_NONE;
    }
    return answer == 1;
}
