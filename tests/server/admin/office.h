/* A rig whose server takes commands, from the console and from its guests' chat. Slow commands run
 * on the rig's thread, so nothing depends on the wall clock. */
#pragma once

#include "server/admin/admin.h"
#include "tests/net/rig.h"

typedef struct {
    Rig *rig;
    Admin *admin;
    char reply[8192]; /* to the last command, or what office_hear last found */
} Office;

/* With NULL, the rig's default match with no asteroids. The data folder is the test's scratch. */
void office_open(Office *office, const RigDef *def);
void office_close(Office *office);

/* The server stops, and another starts on the same data folder. */
void office_restart(Office *office);

/* Each of these runs the rig for a moment afterwards. */
bool office_command(Office *office, const char *line);
Guest *office_join(Office *office, const char *name);
Guest *office_join_from(Office *office, const char *name, const char *address);
Guest *office_join_as(Office *office, const char *name, Rank rank);

/* As a game of version 0.1 does, with the identity if that is not NULL. */
Guest *office_join_in_the_clear(Office *office, const char *name, const Identity *identity);
const ClientStatus *office_rejoin(Office *office, Guest *guest);

/* The notices and chat that the guest has had since it was last asked, one to a line. */
const char *office_hear(Office *office, Guest *guest);

/* The guest types the line in chat. Returns what it hears in answer. */
const char *office_type(Office *office, Guest *guest, const char *line);
