#include "server/core/roster.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "protocol/wire/text.h"
#include "server/core/names.h"
#include "server/core/player_log.h"
#include "shared/ship/clusters.h"

enum {
    GRACE_TICKS = SEAT_GRACE_S * TICKS_PER_SECOND,
    STANDBY_IDLE_LIMITS = 6, /* the longest standby: half an hour, with the usual idle limit */
};

void roster_init(PlayerRoster *roster, uint32_t capacity, Seats *seats, const EventLog *log)
{
    assert(capacity <= seats->pilot_count); /* so that a seat is always to be had */
    *roster = (PlayerRoster){
        .world = seats->world,
        .connections = seats->connections,
        .seats = seats,
        .log = log,
        .players = memory_allocate(capacity, sizeof(Player)),
        .capacity = capacity,
        .by_peer = (Player **)memory_allocate(seats->connections->capacity, sizeof(Player *)),
        .by_seat = (Player **)memory_allocate(seats->count, sizeof(Player *)),
    };
}

void roster_free(PlayerRoster *roster)
{
    for (uint32_t i = 0; i < roster->capacity; i++) {
        free(roster->players[i].ignored.items);
    }
    ignore_shelf_free(&roster->ignore_shelf);
    free(roster->players);
    free((void *)roster->by_peer);
    free((void *)roster->by_seat);
}

static void relabel_seat(PlayerRoster *roster, const Player *player)
{
    if (player->seat != NO_SEAT) {
        seats_relabel(roster->seats, player->seat, player->name, player->connection == NULL);
    }
}

void roster_share_ship(PlayerRoster *roster, Player *player, bool shares)
{
    player->shares_ship = shares;
    if (player->seat != NO_SEAT) {
        seats_share_ship(roster->seats, player->seat, shares);
    }
}

static uint16_t count_loose_clusters(const PlayerRoster *roster, const Design *design)
{
    Blueprint *blueprint = blueprint_create(design, &roster->world->def.rules.catalogue);
    Clusters clusters;
    clusters_find(blueprint, NULL, &clusters);
    blueprint_release(blueprint);
    return (uint16_t)(clusters.count - 1);
}

void roster_set_design(PlayerRoster *roster, Player *player, const Design *design)
{
    seats_request(roster->seats, (Request){REQUEST_DESIGN, player->seat, .design = design});
    player->loose_clusters = count_loose_clusters(roster, design);
}

void roster_seat(PlayerRoster *roster, Player *player, const Role *role)
{
    assert(player->present && player->seat == NO_SEAT && !role->spectator);
    const SeatId bots = seats_find_bot(roster->seats);
    if (bots != NO_SEAT &&
        (!seats_is_needed(roster->seats, bots) || seats_find_empty(roster->seats) == NO_SEAT)) {
        seats_vacate(roster->seats, bots, 0);
    }
    player->seat = seats_find_empty(roster->seats);
    seats_occupy(roster->seats,
                 (Request){REQUEST_JOIN, player->seat, &role->design, .team = role->team},
                 player->name, player->public_key);
    seats_share_ship(roster->seats, player->seat, player->shares_ship);
    roster->seats->occupants[player->seat].address = player->address;
    roster->by_seat[player->seat] = player;
    player->loose_clusters = count_loose_clusters(roster, &role->design);
    player->inputs = (InputBuffer){0};
    player->standby_ticks = 0;
    player->active_tick = player->heard_tick = roster->world->tick;
    connection_start_over(player->connection);
}

static void leave_seat(PlayerRoster *roster, Player *player)
{
    assert(roster->by_seat[player->seat] == player);
    seats_vacate(roster->seats, player->seat, (uint32_t)(roster->world->tick - player->heard_tick));
    roster->by_seat[player->seat] = NULL;
    player->seat = NO_SEAT;
}

void roster_unseat(PlayerRoster *roster, Player *player, const char *why)
{
    player_log(roster, player, "spectate", json_pack("{ss}", "why", why),
               "%s is now a spectator (%s)", player->name, why);
    leave_seat(roster, player);
    connection_start_over(player->connection);
}

