#include "protocol/datagram/path_index.h"

#include <sodium.h>
#include <string.h>

#include "protocol/identity/identity.h"
#include "shared/base/memory.h"

PathIndex path_index_create(uint32_t capacity, Socket *socket)
{
    start_sodium();
    PathIndex index = {.slots = memory_allocate(capacity, sizeof(PathSlot)),
                       .chains = memory_allocate(capacity, sizeof(uint32_t)),
                       .capacity = capacity};
    memset(index.chains, 0xFF, capacity * sizeof(uint32_t)); /* NO_SLOT */
    socket_random_bytes(socket, index.hash_key, sizeof index.hash_key);
    return index;
}

void path_index_free(PathIndex *index)
{
    free(index->slots);
    free(index->chains);
}

static uint32_t *chain_of(const PathIndex *index, const NetPath *path)
{
    uint8_t key[PATH_KEY_SIZE];
    uint8_t hash[crypto_shorthash_BYTES];
    net_path_key(path, key);
    crypto_shorthash(hash, key, sizeof key, index->hash_key);
    return &index->chains[big_endian_load(hash, 4) % index->capacity];
}

void path_index_clear(PathIndex *index, uint32_t slot)
{
    PathSlot *cleared = &index->slots[slot];
    if (cleared->used) {
        uint32_t *link = chain_of(index, &cleared->path);
        while (*link != slot) {
            link = &index->slots[*link].next;
        }
        *link = cleared->next;
        cleared->used = false;
    }
}

void path_index_set(PathIndex *index, uint32_t slot, const NetPath *path)
{
    path_index_clear(index, slot);
    uint32_t *chain = chain_of(index, path);
    index->slots[slot] = (PathSlot){*path, true, *chain};
    *chain = slot;
}

static uint32_t find_from(const PathIndex *index, uint32_t slot, const NetPath *path)
{
    while (slot != NO_SLOT && !net_path_equal(&index->slots[slot].path, path)) {
        slot = index->slots[slot].next;
    }
    return slot;
}

uint32_t path_index_first(const PathIndex *index, const NetPath *path)
{
    return find_from(index, *chain_of(index, path), path);
}

uint32_t path_index_next(const PathIndex *index, uint32_t slot)
{
    return find_from(index, index->slots[slot].next, &index->slots[slot].path);
}
