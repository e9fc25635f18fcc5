/* What libFuzzer calls, and what the targets share. */
#pragma once

#include <string.h>

#include "tests/net/rig.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* The bytes with a terminator. Free it. */
static inline char *as_text(const uint8_t *data, size_t size)
{
    return memcpy(memory_allocate(size + 1, 1), data, size);
}

/* A server with a bot and a client, which is the first guest, and has joined. */
static inline Rig *smallest_match(void)
{
    RigDef def = rig_default_def(MEDIUM_SIMULATED);
    def.server.asteroid_count = 4;
    def.server.max_players = def.server.bots = 2;
    Rig *rig = rig_create(&def);
    rig_add_client(rig, (ClientDef){.name = "Ada"}, PERFECT_LINK);
    rig_await_play(rig, 1);
    return rig;
}

/* Asks a client for all that a window would. */
static inline void look_at(Client *client)
{
    client_scene(client);
    client_statistics(client);
    for (ClientEvent event; client_next_event(client, &event);) {
    }
}
