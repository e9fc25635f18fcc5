/* What an operator can see of a running server, and do to it. Call between ticks. */
#pragma once

#include "server/core/player_report.h"
#include "server/core/server.h"

/* Replaces the list's items with every person and bot. */
void server_list_players(const Server *server, PlayerList *list);

RoundReport server_report_round(const Server *server);

/* How many people and bots can fly at once. The world's other seats are for raiders. */
uint32_t server_pilot_seats(const Server *server);

/* Tells everyone, as a notice. */
void server_say(Server *server, const char *text);

/* Frees the person's seat and tells them why. False if there is no such number. */
bool server_kick(Server *server, uint32_t number, Reason reason, const char *text);

/* Ends the round; the next begins after the results. */
void server_end_round(Server *server);

/* Takes the def's name, password, bots, bot_skill and idle_s at once, its bot_designs from each
 * bot's next life, and its rules.round from the next round. The rest cannot change. There are never
 * more ships than the match has seats. */
void server_reconfigure(Server *server, const ServerDef *def);
