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
