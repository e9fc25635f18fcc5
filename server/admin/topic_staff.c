/* Admins and moderators. */
#include "protocol/wire/text.h"
#include "server/admin/kept_lists.h"
#include "server/admin/list_commands.h"

static void tell_of_rank(Admin *admin, const PlayerReport *player)
{
    char text[CHAT_SIZE];
    snprintf(text, sizeof text, "You are %s here. /help lists your commands.",
             RANK_TITLES[player->rank]);
    server_notify(admin->server, player->number, text);
}

static void greet(Admin *admin, const PlayerReport *player)
{
    if (player->rank > RANK_PLAYER && !admin_is_owner(admin, player->public_key)) {
        tell_of_rank(admin, player);
    }
}

static void review_ranks(Admin *admin)
{
    PlayerList before = {0};
    server_list_players(admin->server, &before);
    server_review_ranks(admin->server);
    for (uint32_t i = 0; i < before.count; i++) {
        PlayerReport player = before.items[i];
        const Applicant applicant = applicant_of_player(&player);
        player.rank = admin_rank_of_applicant(admin, &applicant);
        if (!player.bot && player.rank != before.items[i].rank) {
            tell_of_rank(admin, &player);
        }
    }
    free(before.items);
}

/* An entry may have an end. */
static void review_each_second(Admin *admin)
{
    uint64_t *ticks = admin_state(admin, &STAFF_TOPIC);
    if (++*ticks % TICKS_PER_SECOND == 0) {
        review_ranks(admin);
    }
}

/* Never one who has left: whoever held a name last is too weak a claim to a rank. */
static bool read_member(AdminCall *call, AccessEntry *member, bool *is_plain, Error *error)
{
    char word[COMMAND_LINE_SIZE];
    const char *rest = call->arguments;
    word_take(&rest, word);
    if (!access_target_parse(word, &member->target) || !member->target.is_key) {
        PlayerReport person;
        rest = call->arguments;
        if (!admin_take_person(call->admin, &rest, &person, error)) {
            return false;
        }
        member->target = access_target_of_key(person.public_key);
        text_copy(member->name, NAME_SIZE, person.name);
        *is_plain = !person.encrypted;
    }
    const char *const ranks[] = {RANK_NAMES[RANK_MODERATOR], RANK_NAMES[RANK_ADMIN], NULL};
    int choice = 0;
    if (word_take(&rest, word) &&
        !option_assign(&(Option){.choice = &choice, .choices = ranks}, word, error)) {
        return false;
    }
    member->rank = (Rank)(RANK_MODERATOR + choice);
    words_join(rest, word);
    if (word[0] != '\0') {
        text_copy(member->name, NAME_SIZE, word);
    }
    return true;
}

static bool check_member(const AdminCall *call, const AccessEntry *member, Error *error)
{
    const uint8_t *key = member->target.key;
    return admin_check_target(call, key, admin_rank_of(call->admin, key), error) &&
           (admin_outranks(call, member->rank) ||
            error_set(error, "only the server's console can make an admin"));
}

static bool promote(AdminCall *call, Error *error)
{
    ListEdit edit = {.count = 1};
    AccessEntry *member = &edit.changes[0].entry;
    bool is_plain = false;
    if (!read_member(call, member, &is_plain, error)) {
        return false;
    }
    admin_release(call->admin);
    kept_list_load(call->admin, ACCESS_STAFF, error); /* another server may have raised them */
    admin_acquire(call->admin);
    const AccessEntry *was =
        access_list_find_target(&call->admin->lists[ACCESS_STAFF].list, member->target, 0);
    if (was != NULL && member->name[0] == '\0') {
        text_copy(member->name, NAME_SIZE, was->name);
    }
    const bool done = check_member(call, member, error) &&
                      list_apply(call, ACCESS_STAFF, &edit, "promote", "appointed", error);
    if (done && is_plain) {
        fputs("it holds once they join with a newer game, which can encrypt\n", call->text);
    }
    review_ranks(call->admin);
    return done;
}

static bool demote(AdminCall *call, Error *error)
{
    ListEdit edit;
    const bool done =
        list_read_removal(call, ACCESS_STAFF, &edit, error) &&
        check_member(call, &edit.changes[0].entry, error) &&
        list_apply(call, ACCESS_STAFF, &edit, "demote", "took them off the staff", error);
    review_ranks(call->admin);
    return done;
}

static bool staff(AdminCall *call, Error *error)
{
    (void)error;
    return list_show(call, ACCESS_STAFF);
}

static bool whoami(AdminCall *call, Error *error)
{
    (void)error;
    const PlayerReport *player = &call->caller.player;
    char key[ACCESS_TARGET_SIZE];
    key_text(player->public_key, key);
    fprintf(call->text, "You are [%u] %s, %s.\nYour key is %s\n", player->number, player->name,
            RANK_TITLES[player->rank], key);
    if (!player->encrypted) {
        fputs("A rank needs an encrypted connection, and so a newer game.\n", call->text);
    }
    return true;
}

static const AdminCommand COMMANDS[] = {
    {"promote", "WHO [RANK] [NAME]", "make a player or a key a moderator, or an admin", promote,
     RANK_ADMIN, .slow = true},
    {"demote", "WHO", "make them a player again", demote, RANK_ADMIN, .slow = true},
    {"staff", "", "list the admins and moderators", staff, RANK_MODERATOR, .only_looks = true,
     .slow = true},
    {"whoami", "", "your own number, rank and key", whoami, RANK_PLAYER, .only_looks = true,
     .only_chat = true},
};

const AdminTopic STAFF_TOPIC = {
    .commands = COMMANDS,
    .command_count = COUNT_OF(COMMANDS),
    .state_size = sizeof(uint64_t),
    .reloaded = review_ranks,
    .after_tick = review_each_second,
    .arrived = greet,
};
