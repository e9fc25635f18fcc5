/* How whoever runs a server decides who may join and speak, and hears the players' commands. */
#pragma once

#include "protocol/messages/social.h"
#include "server/core/player_report.h"
#include "shared/base/error.h"

/* Someone who has proved their key, and wants to join. */
typedef struct {
    const uint8_t *public_key;
    Address address;
    bool encrypted; /* if not, another server may have passed the proof on */
} Applicant;

/* Any may be NULL. All but the last are called during a tick, so they may look at the server and
 * send notices, but must not change it. */
typedef struct {
    /* REASON_NONE, or else they are told the error. The first is asked before the password is
     * checked. The second is asked last, and only of those who need a new place. */
    Reason (*admit)(void *context, const Applicant *applicant, Error *why);
    Reason (*find_room)(void *context, const Applicant *applicant, Error *why);

    /* Only an encrypted connection is given the rank of its key. */
    Rank (*rank_of)(void *context, const uint8_t public_key[PUBLIC_KEY_SIZE]);

    /* Asked before chat and a change of name. If false, they are told the error. */
    bool (*may_speak)(void *context, const PlayerReport *player, Error *why);

    /* A line of chat that began with a slash, without it. */
    void (*hear_command)(void *context, const PlayerReport *player, const char *line);

    /* Fills in the powers and the mutes of a page, which has a report for each of its people. */
    void (*complete_page)(void *context, const PlayerReport *asker, const PlayerReport *people,
                          PeoplePage *page);

    /* Once in their stay, as soon as notices can reach them; and as they go for good. */
    void (*arrived)(void *context, const PlayerReport *player);
    void (*left)(void *context, const PlayerReport *player);

    void (*after_tick)(void *context);
    void *context;
} ServerHooks;