static bool name_is_taken(const PlayerRoster *roster, const Player *player)
{
    for (const Player *other = roster->players; other < roster->players + roster->capacity;
         other++) {
        if (other->present && other != player && other->likeness == player->likeness) {
            return true;
        }
    }
    return false;
}

/* So that a crowd of one name does not try every number in turn. */
static uint32_t highest_namesake(const PlayerRoster *roster, const Player *player)
{
    uint32_t highest = 1;
    for (const Player *other = roster->players; other < roster->players + roster->capacity;
         other++) {
        if (other->present && other != player && other->stem_likeness == player->stem_likeness &&
            other->namesake > highest) {
            highest = other->namesake;
        }
    }
    return highest;
}

/* A second Ada is Ada#2: in one word, so that an admin command cannot take her for the first. */
static void give_name(const PlayerRoster *roster, Player *player, const char *wanted)
{
    char tidy[NAME_SIZE];
    name_tidy(wanted, tidy);
    const char *stem = tidy[0] == '\0' || name_is_reserved(tidy) ? "Pilot" : tidy;
    text_copy(player->name, NAME_SIZE, stem);
    player->likeness = player->stem_likeness = name_likeness(stem);
    player->namesake = 1;
    for (uint32_t number = highest_namesake(roster, player); name_is_taken(roster, player);) {
        char suffix[16];
        player->namesake = ++number;
        snprintf(suffix, sizeof suffix, "#%u", number);
        text_copy(player->name, NAME_SIZE - strlen(suffix), stem);
        const size_t length = strlen(player->name);
        snprintf(player->name + length, NAME_SIZE - length, "%s", suffix);
        player->likeness = name_likeness(player->name);
    }
    player->owed_a_reason = tidy[0] != '\0' && strcmp(player->name, tidy) != 0;
}

void roster_rename(PlayerRoster *roster, Player *player, const char *name)
{
    char was[NAME_SIZE];
    text_copy(was, NAME_SIZE, player->name);
    give_name(roster, player, name);
    player_log(roster, player, "rename", json_pack("{so}", "old_name", text_json(was)),
               "%s is now called %s", was, player->name);
    relabel_seat(roster, player);
}

/* A proof that came in the clear may have been passed on by another server. */
static void give_rank(const PlayerRoster *roster, Player *player)
{
    player->rank = player->encrypted && roster->hooks.rank_of != NULL
                       ? roster->hooks.rank_of(roster->hooks.context, player->public_key)
                       : RANK_PLAYER;
    assert(player->rank < RANK_CONSOLE);
}

void roster_review_ranks(PlayerRoster *roster)
{
    for (uint32_t i = 0; i < roster->capacity; i++) {
        if (roster->players[i].present) {
            give_rank(roster, &roster->players[i]);
        }
    }
}

static void attach(PlayerRoster *roster, Player *player, Connection *connection)
{
    assert(player->connection == NULL && roster->by_peer[connection->channel.peer] == NULL);
    roster->by_peer[connection->channel.peer] = player;
    player->connection = connection;
    player->address = connection->address;
    player->encrypted = connection->binding.encrypted;
    player->told_rank = RANK_PLAYER;
    give_rank(roster, player);
    player->active_tick = player->heard_tick = roster->world->tick;
    connections_join(roster->connections, connection);
}

static void warn_if_plain(const PlayerRoster *roster, const Player *player)
{
    if (!player->encrypted) {
        player_log(roster, player, "plain", NULL, "%s has an old client, and is not encrypted",
                   player->name);
    }
}

bool roster_add(PlayerRoster *roster, Connection *connection, const Hello *hello)
{
    Player *player = roster->players;
    while (player < roster->players + roster->capacity && player->present) {
        player++;
    }
    if (player == roster->players + roster->capacity) {
        return false;
    }
    *player = (Player){
        .present = true, .number = ++roster->joins, .instance = hello->instance, .seat = NO_SEAT};
    memcpy(player->public_key, hello->proof.public_key, PUBLIC_KEY_SIZE);
    player->shares_ship = hello->shares_ship;
    player->ignored = ignore_shelf_take(&roster->ignore_shelf, player->public_key);
    give_name(roster, player, hello->name);
    attach(roster, player, connection);
    if (hello->role.spectator) {
        player_log(roster, player, "join", player_arrival_json(player, &hello->role),
                   "%s joined as a spectator", player->name);
    } else {
        roster_seat(roster, player, &hello->role);
        player_log(roster, player, "join", player_arrival_json(player, &hello->role),
                   "%s joined in seat %u, flying %s (%u parts)", player->name, player->seat,
                   hello->role.design.name, hello->role.design.part_count);
    }
    warn_if_plain(roster, player);
    seats_introduce(roster->seats, connection);
    return true;
}

