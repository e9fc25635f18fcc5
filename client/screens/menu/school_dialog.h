/* The list of the flight school's lessons, with a tick on each that has been passed. */
#pragma once

#include "client/screens/common/shell.h"
#include "client/ui/list.h"

typedef struct {
    bool open;
    ListPlace place; /* the selection is a LessonId */
} SchoolDialog;

/* On the first lesson that has not been passed. */
void school_dialog_open(SchoolDialog *dialog, Shell *shell);

/* ROUTE_SCHOOL once one is chosen. */
Route school_dialog_frame(SchoolDialog *dialog, Shell *shell);

/* A note that points left, at the school's place in the menu, until it is finished or declined. */
void school_draw_invitation(Shell *shell, Vec2 tip);
