#include "protocol/wire/text.h"
#include "server/core/state.h"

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

static bool hear_inputs(Server *server, Connection *connection, const Packet *packet, Error *error)
{
    InputBatch batch = {0};
    BitStream stream = bits_reader(packet->bits.data, packet->bits.size);
    input_batch_code(&stream, &batch);
    if (stream.failed) {
        return error_set(error, "inputs: cut short or out of range");
    }
    if (connection->replicator != NULL) {
        replicator_acknowledge(connection->replicator, packet->acknowledged, &batch);
    }
    for (uint32_t i = 0; i < batch.count && i <= packet->tick; i++) {
        input_buffer_put(&connection->player->inputs, server->world->tick, packet->tick - i,
                         &batch.inputs[i]);
    }
    return true;
}

static void hear_design(Server *server, Connection *connection, const Design *design)
{
    Player *player = connection->player;
    Message message = {.type = MESSAGE_VERDICT};
    Error error = {""};
    if (player->seat == NO_SEAT) {
        error_set(&error, "a spectator has no ship");
    } else if (!rate_allows(&player->design_limit, server->world->tick, DESIGN_INTERVAL,
                            DESIGN_BURST)) {
        error_set(&error, "too many designs; wait a moment");
    } else if (admission_check_design(server, design, &error)) {
        message.verdict.accepted = true;
        seats_request(server, (Request){REQUEST_DESIGN, player->seat, .design = design});
        server_log(server, "design", "%s will next fly %s (%u parts)", player->name, design->name,
                   design->part_count);
    }
    text_copy(message.verdict.text, sizeof message.verdict.text, error.message);
    channel_send(&connection->channel, &message);
}

static void hear_chat(Server *server, Player *player, const char *text)
{
    if (!rate_allows(&player->chat_limit, server->world->tick, CHAT_INTERVAL, CHAT_BURST)) {
        connection_notify(player->connection, "You are chatting too fast; that was not sent.");
        return;
    }
    player->active_tick = server->world->tick;
    server_log(server, "chat", "chat from %s: %s", player->name, text);
    Message message = {MESSAGE_CHAT, .chat.seat = player->seat};
    text_copy(message.chat.name, NAME_SIZE, player->name);
    text_copy(message.chat.text, CHAT_SIZE, text);
    connections_broadcast(server, &message);
}

static void hear_rename(Server *server, Player *player, const char *name)
{
    if (!rate_allows(&player->rename_limit, server->world->tick, RENAME_INTERVAL, RENAME_BURST)) {
        connection_notify(player->connection, "You are changing your name too often.");
        return;
    }
    server_log(server, "rename", "%s is now called %s", player->name, name);
    text_copy(player->name, NAME_SIZE, name);
    if (player->seat != NO_SEAT) {
        roster_refresh(server, player->seat);
    }
}

static void hear_role(Server *server, Player *player, const Role *role)
{
    Error error;
    if (!rate_allows(&player->role_limit, server->world->tick, ROLE_INTERVAL, ROLE_BURST)) {
        connection_notify(player->connection, "You are changing sides too often.");
    } else if (role->spectator) {
        if (player->seat != NO_SEAT) {
            seats_give_up(server, player, "by choice");
        }
    } else if (player->seat != NO_SEAT) {
        seats_request(server, (Request){REQUEST_TEAM, player->seat, .team = role->team});
    } else if (admission_check_design(server, &role->design, &error)) {
        seats_take(server, player, role);
        server_log(server, "join", "%s took seat %u", player->name, player->seat);
        welcome_soon(player->connection);
    } else {
        error_prefix(&error, "The server refuses the ship");
        connection_notify(player->connection, error.message);
    }
}

bool requests_hear(Server *server, Connection *connection, const Message *message, Error *error)
{
    if (message->type == MESSAGE_INPUTS) {
        return hear_inputs(server, connection, &message->packet, error);
    }
    if (message->type == MESSAGE_DESIGN) {
        hear_design(server, connection, &message->design);
    } else if (message->type == MESSAGE_SAY && message->text[0] != '\0') {
        hear_chat(server, connection->player, message->text);
    } else if (message->type == MESSAGE_RENAME && message->text[0] != '\0') {
        hear_rename(server, connection->player, message->text);
    } else if (message->type == MESSAGE_ROLE) {
        hear_role(server, connection->player, &message->role);
    } else if (message->type == MESSAGE_FOLLOW && connection->replicator != NULL) {
        replicator_follow(connection->replicator, message->followed);
    }
    return true;
}
