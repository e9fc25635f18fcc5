/* Speaking to one's own side, and not hearing someone. */
#include <string.h>
#include <strings.h>

#include "protocol/wire/text.h"
#include "server/admin/people.h"

static bool team(AdminCall *call, Error *error)
{
    const char *text = call->arguments + strspn(call->arguments, " ");
    if (text[0] == '\0') {
        return error_set(error, "expected something to say");
    }
    return server_say_to_side(call->admin->server, call->caller.player.number, text, error);
}

/* The caller may have left since they gave the command. */
static IgnoreList *find_list(const AdminCall *call, Error *error)
{
    IgnoreList *list = server_ignore_list(call->admin->server, call->caller.player.number);
    if (list == NULL) {
        error_set(error, "you have left");
    }
    return list;
}

/* Gives those who are here the numbers and names that they now have. */
static void refresh(const Admin *admin, IgnoreList *list)
{
    PlayerList players = {0};
    server_list_players(admin->server, &players);
    for (uint32_t i = 0; i < players.count; i++) {
        const PlayerReport *player = &players.items[i];
        Ignored *entry = player->bot ? NULL : ignore_list_find(list, player->public_key);
        if (entry != NULL) {
            entry->number = player->number;
            text_copy(entry->name, NAME_SIZE, player->name);
        }
    }
    free(players.items);
}

static void print_list(AdminCall *call, IgnoreList *list)
{
    refresh(call->admin, list);
    fputs(list->count > 0 ? "you ignore " : "you ignore nobody; /ignore PLAYER hides their chat\n",
          call->text);
    for (uint32_t i = 0; i < list->count; i++) {
        admin_reply_item(call, "[%u] %s", list->items[i].number, list->items[i].name);
    }
}

static bool ignore(AdminCall *call, Error *error)
{
    IgnoreList *list = find_list(call, error);
    if (list == NULL) {
        return false;
    }
    if (call->arguments[strspn(call->arguments, " ")] == '\0') {
        print_list(call, list);
        return true;
    }
    PlayerReport other;
    if (!admin_take_person(call->admin, &call->arguments, &other, error)) {
        return false;
    }
    if (share_a_key(&other, &call->caller.player)) {
        return error_set(error, "you cannot ignore yourself");
    }
    if (ignore_list_find(list, other.public_key) == NULL) {
        if (list->count == MOST_IGNORED) {
            return error_set(error, "you can ignore at most %d people; /unignore one first",
                             MOST_IGNORED);
        }
        Ignored entry = {.number = other.number};
        memcpy(entry.public_key, other.public_key, PUBLIC_KEY_SIZE);
        text_copy(entry.name, NAME_SIZE, other.name);
        LIST_APPEND(*list, entry);
    }
    fprintf(call->text, "you now ignore %s, who is not told; /unignore %u undoes it\n", other.name,
            other.number);
    return true;
}

/* A number comes before a name that looks like one. */
static Ignored *find_entry(const IgnoreList *list, const char *who)
{
    uint64_t number = 0;
    const bool by_number = parse_whole_number(who, 1, UINT32_MAX, &number, &(Error){""});
    for (uint32_t i = 0; i < list->count; i++) {
        if (by_number ? list->items[i].number == number
                      : strcasecmp(list->items[i].name, who) == 0) {
            return &list->items[i];
        }
    }
    return NULL;
}

static bool unignore(AdminCall *call, Error *error)
{
    IgnoreList *list = find_list(call, error);
    if (list == NULL) {
        return false;
    }
    char who[COMMAND_LINE_SIZE];
    words_join(call->arguments, who);
    Ignored *entry = find_entry(list, who);
    if (entry == NULL) {
        refresh(call->admin, list);
        entry = find_entry(list, who);
    }
    if (entry != NULL) {
        fprintf(call->text, "you hear %s again\n", entry->name);
        ignore_list_remove(list, entry);
    } else if (strcasecmp(who, "all") == 0) {
        fputs("you hear everyone again\n", call->text);
        list->count = 0;
    } else {
        return error_set(error, "you ignore nobody called '%.64s'; /ignore lists those that you do",
                         who);
    }
    return true;
}

/* Whom a player ignores is their own affair, so it is not logged. */
static const AdminCommand COMMANDS[] = {
    {"team", "TEXT", "say it to your team, or as a spectator to the others", team, RANK_PLAYER,
     .logs_itself = true, .only_chat = true, .speaks = true},
    {"ignore", "[PLAYER]", "hide their chat from you; alone, list whom you ignore", ignore,
     RANK_PLAYER, .logs_itself = true, .only_chat = true},
    {"unignore", "PLAYER|all", "hear them again", unignore, RANK_PLAYER, .logs_itself = true,
     .only_chat = true},
};

const AdminTopic CHAT_TOPIC = {COMMANDS, COUNT_OF(COMMANDS), .state_size = 0};
