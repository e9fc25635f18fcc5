/* The lines about the own ship that depend on several things at once. Each says only what is so. */
#pragma once

#include "client/core/client.h"

typedef struct {
    char text[96];
} StatusText;

/* What the ground is still doing for a ship that has landed. */
StatusText landed_text(const Scene *scene);

/* Empty without a shield, and in a truce, of which the round's own line tells. */
StatusText shield_text(const Scene *scene, Roster roster);

/* Of a launcher: "Locked", "Land to rearm". */
const char *launcher_text(const Scene *scene);

/* For a gauge: 100 only when it is full, and 0 only when it is empty. */
int gauge_percent(double share);
