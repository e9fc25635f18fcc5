/* The commands that call a vote, take part in it and decide it. */
#include <string.h>
#include <strings.h>

#include "protocol/wire/text.h"
#include "server/admin/people.h"
#include "server/admin/vote.h"

static const char *const USAGES[PROPOSAL_KIND_COUNT] = {"kick PLAYER [REASON]",
                                                        "mode MODE [REASON]", "next [REASON]"};

void host_options_add_votes(HostSettings *to)
{
    VoteSettings *votes = &to->votes;
    const Option options[] = {
        {"vote-kick", NULL, "players may vote to kick one; =no forbids it",
         .on = &votes->allows[PROPOSAL_KICK], .fallback = "yes", .live = true},
        {"vote-mode", NULL, "players may vote for another mode; =no forbids it",
         .on = &votes->allows[PROPOSAL_MODE], .fallback = "yes", .live = true},
        {"vote-next", NULL, "players may vote to end the round; =no forbids it",
         .on = &votes->allows[PROPOSAL_NEXT], .fallback = "yes", .live = true},
        {"vote-quorum", "N", "a vote needs a yes from over N per cent of the addresses",
         .count = &votes->quorum_percent, .max = 100, .unit = "%", .fallback = "50", .live = true},
        {"vote-time", "T", "how long a vote is open", .duration_s = &votes->time_s,
         .fallback = "30s", .live = true},
        {"vote-cooldown", "T", "how long a vote's caller then waits to call another",
         .duration_s = &votes->cooldown_s, .may_be_zero = true, .fallback = "2m", .live = true},
    };
    host_options_add(to, options, COUNT_OF(options));
}

static Votes *votes_of(const Admin *admin)
{
    return admin_state(admin, &VOTES_TOPIC);
}

uint32_t vote_powers(const Admin *admin, const PlayerReport *player)
{
    const bool *allows = admin->settings->votes.allows;
    if (votes_of(admin)->open) {
        return player->rank >= RANK_MODERATOR ? MAY_DECIDE_VOTE : 0U;
    }
    return (allows[PROPOSAL_KICK] ? MAY_VOTE_KICK : 0U) |
           (allows[PROPOSAL_MODE] ? MAY_VOTE_MODE : 0U) |
           (allows[PROPOSAL_NEXT] ? MAY_VOTE_NEXT : 0U);
}

static bool check_open(const AdminCall *call, Error *error)
{
    return votes_of(call->admin)->open || error_set(error, "no vote is open");
}

static void tell_how_it_stands(AdminCall *call)
{
    const Votes *votes = votes_of(call->admin);
    char text[CHAT_SIZE] = "no vote is open";
    if (votes->open) {
        vote_describe(votes, call->admin, text);
    }
    fprintf(call->text, "%s\n", text);
    admin_reply_add(call, json_pack("{so}", "vote", votes->open ? vote_json(votes) : json_null()));
    for (ProposalKind kind = 0; kind < PROPOSAL_KIND_COUNT; kind++) {
        if (!votes->open && admin_call_is_chat(call) && call->admin->settings->votes.allows[kind]) {
            admin_reply_item(call, "/vote %s", USAGES[kind]);
        }
    }
}

static bool decide(AdminCall *call, const char *word, VoteState outcome, Error *error)
{
    if (call->caller.rank < RANK_MODERATOR) {
        return error_set(error, "%s is only for moderators and admins", word);
    }
    if (!check_open(call, error)) {
        return false;
    }
    const bool in_chat = admin_call_is_chat(call);
    admin_log(call, "admin", json_pack("{ss ss}", "command", "vote", "arguments", word),
              "%s%s: vote %s", in_chat ? "command from " : "admin", call->caller.player.name, word);
    vote_decide(votes_of(call->admin), call, outcome);
    if (!in_chat) { /* where the notice to everyone is answer enough */
        fprintf(call->text, "the vote is %s\n", outcome == VOTE_PASSED ? "passed" : "vetoed");
    }
    return true;
}

