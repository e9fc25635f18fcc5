/* Keeping players quiet. */
#include <time.h>

#include "server/admin/kept_lists.h"
#include "server/admin/list_commands.h"

bool admin_may_speak(Admin *admin, const PlayerReport *player, Error *why)
{
    const Applicant applicant = applicant_of_player(player);
    const AccessEntry *mute = admin_find_sanction(admin, ACCESS_MUTES, &applicant);
    if (mute == NULL) {
        return true;
    }
    char span[TIME_TEXT_SIZE];
    span_text((double)(mute->until - time(NULL)), span);
    return error_set(why, "You are muted%s%s%s%s", mute->until != 0 ? " for " : "",
                     mute->until != 0 ? span : "", mute->reason[0] != '\0' ? ": " : ".",
                     mute->reason);
}

static bool is_covered(const PlayerReport *player, const ListEdit *edit)
{
    AccessList list = {.kind = ACCESS_MUTES};
    for (size_t i = 0; i < edit->count; i++) {
        LIST_APPEND(list, edit->changes[i].entry);
    }
    access_list_sort(&list);
    const bool covered = access_list_find(&list, player->public_key, player->address, 0) != NULL;
    access_list_free(&list);
    return covered;
}

static bool apply(AdminCall *call, const ListEdit *edit, Error *error)
{
    const bool lifts = edit->changes[0].removes;
    if (!list_check_sanction(call, edit, error)) {
        return false;
    }
    const bool saved = list_apply(call, ACCESS_MUTES, edit, lifts ? "unmute" : "mute",
                                  lifts ? "lifted the mute" : "muted", error);
    PlayerList players = {0};
    server_list_players(call->admin->server, &players);
    for (uint32_t i = 0; i < players.count; i++) {
        const PlayerReport *player = &players.items[i];
        Error news = {"You may speak again."};
        if (!player->bot && is_covered(player, edit) &&
            admin_may_speak(call->admin, player, &news) == lifts) {
            server_notify(call->admin->server, player->number, news.message);
        }
    }
    free(players.items);
    return saved;
}

static bool mute(AdminCall *call, Error *error)
{
    ListEdit edit;
    return list_read_addition(call, false, &edit, error) && apply(call, &edit, error);
}

static bool mute_address(AdminCall *call, Error *error)
{
    ListEdit edit;
    return list_read_addition(call, true, &edit, error) && apply(call, &edit, error);
}

static bool unmute(AdminCall *call, Error *error)
{
    ListEdit edit;
    return list_read_removal(call, ACCESS_MUTES, &edit, error) && apply(call, &edit, error);
}

static bool mutes(AdminCall *call, Error *error)
{
    (void)error;
    return list_show(call, ACCESS_MUTES);
}

static void remind(Admin *admin, const PlayerReport *player)
{
    Error why;
    if (!admin_may_speak(admin, player, &why)) {
        server_notify(admin->server, player->number, why.message);
    }
}

static const AdminCommand COMMANDS[] = {
    {"mute", "WHO [T] [REASON]",
     "as `ban`, but they may play; they cannot chat, rename or call votes", mute, RANK_MODERATOR,
     .slow = true},
    {"mute-address", "PLAYER [T] [REASON]", "the same, of both a player's key and their address",
     mute_address, RANK_MODERATOR, .slow = true},
    {"mutes", "", "list the mutes", mutes, RANK_MODERATOR, .only_looks = true, .slow = true},
    {"unmute", "WHO", "a player, a key or an address", unmute, RANK_MODERATOR, .slow = true},
};

const AdminTopic MUTES_TOPIC = {
    .commands = COMMANDS,
    .command_count = COUNT_OF(COMMANDS),
    .arrived = remind,
};
