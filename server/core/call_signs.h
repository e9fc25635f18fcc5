/* What the server's bots are called. */
#pragma once

#include <stdint.h>

#include "protocol/messages/terms.h"

/* Begins every bot's name, so that one is known for a bot in a kill's line, a log or a monitor. */
#define BOT_TITLE "Bot"

enum {
    CALL_SIGN_COUNT = 80
};

extern const char *const CALL_SIGNS[CALL_SIGN_COUNT];

/* "Bot Cinder", and "Bot Cinder 2" once the list has run out. The seed shuffles the list, and no
 * two seats of a match get the same. */
void call_sign_of_seat(uint64_t seed, uint32_t seat, char name[NAME_SIZE]);
