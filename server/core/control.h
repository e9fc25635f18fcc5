/* What an operator can see of a running server, and do to it. Call between ticks. */
#pragma once

#include "server/core/ballot.h"
#include "server/core/hooks.h"
#include "server/core/ignore_list.h"
#include "server/core/script.h"
#include "server/core/server.h"

/* Copies them. A new server has none, so it admits everyone and takes no commands. */
void server_set_hooks(Server *server, const ServerHooks *hooks);

/* Asks the hook again for everyone's rank. */
void server_review_ranks(Server *server);

/* False if no person has that number. */
bool server_find_player(const Server *server, uint32_t number, PlayerReport *found);

/* Replaces the list's items with every person and bot. */
void server_list_players(const Server *server, PlayerList *list);

RoundReport server_report_round(const Server *server);

bool server_needs_password(const Server *server);

/* How many people and bots can fly at once. The world's other seats are for scripted ships and
 * raiders. */
uint32_t server_pilot_seats(const Server *server);

/* A notice, cut to CHAT_SIZE, for one person if they are connected, or for everyone. */
void server_notify(Server *server, uint32_t number, const char *text);
void server_notify_all(Server *server, const char *text);

/* A person's chat, to their team or their fellow spectators. False, with what to tell them, if it
 * was not sent. */
bool server_say_to_side(Server *server, uint32_t number, const char *text, Error *why);

/* Whom a person ignores, to read or to change; NULL if there is no such number. */
IgnoreList *server_ignore_list(Server *server, uint32_t number);

/* To everyone, each with their own stance. Games that have no card for it are sent the notice
 * instead, unless that is NULL. */
void server_show_vote(Server *server, const VoteNews *vote, const Ballot *ballot,
                      const char *notice);

/* As it was last given to server_advance. */
double server_time_s(const Server *server);

/* Frees the person's seat and tells them why. False if there is no such number. */
bool server_kick(Server *server, uint32_t number, Reason reason, const char *text);

/* Sends the leaderboard to a few of the players who lack this edition, which counts from 1. */
void server_feed_leaderboard(Server *server, uint32_t edition, LeaderboardSource *source,
                             void *context);

/* Ends the round; the next begins after the results. */
void server_end_round(Server *server);

/* Copies it, and runs it in place of the last. It must have no more ships than the def's
 * scripted_seats. */
void server_run_script(Server *server, const Script *script);

/* The one that is running, which is empty at first, and what people have done to its ships. */
const Script *server_script(const Server *server);
const ScriptScore *server_script_score(const Server *server);

/* A script's ships sit in its order from here. */
SeatId server_first_scripted_seat(const Server *server);

/* Takes the def's name, password, bots, bot_skill, idle_s and ready_up at once, its bot_designs
 * from each bot's next life, and its rotation and all that a RoundPlan holds from the next round.
 * The rest cannot change. There are never more ships than the match has seats. */
void server_reconfigure(Server *server, const ServerDef *def);
