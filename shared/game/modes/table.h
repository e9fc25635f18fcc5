/* Every mode. A row gives its constant and its name, as users write it; the file modes/NAME.c
 * defines NAME_mode. The order is in saved worlds: add at the end. */
#pragma once

// clang-format off
#define EACH_MODE(ROW) \
    ROW(MODE_DEATHMATCH, deathmatch) \
    ROW(MODE_TEAMS, teams) \
    ROW(MODE_ORBIT, orbit) \
    ROW(MODE_RELAY, relay) \
    ROW(MODE_RACE, race) \
    ROW(MODE_SURVIVAL, survival) \
    /* the last row ends with a backslash too */
// clang-format on

#define MODE_CONSTANT(constant, name) constant,

typedef enum {
    EACH_MODE(MODE_CONSTANT) MODE_COUNT
} Mode;

/* Ends with NULL. */
extern const char *const MODE_NAMES[MODE_COUNT + 1];

/* For help texts: "deathmatch, teams". */
#define MODE_LISTED(constant, name) ", " #name
#define MODE_CHOICES (&EACH_MODE(MODE_LISTED)[2])
