/* A world's state as 64-bit words: to hash, to save and to restore. */
#pragma once

#include "shared/game/archive.h"
#include "shared/game/world.h"

typedef WordList SavedWorld;

/* Equal on every machine for equal worlds, within one RULES_VERSION. */
uint64_t world_hash(const World *world);

/* Replaces the list's contents. */
void world_save(const World *world, SavedWorld *saved);

/* The restored world continues bit for bit as the saved one would have. */
World *world_restore(const SavedWorld *saved, Error *error);

/* The same for a world from a file: one of a shape that no match has is refused unbuilt. */
World *match_restore(const SavedWorld *saved, Error *error);