void roster_bring_back(PlayerRoster *roster, Player *player, Connection *connection,
                       const Hello *hello)
{
    assert(player->present && (player->seat == NO_SEAT) == hello->role.spectator);
    if (player->connection != NULL) {
        roster->by_peer[player->connection->channel.peer] = NULL;
        connections_close(roster->connections, player->connection, REASON_TIMED_OUT,
                          "a newer connection took this one's place");
        player->connection = NULL;
    }
    player->instance = hello->instance;
    roster_share_ship(roster, player, hello->shares_ship);
    if (player->seat != NO_SEAT) {
        roster_set_design(roster, player, &hello->role.design);
        roster->seats->occupants[player->seat].address = connection->address;
    }
    attach(roster, player, connection);
    player_log(roster, player, "return", player_arrival_json(player, &hello->role), "%s is back",
               player->name);
    warn_if_plain(roster, player);
    seats_introduce(roster->seats, connection);
    relabel_seat(roster, player);
}

static void remove_player(PlayerRoster *roster, Player *player, Reason reason, const char *how)
{
    assert(player->connection == NULL);
    if (roster->hooks.left != NULL) {
        const PlayerReport report = roster_report(roster, player);
        roster->hooks.left(roster->hooks.context, &report);
    }
    json_t *fields = json_pack("{ss}", "reason", REASON_NAMES[reason]);
    if (player->seat == NO_SEAT) {
        player_log(roster, player, "leave", fields, "%s %s", player->name, how);
    } else {
        const SeatNews *news = &roster->seats->occupants[player->seat].news;
        json_object_update_new(
            fields,
            json_pack("{sI sI sI sI sI sI}", "score", (json_int_t)news->score, "kills",
                      (json_int_t)news->kills, "deaths", (json_int_t)news->deaths, "assists",
                      (json_int_t)news->assists, "shots_fired", (json_int_t)player->shots_fired,
                      "powered_distance", (json_int_t)scalar_round(player->powered_distance)));
        player_log(roster, player, "leave", fields,
                   "%s %s: %u kills, %u deaths, %u shots fired, %.0f m flown under power",
                   player->name, how, news->kills, news->deaths, player->shots_fired,
                   player->powered_distance);
        leave_seat(roster, player);
    }
    ignore_shelf_put(&roster->ignore_shelf, player->public_key, &player->ignored);
    player->present = false;
}

void roster_note_hang_up(PlayerRoster *roster, PeerId peer, Reason reason, const char *text)
{
    Player *player = roster->by_peer[peer];
    if (player == NULL) {
        return;
    }
    roster->by_peer[peer] = NULL;
    player->connection = NULL;
    const bool lost = reason == REASON_TIMED_OUT || reason == REASON_TOO_SLOW;
    if (lost && player->seat != NO_SEAT) {
        player->away_tick = roster->world->tick;
        player_log(roster, player, "away", json_pack("{ss}", "reason", REASON_NAMES[reason]),
                   "%s is away (%s); the seat waits %d s", player->name, text, SEAT_GRACE_S);
        relabel_seat(roster, player);
    } else if (reason == REASON_LEFT) {
        remove_player(roster, player, reason, "left");
    } else {
        char how[REASON_TEXT_SIZE + 16];
        snprintf(how, sizeof how, "left (%s)", text);
        remove_player(roster, player, reason, how);
    }
}

void roster_disconnect(PlayerRoster *roster, Connection *connection, Reason reason,
                       const char *text)
{
    const PeerId peer = connection->channel.peer;
    char printable[REASON_TEXT_SIZE];
    text_copy(printable, sizeof printable, text);
    connections_close(roster->connections, connection, reason, printable);
    roster_note_hang_up(roster, peer, reason, printable);
}

