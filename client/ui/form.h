/* Labelled rows of settings, for the mouse, the keys or a gamepad. Each call adds the next row. */
#pragma once

#include "client/ui/list.h"
#include "client/ui/text_field.h"

#define FORM_ROW 36.0

typedef struct {
    List list;
    int next;
    double label_share; /* of a row's width; it may be changed */
} Form;

typedef struct {
    uint32_t least, most, step;
    const char *unit; /* follows the number */
    const char *zero; /* stands for 0; may be NULL */
} SliderRange;

Form form_begin(Ui *ui, ListPlace *place, Rect area, int row_count);

/* Whether the next row is the selected one. */
bool form_at_selection(const Form *form);

/* The choices end with NULL, and are shown with a capital. */
void form_choice(Form *form, const char *label, int *choice, const char *const *choices);
void form_switch(Form *form, const char *label, bool *on);
void form_tick_box(Form *form, const char *label, bool *ticked);
void form_number(Form *form, const char *label, uint32_t *number, SliderRange range);
void form_text(Form *form, const char *label, TextField *field);

/* For a row of the caller's own: draws the label, and gives the room beside it. False if it is out
 * of view. */
bool form_row(Form *form, const char *label, double label_width, Rect *room);
