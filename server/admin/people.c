#include "server/admin/people.h"

#include <string.h>
#include <strings.h>

#include "protocol/wire/text.h"
#include "server/admin/kept_lists.h"

const char *const RANK_TITLES[RANK_COUNT] = {"a player", "a moderator", "an admin", "the operator"};

json_t *player_identity_json(const PlayerReport *player)
{
    return json_pack(
        "{so so so so}", "number", player->bot ? json_null() : json_integer(player->number), "name",
        text_json(player->name), "key", key_json(player->bot ? NULL : player->public_key),
        "address", address_json(player->bot ? NULL : &player->address));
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

/* How many it could be. A number comes first, so that nobody can shelter behind a name that looks
 * like one. Of several stays by one key under one name, the last counts. */
static uint32_t match_person(const PlayerList *players, const char **line, PlayerReport *found)
{
    char word[COMMAND_LINE_SIZE];
    const char *typed = *line;
    const char *after_word = typed;
    word_take(&after_word, word);
    uint64_t number = 0;
    const bool by_number = parse_whole_number(word, 1, UINT32_MAX, &number, &(Error){""});
    uint32_t matches = 0;
    for (uint32_t i = 0; i < players->count; i++) {
        const PlayerReport *player = &players->items[i];
        const char *rest = !by_number                 ? after_name(typed, player->name)
                           : player->number == number ? after_word
                                                      : NULL;
        if (!player->bot && player->name[0] != '\0' && rest != NULL) {
            matches += matches == 0 || rest != *line ||
                       memcmp(found->public_key, player->public_key, PUBLIC_KEY_SIZE) != 0;
            *found = *player;
            *line = rest;
        }
    }
    return matches +
           (matches == 1 && !by_number && is_near_longer_name(players, found->name, *line));
}

static bool take_from(const PlayerList *players, const char *listers, const char **line,
                      PlayerReport *found, Error *error)
{
    char word[COMMAND_LINE_SIZE];
    word_take(&(const char *){*line}, word);
    const uint32_t matches = match_person(players, line, found);
    return matches == 1 || error_set(error, "%s player is '%.64s'; %s their numbers",
                                     matches == 0 ? "no" : "more than one", word, listers);
}

bool admin_take_person(const Admin *admin, const char **line, PlayerReport *found, Error *error)
{
    PlayerList players = {0};
    server_list_players(admin->server, &players);
    const bool taken = take_from(&players, "`players` lists", line, found, error);
    free(players.items);
    return taken;
}

/* A name means whoever has it now. All are searched together, so that the Red Baron who has left is
 * not taken for the Red who is here. */
bool admin_take_anyone(const Admin *admin, const char **line, PlayerReport *found, Error *error)
{
    PlayerList present = {0};
    PlayerList anyone = {0};
    server_list_players(admin->server, &present);
    const bool is_here = match_person(&present, &(const char *){*line}, found) == 1;
    admin_list_anyone(admin, &anyone);
    for (uint32_t i = 0; is_here && i < anyone.count; i++) {
        PlayerReport *other = &anyone.items[i];
        if (other->number != found->number && strcasecmp(other->name, found->name) == 0) {
            other->name[0] = '\0';
        }
    }
    const bool taken = take_from(&anyone, "`players` and `recent` list", line, found, error);
    free(present.items);
    free(anyone.items);
    return taken;
}

bool admin_outranks(const AdminCall *call, Rank rank)
{
    const AdminCaller *caller = &call->caller;
    return caller->rank > rank ||
           (caller->rank == RANK_ADMIN && admin_is_owner(call->admin, caller->player.public_key));
}

bool admin_check_target(const AdminCall *call, const uint8_t public_key[PUBLIC_KEY_SIZE], Rank rank,
                        Error *error)
{
    if (rank > RANK_PLAYER && admin_call_is_chat(call) &&
        memcmp(public_key, call->caller.player.public_key, PUBLIC_KEY_SIZE) == 0) {
        return error_set(error, "that is you");
    }
    return admin_outranks(call, rank) ||
           error_set(error, "they are %s, and you are not above them", RANK_TITLES[rank]);
}

void key_text(const uint8_t public_key[PUBLIC_KEY_SIZE], char text[ACCESS_TARGET_SIZE])
{
    const AccessTarget target = access_target_of_key(public_key);
    access_target_text(&target, text);
}

bool share_a_key(const PlayerReport *a, const PlayerReport *b)
{
    return memcmp(a->public_key, b->public_key, PUBLIC_KEY_SIZE) == 0;
}

bool share_an_address(Address a, Address b)
{
    return address_is_ipv4(a) == address_is_ipv4(b) && address_origin(a) == address_origin(b);
}

void span_text(double span_s, char text[TIME_TEXT_SIZE])
{
    static const struct {
        const char *name;
        double length_s;
    } UNITS[] = {{"day", 86400}, {"hour", 3600}, {"minute", 60}, {"second", 1}};
    size_t i = 0;
    while (i + 1 < COUNT_OF(UNITS) && span_s < 2 * UNITS[i].length_s) {
        i++;
    }
    const double count = scalar_max(1, scalar_round(span_s / UNITS[i].length_s));
    snprintf(text, TIME_TEXT_SIZE, "%.0f %s%s", count, UNITS[i].name, count == 1 ? "" : "s");
}

bool admin_take_reason(const char *line, char reason[BAN_REASON_SIZE], Error *error)
{
    char text[COMMAND_LINE_SIZE];
    words_join(line, text);
    text_copy(reason, BAN_REASON_SIZE, text);
    return strlen(text) < BAN_REASON_SIZE ||
           error_set(error, "a reason can be at most %d bytes", BAN_REASON_SIZE - 1);
}
