#include "protocol/messages/describe.h"

#include "protocol/messages/scores.h"
#include "shared/game/match.h"

enum {
    MAX_PACKET_BITS_SIZE = 1200 /* bytes */
};

static uint32_t field_any_count(Fields *fields, const char *key, uint32_t value)
{
    return field_count(fields, key, value, 0, UINT32_MAX);
}

static void describe_cost(Fields *fields, void *subject)
{
    uint32_t *cost = subject;
    *cost = field_count(fields, "cost", *cost, 0, UINT16_MAX);
}

static void describe_ship_limits(Fields *fields, ShipLimits *limits)
{
    limits->max_parts = field_any_count(fields, "max_parts", limits->max_parts);
    limits->max_cost = field_any_count(fields, "max_cost", limits->max_cost);
    limits->fire_groups = field_flag(fields, "fire_groups", limits->fire_groups);
    limits->part_type_count =
        field_list(fields, "parts",
                   (MapList){limits->costs, sizeof *limits->costs, limits->part_type_count, 0,
                             MAX_PART_TYPES, .describe = describe_cost});
}

/* It goes before a version is agreed. Every version skips the keys that it does not know. */
static void describe_challenge(Fields *fields, void *subject)
{
    Challenge *challenge = subject;
    challenge->oldest_version = field_any_count(fields, "oldest", challenge->oldest_version);
    challenge->newest_version = field_any_count(fields, "newest", challenge->newest_version);
    challenge->rules_version = field_any_count(fields, "rules", challenge->rules_version);
    field_exact_bytes(fields, "nonce", challenge->nonce, sizeof challenge->nonce);
    challenge->locked = field_flag(fields, "locked", challenge->locked);
    if (challenge->locked) {
        field_exact_bytes(fields, "salt", challenge->salt, sizeof challenge->salt);
    }
    if (fields_reading(fields) || challenge->limits.max_parts > 0) {
        describe_ship_limits(fields, &challenge->limits);
    }
}

static void describe_role(Fields *fields, void *subject)
{
    Role *role = subject;
    role->spectator = field_flag(fields, "spectator", role->spectator);
    if (!role->spectator) {
        role->team = (Team)field_kind(fields, "team", role->team, TEAM_COUNT, TEAM_NONE);
        field_map(fields, "design", describe_design, &role->design);
    }
}

/* Silence is a no, so that nobody gives a ship away by having an older program. */
void describe_sharing(Fields *fields, void *subject)
{
    bool *shares_ship = subject;
    if (fields_reading(fields) || *shares_ship) {
        *shares_ship = field_flag(fields, "shares", *shares_ship);
    }
}

static void describe_hello(Fields *fields, void *subject)
{
    Hello *hello = subject;
    hello->version = field_any_count(fields, "version", hello->version);
    field_exact_bytes(fields, "key", hello->proof.public_key, PUBLIC_KEY_SIZE);
    field_exact_bytes(fields, "signature", hello->proof.signature, SIGNATURE_SIZE);
    hello->instance = field_whole(fields, "instance", hello->instance, 0, UINT64_MAX);
    field_text(fields, "name", hello->name, sizeof hello->name);
    hello->has_password = field_flag(fields, "has_password", hello->has_password);
    if (hello->has_password) {
        field_exact_bytes(fields, "password", hello->password_proof, PASSWORD_PROOF_SIZE);
    }
    describe_sharing(fields, &hello->shares_ship);
    describe_role(fields, &hello->role);
}

static void describe_farewell(Fields *fields, void *subject)
{
    Farewell *farewell = subject;
    farewell->reason =
        (Reason)field_kind(fields, "reason", farewell->reason, REASON_COUNT, REASON_NONE);
    field_text(fields, "text", farewell->text, sizeof farewell->text);
}

/* These two go many times a second, so their keys are single letters. */
static void describe_snapshot(Fields *fields, void *subject)
{
    Packet *packet = subject;
    packet->tick = field_whole(fields, "t", packet->tick, 0, MAX_TICK);
    packet->bits = field_bytes(fields, "b", packet->bits, MAX_PACKET_BITS_SIZE);
}

static void describe_inputs(Fields *fields, void *subject)
{
    Packet *packet = subject;
    describe_snapshot(fields, packet);
    packet->acknowledged = field_whole(fields, "a", packet->acknowledged, 0, MAX_TICK);
}

static void describe_text(Fields *fields, void *subject)
{
    field_text(fields, "text", subject, CHAT_SIZE);
}

static void describe_follow(Fields *fields, void *subject)
{
    SeatId *seat = subject;
    *seat = field_optional_index(fields, "seat", *seat, MATCH_MAX_SEATS);
}

