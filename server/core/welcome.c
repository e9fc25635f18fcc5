#include "protocol/wire/text.h"
#include "server/core/state.h"

void welcome_soon(Connection *connection)
{
    replicator_destroy(connection->replicator);
    connection->replicator = NULL;
}

void welcome_send(Server *server, Channel *channel, SeatId seat)
{
    const World *world = server->world;
    Message message = {MESSAGE_WELCOME, .welcome = {.seat = seat,
                                                    .tick = world->tick,
                                                    .seed = world->def.seed,
                                                    .seat_count = world->def.seat_count,
                                                    .fragment_count = world->def.fragment_capacity,
                                                    .asteroid_count = world->def.asteroid_count,
                                                    .rules = world->def.rules,
                                                    .round = world->round,
                                                    .sky = frame_sky(server->frame)}};
    text_copy(message.welcome.server_name, NAME_SIZE, server->name);
    channel_send(channel, &message);
}

/* Only here, once a tick, so that no two welcomes to one client bear the same tick. */
void welcome_those_due(Server *server)
{
    for (PeerId peer = 0; peer < server->transport->peer_capacity; peer++) {
        Connection *connection = &server->connections[peer];
        if (connection->player != NULL && connection->replicator == NULL) {
            const SeatId seat = connection->player->seat;
            welcome_send(server, &connection->channel, seat);
            connection->replicator = replicator_create(server->frame, &connection->channel, seat);
        }
    }
}