Player *roster_find(const PlayerRoster *roster, uint32_t number)
{
    for (uint32_t i = 0; i < roster->capacity; i++) {
        if (roster->players[i].present && roster->players[i].number == number) {
            return &roster->players[i];
        }
    }
    return NULL;
}

bool roster_kick(PlayerRoster *roster, uint32_t number, Reason reason, const char *text)
{
    Player *player = roster_find(roster, number);
    if (player != NULL && player->connection != NULL) {
        roster_disconnect(roster, player->connection, reason, text);
    } else if (player != NULL) {
        remove_player(roster, player, reason, "was removed while away");
    }
    return player != NULL;
}

static bool is_idle(const PlayerRoster *roster, const Player *player)
{
    return player->connection != NULL && player->seat != NO_SEAT && roster->idle_s > 0 &&
           (double)(roster->world->tick - player->active_tick) * TICK_SECONDS > roster->idle_s;
}

void roster_expire(PlayerRoster *roster)
{
    for (uint32_t i = 0; i < roster->capacity; i++) {
        Player *player = &roster->players[i];
        if (player->present && player->connection == NULL &&
            roster->world->tick - player->away_tick > GRACE_TICKS) {
            remove_player(roster, player, REASON_TIMED_OUT, "did not come back");
        } else if (is_idle(roster, player)) {
            connection_notify(player->connection, "You were idle, so you are now a spectator.");
            roster_unseat(roster, player, "idle");
        }
    }
}

static bool same_controls(const PilotInput *a, const PilotInput *b)
{
    return memcmp(a->move, b->move, sizeof a->move) == 0 &&
           memcmp(a->turn, b->turn, sizeof a->turn) == 0 &&
           memcmp(a->aim, b->aim, sizeof a->aim) == 0 && a->groups == b->groups &&
           a->fire == b->fire && a->fire_second == b->fire_second && a->boost == b->boost &&
           a->hold == b->hold && a->hold_value == b->hold_value;
}

/* Standby holds a seat with no ship in it, so a client that never stops asking is in the end given
 * a ship, and left to the idle limit. */
static bool grant_standby(const PlayerRoster *roster, Player *player, bool asks)
{
    player->standby_ticks = asks ? player->standby_ticks + 1 : 0;
    const double limit_s = STANDBY_IDLE_LIMITS * roster->idle_s;
    return asks && (limit_s == 0 || (double)player->standby_ticks * TICK_SECONDS <= limit_s);
}

static PilotInput take_input(PlayerRoster *roster, Player *player)
{
    const World *world = roster->world;
    int waited = 0;
    PilotInput input = input_buffer_take(&player->inputs, world->tick, &waited);
    input.standby = grant_standby(roster, player, input.standby);
    if (player->connection != NULL) {
        const uint64_t silence =
            connections_tick(roster->connections) - player->connection->heard_tick;
        player->heard_tick = world->tick - (silence < world->tick ? silence : world->tick);
    }
    if (player->inputs.last_tick != 0 && player->connection != NULL) {
        roster->inputs.on_time += waited >= 0;
        roster->inputs.missed += waited < 0;
        roster->inputs.lead_ticks += waited > 0 ? (uint64_t)waited : 0;
    }
    if (input.standby || !same_controls(&input, &roster->seats->pilots[player->seat])) {
        player->active_tick = world->tick;
    } else if (!world_has_ship(world, player->seat) && player->active_tick < world->tick) {
        player->active_tick++; /* waiting for a ship is not idling */
    }
    const bool powered = input.groups != 0 || vec3_length_squared(input_move(&input)) > 0;
    if (powered && world_has_ship(world, player->seat)) {
        const Vec3 velocity = world->physics.bodies.velocity[world_ship_body(world, player->seat)];
        player->powered_distance += vec3_length(velocity) * TICK_SECONDS;
    }
    return input;
}

void roster_fly(PlayerRoster *roster)
{
    for (SeatId seat = 0; seat < roster->seats->count; seat++) {
        if (roster->by_seat[seat] != NULL) {
            roster->seats->pilots[seat] = take_input(roster, roster->by_seat[seat]);
        }
    }
}

