#include "server/core/admission.h"

#include <assert.h>
#include <string.h>

#include "server/core/stand_ins.h"
#include "shared/game/match.h"

enum {
    /* Hellos per address, after a burst that lets everyone in one home or one crowd of bots join.
     */
    ATTEMPT_INTERVAL_TICKS = TICKS_PER_SECOND / 4,

    PROOFS_PER_TICK = 12, /* and so the joins: each is a signature to check and a ship to launch */

    LOGGED_BURST = 10,

    FLOOD_WINDOW_TICKS = 5 * TICKS_PER_SECOND,
    FLOOD_LOG_INTERVAL_TICKS = 60 * TICKS_PER_SECOND,
    FLOOD_HANDSHAKES = 50, /* unfinished ones in a window, beyond the repeats that loss causes */
    TRIES_PER_CONNECTION = 4,

    /* Wrong passwords, per address. */
    GUESS_BURST = 10,
    GUESS_INTERVAL_TICKS = 2 * TICKS_PER_SECOND,

    /* When a second client brings a key that is in use, the first has either crashed or is playing
     * beside it. It has crashed if it is silent this long, and lives if it speaks this much later.
     */
    CRASH_SILENCE_TICKS = 3 * TICKS_PER_SECOND / 2,
    SIGN_OF_LIFE_TICKS = TICKS_PER_SECOND / 3,
};

void admission_init(Admission *admission, PlayerRoster *roster)
{
    *admission = (Admission){.roster = roster};
    unguessable_bytes(admission->salt, sizeof admission->salt);
}

void admission_set_password(Admission *admission, const char *password)
{
    admission->locked = password != NULL && password[0] != '\0';
    if (admission->locked) {
        admission->password = password_stretch(password, admission->salt);
    }
}

/* The fail2ban filter in scripts/deploy relies on the first three fields and their order.
 *
 * The address is verified if the client has answered something unguessable that was sent there: an
 * encrypted handshake, or the nonce that a good signature covers. Version 0.1's 16-bit cookie is
 * not enough, nor is a hub's word. */
static void log_refusal(const Admission *admission, const Connection *connection,
                        const Hello *hello, Reason reason, const char *why)
{
    const bool has_signed =
        hello != NULL && reason != REASON_INCOMPATIBLE && reason != REASON_BAD_PROOF;
    const bool verified = !connection->relayed && (connection->binding.encrypted || has_signed);
    json_t *fields =
        json_pack("{ss so sb sb so so}", "reason", REASON_NAMES[reason], "address",
                  address_json(&connection->address), "verified", verified, "relayed",
                  connection->relayed, "key", key_json(has_signed ? hello->proof.public_key : NULL),
                  "name", text_json(hello != NULL ? hello->name : NULL));
    event_log(admission->roster->log, "refusal", fields, "refused a player: %s", why);
}

static void refuse(Admission *admission, Connection *connection, const Hello *hello, Reason reason,
                   const Error *error)
{
    log_refusal(admission, connection, hello, reason, error->message);
    roster_disconnect(admission->roster, connection, reason, error->message);
}

static size_t bucket_of(const Connection *connection)
{
    return random_scramble(address_origin(connection->address)) % ORIGIN_BUCKETS;
}

/* Before the challenge, so that no proof of the password crosses in the clear. */
static void refuse_plain(Admission *admission, Connection *connection)
{
    static const char WHY[] = "the server requires encryption, which needs a newer game";
    if (rate_allows(&admission->plain_refusals_logged,
                    connections_tick(admission->roster->connections), TICKS_PER_SECOND,
                    LOGGED_BURST)) {
        log_refusal(admission, connection, NULL, REASON_INCOMPATIBLE, WHY);
    }
    roster_disconnect(admission->roster, connection, REASON_INCOMPATIBLE, WHY);
}

static ShipLimits ship_limits(const World *world)
{
    const Rules *rules = &world->def.rules;
    const Catalogue *catalogue = &rules->catalogue;
    ShipLimits limits = {rules->max_parts, match_cost_limit(world), catalogue->fire_groups,
                         .part_type_count = catalogue->count};
    for (uint32_t type = 0; type < catalogue->count; type++) {
        limits.costs[type] = catalogue->parts[type].cost;
    }
    return limits;
}

