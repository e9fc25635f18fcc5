#include "shared/game/round.h"

const TeamLivery TEAMS[TEAM_COUNT] = {
    [TEAM_NONE] = {"none", 0},
    [TEAM_ORANGE] = {"orange", 0xff8a2a},
    [TEAM_BLUE] = {"blue", 0x3d9bff},
    {"green", 0x4cd964},
    {"violet", 0xb07cff},
    {"yellow", 0xffe14d},
    {"red", 0xff4d5e},
    {"cyan", 0x45e6e0},
    {"pink", 0xff8fd0},
};
