/* A server for friends, inside the desktop program. It has a thread of its own, so that the host's
 * frame rate and window do not touch the match. */
#pragma once

#include "protocol/transport/udp.h"
#include "server/record/recorder.h"
#include "shared/platform/disk/files.h"

/* It keeps the latest rounds in the folder, unless that is NULL or cannot be written. */
Recorder *local_recorder_create(Server *server, const FilePath *replays);

typedef struct HomeServer HomeServer;

/* NULL if it cannot listen. It records its rounds into the folder, unless that is NULL. */
HomeServer *home_server_start(const ServerDef *def, const char *bind, uint16_t port,
                              const FilePath *replays, Error *error);

/* Tells the players, and frees it. */
void home_server_stop(HomeServer *home);

/* Where it listens; the host is 0 for all of the machine's addresses. */
UdpAddress home_server_address(const HomeServer *home);