void admission_challenge(Admission *admission, Connection *connection)
{
    if (admission->closed) {
        roster_disconnect(admission->roster, connection, REASON_SERVER_STOPPED,
                          "the server stopped");
    } else if (admission->requires_encryption && !connection->binding.encrypted) {
        refuse_plain(admission, connection);
    } else {
        Message message = {MESSAGE_CHALLENGE,
                           .challenge = {OLDEST_PROTOCOL, NEWEST_PROTOCOL, CHALLENGE_RULES,
                                         .locked = admission->locked}};
        message.challenge.limits = ship_limits(admission->roster->world);
        channel_binding_choose_nonce(&connection->binding);
        memcpy(message.challenge.nonce, connection->binding.nonce, NONCE_SIZE);
        memcpy(message.challenge.salt, admission->salt, PASSWORD_SALT_SIZE);
        channel_send(&connection->channel, &message);
    }
}

/* REASON_NONE if the hello may pass. Only a wrong password counts as a guess. */
static Reason check_password(Admission *admission, const Connection *connection, const Hello *hello,
                             Error *error)
{
    RateLimit *guesses = &admission->guesses[bucket_of(connection)];
    RateLimit after = *guesses;
    if (!admission->locked) {
        return REASON_NONE;
    }
    if (!hello->has_password) {
        error_set(error, "the server needs a password");
        return REASON_BAD_PASSWORD;
    }
    if (!rate_allows(&after, connections_tick(admission->roster->connections), GUESS_INTERVAL_TICKS,
                     GUESS_BURST)) {
        error_set(error, "too many wrong passwords; wait a moment");
        return REASON_TOO_OFTEN;
    }
    if (!password_proof_holds(&admission->password, &connection->binding, hello->proof.public_key,
                              hello->password_proof)) {
        *guesses = after;
        error_set(error, "the password is wrong");
        return REASON_BAD_PASSWORD;
    }
    return REASON_NONE;
}

static Applicant applicant_of(const Connection *connection, const Hello *hello)
{
    return (Applicant){hello->proof.public_key, connection->address, connection->binding.encrypted};
}

static Reason check_hello(Admission *admission, const Connection *connection, const Hello *hello,
                          Error *error)
{
    if (protocol_of_version(hello->version) == NULL) {
        error_set(error, "the server speaks protocols %d to %d, and the client %u", OLDEST_PROTOCOL,
                  NEWEST_PROTOCOL, hello->version);
        return REASON_INCOMPATIBLE;
    }
    if (!proof_holds(&hello->proof, &connection->binding)) {
        error_set(error, "the signature does not match the player's key");
        return REASON_BAD_PROOF;
    }
    const ServerHooks *hooks = &admission->roster->hooks;
    const Applicant applicant = applicant_of(connection, hello);
    Reason reason =
        hooks->admit != NULL ? hooks->admit(hooks->context, &applicant, error) : REASON_NONE;
    reason = reason == REASON_NONE ? check_password(admission, connection, hello, error) : reason;
    if (reason == REASON_NONE && !hello->role.spectator &&
        !seats_check_design(admission->roster->seats, &hello->role.design, error)) {
        error_prefix(error, "the server refuses the ship");
        return REASON_BAD_DESIGN;
    }
    return reason;
}

void admission_hear_hello(Admission *admission, Connection *connection, const Hello *hello)
{
    assert(!connection->joined && connection->claim == NULL);
    if (!rate_allows(&admission->attempts[bucket_of(connection)],
                     connections_tick(admission->roster->connections), ATTEMPT_INTERVAL_TICKS,
                     admission->roster->connections->capacity)) {
        roster_disconnect(admission->roster, connection, REASON_TOO_OFTEN,
                          "too many attempts to connect; wait a moment");
        return;
    }
    connection->claim = memory_allocate(1, sizeof(Hello));
    *connection->claim = *hello;
}

