/* Quitting, and the question that comes first if the builder's work could not be backed up. */
#include <stdio.h>

#include "client/screens/screens.h"
#include "client/storage/hangar_edit.h"

bool screens_would_lose_work(Screens *screens, Error *cause)
{
    Document *document = &screens->builder.document;
    return screens->has_builder && document_is_modified(document) &&
           !document_settle_draft(document, cause);
}

/* Beside the ship that it came from, so that nothing is overwritten. */
static bool save_copy(Document *document, Error *error)
{
    Design design = document->editor.design;
    FilePath file;
    if (!hangar_import(&document->hangar, &design, &file, error)) {
        return error_prefix(error, "It could not be saved either");
    }
    document->saved = document->editor.design;
    return true;
}

/* Enter and Escape both keep the work. */
static void ask(Screens *screens, Shell *shell)
{
    static const char TITLE[] = "Quit without your changes?";
    snprintf(shell->title, sizeof shell->title, "%s — Dogfight", TITLE);
    const int answer = ui_question(&shell->ui, TITLE, screens->quit_risk.message,
                                   (const char *[]){"Save a copy", "Quit anyway", "Cancel"}, 3);
    if (answer == 1 ||
        (answer == 0 && save_copy(&screens->builder.document, &screens->quit_risk))) {
        screens->current = SCREEN_NONE;
    } else if (answer == 2) {
        screens->quitting = false;
        screens->quit_risk = (Error){""};
    }
}

void screens_try_to_quit(Screens *screens, Shell *shell)
{
    const Document *document = &screens->builder.document;
    if (screens->quit_risk.message[0] != '\0') {
        ask(screens, shell);
    } else if (screens_would_lose_work(screens, &(Error){""})) {
        error_set(&screens->quit_risk,
                  "Your changes to %s are not saved, and could not be backed up in %s.",
                  document->editor.design.name, document->hangar.drafts.text);
    } else {
        screens->current = SCREEN_NONE;
    }
}
