/* Hosts a match on a UDP port until its time is up or a signal comes. */
#pragma once

#include "server/core/server.h"

typedef struct {
    ServerDef server;
    const char *bind;
    uint32_t port;
    double duration_s; /* 0 for no end */
} HostSettings;

bool host_match(const HostSettings *settings, Error *error);
