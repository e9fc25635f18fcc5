#include "server/core/roster.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "protocol/wire/text.h"
#include "server/core/names.h"
#include "shared/ship/clusters.h"

enum {
    GRACE_TICKS = SEAT_GRACE_S * TICKS_PER_SECOND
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
    roster->by_seat[player->seat] = player;
    player->loose_clusters = count_loose_clusters(roster, &role->design);
    player->inputs = (InputBuffer){0};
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
    event_log(roster->log, "spectate", "%s is now a spectator (%s)", player->name, why);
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
    event_log(roster->log, "rename", "%s is now called %s", was, player->name);
    relabel_seat(roster, player);
}

static void attach(PlayerRoster *roster, Player *player, Connection *connection)
{
    assert(player->connection == NULL && roster->by_peer[connection->channel.peer] == NULL);
    roster->by_peer[connection->channel.peer] = player;
    player->connection = connection;
    player->address = connection->address;
    player->encrypted = connection->binding.encrypted;
    player->active_tick = player->heard_tick = roster->world->tick;
    connections_join(roster->connections, connection);
    if (!player->encrypted) {
        event_log(roster->log, "plain", "%s has an old client, and is not encrypted", player->name);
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
    give_name(roster, player, hello->name);
    attach(roster, player, connection);
    if (hello->role.spectator) {
        event_log(roster->log, "join", "%s joined as a spectator", player->name);
    } else {
        roster_seat(roster, player, &hello->role);
        event_log(roster->log, "join", "%s joined in seat %u, flying %s (%u parts)", player->name,
                  player->seat, hello->role.design.name, hello->role.design.part_count);
    }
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
    if (player->seat != NO_SEAT) {
        roster_set_design(roster, player, &hello->role.design);
    }
    event_log(roster->log, "return", "%s is back", player->name);
    attach(roster, player, connection);
    seats_introduce(roster->seats, connection);
    relabel_seat(roster, player);
}

static void remove_player(PlayerRoster *roster, Player *player, const char *how)
{
    assert(player->connection == NULL);
    if (player->seat == NO_SEAT) {
        event_log(roster->log, "leave", "%s %s", player->name, how);
    } else {
        const SeatNews *news = &roster->seats->occupants[player->seat].news;
        event_log(roster->log, "leave",
                  "%s %s: %u kills, %u deaths, %u shots fired, %.0f m flown under power",
                  player->name, how, news->kills, news->deaths, player->shots_fired,
                  player->powered_distance);
        leave_seat(roster, player);
    }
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
        event_log(roster->log, "away", "%s is away (%s); the seat waits %d s", player->name, text,
                  SEAT_GRACE_S);
        relabel_seat(roster, player);
    } else if (reason == REASON_LEFT) {
        remove_player(roster, player, "left");
    } else {
        char how[REASON_TEXT_SIZE + 16];
        snprintf(how, sizeof how, "left (%s)", text);
        remove_player(roster, player, how);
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

bool roster_kick(PlayerRoster *roster, uint32_t number, Reason reason, const char *text)
{
    for (uint32_t i = 0; i < roster->capacity; i++) {
        Player *player = &roster->players[i];
        if (player->present && player->number == number) {
            if (player->connection != NULL) {
                roster_disconnect(roster, player->connection, reason, text);
            } else {
                remove_player(roster, player, "was removed while away");
            }
            return true;
        }
    }
    return false;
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
            remove_player(roster, player, "did not come back");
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

static PilotInput take_input(PlayerRoster *roster, Player *player)
{
    const World *world = roster->world;
    int waited = 0;
    const PilotInput input = input_buffer_take(&player->inputs, world->tick, &waited);
    if (player->connection != NULL) {
        player->heard_tick = player->connection->heard_tick;
    }
    if (player->inputs.last_tick != 0 && player->connection != NULL) {
        roster->inputs.on_time += waited >= 0;
        roster->inputs.missed += waited < 0;
        roster->inputs.lead_ticks += waited > 0 ? (uint64_t)waited : 0;
    }
    if (!same_controls(&input, &roster->seats->pilots[player->seat])) {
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

/* Not before the welcome, since a client has nowhere to show it until then. */
static void explain(Player *player)
{
    if (player->connection == NULL || player->connection->replicator == NULL) {
        return;
    }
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

void roster_follow_step(PlayerRoster *roster)
{
    for (uint32_t i = 0; i < roster->capacity; i++) {
        if (roster->players[i].present) {
            follow_salvage(roster->world, &roster->players[i]);
        }
        explain(&roster->players[i]);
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
    PlayerReport report = {.seat = seat};
    if (seat != NO_SEAT) {
        const SeatNews *news = &seats->occupants[seat].news;
        report = (PlayerReport){.seat = seat,
                                .team = news->team,
                                .bot = news->bot,
                                .away = news->away,
                                .score = news->score,
                                .kills = news->kills,
                                .deaths = news->deaths,
                                .assists = news->assists,
                                .progress = news->progress};
        text_copy(report.name, NAME_SIZE, news->name);
    }
    return report;
}

static PlayerReport report_on_person(const Seats *seats, const Player *player)
{
    PlayerReport report = report_on_seat(seats, player->seat);
    report.number = player->number;
    report.address = player->address;
    report.encrypted = player->encrypted;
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
            LIST_APPEND(*list, report_on_person(roster->seats, &roster->players[i]));
        }
    }
    for (SeatId seat = 0; seat < roster->seats->pilot_count; seat++) {
        if (roster->seats->occupants[seat].news.bot) {
            LIST_APPEND(*list, report_on_seat(roster->seats, seat));
        }
    }
}
