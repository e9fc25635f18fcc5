/* Draws the matches that can be joined, a row each. */
#pragma once

#include "client/finder/match_list.h"
#include "client/ui/list.h"
#include "shared/ship/design.h"

#define MATCH_ROW 32.0

typedef enum {
    ROW_LEFT_ALONE,
    ROW_CHOSEN,
    ROW_STARRED, /* or unstarred */
} RowDeed;

/* A click on a heading sorts by it. */
void match_table_headings(Ui *ui, Rect row, int *order);

/* Its class is marked if the player's ship is over it. */
RowDeed match_table_row(const List *list, int index, const FoundMatch *match, const Design *ship);
