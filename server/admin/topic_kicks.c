/* Putting a player out for a while. Unlike a ban, it is forgotten when the server stops. */
#include <string.h>

#include "server/admin/kept_lists.h"
#include "server/admin/people.h"

enum {
    MOST_KICKS = 256 /* the oldest makes way */
};

typedef struct {
    uint8_t public_key[PUBLIC_KEY_SIZE];
    Rank rank; /* a lower one than the key's may have been an impostor's, and spares its owner */
    double until_s;
    char text[REASON_TEXT_SIZE - 48]; /* leaves room to say when they may come back */
} Kick;

typedef struct {
    Kick items[MOST_KICKS];
    uint32_t total;
} Kicks;

static Kick *find_kick(Admin *admin, const uint8_t public_key[PUBLIC_KEY_SIZE], Rank rank)
{
    Kicks *kicks = admin_state(admin, &KICKS_TOPIC);
    for (Kick *kick = kicks->items; kick < kicks->items + MOST_KICKS; kick++) {
        if (server_time_s(admin->server) < kick->until_s && rank <= kick->rank &&
            memcmp(kick->public_key, public_key, PUBLIC_KEY_SIZE) == 0) {
            return kick;
        }
    }
    return NULL;
}

static void explain(const Admin *admin, const Kick *kick, Error *why)
{
    const double left_s = kick->until_s - server_time_s(admin->server);
    char span[TIME_TEXT_SIZE];
    span_text(left_s, span);
    error_set(why, left_s > 0 ? "%s (you may come back in %s)" : "%s", kick->text, span);
}

static Reason admit(Admin *admin, const Applicant *applicant, Error *why)
{
    const Kick *kick =
        find_kick(admin, applicant->public_key, admin_rank_of_applicant(admin, applicant));
    if (kick != NULL) {
        explain(admin, kick, why);
    }
    return kick != NULL ? REASON_KICKED : REASON_NONE;
}

void admin_kick(Admin *admin, const PlayerReport *player, const char *by, const char *reason)
{
    Kicks *kicks = admin_state(admin, &KICKS_TOPIC);
    Kick *kick = &kicks->items[kicks->total++ % MOST_KICKS];
    *kick = (Kick){.rank = player->rank,
                   .until_s = server_time_s(admin->server) + admin->settings->kick_time_s};
    memcpy(kick->public_key, player->public_key, PUBLIC_KEY_SIZE);
    snprintf(kick->text, sizeof kick->text, "kicked by %s%s%s", by, reason[0] != '\0' ? ": " : "",
             reason);
    Error why;
    explain(admin, kick, &why);
    server_kick(admin->server, player->number, REASON_KICKED, why.message);
}

static void log_act(AdminCall *call, const char *act, const PlayerReport *player,
                    const char *reason)
{
    char key[ACCESS_TARGET_SIZE];
    key_text(player->public_key, key);
    admin_log(call, "moderation",
              json_pack("{ss s{ss so so}}", "act", act, "target", "who", key, "name",
                        text_json(player->name), "reason",
                        text_json(reason[0] != '\0' ? reason : NULL)),
              "moderation: %s %s (%s)", act, key, player->name);
    admin_reply_add(call, json_pack("{so}", "player", player_identity_json(player)));
}

static bool kick(AdminCall *call, Error *error)
{
    char reason[BAN_REASON_SIZE];
    PlayerReport player = {0};
    if (!admin_take_person(call->admin, &call->arguments, &player, error) ||
        !admin_take_reason(call->arguments, reason, error) ||
        !admin_check_target(call, player.public_key, player.rank, error)) {
        return false;
    }
    log_act(call, "kick", &player, reason);
    admin_kick(call->admin, &player, RANK_TITLES[call->caller.rank], reason);
    fprintf(call->text, "kicked %s\n", player.name);
    return true;
}

static bool unkick(AdminCall *call, Error *error)
{
    PlayerReport player = {0};
    if (!admin_take_anyone(call->admin, &call->arguments, &player, error) ||
        !admin_check_target(call, player.public_key, player.rank, error)) {
        return false;
    }
    uint32_t lifted = 0;
    for (Kick *found = NULL;
         (found = find_kick(call->admin, player.public_key, player.rank)) != NULL;) {
        found->until_s = 0;
        lifted++;
    }
    if (lifted == 0) {
        return error_set(error, "no kick is keeping %s out", player.name);
    }
    log_act(call, "unkick", &player, "");
    fprintf(call->text, "%s may come back\n", player.name);
    return true;
}

static const AdminCommand COMMANDS[] = {
    {"kick", "PLAYER [REASON]", "remove a player, by number or by name, for the kick-time", kick,
     .rank = RANK_MODERATOR},
    {"unkick", "PLAYER", "let them come back at once", unkick, .rank = RANK_MODERATOR},
};

const AdminTopic KICKS_TOPIC = {
    .commands = COMMANDS,
    .command_count = COUNT_OF(COMMANDS),
    .state_size = sizeof(Kicks),
    .admit = admit,
};
