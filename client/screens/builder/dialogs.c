/* The builder's dialogs: saving, naming, opening, and the list of keys. */
#include <string.h>

#include "client/screens/builder/builder_screen.h"
#include "client/ui/key_hints.h"

static const KeyHint KEYS[] = {
    {"Use the tool: click, or drag", ACTION_USE_TOOL, 1, NULL},
    {"Remove; or cancel a drag", ACTION_REMOVE, 1, NULL},
    {"Pick up a part’s kind, turn and paint", ACTION_PICK, 1, NULL},
    {"Choose from the palette", ACTION_SLOT_1, 1, "… 0"},
    {"Build, paint, group", ACTION_BUILD_TOOL, 3, NULL},
    {"Remove, replace, select", ACTION_REMOVE_TOOL, 3, NULL},
    {"Drag a line, a wall or a box", ACTION_DRAG_SHAPE, 1, NULL},
    {"The next of the 24 rotations", ACTION_NEXT_ROTATION, 1, NULL},
    {"Turn the part or the selection", ACTION_TURN_X, 3, NULL},
    {"Hold to turn back, or to select more", ACTION_REVERSE, 1, NULL},
    {"Hold to select less", ACTION_DESELECT, 1, NULL},
    {"Select all", ACTION_SELECT_ALL, 1, NULL},
    {"Move, flip the selection", ACTION_CARRY, 2, NULL},
    {"Copy the selection", .gesture = "Ctrl+C"},
    {"Cut it", ACTION_CUT, 1, NULL},
    {"Paste it, in any ship", .gesture = "Ctrl+V"},
    {"Mirror on X, Y, Z", ACTION_MIRROR, 3, NULL},
    {"Slice on Y, Z, X or none", ACTION_SLICE, 1, NULL},
    {"Slice off less, more", ACTION_RAISE_SLICE, 2, NULL},
    {"X-ray", ACTION_X_RAY, 1, NULL},
    {"Undo, redo", ACTION_UNDO, 2, NULL},
    {"Forces", ACTION_FORCES, 1, NULL},
    {"The next view", ACTION_NEXT_VIEW, 1, NULL},
    {"Orbit", ACTION_ORBIT, 1, "drag"},
    {"Orbit", ACTION_PITCH_UP, 4, NULL},
    {"Pan", ACTION_PAN, 1, "drag"},
    {"Zoom toward the cursor", .gesture = "Wheel"},
    {"See the whole ship", ACTION_FRAME, 1, NULL},
    {"Save", ACTION_SAVE, 1, NULL},
    {"Open", ACTION_OPEN, 1, NULL},
    {"New", ACTION_NEW, 1, NULL},
    {"Rename, or save a copy", ACTION_RENAME, 1, NULL},
    {"Share as a code", ACTION_SHARE, 1, NULL},
    {"Test flight, and back", ACTION_TEST_FLIGHT, 1, NULL},
    {"Duels; opponent and targets", ACTION_DUELS, 2, NULL},
    {"Cancel, deselect, or the menu", ACTION_MENU, 1, NULL},
};

static void save(BuilderScreen *builder, Shell *shell, SaveRequest request)
{
    Document *document = &builder->document;
    const SaveResult result = document_save(document, request, &builder->message);
    builder->save = request;
    builder->dialog = result == SAVE_WOULD_OVERWRITE ? DIALOG_OVERWRITE
                      : result == SAVE_FAILED        ? DIALOG_PROBLEM
                                                     : DIALOG_NONE;
    if (result == SAVE_DONE) {
        shell_fly(shell, &document->editor.design, &document->file);
        feed_post(&builder->feed, &shell->ui, COLOUR_GOOD, "Saved as %s", document->file.text);
    }
}

bool builder_set_aside(BuilderScreen *builder, const Ui *ui)
{
    Document *document = &builder->document;
    if (document_is_modified(document)) {
        if (!document_settle_draft(document, &(Error){""})) {
            builder->dialog = DIALOG_PROBLEM;
            return error_set(&builder->message,
                             "Your changes could not be backed up in %s. Save or undo them first.",
                             document->hangar.drafts.text);
        }
        feed_post(&builder->feed, ui, COLOUR_MUTED, "Your unsaved %s is kept under Open",
                  document->editor.design.name);
    }
    duel_panel_free(&builder->duels); /* they say nothing of the next ship */
    builder->duels = (DuelPanel){0};
    return true;
}

void builder_screen_adopt(BuilderScreen *builder, const Ui *ui, const Design *design)
{
    if (design_same_parts(design, &builder->document.editor.design)) {
        return;
    }
    builder->feed = (Feed){0}; /* its news is of the ship that is put away */
    if (builder_set_aside(builder, ui)) {
        document_adopt(&builder->document, design);
        builder_frame_design(builder);
        builder->shown_orbit = builder->orbit;
    }
}

void builder_start_file_action(BuilderScreen *builder, Shell *shell, Action action)
{
    Document *document = &builder->document;
    if (action == ACTION_OPEN) {
        builder->dialog = DIALOG_OPEN;
        builder_back_up(builder, &shell->ui, true);
        hangar_dialog_open(&builder->hangar, shell, HANGAR_TO_BUILD);
    } else if (action == ACTION_NEW) {
        if (builder_set_aside(builder, &shell->ui)) {
            document_new(document);
            builder_frame_design(builder);
        }
    } else if (action == ACTION_SAVE && document_has_file(document)) {
        save(builder, shell, (SaveRequest){0});
    } else {
        builder->dialog = DIALOG_NAME;
        builder->name = text_field_create(document->editor.design.name, DESIGN_NAME_SIZE);
    }
}

