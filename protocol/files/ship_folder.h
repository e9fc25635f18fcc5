/* A folder of ship files, such as a host gives its bots. */
#pragma once

#include "shared/game/rules.h"
#include "shared/ship/design.h"

enum {
    SHIP_FOLDER_MOST_FILES = 256
};

typedef struct {
    Design *designs; /* in the order of their files' names; free it with free() */
    uint32_t count;
} ShipFolder;

/* Reads the files whose names end in .json, but for hidden ones. There must be at least one, and
 * each must be a ship that a player could fly under the rules. The error names the file. A ship
 * code in place of the path is a folder of that one ship. */
bool ship_folder_load(const char *path, const Rules *rules, ShipFolder *folder, Error *error);
