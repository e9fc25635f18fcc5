/* Who is let in: the allow list, reserved seats, and the limit on one address. */
#include <time.h>

#include "server/admin/kept_lists.h"
#include "server/admin/list_commands.h"

/* Whether they are staff, or on the allow list. */
static bool is_known(const Admin *admin, const Applicant *who)
{
    return admin_rank_of_applicant(admin, who) > RANK_PLAYER ||
           access_list_find(&admin->lists[ACCESS_ALLOWED].list, who->public_key, who->address,
                            time(NULL)) != NULL;
}

typedef struct {
    uint32_t people;
    uint32_t strangers;  /* people who are not known */
    uint32_t neighbours; /* strangers at the address */
} Headcount;

static Headcount count_heads(const Admin *admin, Address address)
{
    Headcount count = {0};
    PlayerList players = {0};
    server_list_players(admin->server, &players);
    for (uint32_t i = 0; i < players.count; i++) {
        const Applicant other = applicant_of_player(&players.items[i]);
        count.people += !players.items[i].bot;
        if (!players.items[i].bot && !is_known(admin, &other)) {
            count.strangers++;
            count.neighbours += share_an_address(other.address, address);
        }
    }
    free(players.items);
    return count;
}

/* Only a newcomer is asked, so whoever is here stays, even through a lost connection. */
static Reason find_room(Admin *admin, const Applicant *applicant, Error *why)
{
    const HostSettings *settings = admin->settings;
    const bool is_open = !settings->uses_allow_list && settings->reserved_seats == 0 &&
                         settings->max_per_address == 0;
    if (is_open || is_known(admin, applicant)) {
        return REASON_NONE;
    }
    if (settings->uses_allow_list) {
        char key[ACCESS_TARGET_SIZE];
        key_text(applicant->public_key, key);
        error_set(why, "the server admits only those on its allow list; your key is %s", key);
        return REASON_NOT_ALLOWED;
    }
    const Headcount count = count_heads(admin, applicant->address);
    const uint32_t places = settings->server.max_players;
    if (settings->max_per_address > 0 && count.neighbours >= settings->max_per_address) {
        error_set(why, "too many players share your address; the server takes %u",
                  settings->max_per_address);
        return REASON_ADDRESS_FULL;
    }
    if (count.people < places && count.strangers + settings->reserved_seats >= places) {
        error_set(why, "the server is full, but for its reserved seats");
        return REASON_RESERVED;
    }
    return REASON_NONE;
}

static bool allow(AdminCall *call, Error *error)
{
    ListEdit edit;
    return list_read_addition(call, false, &edit, error) &&
           list_apply(call, ACCESS_ALLOWED, &edit, "allow", "allowed", error);
}

static bool disallow(AdminCall *call, Error *error)
{
    ListEdit edit;
    return list_read_removal(call, ACCESS_ALLOWED, &edit, error) &&
           list_apply(call, ACCESS_ALLOWED, &edit, "disallow", "took them off the allow list",
                      error);
}

static bool allowed(AdminCall *call, Error *error)
{
    (void)error;
    return list_show(call, ACCESS_ALLOWED);
}

static bool switch_allow_list(AdminCall *call, Error *error)
{
    bool *on = &call->admin->settings->uses_allow_list;
    char text[COMMAND_LINE_SIZE];
    words_join(call->arguments, text);
    if (text[0] != '\0' && !option_assign(&(Option){.on = on}, text, error)) {
        return false;
    }
    fputs(*on ? "the allow list is on: only staff and those on it may join\n"
              : "the allow list is off: anyone may join\n",
          call->text);
    admin_reply_add(call, json_pack("{sb}", "allow_list", *on));
    return true;
}

static const AdminCommand COMMANDS[] = {
    {"allow", "WHO [T] [NOTE]", "add a player, key, address or network to the allow list", allow,
     RANK_ADMIN, .slow = true},
    {"allowed", "", "show the allow list", allowed, RANK_MODERATOR, .only_looks = true,
     .slow = true},
    {"disallow", "WHO", "take them off it", disallow, RANK_ADMIN, .slow = true},
    {"allow-list", "[on|off]", "whether only they and staff may join, until the next reload",
     switch_allow_list, .rank = RANK_ADMIN},
};

const AdminTopic DOOR_TOPIC = {
    .commands = COMMANDS,
    .command_count = COUNT_OF(COMMANDS),
    .find_room = find_room,
};
