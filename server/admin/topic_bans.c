/* Keeping players out. */
#include "server/admin/kept_lists.h"
#include "server/admin/list_commands.h"

static Reason admit(Admin *admin, const Applicant *applicant, Error *why)
{
    const AccessEntry *ban = admin_find_sanction(admin, ACCESS_BANS, applicant);
    if (ban == NULL) {
        return REASON_NONE;
    }
    char until[TIME_TEXT_SIZE];
    expiry_text(ban->until, until);
    error_set(why, "banned from this server%s%s%s%s", ban->until != 0 ? " until " : "",
              ban->until != 0 ? until : "", ban->reason[0] != '\0' ? ": " : "", ban->reason);
    return REASON_BANNED;
}

/* Names those whom it removes, if there is a call: a ban on an address may hit bystanders. */
static void remove_banned(Admin *admin, AdminCall *call)
{
    PlayerList players = {0};
    server_list_players(admin->server, &players);
    for (uint32_t i = 0; i < players.count; i++) {
        const PlayerReport *player = &players.items[i];
        const Applicant applicant = applicant_of_player(player);
        Error why;
        if (!player->bot && admit(admin, &applicant, &why) != REASON_NONE) {
            server_kick(admin->server, player->number, REASON_BANNED, why.message);
            if (call != NULL) {
                admin_reply_item(call, "removed %s", player->name);
            }
        }
    }
    free(players.items);
}

static void enforce_bans(Admin *admin)
{
    remove_banned(admin, NULL);
}

static bool add_ban(AdminCall *call, bool and_address, Error *error)
{
    ListEdit edit;
    const bool done = list_read_addition(call, and_address, &edit, error) &&
                      list_check_sanction(call, &edit, error) &&
                      list_apply(call, ACCESS_BANS, &edit, "ban", "banned", error);
    remove_banned(call->admin, and_address ? call : NULL);
    return done;
}

static bool ban(AdminCall *call, Error *error)
{
    return add_ban(call, false, error);
}

static bool ban_address(AdminCall *call, Error *error)
{
    return add_ban(call, true, error);
}

static bool bans(AdminCall *call, Error *error)
{
    (void)error;
    return list_show(call, ACCESS_BANS);
}

static bool unban(AdminCall *call, Error *error)
{
    ListEdit edit;
    const bool done = list_read_removal(call, ACCESS_BANS, &edit, error) &&
                      list_check_sanction(call, &edit, error) &&
                      list_apply(call, ACCESS_BANS, &edit, "unban", "lifted the ban", error);
    enforce_bans(call->admin); /* any that the file has gained */
    return done;
}

static const AdminCommand COMMANDS[] = {
    {"ban", "WHO [T] [REASON]", "a player, key, address or network; for 30m, 7d or for good", ban,
     RANK_MODERATOR, .slow = true},
    {"ban-address", "PLAYER [T] [REASON]", "the same, of both a player's key and their address",
     ban_address, RANK_MODERATOR, .slow = true},
    {"bans", "", "list the bans", bans, RANK_MODERATOR, .only_looks = true, .slow = true},
    {"unban", "WHO", "a key or an address, or the name that `bans` shows", unban, RANK_MODERATOR,
     .slow = true},
};

const AdminTopic BANS_TOPIC = {
    .commands = COMMANDS,
    .command_count = COUNT_OF(COMMANDS),
    .reloaded = enforce_bans,
    .admit = admit,
};