static void open_source(BuilderScreen *builder, const Ui *ui, const char *source)
{
    Document *document = &builder->document;
    const FilePath path = path_format("%s", source);
    builder_back_up(builder, ui, true);
    if (document_is_modified(document) && file_exists(&document->draft) &&
        (file_is_same(&path, &document->file) || file_is_same(&path, &document->draft))) {
        return; /* it is open, with its changes and their undo */
    }
    builder->dialog = DIALOG_NONE;
    if (!builder_set_aside(builder, ui)) {
        return;
    }
    if (!document_open(document, source, &builder->message)) {
        builder->dialog = DIALOG_PROBLEM;
    } else if (document_is_modified(document)) {
        feed_post(&builder->feed, ui, COLOUR_GOOD, "Your unsaved %s is back",
                  document->editor.design.name);
    }
    builder_frame_design(builder);
    builder->shown_orbit = builder->orbit;
}

void builder_follow_shell(BuilderScreen *builder, Shell *shell)
{
    if (shell->to_build.text[0] != '\0' && builder->dialog != DIALOG_OPEN) {
        open_source(builder, &shell->ui, shell->to_build.text);
        shell->to_build = ship_source("");
    }
    shell->built_on = builder->document.file;
}

static void draw_name_dialog(BuilderScreen *builder, Shell *shell)
{
    Ui *ui = &shell->ui;
    const bool renaming = document_has_file(&builder->document);
    Rect inside = ui_dialog(ui, 440, 100, renaming ? "Rename the ship" : "Name the ship");
    builder->name.placeholder = "A ship needs a name, and spaces are not one";
    ui_text_field(ui, rect_cut_top(&inside, 42, 18), &builder->name, true);

    const int cancel = renaming ? 2 : 1;
    const char *const labels[] = {renaming ? "Rename" : "Save", renaming ? "Save a copy" : "Cancel",
                                  "Cancel"};
    const int answer = ui_answer(ui, inside, labels, cancel + 1);
    const char *name = builder->name.text;
    if (answer >= 0) {
        text_field_trim(&builder->name);
    }
    if (answer == cancel) {
        builder->dialog = DIALOG_NONE;
    } else if (answer >= 0 && name[0] != '\0') {
        save(builder, shell, (SaveRequest){.name = name, .keep_old = answer == 1});
    }
}

/* Enter and Escape both take the safe way: only a click, or a gamepad's X, replaces a file. */
static void draw_overwrite_dialog(BuilderScreen *builder, Shell *shell)
{
    const int answer = ui_question(&shell->ui, "Replace it?", builder->message.message,
                                   (const char *[]){"Use another name", "Replace it", "Cancel"}, 3);
    if (answer == 0) {
        builder_start_file_action(builder, shell, ACTION_RENAME);
    } else if (answer == 1) {
        builder->save.overwrite = true;
        save(builder, shell, builder->save);
    } else if (answer == 2) {
        builder->dialog = DIALOG_NONE;
    }
}

static Route draw_helpless_dialog(BuilderScreen *builder, Ui *ui)
{
    const int answer = ui_question(ui, "Fly it as it is?", builder->message.message,
                                   (const char *[]){"Fly it anyway", "Keep building"}, 2);
    builder->dialog = answer < 0 ? DIALOG_HELPLESS : DIALOG_NONE;
    return answer == 0 ? ROUTE_TEST_FLIGHT : ROUTE_STAY;
}

Route builder_draw_dialog(BuilderScreen *builder, Shell *shell)
{
    Ui *ui = &shell->ui;
    bool dismissed = false;
    switch (builder->dialog) {
    case DIALOG_KEYS:
        ui_key_list(ui, "Building", KEYS, COUNT_OF(KEYS));
        dismissed = ui_key(ui, ACTION_HELP) || ui_key(ui, ACTION_BACK) || ui_key(ui, ACTION_CLICK);
        break;
    case DIALOG_OPEN:
        hangar_dialog_frame(&builder->hangar, shell);
        dismissed = !builder->hangar.open;
        if (dismissed) {
            document_look_for_file(&builder->document);
        }
        break;
    case DIALOG_NAME:
        draw_name_dialog(builder, shell);
        break;
    case DIALOG_TRIAL:
        builder_draw_trial_dialog(builder, shell);
        break;
    case DIALOG_OVERWRITE:
        draw_overwrite_dialog(builder, shell);
        break;
    case DIALOG_SHARE:
        builder_draw_share_dialog(builder, shell);
        break;
    case DIALOG_HELPLESS:
        return draw_helpless_dialog(builder, ui);
    case DIALOG_PROBLEM:
        dismissed = ui_question(ui, "That did not work", builder->message.message,
                                (const char *[]){"OK"}, 1) == 0;
        break;
    case DIALOG_NONE:
        break;
    }
    builder->dialog = dismissed ? DIALOG_NONE : builder->dialog;
    return ROUTE_STAY;
}
