/* The way to a mode's objectives in words, for a pilot who is shown no markers. */
#pragma once

#include "protocol/messages/terms.h"
#include "shared/base/format.h"
#include "shared/game/world.h"

typedef struct {
    char text[CHAT_SIZE];
} NoticeText;

/* To its end, as far as there is room. */
void notice_add(NoticeText *notice, const char *format, ...) PRINTF_LIKE(2, 3);

/* For a seat that has a ship: of the objective that its task names, or else of the first few.
 * Angles are from the ship's nose, as its pilot sees them. */
void directions_write(NoticeText *notice, const World *world, SeatId seat);
