/* Finds the slots of a table by their paths: a chained hash, keyed so that no sender can fill one
 * chain. Several slots may have one path.
 *
 *     for (uint32_t slot = path_index_first(&index, path); slot != NO_SLOT;
 *          slot = path_index_next(&index, slot)) ...
 */
#pragma once

#include "protocol/datagram/socket.h"

#define NO_SLOT UINT32_MAX

typedef struct {
    NetPath path;
    bool used;
    uint32_t next; /* in its chain */
} PathSlot;

typedef struct {
    PathSlot *slots;
    uint32_t *chains;
    uint32_t capacity; /* of both */
    uint8_t hash_key[16];
} PathIndex;

/* The socket gives the hash its key. */
PathIndex path_index_create(uint32_t capacity, Socket *socket);
void path_index_free(PathIndex *index);

/* Replaces whatever path the slot had. */
void path_index_set(PathIndex *index, uint32_t slot, const NetPath *path);
void path_index_clear(PathIndex *index, uint32_t slot);

/* Newest first. A slot that has just been cleared still leads on to the next. */
uint32_t path_index_first(const PathIndex *index, const NetPath *path);
uint32_t path_index_next(const PathIndex *index, uint32_t slot);
