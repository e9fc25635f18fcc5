/* The key that each server showed when it was last joined, as lines of `FINGERPRINT = ADDRESS`.
 * An address is as the player gave it, but for its case and a default port. */
#pragma once

#include "protocol/noise/server_key.h"
#include "shared/platform/disk/files.h"

FilePath known_servers_file(const FilePath *data_folder);

/* Zeroed if it is not known. After an error in the file, its good lines still count. */
bool known_servers_find(const FilePath *file, const char *address, Fingerprint *key, Error *error);

/* A zeroed key forgets it. The oldest make way for more than 1,000. A broken file is left alone. */
bool known_servers_set(const FilePath *file, const char *address, Fingerprint key, Error *error);
