#include "server/core/requests.h"

#include <assert.h>
#include <string.h>

#include "protocol/wire/text.h"
#include "server/core/player_log.h"
#include "server/core/social.h"

/* Each allows a burst, and then one per interval in ticks. */
enum {
    COMMAND_BURST = 10,
    COMMAND_INTERVAL = TICKS_PER_SECOND,
    RENAME_BURST = 2,
    RENAME_INTERVAL = 15 * TICKS_PER_SECOND,
    DESIGN_BURST = 4,
    DESIGN_INTERVAL = 2 * TICKS_PER_SECOND,
    SHARING_BURST = 10,
    SHARING_INTERVAL = TICKS_PER_SECOND,
    ROLE_BURST = 3,
    ROLE_INTERVAL = 10 * TICKS_PER_SECOND,
};

void requests_hear_inputs(const PlayerRoster *roster, Player *player, uint64_t newest_tick,
                          const InputBatch *batch)
{
    for (uint32_t i = 0; i < batch->count && i <= newest_tick; i++) {
        input_buffer_put(&player->inputs, roster->world->tick, newest_tick - i, &batch->inputs[i]);
    }
}

static void hear_design(PlayerRoster *roster, Player *player, const Design *design)
{
    Message message = {.type = MESSAGE_VERDICT};
    Error error = {""};
    if (player->seat == NO_SEAT) {
        error_set(&error, "a spectator has no ship");
    } else if (!rate_allows(&player->design_limit, connections_tick(roster->connections),
                            DESIGN_INTERVAL, DESIGN_BURST)) {
        error_set(&error, "too many designs; wait a moment");
    } else if (seats_check_design(roster->seats, design, &error)) {
        message.verdict.accepted = true;
        roster_set_design(roster, player, design);
        player_log(roster, player, "design",
                   json_pack("{so sI}", "ship", text_json(design->name), "parts",
                             (json_int_t)design->part_count),
                   "%s will next fly %s (%u parts)", player->name, design->name,
                   design->part_count);
    }
    text_copy(message.verdict.text, sizeof message.verdict.text, error.message);
    channel_send(&player->connection->channel, &message);
}

/* If not, they are told why. */
static bool may_speak(const PlayerRoster *roster, const Player *player)
{
    const PlayerReport report = roster_report(roster, player);
    Error why;
    if (roster->hooks.may_speak == NULL ||
        roster->hooks.may_speak(roster->hooks.context, &report, &why)) {
        return true;
    }
    connection_notify(player->connection, why.message);
    return false;
}

static void hear_command(PlayerRoster *roster, Player *player, const char *line)
{
    if (roster->hooks.hear_command == NULL) {
        connection_notify(player->connection, "This match takes no commands.");
    } else if (rate_allows(&player->command_limit, connections_tick(roster->connections),
                           COMMAND_INTERVAL, COMMAND_BURST)) {
        const PlayerReport report = roster_report(roster, player);
        player->active_tick = roster->world->tick;
        roster->hooks.hear_command(roster->hooks.context, &report, line);
    } else {
        connection_notify(player->connection, "You are giving commands too fast; wait a moment.");
    }
}

static void hear_chat(PlayerRoster *roster, Player *player, const char *text)
{
    Error why;
    if (may_speak(roster, player) && !social_say(roster, player, false, text, &why)) {
        connection_notify(player->connection, why.message);
    }
}

/* A stray blank before a command must not publish it. Two slashes say one. */
static void hear_line(PlayerRoster *roster, Player *player, const char *text)
{
    const char *start = text + strspn(text, " ");
    if (start[0] != '/') {
        hear_chat(roster, player, text);
    } else if (start[1] == '/') {
        hear_chat(roster, player, start + 1);
    } else {
        hear_command(roster, player, start + 1);
    }
}

static void hear_rename(PlayerRoster *roster, Player *player, const char *name)
{
    if (!may_speak(roster, player)) {
        return;
    }
    if (rate_allows(&player->rename_limit, connections_tick(roster->connections), RENAME_INTERVAL,
                    RENAME_BURST)) {
        roster_rename(roster, player, name);
    } else {
        connection_notify(player->connection, "You are changing your name too often.");
    }
}

/* A no is always obeyed. Limiting the yeses limits the news that the others are sent. */
static void hear_sharing(PlayerRoster *roster, Player *player, bool shares)
{
    if (shares == player->shares_ship) {
        return;
    }
    if (!shares || rate_allows(&player->sharing_limit, connections_tick(roster->connections),
                               SHARING_INTERVAL, SHARING_BURST)) {
        roster_share_ship(roster, player, shares);
    } else {
        connection_notify(player->connection, "That changed too often; your ship is not shared.");
    }
}

static void hear_role(PlayerRoster *roster, Player *player, const Role *role)
{
    Error error;
    if (!rate_allows(&player->role_limit, connections_tick(roster->connections), ROLE_INTERVAL,
                     ROLE_BURST)) {
        connection_notify(player->connection, "You are changing sides too often.");
    } else if (role->spectator) {
        if (player->seat != NO_SEAT) {
            roster_unseat(roster, player, "by choice");
        }
    } else if (player->seat != NO_SEAT) {
        seats_request(roster->seats, (Request){REQUEST_TEAM, player->seat, .team = role->team});
    } else if (seats_check_design(roster->seats, &role->design, &error)) {
        roster_seat(roster, player, role);
        player_log(roster, player, "join", player_arrival_json(player, role), "%s took seat %u",
                   player->name, player->seat);
    } else {
        error_prefix(&error, "The server refuses the ship");
        connection_notify(player->connection, error.message);
    }
}

void requests_hear(PlayerRoster *roster, Player *player, const Message *message)
{
    assert(player->connection != NULL);
    if (message->type == MESSAGE_DESIGN) {
        hear_design(roster, player, &message->design);
    } else if (message->type == MESSAGE_SAY && message->text[0] != '\0') {
        hear_line(roster, player, message->text);
    } else if (message->type == MESSAGE_RENAME && message->text[0] != '\0') {
        hear_rename(roster, player, message->text);
    } else if (message->type == MESSAGE_SHARING) {
        hear_sharing(roster, player, message->shares_ship);
    } else if (message->type == MESSAGE_WHO) {
        social_send_people(roster, player, message->page_index);
    } else if (message->type == MESSAGE_ROLE) {
        hear_role(roster, player, &message->role);
    } else if (message->type == MESSAGE_FOLLOW && player->connection->replicator != NULL) {
        replicator_follow(player->connection->replicator, message->followed);
    }
}
