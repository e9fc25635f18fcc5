/* One line of UTF-8 that the user edits. */
#pragma once

#include "client/ui/widgets.h"

enum {
    TEXT_FIELD_SIZE = 256
};

typedef struct {
    char text[TEXT_FIELD_SIZE];
    size_t size;             /* bytes that it may fill, with the terminator */
    size_t caret;            /* bytes from the start */
    bool selected;           /* all of it, so that typing replaces it */
    bool secret;             /* shown as stars */
    const char *placeholder; /* shown while it is empty; may be NULL */
} TextField;

TextField text_field_create(const char *text, size_t size);

void text_field_select_all(TextField *field);

/* Applies a frame's typing. Characters that do not fit are left out whole. */
void text_field_edit(TextField *field, const Input *input);

/* Draws it, and edits it if it has the focus. Returns whether it was clicked. */
bool ui_text_field(Ui *ui, Rect rect, TextField *field, bool focused);

/* Drops the spaces, seen or not, that typing or pasting left at its ends. */
void text_field_trim(TextField *field);
