/* A spectator inside the server who sees everything and loses nothing, for recordings. */
#pragma once

#include "protocol/messages/message.h"
#include "server/core/observer_def.h"
#include "server/core/server.h"

/* Call both between ticks. Destroy every observer before its server. */
Observer *observer_create(Server *server, const ObserverDef *def);
void observer_destroy(Observer *observer);

/* Of whoever has the seat. */
const char *server_seat_name(const Server *server, SeatId seat);

/* Of a death in the step that is being observed, even if the victim has left. */
const char *server_victim_name(const Server *server, const Event *death);

/* As a round ends: replaces the list's items with its players, as a RoundListener is given them,
 * and returns for how many ticks they fought. */
uint32_t server_list_result(const Server *server, PlayerList *list);
