/* The scene of a test flight: targets in a row, and an opponent beyond them. */
#pragma once

#include "server/core/script.h"
#include "server/core/server.h"

typedef struct {
    const Design *own;
    bool targets;
    const Design *opponent; /* NULL for none */
    BotSkill skill;
} FiringRangeDef;

/* One endless round for one pilot, with no limits on their ship. */
ServerDef firing_range_server(void);

/* The world is that server's. */
void firing_range_script(const FiringRangeDef *def, const World *world, Script *script);
