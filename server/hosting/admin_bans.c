#include <string.h>
#include <strings.h>
#include <time.h>

#include "protocol/wire/text.h"
#include "server/hosting/admin.h"
#include "server/hosting/ban_time.h"
#include "server/hosting/words.h"

/* What the file says, or if it cannot be read what it last said, with the unsaved changes. */
static bool gather_bans(const Admin *admin, const FilePath *path, BanList *bans, Error *error)
{
    const bool loaded = bans_load(bans, path, error);
    for (uint32_t i = 0; !loaded && i < admin->bans.count; i++) {
        LIST_APPEND(*bans, admin->bans.items[i]);
    }
    for (uint32_t i = 0; i < admin->unsaved.count; i++) {
        const BanChange *change = &admin->unsaved.items[i];
        bans_remove(bans, &change->ban.target);
        if (!change->lifts) {
            LIST_APPEND(*bans, change->ban);
        }
    }
    bans_sort(bans);
    return loaded;
}

static FilePath bans_path(const Admin *admin)
{
    return path_format("%s/bans.ini", admin->data_folder.text);
}

bool admin_load_bans(Admin *admin, Error *error)
{
    const FilePath path = bans_path(admin);
    BanList bans = {0};
    const bool loaded = gather_bans(admin, &path, &bans, error);
    BanList old = admin->bans;
    admin_acquire(admin);
    admin->bans = bans;
    admin_release(admin);
    bans_free(&old);
    return loaded;
}

bool admin_save_bans(Admin *admin, Error *error)
{
    if (admin->unsaved.count == 0) {
        return true;
    }
    const FilePath path = bans_path(admin);
    FileLock lock; /* since servers that share a data folder share the file */
    const bool locked = file_lock(&path, &lock, error);
    const bool saved = admin_load_bans(admin, error) && locked &&
                       bans_save(&admin->bans, &path, time(NULL), error);
    if (locked) {
        file_unlock(lock);
    }
    admin->unsaved.count = saved ? 0 : admin->unsaved.count;
    return saved;
}

/* Call it without the lock. */
static bool change_bans(Admin *admin, BanChange change, Error *error)
{
    LIST_APPEND(admin->unsaved, change);
    return admin_save_bans(admin, error) ||
           error_prefix(error, "it holds, but will not outlast a restart until it can be saved");
}

bool admin_admits(void *context, const uint8_t key[PUBLIC_KEY_SIZE], Address address, Error *why)
{
    const Admin *admin = context;
    const Ban *ban = bans_find(&admin->bans, key, address, time(NULL));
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
        if (!player->bot && !admin_admits(admin, player->public_key, player->address, &why)) {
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
    const char *rest = arguments;
    word_take(&rest, word);
    if (!ban_target_parse(word, &ban->target)) {
        PlayerReport player = {0};
        rest = arguments;
        if (!admin_take_person(admin, &rest, &player, error)) {
            return false;
        }
        ban->target = ban_target_of_key(player.public_key);
        text_copy(ban->name, NAME_SIZE, player.name);
    }
    const char *after = rest;
    if (word_take(&after, word) && word[0] == '/') {
        return error_set(error, "write a network with no space, as in 192.0.2.0/24");
    }
    double duration_s = 0;
    if (!ban_time_take(&rest, &duration_s, error)) {
        return false;
    }
    ban->until = duration_s > 0 ? time(NULL) + (int64_t)ceil(duration_s) : 0;
    return admin_take_reason(rest, ban->reason, error);
}

bool admin_ban(Admin *admin, const char *arguments, FILE *reply, Error *error)
{
    Ban ban = {0};
    if (!take_ban(admin, arguments, &ban, error)) {
        return false;
    }
    admin_release(admin);
    const bool saved = change_bans(admin, (BanChange){ban, false}, error);
    admin_acquire(admin);
    admin_enforce_bans(admin);
    fputs("banned ", reply);
    print_ban(&ban, reply);
    return saved;
}

bool admin_bans(Admin *admin, const char *arguments, FILE *reply, Error *error)
{
    (void)arguments, (void)error;
    admin_release(admin);
    for (uint32_t i = 0; i < admin->bans.count; i++) {
        if (admin->bans.items[i].until == 0 || admin->bans.items[i].until > time(NULL)) {
            print_ban(&admin->bans.items[i], reply);
        }
    }
    admin_acquire(admin);
    return true;
}

static bool lift(Admin *admin, const char *who, FILE *reply, Error *error)
{
    admin_load_bans(admin, error); /* another server may have made it; a failure shows below */
    BanTarget target;
    uint32_t matches = ban_target_parse(who, &target);
    const bool by_name = matches == 0 && who[0] != '\0';
    for (uint32_t i = 0; by_name && i < admin->bans.count; i++) {
        if (strcasecmp(admin->bans.items[i].name, who) == 0) {
            target = admin->bans.items[i].target;
            matches++;
        }
    }
    if (matches != 1 || !bans_include(&admin->bans, target)) {
        return error_set(error, "%s ban is on '%.64s'; `bans` lists them",
                         matches > 1 ? "more than one" : "no", who);
    }
    fputs("lifted the ban\n", reply);
    return change_bans(admin, (BanChange){{.target = target}, true}, error);
}

bool admin_unban(Admin *admin, const char *arguments, FILE *reply, Error *error)
{
    char who[COMMAND_LINE_SIZE];
    words_join(arguments, who);
    admin_release(admin);
    const bool lifted = lift(admin, who, reply, error);
    admin_acquire(admin);
    admin_enforce_bans(admin); /* any that the file has gained */
    return lifted;
}
