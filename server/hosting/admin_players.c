#include <ctype.h>
#include <string.h>
#include <strings.h>
#include <time.h>

#include "protocol/wire/text.h"
#include "server/hosting/admin.h"
#include "server/hosting/words.h"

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
        char address[BAN_TARGET_SIZE] = "-";
        char key[BAN_TARGET_SIZE] = "-";
        if (!player->bot) {
            const BanTarget targets[] = {ban_target_of_origin(player->origin),
                                         ban_target_of_key(player->public_key)};
            snprintf(number, sizeof number, "%u", player->number);
            ban_target_text(&targets[0], address);
            ban_target_text(&targets[1], key);
        }
        const char *role = player->seat == NO_SEAT ? "spectator" : player->away ? "away" : "pilot";
        fprintf(reply, "%6s %-9s %5u %6u %4.0f %-15s %-64s %s\n", number,
                player->bot ? "bot" : role, player->kills, player->deaths,
                1000 * player->round_trip_s, address, key, player->name);
    }
    free(players.items);
    return true;
}

/* A number comes first, so that nobody can shelter behind a name that looks like one. */
static bool find_person(const Admin *admin, const char *word, PlayerReport *found, Error *error)
{
    PlayerList players = {0};
    server_list_players(admin->server, &players);
    uint64_t number = 0;
    const bool by_number = parse_whole_number(word, 1, UINT32_MAX, &number, error);
    uint32_t matches = 0;
    for (uint32_t i = 0; i < players.count; i++) {
        const PlayerReport *player = &players.items[i];
        if (!player->bot &&
            (by_number ? player->number == number : strcasecmp(player->name, word) == 0)) {
            *found = *player;
            matches++;
        }
    }
    free(players.items);
    return matches == 1 || error_set(error, "%s player is '%.64s'; `players` lists their numbers",
                                     matches == 0 ? "no" : "more than one", word);
}

static bool take_reason(const char *arguments, char reason[BAN_REASON_SIZE], Error *error)
{
    char text[COMMAND_LINE_SIZE];
    words_join(arguments, text);
    text_copy(reason, BAN_REASON_SIZE, text);
    return strlen(text) < BAN_REASON_SIZE ||
           error_set(error, "a reason can be at most %d bytes", BAN_REASON_SIZE - 1);
}

bool admin_kick(Admin *admin, const char *arguments, FILE *reply, Error *error)
{
    char word[COMMAND_LINE_SIZE];
    char reason[BAN_REASON_SIZE];
    PlayerReport player = {0};
    word_take(&arguments, word);
    if (!find_person(admin, word, &player, error) || !take_reason(arguments, reason, error)) {
        return false;
    }
    char text[REASON_TEXT_SIZE];
    snprintf(text, sizeof text, "kicked by the operator%s%s", reason[0] != '\0' ? ": " : "",
             reason);
    server_kick(admin->server, player.number, REASON_KICKED, text);
    fprintf(reply, "kicked %s\n", player.name);
    return true;
}

static FilePath bans_path(const Admin *admin)
{
    return path_format("%s/bans.ini", admin->data_folder.text);
}

bool admin_load_bans(Admin *admin, Error *error)
{
    const FilePath path = bans_path(admin);
    return bans_load(&admin->bans, &path, error);
}

static bool save_bans(const Admin *admin, Error *error)
{
    const FilePath path = bans_path(admin);
    return bans_save(&admin->bans, &path, time(NULL), error) ||
           error_prefix(error, "it holds for now, but will not outlast a reload or a restart");
}

bool admin_admits(void *context, const uint8_t key[PUBLIC_KEY_SIZE], uint64_t origin, Error *why)
{
    const Admin *admin = context;
    const Ban *ban = bans_find(&admin->bans, key, origin, time(NULL));
    if (ban != NULL) {
        ban_explain(ban, why);
    }
    return ban == NULL;
}

void admin_enforce_bans(Admin *admin)
{
    PlayerList players = {0};
    server_list_players(admin->server, &players);
    for (uint32_t i = 0; i < players.count; i++) {
        const PlayerReport *player = &players.items[i];
        Error why;
        if (!player->bot && !admin_admits(admin, player->public_key, player->origin, &why)) {
            server_kick(admin->server, player->number, REASON_BANNED, why.message);
        }
    }
    free(players.items);
}

static void print_ban(const Ban *ban, FILE *reply)
{
    char who[BAN_TARGET_SIZE];
    char until[TIME_TEXT_SIZE];
    ban_target_text(&ban->target, who);
    expiry_text(ban->until, until);
    fprintf(reply, "%s%s%s%s, expiring %s%s%s\n", who, ban->name[0] != '\0' ? " (" : "", ban->name,
            ban->name[0] != '\0' ? ")" : "", until, ban->reason[0] != '\0' ? ": " : "",
            ban->reason);
}

static bool take_ban(const Admin *admin, const char *arguments, Ban *ban, Error *error)
{
    char word[COMMAND_LINE_SIZE];
    word_take(&arguments, word);
    if (!ban_target_parse(word, &ban->target)) {
        PlayerReport player = {0};
        if (!find_person(admin, word, &player, error)) {
            return false;
        }
        ban->target = ban_target_of_key(player.public_key);
        text_copy(ban->name, NAME_SIZE, player.name);
    }
    /* A mistyped duration must not pass for a reason, and make the ban a lasting one. */
    const char *after_duration = arguments;
    if (word_take(&after_duration, word) && isdigit((unsigned char)word[0])) {
        double duration_s = 0;
        if (!parse_duration(word, &duration_s, error)) {
            return false;
        }
        ban->until = time(NULL) + (int64_t)ceil(duration_s);
        arguments = after_duration;
    }
    return take_reason(arguments, ban->reason, error);
}

/* The file is read again first, since servers that share a data folder share it. */
bool admin_ban(Admin *admin, const char *arguments, FILE *reply, Error *error)
{
    Ban ban = {0};
    if (!take_ban(admin, arguments, &ban, error) || !admin_load_bans(admin, error)) {
        return false;
    }
    bans_remove(&admin->bans, &ban.target);
    LIST_APPEND(admin->bans, ban);
    admin_enforce_bans(admin);
    fputs("banned ", reply);
    print_ban(&ban, reply);
    return save_bans(admin, error);
}

bool admin_bans(Admin *admin, const char *arguments, FILE *reply, Error *error)
{
    (void)arguments, (void)error;
    for (uint32_t i = 0; i < admin->bans.count; i++) {
        if (admin->bans.items[i].until == 0 || admin->bans.items[i].until > time(NULL)) {
            print_ban(&admin->bans.items[i], reply);
        }
    }
    return true;
}

bool admin_unban(Admin *admin, const char *arguments, FILE *reply, Error *error)
{
    char who[COMMAND_LINE_SIZE];
    words_join(arguments, who);
    if (!admin_load_bans(admin, error)) {
        return false;
    }
    BanTarget target;
    uint32_t matches = ban_target_parse(who, &target);
    const bool by_name = matches == 0 && who[0] != '\0';
    for (uint32_t i = 0; by_name && i < admin->bans.count; i++) {
        if (strcasecmp(admin->bans.items[i].name, who) == 0) {
            target = admin->bans.items[i].target;
            matches++;
        }
    }
    if (matches != 1 || !bans_remove(&admin->bans, &target)) {
        return error_set(error, "%s ban is on '%.64s'; `bans` lists them",
                         matches > 1 ? "more than one" : "no", who);
    }
    fputs("lifted the ban\n", reply);
    return save_bans(admin, error);
}
