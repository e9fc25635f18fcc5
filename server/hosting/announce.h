/* Tells the operator which addresses to share. */
#pragma once

#include "protocol/transport/udp.h"

/* A line on standard output for each address of the machine that reaches the server. The first is
 * always `Join with: dogfight --connect HOST:PORT`, for scripts to read. */
void announce_addresses(UdpAddress bound);
