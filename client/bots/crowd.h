/* Many headless players in one process, each with a socket of its own. */
#pragma once

#include "protocol/hub/connector.h"
#include "protocol/identity/identity.h"
#include "shared/game/bot.h"

typedef struct {
    const char *where; /* an address or an invite */
    DialDef dial;
    const char *name;
    const char *password;
    const Identity *identity; /* from which each bot's follows; NULL for new ones */
    const Design *design;     /* NULL for the stock ships that suit the server, in turn */
    BotSkill skill;
    const char *pilot; /* a command to run for each, in place of the autopilot; or NULL */
    double pilot_timeout_s;
    uint32_t count;
    double duration_s; /* 0 for no end */
} CrowdSettings;

typedef struct {
    uint32_t connected;
    uint32_t refused;
    uint32_t dropped;
    uint32_t reconnections;
    uint32_t relayed; /* by a hub, at the end */
    double slowest_join_s;
    uint32_t kills;
    uint32_t deaths;
    double updates_per_second; /* 60 if it kept up */

    /* Means per bot, over the time for which it played. */
    double snapshots_per_second;
    double kbit_down;
    double kbit_up;
} CrowdReport;

/* Plays until the time is up, a signal comes or no bot is left. False, with the first bot's reason,
 * if any was refused or dropped, or left because its pilot failed. */
bool crowd_play(const CrowdSettings *settings, CrowdReport *report, Error *error);
