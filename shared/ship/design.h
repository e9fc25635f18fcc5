/* A ship as its builder drew it. A plain value: copy it freely. */
#pragma once

#include "shared/base/error.h"
#include "shared/ship/catalogue.h"
#include "shared/ship/grid.h"

enum {
    DESIGN_MAX_PARTS = 1024,
    DESIGN_NAME_SIZE = 128, /* bytes of UTF-8, with the terminator */
    THRUSTER_GROUP_COUNT = 9,
    FIRE_GROUP_COUNT = 2,
    NO_PART = 0xffff,
};

/* The numbers are on the wire: add at the end. PAINT_TEAM takes its pilot's colour. */
typedef enum {
    PAINT_TEAM,
    PAINT_WHITE,
    PAINT_GREY,
    PAINT_BLACK,
    PAINT_RED,
    PAINT_ORANGE,
    PAINT_YELLOW,
    PAINT_GREEN,
    PAINT_BLUE,
    PAINT_PURPLE,
    PAINT_COUNT
} Paint;

extern const char *const PAINT_NAMES[PAINT_COUNT];

typedef struct {
    Cell at;
    uint8_t type;            /* a PartType */
    Orientation orientation; /* forward is the way a thruster pushes the ship and a gun fires */
    uint8_t group;           /* a thruster's, 1 to 9, or a weapon's, 1 or 2; 0 for none */
    uint8_t paint;           /* a Paint */
} Part;

typedef struct {
    char name[DESIGN_NAME_SIZE];
    uint16_t part_count;
    Part parts[DESIGN_MAX_PARTS];
} Design;

/* A design is well formed if every field is in range, no two parts share a cell, and it has one
 * core. It may still fly badly. The error names the part, counting from 1. */
bool design_check(const Design *design, Error *error);

/* The same for a match, whose catalogue may have fewer types than this build knows, or more. */
bool design_check_against(const Design *design, const Catalogue *catalogue, Error *error);

/* Whether a well-formed design is within a host's limits. */
bool design_check_limits(const Design *design, const Catalogue *catalogue, uint32_t max_parts,
                         uint32_t max_cost, Error *error);

uint32_t design_cost(const Design *design, const Catalogue *catalogue);

/* Whether two designs have the same parts in the same order. */
bool design_same_parts(const Design *a, const Design *b);

/* The index of the part in a cell, or NO_PART. */
uint16_t design_part_at(const Design *design, Cell cell);

/* The design directions in which a part can join a neighbour, a bit each. */
unsigned part_joining_faces(Part part, const Catalogue *catalogue);

/* Which trigger fires a weapon, from 0. With no group, a launcher has the second and a gun the
 * first. */
uint8_t part_fire_group(Part part, const Catalogue *catalogue);

/* Its mirror image in the plane where the coordinate on an axis (0 to 2) is 0. The image in a
 * parallel plane differs only in its cell. */
Part part_mirrored(Part part, int axis);
