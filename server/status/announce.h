/* Tells the operator which addresses to share. */
#pragma once

#include <stdio.h>

#include "protocol/datagram/address.h"

/* A line for each address of the machine that reaches the server. The first is
 * always `Join with: dogfight --connect HOST:PORT`, for scripts to read. Unless the server asks
 * its router or a hub for a way in, a last line says how to get one. */
void announce_addresses(Address bound, bool seeks_a_way_in, FILE *out);
