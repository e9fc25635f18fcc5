/* Tells the operator which addresses to share. */
#pragma once

#include <stdio.h>

#include "protocol/datagram/address.h"

/* A line for each address of the machine that reaches the server. The first is
 * always `Join with: dogfight --connect HOST:PORT`, for scripts to read. */
void announce_addresses(Address bound, FILE *out);
