/* All that protocol 1 knows, and the nearest of it to whatever the game has gained since. This
 * version is frozen: its clients disconnect at any value past these counts. */
#pragma once

#include "protocol/messages/message.h"

enum {
    V1_PART_TYPES = 10,
    V1_PAINTS = 10,
    V1_TEAMS = 3,
    V1_PHASES = 4,
    V1_CAUSES = 3,
    V1_RECORD_TYPES = 4,
    V1_INCIDENT_TYPES = 4,
    V1_MAX_PLANETS = 11,
};

typedef enum {
    V1_DEATHMATCH,
    V1_TEAM_DEATHMATCH,
    V1_MODES
} V1Mode;

/* One that does the same job: a gun for a gun, a thruster for a thruster. */
uint8_t v1_part_type(uint8_t type);

/* The gun whose tracer stands for a shot of this type of weapon. */
uint8_t v1_shot_type(uint8_t type);

void v1_make_design_plain(Design *design);

/* A later team becomes none, whose pilots look like everyone's enemies. */
Team v1_team(Team team);

V1Mode v1_mode(const ModeBriefing *mode);
