#include "shared/game/round.h"

const TeamLivery TEAMS[TEAM_COUNT] = {
    [TEAM_NONE] = {"none", 0},
    [TEAM_ORANGE] = {"orange", 0xff8a2a},
    [TEAM_BLUE] = {"blue", 0x3d9bff},
};
