/* The dialog of the first start: a name, and the offer of the flight school. */
#pragma once

#include "client/screens/common/shell.h"
#include "client/ui/text_field.h"

typedef struct {
    bool open;
    TextField name;
    int selected;
} WelcomeDialog;

/* It suggests the name that the shell has. */
void welcome_open(WelcomeDialog *welcome, const Shell *shell);

/* ROUTE_SCHOOL if the offer is taken. */
Route welcome_frame(WelcomeDialog *welcome, Shell *shell);
