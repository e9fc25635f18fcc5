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

/* Whether its bot is at the controls, and being heard. */
static bool is_flying_soberly(const Soak *soak, const Guest *guest)
{
    const uint64_t tick = soak->result.ticks;
    return guest->repair_tick == 0 && tick >= guest->wake_tick && tick >= guest->sober_tick;
}

static bool ships_behave(Soak *soak, Error *violation)
{
    const World *world = server_world(soak->server);
    for (const Guest *guest = soak->guests; guest < soak->guests + soak->def.players; guest++) {
        const SeatId seat = guest->client != NULL ? client_status(guest->client)->seat : NO_SEAT;
        if (world_has_ship(world, seat) &&
            !conduct_check_ship(&soak->conduct, world, seat, &server_inputs(soak->server)[seat],
                                is_flying_soberly(soak, guest), violation)) {
            return false;
        }
    }
    return true;
}

bool checks_hold(Soak *soak, Error *violation)
{
    const uint64_t tick = soak->result.ticks;
    const World *world = server_world(soak->server);
    if (!soak_stands_still(soak) &&
        !(world_audit(world, violation) && conduct_check_work(&soak->conduct, world, violation) &&
          ships_behave(soak, violation))) {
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
