/* The ways in for admin commands: a socket that only its owner can open, and standard input. On
 * the socket a caller sends one line, and gets "ok" or "error" on a line, and then the reply. */
#pragma once

#include "server/admin/admin.h"
#include "shared/platform/loop/outlet.h"

typedef struct AdminPort AdminPort;

/* NULL if it cannot listen, as when another server has the path. */
AdminPort *admin_port_listen(Admin *admin, const FilePath *path, Error *error);

/* NULL unless standard input is a terminal or a pipe. It falls quiet at the end of the input. */
AdminPort *admin_port_read_console(Admin *admin, Outlet *output);

/* Accepts NULL. The loop frees it. */
void admin_port_close(AdminPort *port);
