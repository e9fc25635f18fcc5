/* Ship designs as JSON files. docs/ships.md has the format. */
#pragma once

#include <jansson.h>

#include "shared/game/rules.h"
#include "shared/platform/disk/files.h"
#include "shared/ship/design.h"

#define SHIP_EXTENSION ".json"

typedef enum {
    SHIP_REFUSED,
    SHIP_FROM_STOCK,
    SHIP_FROM_CODE, /* given as it is, or in a file */
    SHIP_FROM_FILE,
} ShipOrigin;

/* A source is a stock ship's name in any letter case, a ship code, or the path of a file that holds
 * JSON or a code. A file of that very name comes first, unless the name is of a ship of version
 * 0.1. The design is well formed; on failure it is as it was. */
ShipOrigin ship_file_open(const char *source, Design *design, Error *error);
bool ship_file_load(const char *source, Design *design, Error *error);

/* The same, for a ship that must be of the rules' parts and within their limits. */
bool ship_file_load_for(const char *source, const Rules *rules, Design *design, Error *error);

/* Whether it is meant as a code, and not as a path. */
bool ship_source_is_code(const char *source);

/* From a ship object, which may be inside another file. */
bool ship_from_json(json_t *object, Design *design, Error *error);

/* The file's text, a part to a line. Free it with free(). */
char *ship_file_text(const Design *design);

bool ship_file_save(const FilePath *path, const Design *design, Error *error);
