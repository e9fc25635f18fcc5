/* The builder's dialogs: saving, naming, opening, and the list of keys. */
#include <string.h>

#include "client/screens/builder/builder_screen.h"
#include "client/ui/key_hints.h"

static const KeyHint KEYS[] = {
    {"Place, paint or group", ACTION_USE_TOOL, 1, NULL},
    {"Remove", ACTION_REMOVE, 1, NULL},
    {"Pick up a part’s kind, turn and paint", ACTION_PICK, 1, NULL},
    {"Choose from the hotbar", ACTION_SLOT_1, 1, "… 0"},
    {"The hotbar’s last two", ACTION_SLOT_11, 2, NULL},
    {"Build, paint, group", ACTION_BUILD_TOOL, 3, NULL},
    {"The next of the 24 rotations", ACTION_NEXT_ROTATION, 1, NULL},
    {"A quarter turn about an axis", ACTION_TURN_X, 3, NULL},
    {"Hold to turn the other way", ACTION_REVERSE, 1, NULL},
    {"Mirror", ACTION_MIRROR, 1, NULL},
    {"Undo, redo", ACTION_UNDO, 2, NULL},
    {"Forces", ACTION_FORCES, 1, NULL},
    {"Plating", ACTION_PLATING, 1, NULL},
    {"Orbit", ACTION_ORBIT, 1, "drag"},
    {"Orbit", ACTION_PITCH_UP, 4, NULL},
    {"Pan", ACTION_PAN, 1, "drag"},
    {"Zoom toward the cursor", .gesture = "Wheel"},
    {"See the whole ship", ACTION_FRAME, 1, NULL},
    {"Save", ACTION_SAVE, 1, NULL},
    {"Open", ACTION_OPEN, 1, NULL},
    {"New", ACTION_NEW, 1, NULL},
    {"Rename, or save a copy", ACTION_RENAME, 1, NULL},
    {"Test flight, and back", ACTION_TEST_FLIGHT, 1, NULL},
    {"Menu", ACTION_MENU, 1, NULL},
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
        shell->ship = document->editor.design;
        feed_post(&builder->feed, &shell->ui, COLOUR_GOOD, "Saved as %s", document->file.text);
    }
}

/* False, with the reason in a dialog, if leaving the present design would lose work. */
static bool set_aside(BuilderScreen *builder, const Ui *ui)
{
    const Document *document = &builder->document;
    if (!document_is_modified(document)) {
        return true;
    }
    if (document->draft_failed) {
        builder->dialog = DIALOG_PROBLEM;
        return error_set(&builder->message,
                         "Your changes could not be backed up in %s. Save or undo them first.",
                         document->hangar.drafts.text);
    }
    feed_post(&builder->feed, ui, COLOUR_MUTED, "Your unsaved %s is kept under Open",
              document->editor.design.name);
    return true;
}

void builder_screen_adopt(BuilderScreen *builder, const Ui *ui, const Design *design)
{
    if (!design_same_parts(design, &builder->document.editor.design) && set_aside(builder, ui)) {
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
        ship_picker_open(&builder->picker, &shell->hangar);
    } else if (action == ACTION_NEW) {
        if (set_aside(builder, &shell->ui)) {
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

static void draw_open_dialog(BuilderScreen *builder, Shell *shell)
{
    const Berth *berth = ship_picker_frame(&builder->picker, shell, "Open a ship");
    builder->dialog = builder->picker.open ? DIALOG_OPEN : DIALOG_NONE;
    if (berth != NULL && set_aside(builder, &shell->ui)) {
        if (!document_open(&builder->document, berth->source.text, &builder->message)) {
            builder->dialog = DIALOG_PROBLEM;
        }
        builder_frame_design(builder);
    }
}

static void draw_name_dialog(BuilderScreen *builder, Shell *shell)
{
    Ui *ui = &shell->ui;
    const bool renaming = document_has_file(&builder->document);
    Rect inside = ui_dialog(ui, 440, 100, renaming ? "Rename the ship" : "Name the ship");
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

/* Enter and Escape both take the safe way: only a click replaces a file. */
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

void builder_draw_dialog(BuilderScreen *builder, Shell *shell)
{
    Ui *ui = &shell->ui;
    bool dismissed = false;
    switch (builder->dialog) {
    case DIALOG_KEYS:
        ui_key_list(ui, "Building", KEYS, COUNT_OF(KEYS));
        dismissed = ui_key(ui, ACTION_HELP) || ui_key(ui, ACTION_BACK) || ui_key(ui, ACTION_CLICK);
        break;
    case DIALOG_OPEN:
        draw_open_dialog(builder, shell);
        break;
    case DIALOG_NAME:
        draw_name_dialog(builder, shell);
        break;
    case DIALOG_OVERWRITE:
        draw_overwrite_dialog(builder, shell);
        break;
    case DIALOG_PROBLEM:
        dismissed = ui_question(ui, "That did not work", builder->message.message,
                                (const char *[]){"OK"}, 1) == 0;
        break;
    case DIALOG_NONE:
        break;
    }
    builder->dialog = dismissed ? DIALOG_NONE : builder->dialog;
}
