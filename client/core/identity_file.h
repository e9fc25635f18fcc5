/* Keeps a player's key, so that they get their seat back after a crash. */
#pragma once

#include "protocol/identity/identity.h"

/* Reads the key, or makes one in a file that only its owner can read. The folder must exist. Two
 * clients may share the file and both play. */
bool identity_file_open(const char *path, Identity *identity, Error *error);
