/* A quick fingerprint of each part of a world, cheap enough for every tick. Where two runs part,
 * the first to differ says where to look. world_hash is the thorough one. */
#pragma once

#include "shared/game/world.h"

/* The first four are the kinds of body. */
enum {
    SUBSYSTEM_MATCH = BODY_KIND_COUNT, /* the round, the scores and the random generator */
    SUBSYSTEM_COUNT
};

extern const char *const SUBSYSTEM_NAMES[SUBSYSTEM_COUNT];

typedef struct {
    uint16_t of[SUBSYSTEM_COUNT];
} Checksums;

Checksums world_checksums(const World *world);