void describe_blueprint(Fields *fields, void *subject)
{
    BlueprintNews *news = subject;
    news->slot = field_count(fields, "slot", news->slot, 0, MATCH_MAX_SEATS + MAX_FRAGMENTS - 1);
    news->serial = field_count(fields, "serial", news->serial, 1, UINT32_MAX);
    field_map(fields, "design", describe_design, &news->design);
}

void describe_seat(Fields *fields, void *subject)
{
    SeatNews *news = subject;
    news->seat = field_count(fields, "seat", news->seat, 0, MATCH_MAX_SEATS - 1);
    news->present = field_flag(fields, "present", news->present);
    news->bot = field_flag(fields, "bot", news->bot);
    news->away = field_flag(fields, "away", news->away);
    news->recent = field_flag(fields, "recent", news->recent);
    field_text(fields, "name", news->name, sizeof news->name);
    news->team = (Team)field_kind(fields, "team", news->team, MAX_TEAMS, TEAM_NONE);
    news->kills = field_any_count(fields, "kills", news->kills);
    news->deaths = field_any_count(fields, "deaths", news->deaths);
}

void describe_death(Fields *fields, void *subject)
{
    Death *death = subject;
    death->tick = field_whole(fields, "tick", death->tick, 0, MAX_TICK);
    death->victim = field_count(fields, "victim", death->victim, 0, MATCH_MAX_SEATS - 1);
    death->killer = field_optional_index(fields, "killer", death->killer, MATCH_MAX_SEATS);
    death->cause = (DeathCause)field_kind(fields, "cause", death->cause, DEATH_CAUSE_COUNT,
                                          death_nearest_cause(death));
}

static void describe_pings(Fields *fields, void *subject)
{
    Bytes *pings = subject;
    *pings = field_bytes(fields, "pings", *pings, MATCH_MAX_SEATS);
}

static void describe_scores(Fields *fields, void *subject)
{
    Bytes *scores = subject;
    *scores = field_bytes(fields, "scores", *scores, MAX_SCORES_SIZE);
}

void describe_chat(Fields *fields, void *subject)
{
    Chat *chat = subject;
    chat->seat = field_optional_index(fields, "seat", chat->seat, MATCH_MAX_SEATS);
    field_text(fields, "name", chat->name, sizeof chat->name);
    describe_text(fields, chat->text);
}

static void describe_verdict(Fields *fields, void *subject)
{
    Verdict *verdict = subject;
    verdict->accepted = field_flag(fields, "accepted", verdict->accepted);
    describe_text(fields, verdict->text);
}

static void describe_rank(Fields *fields, void *subject)
{
    Rank *rank = subject;
    *rank = (Rank)field_kind(fields, "rank", *rank, RANK_CONSOLE, RANK_PLAYER);
}

const MessageKind MESSAGE_KINDS[MESSAGE_UNKNOWN] = {
    [MESSAGE_CHALLENGE] = {"challenge", describe_challenge},
    [MESSAGE_HELLO] = {"hello", describe_hello},
    [MESSAGE_WELCOME] = {"welcome", NULL},
    [MESSAGE_FAREWELL] = {"farewell", describe_farewell},
    [MESSAGE_INPUTS] = {"inputs", describe_inputs},
    [MESSAGE_DESIGN] = {"design", describe_design},
    [MESSAGE_SAY] = {"say", describe_text},
    [MESSAGE_RENAME] = {"rename", describe_text},
    [MESSAGE_FOLLOW] = {"follow", describe_follow},
    [MESSAGE_ROLE] = {"role", describe_role},
    [MESSAGE_SNAPSHOT] = {"snapshot", describe_snapshot},
    [MESSAGE_BLUEPRINT] = {"blueprint", describe_blueprint},
    [MESSAGE_SEAT] = {"seat", describe_seat},
    [MESSAGE_DEATH] = {"death", describe_death},
    [MESSAGE_PINGS] = {"pings", describe_pings},
    [MESSAGE_CHAT] = {"chat", NULL},
    [MESSAGE_NOTICE] = {"notice", describe_text},
    [MESSAGE_VERDICT] = {"verdict", describe_verdict},
    [MESSAGE_ROUND] = {"round", NULL},
    [MESSAGE_SCORES] = {"scores", describe_scores},
    [MESSAGE_TALLIES] = {"tallies", describe_scores},
    [MESSAGE_SHARING] = {"sharing", describe_sharing},
    [MESSAGE_RANK] = {"rank", describe_rank},
    [MESSAGE_LEADERBOARD] = {"leaderboard", describe_leaderboard},
    [MESSAGE_WHO] = {"who", describe_page_index},
    [MESSAGE_PEOPLE] = {"people", describe_people},
    [MESSAGE_VOTE] = {"vote", describe_vote},
    [MESSAGE_BULLETIN] = {"bulletin", describe_bulletin},
};
