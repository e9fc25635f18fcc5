/* A dialog of ships: cards that scroll, and beside them a large picture of the selected one, over a
 * column of buttons.
 *
 *     ShipGrid grid = ship_grid_begin(shell, &place, "Title");
 *     ship_grid_navigate(&grid, count);
 *     ship_grid_feature(&grid, card_of(place.selected));
 *     for (int i = grid.first; i < grid.end; i++) ship_grid_card(&grid, i, card_of(i));
 */
#pragma once

#include "client/screens/common/shell.h"

/* Zeroed is the top. */
typedef struct {
    int selected;
    int first_row;
    int followed;     /* the selection that was last brought into view */
    double clicked_s; /* when it was selected by a click */
    double turn;      /* rad, by which the large picture has been dragged round */
    bool turning;

    /* A gamepad's bumpers go through the buttons, which are counted as they are drawn. */
    int focus; /* how many past the default one */
    int default_button, button_count;
} GridPlace;

typedef struct {
    const char *title;
    const Design *design; /* NULL for none to show; the note then says why */
    const char *note;     /* a line under the large picture; may be NULL */
    const char *badge;    /* a word in the corner; may be NULL */
    Colour badge_colour;
} ShipCard;

typedef struct {
    Shell *shell;
    GridPlace *place;
    Rect header, cards, side, footer; /* what is left of each, for the caller to use */
    int first, end;                   /* the cards in view */
    int next_button;
} ShipGrid;

ShipGrid ship_grid_begin(Shell *shell, GridPlace *place, const char *title);

/* The keys move the selection, and the wheel the cards. With none, the selection is 0. */
void ship_grid_navigate(ShipGrid *grid, int count);

/* Before the cards, so that its picture is the first to be painted. */
void ship_grid_feature(ShipGrid *grid, ShipCard card);

/* A click selects it. Returns whether it was a double click. */
bool ship_grid_card(const ShipGrid *grid, int index, ShipCard card);

/* A button that names its key, which may have WITH_CONTROL and cannot be rebound. Returns whether
 * either was pressed. */
bool ship_grid_button(ShipGrid *grid, Rect rect, const char *label, int key, bool enabled);

/* The next place in the column of buttons. */
Rect ship_grid_next_button(ShipGrid *grid);

/* Draws the Close button and a line of news in the footer. Returns whether it was clicked. */
bool ship_grid_end(ShipGrid *grid, const char *news, Colour colour);
