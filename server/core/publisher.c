#include "server/core/publisher.h"

#include <assert.h>

#include "protocol/wire/text.h"
#include "shared/game/modes/mode.h"

/* A welcome's work is mostly in ranking the field for its client, so these are in asteroids. */
enum {
    WELCOME_BUDGET = 160000, /* a tick */
    WELCOME_BUDGET_BESIDE_SNAPSHOTS = 10000,
    WELCOME_OVERHEAD = 1000,
};

enum {
    SIGN_OF_LIFE_TICKS = TICKS_PER_SECOND / 2
};

void publisher_init(Publisher *publisher, const PlayerRoster *roster, uint32_t thread_count)
{
    *publisher = (Publisher){.roster = roster,
                             .frame = frame_create(roster->world, 0),
                             .round_number = roster->world->round.number};
    snapshot_batch_init(&publisher->snapshots, roster->connections, thread_count);
}

void publisher_free(Publisher *publisher)
{
    snapshot_batch_free(&publisher->snapshots);
    frame_destroy(publisher->frame);
}

static void send_welcome(Publisher *publisher, Channel *channel, SeatId seat, uint64_t tick)
{
    const World *world = publisher->roster->world;
    Welcome welcome = {.seat = seat,
                       .tick = tick,
                       .seed = world->def.seed,
                       .seat_count = world->def.seat_count,
                       .fragment_count = world->def.fragment_capacity,
                       .asteroid_count = world->def.asteroid_count,
                       .epoch = publisher->frame->epoch,
                       .rules_version = RULES_VERSION,
                       .rules = world->def.rules,
                       .mode = mode_briefing(world->def.rules.round.mode),
                       .objectives = world->objectives,
                       .round = world->round,
                       .sky = frame_sky(publisher->frame)};
    text_copy(welcome.server_name, NAME_SIZE, publisher->server_name);
    channel_send(channel, &(Message){MESSAGE_WELCOME, .welcome = &welcome});

    Message caveat = {.type = MESSAGE_NOTICE};
    if (channel->protocol->write_caveat(&welcome, caveat.text)) {
        channel_send(channel, &caveat);
    }
}

void publisher_welcome(Publisher *publisher, Channel *channel, SeatId seat)
{
    send_welcome(publisher, channel, seat, publisher->roster->world->tick);
}

/* Nothing that clients know of the arena holds any longer. */
static void open_epoch(Publisher *publisher)
{
    const PlayerRoster *roster = publisher->roster;
    for (PeerId peer = 0; peer < roster->connections->capacity; peer++) {
        connection_start_over(&roster->connections->items[peer]);
    }
    const uint32_t epoch = publisher->frame->epoch + 1;
    frame_destroy(publisher->frame);
    publisher->frame = frame_create(roster->world, epoch);
    publisher->round_number = roster->world->round.number;
}

/* A crowd is spread over several ticks, but never over more than a second. */
static uint32_t welcomes_this_tick(const PlayerRoster *roster)
{
    const uint32_t cost = roster->world->def.asteroid_count + WELCOME_OVERHEAD;
    if (is_snapshot_tick(roster->world->tick)) {
        return WELCOME_BUDGET_BESIDE_SNAPSHOTS / cost;
    }
    const uint32_t least = roster->capacity * SNAPSHOT_INTERVAL / TICKS_PER_SECOND + 1;
    return WELCOME_BUDGET / cost > least ? WELCOME_BUDGET / cost : least;
}

/* Only here, once a tick, so that no two welcomes to one client bear the same tick. */
static void welcome_those_due(Publisher *publisher)
{
    const PlayerRoster *roster = publisher->roster;
    const uint32_t peer_count = roster->connections->capacity;
    const PeerId first = publisher->next_welcomed;
    uint32_t left = welcomes_this_tick(roster);
    for (uint32_t i = 0; i < peer_count && left > 0; i++) {
        const PeerId peer = (first + i) % peer_count;
        Connection *connection = &roster->connections->items[peer];
        assert(connection->joined == (roster->by_peer[peer] != NULL));
        if (connection->joined && connection->replicator == NULL) {
            const SeatId seat = roster->by_peer[peer]->seat;
            publisher_welcome(publisher, &connection->channel, seat);
            replicator_destroy(connection->retired);
            connection->retired = NULL;
            connection->replicator =
                replicator_create(publisher->frame, &connection->channel, seat);
            publisher->welcomed_tick = roster->world->tick;
            publisher->next_welcomed = --left == 0 ? peer + 1 : 0;
        }
    }
}

void publisher_follow_step(Publisher *publisher, const TickInputs *inputs)
{
    if (publisher->round_number != publisher->roster->world->round.number ||
        !frame_planets_hold(publisher->frame)) {
        open_epoch(publisher);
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
            seats_send_news(roster->seats, connection, roster->by_peer[peer]->seat);
            replicator_send_notices(connection->replicator, roster->world);
        }
    }
    snapshot_batch_send(&publisher->snapshots, load);
}

/* A client takes only the snapshots that are later than its welcome, and than that one's sky. */
bool publisher_can_stand_still(Publisher *publisher)
{
    const uint64_t tick = publisher->roster->world->tick;
    return publisher->welcomed_tick + SNAPSHOT_INTERVAL <= tick &&
           frame_sky(publisher->frame).tick < tick;
}

/* One who has changed roles is welcomed only after the pause, since a second welcome with the same
 * tick could not be told from the first. Pings show them that the server is still there. */
void publisher_send_stills(Publisher *publisher, uint32_t resume_ticks)
{
    const PlayerRoster *roster = publisher->roster;
    snapshot_batch_finish(&publisher->snapshots);
    uint32_t welcomes = 1 + roster->capacity * SNAPSHOT_INTERVAL / TICKS_PER_SECOND;
    for (PeerId peer = 0; peer < roster->connections->capacity; peer++) {
        Connection *connection = &roster->connections->items[peer];
        Channel *channel = &connection->channel;
        if (!connection->joined) {
            continue;
        }
        const SeatId seat = roster->by_peer[peer]->seat;
        throttle_advance(&channel->throttle, SNAPSHOT_INTERVAL);
        if (connection->replicator != NULL) {
            seats_send_news(roster->seats, connection, seat);
            replicator_send_still(connection->replicator,
                                  snapshot_batch_cache(&publisher->snapshots), resume_ticks);
        } else if (connection->retired == NULL && welcomes > 0) {
            welcomes--;
            send_welcome(publisher, channel, seat, roster->world->tick - 1);
            connection->replicator = replicator_create_paused(publisher->frame, channel, seat);
        } else if (connection->retired != NULL &&
                   roster->connections->paused_ticks % SIGN_OF_LIFE_TICKS < SNAPSHOT_INTERVAL) {
            channel_send(channel, &(Message){.type = MESSAGE_PINGS});
        }
    }
}
