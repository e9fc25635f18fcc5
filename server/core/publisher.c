#include "server/core/publisher.h"

#include <assert.h>

#include "protocol/wire/text.h"

void publisher_init(Publisher *publisher, const PlayerRoster *roster)
{
    *publisher = (Publisher){.roster = roster,
                             .frame = frame_create(roster->world),
                             .round_number = roster->world->round.number};
}

void publisher_free(Publisher *publisher)
{
    frame_destroy(publisher->frame);
}

void publisher_welcome(Publisher *publisher, Channel *channel, SeatId seat)
{
    const World *world = publisher->roster->world;
    Message message = {MESSAGE_WELCOME, .welcome = {.seat = seat,
                                                    .tick = world->tick,
                                                    .seed = world->def.seed,
                                                    .seat_count = world->def.seat_count,
                                                    .fragment_count = world->def.fragment_capacity,
                                                    .asteroid_count = world->def.asteroid_count,
                                                    .rules = world->def.rules,
                                                    .round = world->round,
                                                    .sky = frame_sky(publisher->frame)}};
    text_copy(message.welcome.server_name, NAME_SIZE, publisher->server_name);
    channel_send(channel, &message);
}

/* Nothing that clients know of the old arena holds in the new one. */
static void follow_to_new_arena(Publisher *publisher)
{
    const PlayerRoster *roster = publisher->roster;
    for (PeerId peer = 0; peer < roster->connections->capacity; peer++) {
        connection_start_over(&roster->connections->items[peer]);
    }
    frame_destroy(publisher->frame);
    publisher->frame = frame_create(roster->world);
    publisher->round_number = roster->world->round.number;
}

/* Only here, once a tick, so that no two welcomes to one client bear the same tick. */
static void welcome_those_due(Publisher *publisher)
{
    const PlayerRoster *roster = publisher->roster;
    for (PeerId peer = 0; peer < roster->connections->capacity; peer++) {
        Connection *connection = &roster->connections->items[peer];
        assert(connection->joined == (roster->by_peer[peer] != NULL));
        if (connection->joined && connection->replicator == NULL) {
            const SeatId seat = roster->by_peer[peer]->seat;
            publisher_welcome(publisher, &connection->channel, seat);
            connection->replicator =
                replicator_create(publisher->frame, &connection->channel, seat);
        }
    }
}

void publisher_follow_step(Publisher *publisher, const TickInputs *inputs)
{
    if (publisher->round_number != publisher->roster->world->round.number) {
        follow_to_new_arena(publisher);
    }
    frame_update(publisher->frame, inputs->pilots);
    welcome_those_due(publisher);
}

void publisher_send_snapshots(Publisher *publisher, const Load *load)
{
    const PlayerRoster *roster = publisher->roster;
    assert(is_snapshot_tick(roster->world->tick));
    for (PeerId peer = 0; peer < roster->connections->capacity; peer++) {
        Connection *connection = &roster->connections->items[peer];
        if (connection->replicator != NULL) {
            throttle_advance(&connection->channel.throttle, SNAPSHOT_INTERVAL);
            seats_send_news(roster->seats, connection);
            replicator_update(connection->replicator,
                              load_allows_snapshot(load, roster->world->tick, peer));
        }
    }
}
