/* Those who left lately, so that they can still be named. They are only in memory. */
#include <string.h>
#include <time.h>

#include "server/admin/kept_lists.h"
#include "server/admin/people.h"

enum {
    MOST_LEAVERS = 256,
    FAIR_SHARE = 16, /* past this an address replaces its own, so it cannot flush out the others */
    MOST_IN_CHAT = 16,
};

typedef struct {
    PlayerReport player;
    int64_t time; /* Unix time */
} Leaver;

typedef struct {
    Leaver items[MOST_LEAVERS]; /* from the earliest */
    uint32_t count;
} Leavers;

static void make_room(Leavers *leavers, Address address)
{
    uint32_t neighbours = 0;
    uint32_t earliest = 0;
    for (uint32_t i = leavers->count; i-- > 0;) {
        if (share_an_address(leavers->items[i].player.address, address)) {
            neighbours++;
            earliest = i;
        }
    }
    const uint32_t gone = neighbours >= FAIR_SHARE ? earliest : 0;
    leavers->count--;
    memmove(leavers->items + gone, leavers->items + gone + 1,
            (leavers->count - gone) * sizeof(Leaver));
}

static void remember(Admin *admin, const PlayerReport *player)
{
    Leavers *leavers = admin_state(admin, &RECENT_TOPIC);
    if (leavers->count == MOST_LEAVERS) {
        make_room(leavers, player->address);
    }
    leavers->items[leavers->count++] = (Leaver){*player, time(NULL)};
}

uint32_t admin_leaver_count(const Admin *admin)
{
    const Leavers *leavers = admin_state(admin, &RECENT_TOPIC);
    return leavers->count;
}

void admin_list_anyone(const Admin *admin, PlayerList *list)
{
    const Leavers *leavers = admin_state(admin, &RECENT_TOPIC);
    list->count = 0;
    for (uint32_t i = 0; i < leavers->count; i++) {
        /* As it is now: one who has since joined the staff has the staff's protections. */
        PlayerReport leaver = leavers->items[i].player;
        const Applicant applicant = applicant_of_player(&leaver);
        leaver.rank = admin_rank_of_applicant(admin, &applicant);
        LIST_APPEND(*list, leaver);
    }
    PlayerList present = {0};
    server_list_players(admin->server, &present);
    for (uint32_t i = 0; i < present.count; i++) {
        if (!present.items[i].bot) {
            LIST_APPEND(*list, present.items[i]);
        }
    }
    free(present.items);
}

static void print_row(AdminCall *call, const Leaver *leaver, json_t *list)
{
    const PlayerReport *player = &leaver->player;
    char when[TIME_TEXT_SIZE];
    char address[ADDRESS_TEXT_SIZE];
    char key[ACCESS_TARGET_SIZE];
    expiry_text(leaver->time, when);
    address_host_text(player->address, address);
    key_text(player->public_key, key);
    fprintf(call->text, "%6u %-20s %-15s %s %s\n", player->number, when, address, key,
            player->name);
    json_t *object = player_identity_json(player);
    json_object_set_new(object, "left", json_string(when));
    json_array_append_new(list, object);
}

static bool recent(AdminCall *call, Error *error)
{
    (void)error;
    const Leavers *leavers = admin_state(call->admin, &RECENT_TOPIC);
    if (admin_call_is_chat(call)) {
        fputs(leavers->count == 0 ? "nobody has left yet\n" : "", call->text);
        for (uint32_t i = 0; i < leavers->count && i < MOST_IN_CHAT; i++) {
            const Leaver *leaver = &leavers->items[leavers->count - 1 - i];
            char span[TIME_TEXT_SIZE];
            span_text((double)(time(NULL) - leaver->time), span);
            admin_reply_item(call, "[%u] %s (%s ago)", leaver->player.number, leaver->player.name,
                             span);
        }
        return true;
    }
    json_t *list = json_array();
    fprintf(call->text, "%6s %-20s %-15s %-64s %s\n", "number", "left", "address", "key", "name");
    for (uint32_t i = leavers->count; i-- > 0;) {
        print_row(call, &leavers->items[i], list);
    }
    admin_reply_add(call, json_pack("{so}", "recent", list));
    return true;
}

/* Staff of the caller's rank or above keep their addresses to themselves. */
static bool may_see(const AdminCall *call, const PlayerReport *player)
{
    return admin_outranks(call, player->rank) ||
           memcmp(player->public_key, call->caller.player.public_key, PUBLIC_KEY_SIZE) == 0;
}

static json_t *print_aliases(AdminCall *call, const PlayerReport *player)
{
    json_t *list = json_array();
    PlayerList others = {0};
    admin_list_anyone(call->admin, &others);
    for (uint32_t i = others.count; i-- > 0 && json_array_size(list) < MOST_IN_CHAT;) {
        const PlayerReport *other = &others.items[i];
        const bool same_key = memcmp(other->public_key, player->public_key, PUBLIC_KEY_SIZE) == 0;
        if (other->number != player->number && may_see(call, other) &&
            (same_key || share_an_address(other->address, player->address))) {
            admin_reply_item(call, "[%u] %s (same %s)", other->number, other->name,
                             same_key ? "key" : "address");
            json_array_append_new(list, player_identity_json(other));
        }
    }
    free(others.items);
    return list;
}

static bool whois(AdminCall *call, Error *error)
{
    PlayerReport player;
    if (!admin_take_anyone(call->admin, &call->arguments, &player, error) ||
        !(may_see(call, &player) ||
          admin_check_target(call, player.public_key, player.rank, error))) {
        return false;
    }
    char address[ADDRESS_TEXT_SIZE];
    char key[ACCESS_TARGET_SIZE];
    address_host_text(player.address, address);
    key_text(player.public_key, key);
    const bool is_here = server_find_player(call->admin->server, player.number, &(PlayerReport){0});
    const bool is_muted = !admin_may_speak(call->admin, &player, &(Error){""});
    fprintf(call->text, "[%u] %s, %s at %s%s%s%s\nkey %s\n", player.number, player.name,
            RANK_TITLES[player.rank], address, is_here ? "" : ", has left",
            player.encrypted ? "" : ", not encrypted", is_muted ? ", muted" : "", key);
    admin_reply_add(call, json_pack("{so ss sb sb sb so}", "player", player_identity_json(&player),
                                    "rank", RANK_NAMES[player.rank], "present", is_here,
                                    "encrypted", player.encrypted, "muted", is_muted, "aliases",
                                    print_aliases(call, &player)));
    return true;
}

static const AdminCommand COMMANDS[] = {
    {"recent", "", "those who have left, from the latest; they can be banned or muted", recent,
     RANK_MODERATOR, .only_looks = true},
    {"whois", "PLAYER", "their key and address, and who else has had either", whois, RANK_MODERATOR,
     .only_looks = true},
};

const AdminTopic RECENT_TOPIC = {
    .commands = COMMANDS,
    .command_count = COUNT_OF(COMMANDS),
    .state_size = sizeof(Leavers),
    .left = remember,
};
