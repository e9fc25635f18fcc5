/* A server that only looks on at a world which its caller steps, such as a duel's. Nobody can join
 * it. Its observers see all that they would of a match, so it can be recorded like any other. */
#pragma once

#include "server/core/server.h"

/* The world is a match's, with no seat taken yet, and outlives the server. In place of
 * server_advance, call gallery_follow_step; end with server_destroy. */
Server *gallery_create(World *world, const char *name);

/* Before the step that has this request to join: whom to show in its seat, as a bot. */
void gallery_name_pilot(Server *server, Request join, const char *name);

/* After each step of the world, with what entered it. */
void gallery_follow_step(Server *server, const TickInputs *inputs);
