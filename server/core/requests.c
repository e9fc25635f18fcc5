#include "server/core/requests.h"

#include <assert.h>

#include "protocol/wire/text.h"

/* Each allows a burst, and then one per interval in ticks. */
enum {
    CHAT_BURST = 5,
    CHAT_INTERVAL = 2 * TICKS_PER_SECOND,
    RENAME_BURST = 2,
    RENAME_INTERVAL = 15 * TICKS_PER_SECOND,
    DESIGN_BURST = 4,
    DESIGN_INTERVAL = 2 * TICKS_PER_SECOND,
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
    } else if (!rate_allows(&player->design_limit, roster->world->tick, DESIGN_INTERVAL,
                            DESIGN_BURST)) {
        error_set(&error, "too many designs; wait a moment");
    } else if (seats_check_design(roster->seats, design, &error)) {
        message.verdict.accepted = true;
        roster_set_design(roster, player, design);
        event_log(roster->log, "design", "%s will next fly %s (%u parts)", player->name,
                  design->name, design->part_count);
    }
    text_copy(message.verdict.text, sizeof message.verdict.text, error.message);
    channel_send(&player->connection->channel, &message);
}

static void hear_chat(PlayerRoster *roster, Player *player, const char *text)
{
    if (!rate_allows(&player->chat_limit, roster->world->tick, CHAT_INTERVAL, CHAT_BURST)) {
        connection_notify(player->connection, "You are chatting too fast; that was not sent.");
        return;
    }
    player->active_tick = roster->world->tick;
    event_log(roster->log, "chat", "chat from %s: %s", player->name, text);
    Message message = {MESSAGE_CHAT, .chat.seat = player->seat};
    text_copy(message.chat.name, NAME_SIZE, player->name);
    text_copy(message.chat.text, CHAT_SIZE, text);
    connections_broadcast(roster->connections, &message);
}

static void hear_rename(PlayerRoster *roster, Player *player, const char *name)
{
    if (rate_allows(&player->rename_limit, roster->world->tick, RENAME_INTERVAL, RENAME_BURST)) {
        roster_rename(roster, player, name);
    } else {
        connection_notify(player->connection, "You are changing your name too often.");
    }
}

static void hear_role(PlayerRoster *roster, Player *player, const Role *role)
{
    Error error;
    if (!rate_allows(&player->role_limit, roster->world->tick, ROLE_INTERVAL, ROLE_BURST)) {
        connection_notify(player->connection, "You are changing sides too often.");
    } else if (role->spectator) {
        if (player->seat != NO_SEAT) {
            roster_unseat(roster, player, "by choice");
        }
    } else if (player->seat != NO_SEAT) {
        seats_request(roster->seats, (Request){REQUEST_TEAM, player->seat, .team = role->team});
    } else if (seats_check_design(roster->seats, &role->design, &error)) {
        roster_seat(roster, player, role);
        event_log(roster->log, "join", "%s took seat %u", player->name, player->seat);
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
        hear_chat(roster, player, message->text);
    } else if (message->type == MESSAGE_RENAME && message->text[0] != '\0') {
        hear_rename(roster, player, message->text);
    } else if (message->type == MESSAGE_ROLE) {
        hear_role(roster, player, &message->role);
    } else if (message->type == MESSAGE_FOLLOW && player->connection->replicator != NULL) {
        replicator_follow(player->connection->replicator, message->followed);
    }
}
