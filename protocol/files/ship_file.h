/* Ship designs as JSON files. docs/ships.md has the format. */
#pragma once

#include <jansson.h>

#include "shared/ship/design.h"

#define SHIP_EXTENSION ".json"

/* A stock ship's name, in any letter case, or else a file's path. The design is well formed. */
bool ship_file_load(const char *path_or_stock_name, Design *design, Error *error);

/* The same from a ship object, which may be inside another file. */
bool ship_from_json(json_t *object, Design *design, Error *error);

/* The file's text, a part to a line. Free it with free(). */
char *ship_file_text(const Design *design);
