/* What people hear of one another: chat, the list of who is here, and how a vote stands. */
#pragma once

#include "server/core/ballot.h"
#include "server/core/roster.h"

/* To everyone, or to the speaker's side: their team, or the other spectators. Those who ignore the
 * speaker are left out, and recordings have only what was said to everyone. False if it was not
 * sent, with what to tell them. */
bool social_say(PlayerRoster *roster, Player *speaker, bool to_side, const char *text, Error *why);

/* Answers a request for a page of people, unless they ask too often. */
void social_send_people(const PlayerRoster *roster, Player *asker, uint32_t index);

/* Those whose games have no card are sent the notice instead, unless it is NULL. */
void social_show_vote(const Player *player, VoteNews vote, const Ballot *ballot,
                      const char *notice);
