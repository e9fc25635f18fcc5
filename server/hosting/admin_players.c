#include <string.h>
#include <strings.h>

#include "protocol/wire/text.h"
#include "server/hosting/admin.h"
#include "server/hosting/words.h"

/* Scripts take the rest of a line as the name, so no column can be added, before it or after. */
bool admin_players(Admin *admin, const char *arguments, FILE *reply, Error *error)
{
    (void)arguments, (void)error;
    PlayerList players = {0};
    server_list_players(admin->server, &players);
    fprintf(reply, "%6s %-9s %5s %6s %4s %-15s %-64s %s\n", "number", "role", "kills", "deaths",
            "ping", "address", "key", "name");
    for (uint32_t i = 0; i < players.count; i++) {
        const PlayerReport *player = &players.items[i];
        char number[16] = "-";
        char address[ADDRESS_TEXT_SIZE] = "-";
        char key[BAN_TARGET_SIZE] = "-";
        if (!player->bot) {
            const BanTarget owner = ban_target_of_key(player->public_key);
            snprintf(number, sizeof number, "%u", player->number);
            address_host_text(player->address, address);
            ban_target_text(&owner, key);
        }
        const char *role = player->seat == NO_SEAT ? "spectator" : player->away ? "away" : "pilot";
        fprintf(reply, "%6s %-9s %5u %6u %4.0f %-15s %-64s %s\n", number,
                player->bot ? "bot" : role, player->kills, player->deaths,
                1000 * player->round_trip_s, address, key, player->name);
    }
    free(players.items);
    return true;
}

/* What follows the name, if the line starts with it, in quotes or as several words; or NULL. */
static const char *after_name(const char *line, const char *name)
{
    char word[COMMAND_LINE_SIZE];
    while (word_take(&line, word) && strncasecmp(name, word, strlen(word)) == 0) {
        name += strlen(word);
        if (*name != ' ') {
            return *name == '\0' ? line : NULL;
        }
        name++;
    }
    return NULL;
}

/* Whether the name and the start of the reason look like a slip for a longer name. */
static bool is_near_longer_name(const PlayerList *players, const char *name, const char *reason)
{
    char word[COMMAND_LINE_SIZE];
    char start[NAME_SIZE + 3];
    const bool has_reason = word_take(&reason, word);
    snprintf(start, sizeof start, "%s %.2s", name, word);
    bool found = false;
    for (uint32_t i = 0; has_reason && i < players->count; i++) {
        found |= strncasecmp(players->items[i].name, start, strlen(start)) == 0;
    }
    return found;
}

/* A number comes first, so that nobody can shelter behind a name that looks like one. */
bool admin_take_person(const Admin *admin, const char **line, PlayerReport *found, Error *error)
{
    char word[COMMAND_LINE_SIZE];
    const char *typed = *line;
    word_take(line, word);
    PlayerList players = {0};
    server_list_players(admin->server, &players);
    uint64_t number = 0;
    const bool by_number = parse_whole_number(word, 1, UINT32_MAX, &number, error);
    uint32_t matches = 0;
    for (uint32_t i = 0; i < players.count; i++) {
        const PlayerReport *player = &players.items[i];
        const char *rest = !by_number                 ? after_name(typed, player->name)
                           : player->number == number ? *line
                                                      : NULL;
        if (!player->bot && rest != NULL) {
            *found = *player;
            *line = rest;
            matches++;
        }
    }
    matches += matches == 1 && !by_number && is_near_longer_name(&players, found->name, *line);
    free(players.items);
    return matches == 1 || error_set(error, "%s player is '%.64s'; `players` lists their numbers",
                                     matches == 0 ? "no" : "more than one", word);
}

bool admin_take_reason(const char *line, char reason[BAN_REASON_SIZE], Error *error)
{
    char text[COMMAND_LINE_SIZE];
    words_join(line, text);
    text_copy(reason, BAN_REASON_SIZE, text);
    return strlen(text) < BAN_REASON_SIZE ||
           error_set(error, "a reason can be at most %d bytes", BAN_REASON_SIZE - 1);
}

bool admin_kick(Admin *admin, const char *arguments, FILE *reply, Error *error)
{
    char reason[BAN_REASON_SIZE];
    PlayerReport player = {0};
    if (!admin_take_person(admin, &arguments, &player, error) ||
        !admin_take_reason(arguments, reason, error)) {
        return false;
    }
    char text[REASON_TEXT_SIZE];
    snprintf(text, sizeof text, "kicked by the operator%s%s", reason[0] != '\0' ? ": " : "",
             reason);
    server_kick(admin->server, player.number, REASON_KICKED, text);
    fprintf(reply, "kicked %s\n", player.name);
    return true;
}
