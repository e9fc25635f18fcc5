#include <string.h>

#include "protocol/wire/text.h"
#include "server/core/state.h"

enum {
    /* Per address, after a burst that lets everyone in one home or one crowd of bots join. */
    ATTEMPT_INTERVAL_TICKS = TICKS_PER_SECOND / 4,

    /* Wrong passwords, per address. */
    GUESS_BURST = 10,
    GUESS_INTERVAL_TICKS = 2 * TICKS_PER_SECOND,

    /* When a second client brings a key that is in use, the first has either crashed or is playing
     * beside it. It has crashed if it is silent this long, and lives if it speaks this much later.
     */
    CRASH_SILENCE_TICKS = 3 * TICKS_PER_SECOND / 2,
    SIGN_OF_LIFE_TICKS = TICKS_PER_SECOND / 3,
};

static void refuse(Server *server, Connection *connection, Reason reason, const Error *error)
{
    server_log(server, "refusal", "refused a player: %s", error->message);
    connection_close(server, connection, reason, error->message);
}

static size_t bucket_of(const Connection *connection)
{
    return random_scramble(connection->origin) % ORIGIN_BUCKETS;
}

void admission_challenge(Server *server, Connection *connection)
{
    RateLimit *attempts = &server->attempts[bucket_of(connection)];
    if (server->stopping) {
        connection_close(server, connection, REASON_SERVER_STOPPED, "the server stopped");
    } else if (!rate_allows(attempts, server->world->tick, ATTEMPT_INTERVAL_TICKS,
                            server->transport->peer_capacity)) {
        connection_close(server, connection, REASON_TOO_OFTEN,
                         "too many attempts to connect; wait a moment");
    } else {
        Message message = {MESSAGE_CHALLENGE, .challenge = {PROTOCOL_VERSION, PROTOCOL_VERSION, 1,
                                                            .locked = server->locked}};
        unguessable_bytes(connection->nonce, NONCE_SIZE);
        memcpy(message.challenge.nonce, connection->nonce, NONCE_SIZE);
        memcpy(message.challenge.salt, server->salt, PASSWORD_SALT_SIZE);
        channel_send(&connection->channel, &message);
    }
}

bool admission_check_design(const Server *server, const Design *design, Error *error)
{
    const Rules *rules = &server->world->def.rules;
    return design_check(design, error) &&
           design_check_limits(design, &rules->catalogue, rules->max_parts, rules->max_cost, error);
}

static void attach(Server *server, Connection *connection, Player *player)
{
    player->connection = connection;
    player->origin = connection->origin;
    player->active_tick = server->world->tick;
    connection->player = player;
    connection->since_tick = connection->heard_tick = server->world->tick;
    connection->stale_seats = memory_allocate(server->world->def.seat_count, sizeof(bool));
    for (SeatId seat = 0; seat < server->world->def.seat_count; seat++) {
        connection->stale_seats[seat] = server->occupants[seat].news.present;
    }
    if (player->seat != NO_SEAT) {
        roster_refresh(server, player->seat);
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
    *player = (Player){
        .present = true, .number = ++server->joins, .instance = hello->instance, .seat = NO_SEAT};
    memcpy(player->public_key, hello->proof.public_key, PUBLIC_KEY_SIZE);
    text_copy(player->name, NAME_SIZE, hello->name[0] != '\0' ? hello->name : "Pilot");
    if (hello->role.spectator) {
        server_log(server, "join", "%s joined as a spectator", player->name);
    } else {
        seats_take(server, player, &hello->role);
        server_log(server, "join", "%s joined in seat %u, flying %s (%u parts)", player->name,
                   player->seat, hello->role.design.name, hello->role.design.part_count);
    }
    attach(server, connection, player);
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
        seats_request(server,
                      (Request){REQUEST_DESIGN, player->seat, .design = &hello->role.design});
    }
    server_log(server, "return", "%s is back", player->name);
    attach(server, connection, player);
}

/* The player whom the hello comes back as, if any. Unsure while one with its key may yet be. */
static Player *find_returner(Server *server, const Connection *claimant, bool *unsure)
{
    const Hello *hello = claimant->claim;
    Player *found = NULL;
    for (uint32_t i = 0; i < server->def.max_players; i++) {
        Player *player = &server->players[i];
        if (!player->present || (player->seat == NO_SEAT) != hello->role.spectator ||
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

/* REASON_NONE if the hello may pass. Only a wrong password counts as a guess. */
static Reason check_password(Server *server, const Connection *connection, const Hello *hello,
                             Error *error)
{
    RateLimit *guesses = &server->guesses[bucket_of(connection)];
    RateLimit after = *guesses;
    if (!server->locked) {
        return REASON_NONE;
    }
    if (!hello->has_password) {
        error_set(error, "the server needs a password");
        return REASON_BAD_PASSWORD;
    }
    if (!rate_allows(&after, server->world->tick, GUESS_INTERVAL_TICKS, GUESS_BURST)) {
        error_set(error, "too many wrong passwords; wait a moment");
        return REASON_TOO_OFTEN;
    }
    if (!password_proof_holds(&server->password, connection->nonce, hello->proof.public_key,
                              hello->password_proof)) {
        *guesses = after;
        error_set(error, "the password is wrong");
        return REASON_BAD_PASSWORD;
    }
    return REASON_NONE;
}

static Reason check_hello(Server *server, const Connection *connection, const Hello *hello,
                          Error *error)
{
    const ServerDef *def = &server->def;
    if (hello->version != PROTOCOL_VERSION) {
        error_set(error, "the server speaks protocol %d, and the client %u", PROTOCOL_VERSION,
                  hello->version);
        return REASON_INCOMPATIBLE;
    }
    if (!proof_holds(&hello->proof, connection->nonce)) {
        error_set(error, "the signature does not match the player's key");
        return REASON_BAD_PROOF;
    }
    if (def->admit != NULL &&
        !def->admit(def->admit_context, hello->proof.public_key, connection->origin, error)) {
        return REASON_BANNED;
    }
    const Reason reason = check_password(server, connection, hello, error);
    if (reason == REASON_NONE && !hello->role.spectator &&
        !admission_check_design(server, &hello->role.design, error)) {
        error_prefix(error, "the server refuses the ship");
        return REASON_BAD_DESIGN;
    }
    return reason;
}

void admission_hear_hello(Server *server, Connection *connection, const Hello *hello)
{
    Error error;
    const Reason reason = check_hello(server, connection, hello, &error);
    if (reason != REASON_NONE) {
        refuse(server, connection, reason, &error);
        return;
    }
    connection->claim = memory_allocate(1, sizeof(Hello));
    *connection->claim = *hello;
    connection->since_tick = server->world->tick;
}
