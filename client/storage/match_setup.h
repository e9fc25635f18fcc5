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

/* What the bots fly. */
typedef enum {
    BOT_SHIPS_STOCK,
    BOT_SHIPS_MINE,
    BOT_SHIPS_BOTH,
} BotShips;

/* What follows a hosted match's first round. */
typedef enum {
    LATER_ROUNDS_ALIKE,
    LATER_ROUNDS_EACH_MODE, /* of those that are fought to a limit */
    LATER_ROUNDS_EACH_CLASS,
} LaterRounds;

extern const char *const LATER_ROUNDS_NAMES[];

/* Each is 0 for the mode's usual one. */
typedef struct {
    uint32_t minutes, score;
} ModeLimits;

typedef struct {
    int mode;       /* a Mode */
    int ship_class; /* a ShipClass */
    int bot_skill;  /* a BotSkill */
    int bot_ships;  /* a BotShips */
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
    int later_rounds; /* a LaterRounds */
    bool ready_up;
} MatchSetup;

static inline bool mode_has_own_limits(Mode mode)
{
    return !mode_def(mode)->endless && mode_def(mode)->score_limit > 0;
}

RoundRules match_setup_round(const MatchSetup *match);

/* As a server's `rotation` setting; empty for none. */
void match_setup_rotation(const MatchSetup *match, char *text, size_t size);

/* That bots fill the match up to. */
uint32_t match_setup_ships(const MatchSetup *match);
