/* Hosts a match on a UDP port until its time is up, or a signal or the operator stops it. */
#pragma once

#include "server/admin/settings.h"

enum {
    EXIT_RESTART = 75 /* EX_TEMPFAIL: the units in scripts/deploy start it again */
};

/* It takes over the settings, which are resolved. The arguments are those that they were read from,
 * for reloading. Returns the exit status, with an error unless that is 0 or EXIT_RESTART. */
int dedicated_run(HostSettings *settings, int argc, char **argv, Error *error);