/* False if it must wait for a later tick, or is refused. */
static bool prove_claim(Admission *admission, Connection *connection)
{
    const uint64_t tick = connections_tick(admission->roster->connections);
    if (!rate_allows(&admission->proofs, tick * PROOFS_PER_TICK, 1, PROOFS_PER_TICK)) {
        return false;
    }
    Error error;
    stand_in_for_returner(admission->roster, connection->claim);
    const Reason reason = check_hello(admission, connection, connection->claim, &error);
    if (reason != REASON_NONE) {
        refuse(admission, connection, connection->claim, reason, &error);
        return false;
    }
    connection->channel.protocol = protocol_of_version(connection->claim->version);
    connection->channel.transport->retain(connection->channel.transport, connection->channel.peer);
    connection->proved = true;
    connection->since_tick = tick;
    return true;
}

/* The player whom the hello comes back as, if any. Unsure while one with its key may yet be. */
static Player *find_returner(const PlayerRoster *roster, const Connection *claimant, bool *unsure)
{
    const Hello *hello = claimant->claim;
    Player *found = NULL;
    for (uint32_t i = 0; i < roster->capacity; i++) {
        Player *player = &roster->players[i];
        if (!player->present || (player->seat == NO_SEAT) != hello->role.spectator ||
            memcmp(player->public_key, hello->proof.public_key, PUBLIC_KEY_SIZE) != 0) {
            continue;
        }
        if (player->encrypted && !claimant->binding.encrypted) {
            continue; /* a plain proof may have been passed on by another server */
        }
        if (player->instance == hello->instance) {
            return player;
        }
        const Connection *other = player->connection;
        if (other == NULL ||
            connections_tick(roster->connections) - other->heard_tick > CRASH_SILENCE_TICKS) {
            found = player;
        } else if (other->heard_tick < claimant->since_tick + SIGN_OF_LIFE_TICKS) {
            *unsure = true;
        }
    }
    return found;
}

static void add_newcomer(Admission *admission, Connection *connection, const Hello *hello)
{
    PlayerRoster *roster = admission->roster;
    const Applicant applicant = applicant_of(connection, hello);
    Error error;
    const Reason reason = roster->hooks.find_room != NULL
                              ? roster->hooks.find_room(roster->hooks.context, &applicant, &error)
                              : REASON_NONE;
    if (reason != REASON_NONE) {
        refuse(admission, connection, hello, reason, &error);
    } else if (!roster_add(roster, connection, hello)) {
        error_set(&error, "the server is full (%u players)", roster->capacity);
        refuse(admission, connection, hello, REASON_FULL, &error);
    }
}

void admission_review_claim(Admission *admission, Connection *connection)
{
    if (!connection->proved && !prove_claim(admission, connection)) {
        return;
    }
    PlayerRoster *roster = admission->roster;
    bool unsure = false;
    Player *returner = find_returner(roster, connection, &unsure);
    if (returner == NULL && unsure) {
        return;
    }
    Hello *hello = connection->claim;
    connection->claim = NULL;
    if (returner != NULL) {
        roster_bring_back(roster, returner, connection, hello);
    } else {
        add_newcomer(admission, connection, hello);
    }
    free(hello);
}

void admission_watch_for_floods(Admission *admission)
{
    const PlayerRoster *roster = admission->roster;
    if (connections_tick(roster->connections) % FLOOD_WINDOW_TICKS != 0) {
        return;
    }
    Transport *transport = roster->connections->transport;
    const Traffic traffic = transport->traffic(transport);
    const uint64_t begun = traffic.handshakes_begun - admission->watched.handshakes_begun;
    const uint64_t finished = traffic.connections_opened - admission->watched.connections_opened;
    admission->watched = traffic;
    if (begun > FLOOD_HANDSHAKES + TRIES_PER_CONNECTION * finished &&
        rate_allows(&admission->floods_logged, connections_tick(roster->connections),
                    FLOOD_LOG_INTERVAL_TICKS, 1)) {
        event_log(roster->log, "flood",
                  json_pack("{sI sI si}", "begun", (json_int_t)begun, "finished",
                            (json_int_t)finished, "seconds", FLOOD_WINDOW_TICKS / TICKS_PER_SECOND),
                  "a flood: %.0f handshakes begun in %d s, and %.0f finished", (double)begun,
                  FLOOD_WINDOW_TICKS / TICKS_PER_SECOND, (double)finished);
    }
}
