/* Immediate-mode widgets: each call draws one and says what the user did with it. */
#pragma once

#include "client/input/input.h"
#include "client/ui/text.h"
#include "client/ui/theme.h"

enum {
    MOST_FOOTPRINTS = 128,
    MENU_ACTION_COUNT = ACTION_COUNT - ACTION_CONFIRM,
    OFFER_SIZE = 48,
};

typedef struct {
    Rect rects[MOST_FOOTPRINTS];
    uint32_t count;
} Footprints;

/* Any past the most are forgotten. */
void footprints_add(Footprints *footprints, Rect rect);

typedef struct {
    Canvas canvas;
    Input *input;
    double time_s;
    double zoom;          /* of what is drawn next, over the standard size */
    double flash_share;   /* 0 to 1: how brightly the player lets things blink */
    bool inert;           /* set while drawing what lies under a dialog */
    bool pointer_covered; /* by something drawn so far in this frame */
    bool pressed, moved;  /* a button, or a menu's selection, in this frame; for their sounds */
    Footprints panels;    /* drawn so far in this frame */
    Footprints taken;     /* what a label must keep clear of */
    char offers[MENU_ACTION_COUNT][OFFER_SIZE]; /* see ui_offer */
} Ui;

/* At the standard size. */
void ui_begin(Ui *ui, Vec2 pixels, double time_s);

/* Changes the size of what is drawn next, and with it the canvas's size and the pointer's place. */
void ui_zoom(Ui *ui, double zoom);

/* Zooms out, if need be, until the canvas is this large. Every dialog does so for itself. */
void ui_make_room(Ui *ui, double width, double height);

/* Says what a menu's key does in this frame, for the hints to a gamepad. A dialog withdraws the
 * offers of what lies under it. */
void ui_offer(Ui *ui, Action action, const char *meaning);
const char *ui_offered(const Ui *ui, Action action); /* empty for nothing */

/* Offers it, and returns whether it was pressed. */
bool ui_command(Ui *ui, Action action, const char *meaning);

bool ui_hovers(const Ui *ui, Rect rect);
bool ui_clicked(const Ui *ui, Rect rect);

/* Pressed, unless the interface is inert. */
bool ui_key(const Ui *ui, Action action);

void ui_panel(Ui *ui, Rect rect);

/* A titled panel in the middle of the screen. Returns the room inside it. */
Rect ui_dialog(Ui *ui, double width, double height, const char *title);
Rect ui_dialog_at(Ui *ui, Vec2 centre, double width, double height, const char *title);

/* The whole of a dialog, from the room inside it. */
Rect ui_dialog_bounds(Rect inside);

/* Small spaced capitals over a group. */
void ui_caption(Ui *ui, Rect rect, const char *text);

/* A button's background alone, for one with contents of its own. */
bool ui_tile(Ui *ui, Rect rect, bool selected);
bool ui_button(Ui *ui, Rect rect, const char *label, bool selected);

/* Moves a selection with the keys, round from last to first. */
void ui_navigate(Ui *ui, int *selected, int count);

/* A column of large buttons, for the mouse or the keys. Returns the one chosen, or -1. */
int ui_menu(Ui *ui, Rect area, const char *const *labels, int count, int *selected);
double ui_menu_height(int count);

/* A row of buttons. Enter gives the first, Escape the last, and a gamepad's X the middle one of
 * three. Returns the one chosen, or -1. */
int ui_answer(Ui *ui, Rect row, const char *const *labels, int count);

/* A dialog with a message and such a row. */
int ui_question(Ui *ui, const char *title, const char *message, const char *const *labels,
                int count);

void ui_bar(Ui *ui, Rect rect, double share, Colour colour);