static void follow_salvage(const World *world, Player *player)
{
    const bool needs_it =
        player->seat != NO_SEAT && world->seats[player->seat].raid.fallback != NULL;
    player->lost_design |=
        player->salvage_round != 0 && player->salvage_round != world->round.number;
    player->salvage_round = needs_it ? world->round.number : 0;
}

static void greet(const PlayerRoster *roster, Player *player)
{
    Channel *channel = &player->connection->channel;
    if (player->told_rank != player->rank && channel->protocol->version > 1) {
        channel_send(channel, &(Message){MESSAGE_RANK, .rank = player->rank});
        player->told_rank = player->rank;
    }
    if (!player->arrived && roster->hooks.arrived != NULL) {
        const PlayerReport report = roster_report(roster, player);
        roster->hooks.arrived(roster->hooks.context, &report);
    }
    player->arrived = true;
}

static void explain(Player *player)
{
    char text[CHAT_SIZE];
    if (player->loose_clusters > MOST_FRAGMENTS_PER_SEAT) {
        snprintf(text, sizeof text, "A match launches only %d of your ship's %u loose clusters.",
                 MOST_FRAGMENTS_PER_SEAT, player->loose_clusters);
        connection_notify(player->connection, text);
        player->loose_clusters = 0;
    }
    if (player->lost_design) {
        connection_notify(player->connection,
                          "The salvage is gone, so you fly your last ship that needed none.");
        player->lost_design = false;
    }
    if (player->owed_a_reason) {
        snprintf(text, sizeof text, "That name is taken, so you are %s.", player->name);
        connection_notify(player->connection, text);
        player->owed_a_reason = false;
    }
}

void roster_brief(PlayerRoster *roster)
{
    for (uint32_t i = 0; i < roster->capacity; i++) {
        Player *player = &roster->players[i];
        /* Not before the welcome, since a client has nowhere to show a notice until then. */
        if (player->connection != NULL && player->connection->replicator != NULL) {
            greet(roster, player);
            explain(player);
        }
    }
}

void roster_follow_step(PlayerRoster *roster)
{
    for (uint32_t i = 0; i < roster->capacity; i++) {
        if (roster->players[i].present) {
            follow_salvage(roster->world, &roster->players[i]);
        }
    }
    for (uint32_t i = 0; i < roster->world->events.count; i++) {
        const Event *event = &roster->world->events.items[i];
        if (event->type == EVENT_SHOT_FIRED && roster->by_seat[event->seat] != NULL) {
            roster->by_seat[event->seat]->shots_fired++;
        }
    }
}

static PlayerReport report_on_seat(const Seats *seats, SeatId seat)
{
    if (seat == NO_SEAT) {
        return (PlayerReport){.seat = seat};
    }
    PlayerReport report = player_report_of(seat, &seats->occupants[seat].news);
    report.attendance = seats->occupants[seat].attendance;
    return report;
}

PlayerReport roster_report(const PlayerRoster *roster, const Player *player)
{
    PlayerReport report = report_on_seat(roster->seats, player->seat);
    report.number = player->number;
    report.address = player->address;
    report.encrypted = player->encrypted;
    report.rank = player->rank;
    text_copy(report.name, NAME_SIZE, player->name);
    memcpy(report.public_key, player->public_key, PUBLIC_KEY_SIZE);
    if (player->connection != NULL) {
        report.protocol = player->connection->channel.protocol->version;
        report.round_trip_s = player->connection->channel.throttle.round_trip_s;
        report.loss = player->connection->channel.throttle.loss;
    }
    return report;
}

void roster_list(const PlayerRoster *roster, PlayerList *list)
{
    list->count = 0;
    for (uint32_t i = 0; i < roster->capacity; i++) {
        if (roster->players[i].present) {
            LIST_APPEND(*list, roster_report(roster, &roster->players[i]));
        }
    }
    for (SeatId seat = 0; seat < roster->seats->pilot_count; seat++) {
        if (roster->seats->occupants[seat].news.bot) {
            LIST_APPEND(*list, report_on_seat(roster->seats, seat));
        }
    }
}
