/* Ship designs as JSON files. docs/ships.md has the format. */
#pragma once

#include <jansson.h>

#include "shared/game/rules.h"
#include "shared/ship/design.h"

#define SHIP_EXTENSION ".json"

/* The stock ship that has this name, in any letter case, or -1 if it is a file's path. A file that
 * has the very name of a stock ship comes first, unless the ship is one of version 0.1. */
int ship_file_stock(const char *name);

/* That stock ship, or else the file. The design is well formed. */
bool ship_file_load(const char *path_or_stock_name, Design *design, Error *error);

/* The same, for a ship that must be of the rules' parts and within their limits. */
bool ship_file_load_for(const char *path_or_stock_name, const Rules *rules, Design *design,
                        Error *error);

/* From a ship object, which may be inside another file. */
bool ship_from_json(json_t *object, Design *design, Error *error);

/* The file's text, a part to a line. Free it with free(). */
char *ship_file_text(const Design *design);
