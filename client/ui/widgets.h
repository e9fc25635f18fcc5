/* Immediate-mode widgets: each call draws one and says what the user did with it. */
#pragma once

#include "client/input/input.h"
#include "client/ui/text.h"
#include "client/ui/theme.h"

typedef struct {
    Canvas canvas;
    const Input *input;
    double time_s;
    bool inert;           /* set while drawing what lies under a dialog */
    bool pointer_covered; /* by something drawn so far in this frame */
} Ui;

void ui_begin(Ui *ui, Vec2 pixels, double time_s);

bool ui_hovers(const Ui *ui, Rect rect);
bool ui_clicked(const Ui *ui, Rect rect);

/* Pressed, unless the interface is inert. */
bool ui_key(const Ui *ui, Action action);

void ui_panel(Ui *ui, Rect rect);

/* A titled panel in the middle of the screen. Returns the room inside it. */
Rect ui_dialog(Ui *ui, double width, double height, const char *title);
Rect ui_dialog_at(Ui *ui, Vec2 centre, double width, double height, const char *title);

/* Small spaced capitals over a group. */
void ui_caption(Ui *ui, Rect rect, const char *text);

/* A button's background alone, for one with contents of its own. */
bool ui_tile(Ui *ui, Rect rect, bool selected);
bool ui_button(Ui *ui, Rect rect, const char *label, bool selected);

/* Moves a selection with the keys, round from last to first. */
void ui_navigate(const Ui *ui, int *selected, int count);

/* A column of large buttons, for the mouse or the keys. Returns the one chosen, or -1. */
int ui_menu(Ui *ui, Rect area, const char *const *labels, int count, int *selected);
double ui_menu_height(int count);

/* A row of buttons. Enter gives the first and Escape the last. Returns the one chosen, or -1. */
int ui_answer(Ui *ui, Rect row, const char *const *labels, int count);

/* A dialog with a message and such a row. */
int ui_question(Ui *ui, const char *title, const char *message, const char *const *labels,
                int count);

void ui_bar(Ui *ui, Rect rect, double share, Colour colour);
