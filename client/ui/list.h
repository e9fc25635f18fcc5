/* A column of rows that scrolls, with one of them selected.
 *
 *     List list = list_begin(ui, &place, area, ROW_HEIGHT, count);
 *     for (int i = 0; i < count; i++) {
 *         if (list_row(&list, i, &row)) ... draw it
 */
#pragma once

#include "client/ui/widgets.h"

#define LIST_ROW_GAP 4.0

/* Zeroed is the top. */
typedef struct {
    int selected;
    int first_shown;
} ListPlace;

typedef struct {
    Ui *ui;
    ListPlace *place;
    Rect area;
    double row_height;
    int shown_count;
} List;

double list_height(double row_height, int rows);

/* The keys move the selection and the wheel moves the list; each drags the other along. */
List list_begin(Ui *ui, ListPlace *place, Rect area, double row_height, int count);

/* False if it is out of view. Pointing at a row selects it. */
bool list_row(const List *list, int index, Rect *row);

/* Draws a row's background. Returns whether it was chosen, by a click or by the confirming key. */
bool list_choose(const List *list, int index, Rect row);
