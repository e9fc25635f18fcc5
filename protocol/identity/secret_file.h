/* Keeps a secret key: a player's, who then gets their seat back after a crash, or a server's. */
#pragma once

#include "protocol/identity/identity.h"

enum {
    SECRET_SIZE = 32
};

/* Reads the key, or makes one in a file that only its owner can read. The folder must exist.
 * Several programs may share the file. */
bool secret_file_open(const char *path, uint8_t secret[SECRET_SIZE], Error *error);
