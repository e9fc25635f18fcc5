/* A round's honours, as a row of cards in its results. */
#pragma once

#include "client/core/client.h"
#include "client/ui/widgets.h"

#define HONOURS_HEIGHT 62.0

/* How many have been told of. None has before the results, or in protocol 1. */
uint32_t roster_honour_count(Roster roster);

void hud_draw_honours(Ui *ui, Rect row, Roster roster, SeatId own);
