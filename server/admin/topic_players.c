/* Who is here, and what can be said to them. */
#include <string.h>

#include "server/admin/chat.h"
#include "server/admin/people.h"
#include "server/core/round_json.h"
#include "shared/platform/disk/memory_stream.h"

static const char *role_of(const PlayerReport *player)
{
    if (player->bot || player->seat == NO_SEAT) {
        return player->bot ? "bot" : "spectator";
    }
    return player->away ? "away" : "pilot";
}

static json_t *players_json(const Server *server, const PlayerList *players)
{
    const RoundReport round = server_report_round(server);
    json_t *list = json_array();
    for (uint32_t i = 0; i < players->count; i++) {
        const PlayerReport *player = &players->items[i];
        json_t *object = player_identity_json(player);
        json_object_update_new(object, json_pack("{ss si}", "role", role_of(player), "ping_ms",
                                                 (int)(1000 * player->round_trip_s)));
        json_object_update_new(object, round_player_json(&round, player));
        json_object_set_new(object, "rank",
                            text_json(player->bot ? NULL : RANK_NAMES[player->rank]));
        json_array_append_new(list, object);
    }
    return json_pack("{so}", "players", list);
}

/* Scripts take the rest of a line as the name, so no column can be added, before it or after. */
static void print_table(AdminCall *call, PlayerList players)
{
    fprintf(call->text, "%6s %-9s %5s %6s %4s %-15s %-64s %s\n", "number", "role", "kills",
            "deaths", "ping", "address", "key", "name");
    for (uint32_t i = 0; i < players.count; i++) {
        const PlayerReport *player = &players.items[i];
        char number[16] = "-";
        char address[ADDRESS_TEXT_SIZE] = "-";
        char key[ACCESS_TARGET_SIZE] = "-";
        if (!player->bot) {
            snprintf(number, sizeof number, "%u", player->number);
            address_host_text(player->address, address);
            key_text(player->public_key, key);
        }
        fprintf(call->text, "%6s %-9s %5u %6u %4.0f %-15s %-64s %s\n", number, role_of(player),
                player->kills, player->deaths, 1000 * player->round_trip_s, address, key,
                player->name);
    }
    admin_reply_add(call, players_json(call->admin->server, &players));
}

/* For chat: several to a line, with no bots, keys or addresses. */
static void print_numbers(AdminCall *call, PlayerList players)
{
    for (uint32_t i = 0; i < players.count; i++) {
        const PlayerReport *player = &players.items[i];
        if (!player->bot) {
            admin_reply_item(call, player->rank > RANK_PLAYER ? "[%u] %s (%s)" : "[%u] %s",
                             player->number, player->name, RANK_NAMES[player->rank]);
        }
    }
}

static bool list_players(AdminCall *call, Error *error)
{
    (void)error;
    PlayerList players = {0};
    server_list_players(call->admin->server, &players);
    (admin_call_is_chat(call) ? print_numbers : print_table)(call, players);
    free(players.items);
    return true;
}

static bool say(AdminCall *call, Error *error)
{
    Admin *admin = call->admin;
    char text[COMMAND_LINE_SIZE];
    words_join(call->arguments, text);
    if (text[0] == '\0' || strlen(text) >= CHAT_SIZE) {
        return error_set(error, "expected a text of 1 to %d bytes", CHAT_SIZE - 1);
    }
    server_log_fields(admin->server, "say", json_pack("{so}", "text", text_json(text)),
                      "the operator says: %s", text);
    server_notify_all(admin->server, text);
    return true;
}

/* With \n made a line's end, since a flag, a variable and an INI value have only one line. */
static void print_motd(const char *motd, FILE *out)
{
    for (const char *end = NULL; (end = strstr(motd, "\\n")) != NULL; motd = end + 2) {
        fprintf(out, "%.*s\n", (int)(end - motd), motd);
    }
    fprintf(out, "%s\n", motd);
}

/* NULL for none. */
static const char *motd_of(const Admin *admin)
{
    const char *text = admin->settings->motd;
    return text != NULL && !option_means_off(text) ? text : NULL;
}

static bool motd(AdminCall *call, Error *error)
{
    (void)error;
    const char *text = motd_of(call->admin);
    print_motd(text != NULL ? text : "there is no message of the day", call->text);
    admin_reply_add(call, json_pack("{so}", "motd", text_json(text)));
    return true;
}

static void greet(Admin *admin, const PlayerReport *player)
{
    if (motd_of(admin) != NULL) {
        MemoryStream text;
        print_motd(motd_of(admin), memory_stream_open(&text));
        admin_tell(admin, player->number, memory_stream_close(&text));
        free(text.text);
    }
}

static const AdminCommand COMMANDS[] = {
    {"players", "", "everyone's number; on the console, their score, ping, address and key",
     list_players, RANK_PLAYER, .only_looks = true},
    {"say", "TEXT", "tell the players", say, RANK_MODERATOR, .speaks = true},
    {"motd", "", "the message of the day", motd, RANK_PLAYER, .only_looks = true},
};

const AdminTopic PLAYERS_TOPIC = {
    .commands = COMMANDS,
    .command_count = COUNT_OF(COMMANDS),
    .arrived = greet,
};
