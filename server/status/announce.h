/* Tells the operator which addresses to share. */
#pragma once

#include <stdio.h>

#include "protocol/hub/invite.h"

/* A line for each address of the machine that reaches the server. The first is
 * always `Join with: dogfight --connect HOST:PORT`, for scripts to read. Unless the server asks
 * its router or a hub for a way in, a last line says how to get one. */
void announce_addresses(Address bound, Fingerprint key, bool seeks_a_way_in, FILE *out);

/* A line with an invite to the best of those addresses, which says from where it works. */
void announce_direct_invite(Address bound, Fingerprint key, char invite[INVITE_SIZE], FILE *out);
