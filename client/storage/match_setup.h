/* What a player chooses of a match that this program runs, against bots or for others too. */
#pragma once

#include "protocol/messages/terms.h"
#include "shared/game/modes/mode.h"

enum {
    ADDRESS_SIZE = 256,

    /* Limits that the file and the menus share. */
    MOST_LOCAL_SHIPS = 32,
    MOST_COMPANIONS = 7,
    MOST_LOCAL_ASTEROIDS = 10000,
    MOST_MINUTES = 60,
    MOST_KILLS = 200,
    MOST_SCORE = 2000,
};

/* Each is 0 for the mode's usual one. */
typedef struct {
    uint32_t minutes, score;
} ModeLimits;

typedef struct {
    int mode;       /* a Mode */
    int ship_class; /* a ShipClass */
    int bot_skill;  /* a BotSkill */
    uint32_t ships;
    uint32_t rivals, wingmen; /* bots, in place of `ships` in a timed and a cooperative mode */
    uint32_t course;          /* from 1: the first of a timed mode */
    uint32_t asteroids;
    uint32_t minutes, kills;       /* of the modes that have no limits of their own; 0 for none */
    ModeLimits limits[MODE_COUNT]; /* of those that have */
    bool records;
    char server_name[NAME_SIZE];
    char bind[ADDRESS_SIZE];
    uint32_t port;
    bool maps_port, is_public;
} MatchSetup;

static inline bool mode_has_own_limits(Mode mode)
{
    return !mode_def(mode)->endless && mode_def(mode)->score_limit > 0;
}

RoundRules match_setup_round(const MatchSetup *match);

/* That bots fill the match up to. */
uint32_t match_setup_ships(const MatchSetup *match);
