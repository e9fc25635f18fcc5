#include "server/soak/state.h"
#include "shared/game/audit.h"

enum {
    MOST_BACKLOG = 320 * 1024, /* bytes: what the server allows a peer, and one tick's more */
    MOST_EVENTS_PER_BODY = 4,
    HEAP_SAMPLE_TICKS = 5 * TICKS_PER_SECOND,
};

static bool queues_are_bounded(Soak *soak, Error *violation)
{
    Transport *server = soak->transport;
    for (PeerId peer = 0; peer < server->peer_capacity; peer++) {
        if (server->backlog(server, peer) > MOST_BACKLOG) {
            return error_set(violation, "queue: %zu bytes wait for peer %u",
                             server->backlog(server, peer), peer);
        }
    }
    for (uint32_t i = 0; i < soak->def.players; i++) {
        Transport *transport = soak->guests[i].transport;
        if (transport != NULL && transport->backlog(transport, SERVER_PEER) > MOST_BACKLOG) {
            return error_set(violation, "queue: %zu bytes wait to leave guest %u",
                             transport->backlog(transport, SERVER_PEER), i + 1);
        }
    }
    const World *world = server_world(soak->server);
    return world->events.count <= MOST_EVENTS_PER_BODY * world->physics.bodies.count ||
           error_set(violation, "queue: one step made %u events", world->events.count);
}

bool checks_hold(Soak *soak, Error *violation)
{
    const uint64_t tick = soak->result.ticks;
    if (!world_audit(server_world(soak->server), violation)) {
        return false;
    }
    if (tick % TICKS_PER_SECOND == 0 && !queues_are_bounded(soak, violation)) {
        return false;
    }
    for (uint32_t i = 0; i < soak->def.players; i++) {
        const Client *client = soak->guests[i].client;
        const bool ended = client != NULL && client_status(client)->state == CLIENT_ENDED;
        if ((ended || (tick + i) % TICKS_PER_SECOND == 0) &&
            !guest_converges(soak, &soak->guests[i], violation)) {
            return error_prefix(violation, "guest %u", i + 1);
        }
    }
    return tick % HEAP_SAMPLE_TICKS != 0 ||
           heap_watch_sample(&soak->heap, heap_in_use(), violation);
}