static bool take_subject(AdminCall *call, Proposal *proposal, Error *error)
{
    char word[COMMAND_LINE_SIZE];
    const char *rest = call->arguments;
    const bool has_word = word_take(&rest, word);
    if (proposal->kind == PROPOSAL_NEXT) {
        call->arguments = strcasecmp(word, "round") == 0 ? rest : call->arguments;
        return true;
    }
    if (proposal->kind == PROPOSAL_KICK) {
        return has_word ? admin_take_person(call->admin, &call->arguments, &proposal->target, error)
                        : error_set(error, "expected /vote %s", USAGES[PROPOSAL_KICK]);
    }
    int mode = 0;
    const bool known =
        option_assign(&(Option){.choice = &mode, .choices = MODE_NAMES}, word, error);
    proposal->mode = (Mode)mode;
    call->arguments = rest;
    return known;
}

static bool call_vote(AdminCall *call, const char *word, Error *error)
{
    int kind = 0;
    if (!option_assign(&(Option){.choice = &kind, .choices = PROPOSAL_NAMES}, word, error)) {
        return false;
    }
    if (!admin_call_is_chat(call)) {
        return error_set(error, "only players call votes; the console has pass and veto");
    }
    if (!call->admin->settings->votes.allows[kind]) {
        return error_set(error, "this server does not allow /vote %s", PROPOSAL_NAMES[kind]);
    }
    Proposal proposal = {.kind = (ProposalKind)kind};
    if (!admin_may_speak(call->admin, &call->caller.player, error) ||
        !take_subject(call, &proposal, error)) {
        return false;
    }
    char reason[COMMAND_LINE_SIZE];
    words_join(call->arguments, reason);
    if (strlen(reason) >= VOTE_REASON_SIZE) {
        return error_set(error, "a reason can be at most %d bytes", VOTE_REASON_SIZE - 1);
    }
    text_copy(proposal.reason, VOTE_REASON_SIZE, reason);
    return vote_open(votes_of(call->admin), call, &proposal, error);
}

static bool cast(AdminCall *call, bool is_yes, Error *error)
{
    if (!check_open(call, error) || !vote_cast(votes_of(call->admin), call, is_yes, error)) {
        return false;
    }
    fprintf(call->text, "you voted %s\n", is_yes ? "yes" : "no");
    return true;
}

static bool yes(AdminCall *call, Error *error)
{
    return cast(call, true, error);
}

static bool no(AdminCall *call, Error *error)
{
    return cast(call, false, error);
}

static bool vote(AdminCall *call, Error *error)
{
    char word[COMMAND_LINE_SIZE];
    if (!word_take(&call->arguments, word)) {
        tell_how_it_stands(call);
        return true;
    }
    if (strcasecmp(word, "pass") == 0) {
        return decide(call, "pass", VOTE_PASSED, error);
    }
    if (strcasecmp(word, "veto") == 0) {
        return decide(call, "veto", VOTE_VETOED, error);
    }
    if (admin_call_is_chat(call) && (strcasecmp(word, "yes") == 0 || strcasecmp(word, "no") == 0)) {
        return cast(call, strcasecmp(word, "yes") == 0, error);
    }
    return call_vote(call, word, error);
}

static void after_tick(Admin *admin)
{
    vote_follow_tick(votes_of(admin), admin);
}

static void close_votes(Admin *admin)
{
    votes_free(votes_of(admin));
}

/* The log has each vote's call and its count, but not who voted which way. */
static const AdminCommand COMMANDS[] = {
    {"vote", "[WHAT]", "call one: kick PLAYER, mode MODE or next; staff can pass or veto", vote,
     RANK_PLAYER, .logs_itself = true},
    {"yes", "", "vote for it", yes, RANK_PLAYER, .logs_itself = true, .only_chat = true},
    {"no", "", "vote against it", no, RANK_PLAYER, .logs_itself = true, .only_chat = true},
};

const AdminTopic VOTES_TOPIC = {COMMANDS, COUNT_OF(COMMANDS), .state_size = sizeof(Votes),
                                .after_tick = after_tick, .close = close_votes};
