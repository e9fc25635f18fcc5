/* The leaderboard. Only `forget` waits for the disk; the others read the latest Board. */
#include <string.h>
#include <strings.h>

#include "server/admin/people.h"

static bool check_kept(const Admin *admin, Error *error)
{
    return admin->ladder != NULL || error_set(error, "this match keeps no leaderboard");
}

/* For the caller to release. */
static Board *take_board(const Admin *admin, Error *error)
{
    return check_kept(admin, error) ? ladder_board(admin->ladder, error) : NULL;
}

static json_t *keyed_json(const Standing *standing)
{
    json_t *object = standing_json(standing);
    json_object_set_new(object, "key", key_json(standing->key));
    return object;
}

static void print_standing(const AdminCall *call, const Standing *standing)
{
    const LeaderboardRow row = standing_row(standing);
    fprintf(call->text, "%u. %s, %s: won %u of %u, kills %u, deaths %u", row.rank, row.name,
            leaderboard_rating_text(&row).text, row.wins, row.rounds, row.kills, row.deaths);
}

/* A game of version 0.1 shows only the last few notices, so chat gets several to a line. */
static void list_standing(AdminCall *call, const Standing *standing)
{
    const LeaderboardRow row = standing_row(standing);
    if (admin_call_is_chat(call)) {
        admin_reply_item(call, "%u. %s (%s)", row.rank, row.name,
                         leaderboard_rating_text(&row).text);
    } else {
        print_standing(call, standing);
        fprintf(call->text, ", id %s\n", standing->id);
    }
}

static bool top(AdminCall *call, Error *error)
{
    char word[COMMAND_LINE_SIZE];
    words_join(call->arguments, word);
    uint64_t first = 1;
    if (word[0] != '\0' && !parse_whole_number(word, 1, UINT32_MAX, &first, error)) {
        return false;
    }
    Board *board = take_board(call->admin, error);
    if (board == NULL) {
        return false;
    }
    const uint32_t count = board->standings.count;
    json_t *players = json_array();
    for (uint64_t i = first - 1; i < count && i + 1 < first + LEADERBOARD_TOP; i++) {
        const Standing *standing = &board->standings.items[i];
        list_standing(call, standing);
        json_array_append_new(players, keyed_json(standing));
    }
    if (count == 0) {
        fputs("nobody has finished a round yet\n", call->text);
    } else if (first > count) {
        fprintf(call->text, "the leaderboard ends at rank %u\n", count);
    }
    admin_reply_add(call, json_pack("{sI so}", "total", (json_int_t)count, "players", players));
    board_release(board);
    return true;
}

/* Someone who is here comes before a namesake who is not. */
static const Standing *find_standing(const AdminCall *call, const Board *board, Error *error)
{
    char who[COMMAND_LINE_SIZE];
    words_join(call->arguments, who);
    PlayerReport person = call->caller.player;
    const char *rest = call->arguments;
    if (who[0] == '\0' && !admin_call_is_chat(call)) {
        error_set(error, "expected a player's name, number, key or id");
        return NULL;
    }
    if (who[0] != '\0' && (!admin_take_person(call->admin, &rest, &person, error) ||
                           rest[strspn(rest, " \t")] != '\0')) {
        return board_find(board, who, error);
    }
    const Standing *standing = board_find_key(board, person.public_key);
    if (standing == NULL) {
        error_set(error, "%s has not finished a round here yet", person.name);
    }
    return standing;
}

static bool rank(AdminCall *call, Error *error)
{
    Board *board = take_board(call->admin, error);
    if (board == NULL) {
        return false;
    }
    const Standing *standing = find_standing(call, board, error);
    if (standing != NULL) {
        const LeaderboardRow row = standing_row(standing);
        print_standing(call, standing);
        fprintf(call->text, ", assists %u, %u min, id %s%s\n", row.assists, row.seconds / 60,
                standing->id, standing->rated && row.provisional ? " (? means provisional)" : "");
        admin_reply_add(call, json_pack("{sI so}", "total", (json_int_t)board->standings.count,
                                        "player", keyed_json(standing)));
    }
    board_release(board);
    return standing != NULL;
}

static bool erase(AdminCall *call, const uint8_t key[PUBLIC_KEY_SIZE], const char *whom,
                  Error *error)
{
    Admin *admin = call->admin;
    if (!ladder_forget(admin->ladder, key, server_world(admin->server)->round.number, error)) {
        return false;
    }
    admin_log(call, "admin", json_pack("{ss ss}", "command", "forget", "arguments", whom),
              "command from %s: forget %s",
              admin_call_is_chat(call) ? call->caller.player.name : "the console", whom);
    admin_release(admin);
    const bool saved = ladder_flush(admin->ladder, error);
    admin_acquire(admin);
    if (!saved && admin_call_is_chat(call)) {
        error_set(error, "the server's log says why");
    }
    return saved || error_prefix(error, "not erased yet, but the server keeps trying");
}

static bool forget_caller(AdminCall *call, bool confirmed, Error *error)
{
    if (!call->caller.player.encrypted) { /* another server may have passed their proof on */
        return error_set(error, "this version of the game cannot prove that it is you; upgrade it, "
                                "or ask an admin");
    }
    if (!confirmed) {
        fputs("This erases your rating and totals here, for good. To go on, type /forget me "
              "confirm\n",
              call->text);
        return true;
    }
    if (!erase(call, call->caller.player.public_key, "me", error)) {
        return false;
    }
    fputs("Your rating and totals are erased. Flying in another round starts them afresh.\n",
          call->text);
    return true;
}

/* The log gets the id alone, which from now on stands for nothing. */
static bool forget_other(AdminCall *call, const char *who, Error *error)
{
    Board *board = take_board(call->admin, error);
    if (board == NULL) {
        return false;
    }
    const Standing *standing = board_find(board, who, error);
    const bool erased = standing != NULL && erase(call, standing->key, standing->id, error);
    if (erased) {
        fprintf(call->text, "erased %s from the leaderboard\n", standing->name);
        admin_reply_add(call, json_pack("{so}", "player", keyed_json(standing)));
    }
    board_release(board);
    return erased;
}

static bool forget(AdminCall *call, Error *error)
{
    char who[COMMAND_LINE_SIZE];
    words_join(call->arguments, who);
    const bool confirmed = strcasecmp(who, "me confirm") == 0;
    if (!check_kept(call->admin, error)) {
        return false;
    }
    if (admin_call_is_chat(call) && (who[0] == '\0' || strcasecmp(who, "me") == 0 || confirmed)) {
        return forget_caller(call, confirmed, error);
    }
    if (call->caller.rank < RANK_ADMIN) {
        return error_set(error, "only admins may forget another player; for yourself, /forget me");
    }
    return who[0] != '\0' ? forget_other(call, who, error)
                          : error_set(error, "expected a player's name, key or id");
}

static void after_tick(Admin *admin)
{
    if (admin->ladder != NULL) {
        ladder_tell_players(admin->ladder, admin->server);
    }
}

static const AdminCommand COMMANDS[] = {
    {"top", "[RANK]", "ten players of the leaderboard, from the first or that rank", top,
     RANK_PLAYER, .only_looks = true},
    {"rank", "[WHO]", "your rating and totals, or another player's", rank, RANK_PLAYER,
     .only_looks = true},
    {"forget", "WHO|me", "erase a player from the leaderboard; only admins may name another",
     forget, RANK_PLAYER, .logs_itself = true, .slow = true},
};

const AdminTopic LADDER_TOPIC = {COMMANDS, COUNT_OF(COMMANDS), .after_tick = after_tick};
