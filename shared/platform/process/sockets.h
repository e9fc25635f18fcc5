/* What libuv leaves to us of stream sockets.
 *
 * A local socket is named by a path, and only its owner can open it. It is a Unix socket at that
 * path; on Windows, it is a pipe that is named after the path. */
#pragma once

#include <stdio.h>
#include <uv.h>

#include "shared/platform/disk/files.h"

/* It takes the place of one that a killed program left, and of nothing else. */
bool local_socket_bind(uv_pipe_t *pipe, const FilePath *path, Error *error);

/* Sends the request, and copies what comes back until the other side closes, or is silent for
 * patience_s. False if nobody is there. */
bool local_socket_call(const FilePath *path, const char *request, int patience_s, FILE *reply,
                       Error *error);

/* Ends a connection that another part of the program will close. */
void stream_socket_hang_up(uv_os_sock_t socket);

/* Why this thread's last socket call failed. */
const char *socket_failure(void);
