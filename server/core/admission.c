#include <string.h>

#include "protocol/wire/text.h"
#include "server/core/state.h"

enum {
    /* Per address, after a burst that lets everyone in one home or one crowd of bots join. */
    ATTEMPT_INTERVAL_TICKS = TICKS_PER_SECOND / 4,

    /* When a second client brings a key that is in use, the first has either crashed or is playing
     * beside it. It has crashed if it is silent this long, and lives if it speaks this much later.
     */
    CRASH_SILENCE_TICKS = 3 * TICKS_PER_SECOND / 2,
    SIGN_OF_LIFE_TICKS = TICKS_PER_SECOND / 3,
};

static void refuse(Server *server, Connection *connection, Reason reason, const Error *error)
{
    server_log(server, "refused a player: %s", error->message);
    connection_close(server, connection, reason, error->message);
}

void admission_challenge(Server *server, Connection *connection, uint64_t origin)
{
    RateLimit *attempts = &server->attempts[random_scramble(origin) % ORIGIN_BUCKETS];
    if (server->stopping) {
        connection_close(server, connection, REASON_SERVER_STOPPED, "the server stopped");
    } else if (!rate_allows(attempts, server->world->tick, ATTEMPT_INTERVAL_TICKS,
                            server->transport->peer_capacity)) {
        connection_close(server, connection, REASON_TOO_OFTEN,
                         "too many attempts to connect; wait a moment");
    } else {
        Message message = {MESSAGE_CHALLENGE,
                           .challenge = {PROTOCOL_VERSION, PROTOCOL_VERSION, RULES_VERSION, {0}}};
        unguessable_bytes(connection->nonce, NONCE_SIZE);
        memcpy(message.challenge.nonce, connection->nonce, NONCE_SIZE);
        channel_send(&connection->channel, &message);
    }
}

bool admission_check_design(const Server *server, const Design *design, Error *error)
{
    const Rules *rules = &server->world->def.rules;
    return design_check(design, error) &&
           design_check_limits(design, &rules->catalogue, rules->max_parts, rules->max_cost, error);
}

static void welcome(Server *server, Connection *connection, Player *player)
{
    const WorldDef *def = &server->world->def;
    Message message = {MESSAGE_WELCOME, .welcome = {.seat = player->seat,
                                                    .seed = def->seed,
                                                    .seat_count = def->seat_count,
                                                    .fragment_count = def->fragment_capacity,
                                                    .asteroid_count = def->asteroid_count,
                                                    .rules = def->rules,
                                                    .sky = digest_sky(server->digest)}};
    text_copy(message.welcome.server_name, NAME_SIZE, server->name);
    channel_send(&connection->channel, &message);

    player->connection = connection;
    if (player->seat != NO_SEAT) {
        roster_refresh(server, player->seat);
    }
    connection->player = player;
    connection->since_tick = connection->heard_tick = server->world->tick;
    connection->feed = feed_create(server->digest, &connection->channel, player->seat);
    connection->stale_seats = memory_allocate(def->seat_count, sizeof(bool));
    for (SeatId seat = 0; seat < def->seat_count; seat++) {
        connection->stale_seats[seat] = server->occupants[seat].news.present;
    }
}

static void admit_newcomer(Server *server, Connection *connection, const Hello *hello)
{
    Player *player = server->players;
    while (player < server->players + server->def.max_players && player->present) {
        player++;
    }
    if (player == server->players + server->def.max_players) {
        Error error;
        error_set(&error, "the server is full (%u players)", server->def.max_players);
        refuse(server, connection, REASON_FULL, &error);
        return;
    }
    *player = (Player){.present = true, .instance = hello->instance, .seat = NO_SEAT};
    memcpy(player->public_key, hello->proof.public_key, PUBLIC_KEY_SIZE);
    text_copy(player->name, NAME_SIZE, hello->name[0] != '\0' ? hello->name : "Pilot");
    if (hello->spectator) {
        server_log(server, "%s joined as a spectator", player->name);
    } else {
        seats_take(server, player, &hello->design);
        server_log(server, "%s joined in seat %u, flying %s (%u parts)", player->name, player->seat,
                   hello->design.name, hello->design.part_count);
    }
    welcome(server, connection, player);
}

static void readmit(Server *server, Connection *connection, const Hello *hello, Player *player)
{
    if (player->connection != NULL) {
        player->connection->player = NULL;
        connection_close(server, player->connection, REASON_TIMED_OUT,
                         "a newer connection took this one's place");
    }
    player->instance = hello->instance;
    if (player->seat != NO_SEAT) {
        seats_request(server, REQUEST_DESIGN, player->seat, &hello->design);
    }
    server_log(server, "%s is back", player->name);
    welcome(server, connection, player);
}

/* The player whom the hello comes back as, if any. Unsure while one with its key may yet be. */
static Player *find_returner(Server *server, const Connection *claimant, bool *unsure)
{
    const Hello *hello = claimant->claim;
    Player *found = NULL;
    for (uint32_t i = 0; i < server->def.max_players; i++) {
        Player *player = &server->players[i];
        if (!player->present || (player->seat == NO_SEAT) != hello->spectator ||
            memcmp(player->public_key, hello->proof.public_key, PUBLIC_KEY_SIZE) != 0) {
            continue;
        }
        if (player->instance == hello->instance) {
            return player;
        }
        const Connection *other = player->connection;
        if (other == NULL || server->world->tick - other->heard_tick > CRASH_SILENCE_TICKS) {
            found = player;
        } else if (other->heard_tick < claimant->since_tick + SIGN_OF_LIFE_TICKS) {
            *unsure = true;
        }
    }
    return found;
}

void admission_review_claim(Server *server, Connection *connection)
{
    bool unsure = false;
    Player *returner = find_returner(server, connection, &unsure);
    if (returner == NULL && unsure) {
        return;
    }
    Hello *hello = connection->claim;
    connection->claim = NULL;
    if (returner != NULL) {
        readmit(server, connection, hello, returner);
    } else {
        admit_newcomer(server, connection, hello);
    }
    free(hello);
}

void admission_hear_hello(Server *server, Connection *connection, const Hello *hello)
{
    Error error;
    if (hello->version != PROTOCOL_VERSION) {
        error_set(&error, "the server speaks protocol %d, and the client %u", PROTOCOL_VERSION,
                  hello->version);
        refuse(server, connection, REASON_INCOMPATIBLE, &error);
    } else if (!proof_holds(&hello->proof, connection->nonce)) {
        error_set(&error, "the signature does not match the player's key");
        refuse(server, connection, REASON_BAD_PROOF, &error);
    } else if (!hello->spectator && !admission_check_design(server, &hello->design, &error)) {
        error_prefix(&error, "the server refuses the ship");
        refuse(server, connection, REASON_BAD_DESIGN, &error);
    } else {
        connection->claim = memory_allocate(1, sizeof(Hello));
        *connection->claim = *hello;
        connection->since_tick = server->world->tick;
    }
}
