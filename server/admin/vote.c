#include "server/admin/vote.h"

#include <assert.h>
#include <math.h>
#include <string.h>

#include "protocol/wire/text.h"
#include "server/admin/people.h"
#include "shared/platform/disk/memory_stream.h"

#define CARD_INTERVAL_S 1.0
#define CARD_DELAY_S 0.2 /* after a voice is used */
#define NOTICE_INTERVAL_S 5.0

enum {
    FEWEST_TO_KICK = 3, /* addresses, with the target's: so it takes two others who agree */
    MOST_COOLDOWNS = 4096,
};

const char *const PROPOSAL_NAMES[PROPOSAL_KIND_COUNT + 1] = {"kick", "mode", "next", NULL};

static const char *const STATE_NAMES[VOTE_STATE_COUNT] = {[VOTE_OPEN] = "called",
                                                          [VOTE_PASSED] = "passed",
                                                          [VOTE_FAILED] = "failed",
                                                          [VOTE_VETOED] = "vetoed",
                                                          [VOTE_CANCELLED] = "cancelled"};

void votes_free(Votes *votes)
{
    ballot_free(&votes->ballot);
    free(votes->cooldowns.items);
}

static VoteNews news_of(const Votes *votes, const Admin *admin, VoteState state)
{
    const Proposal *proposal = &votes->proposal;
    const double left_s = votes->closes_s - server_time_s(admin->server);
    VoteNews news = {.state = state,
                     .tally = ballot_tally(&votes->ballot),
                     .left_s = state == VOTE_OPEN ? scalar_clamp(left_s, 0, LONGEST_VOTE_S) : 0};
    if (proposal->kind == PROPOSAL_KICK) {
        snprintf(news.question, QUESTION_SIZE, "kick %s", proposal->target.name);
    } else if (proposal->kind == PROPOSAL_MODE) {
        snprintf(news.question, QUESTION_SIZE, "play %s next round", MODE_NAMES[proposal->mode]);
    } else {
        snprintf(news.question, QUESTION_SIZE, "end this round");
    }
    text_copy(news.reason, VOTE_REASON_SIZE, proposal->reason);
    text_copy(news.caller, NAME_SIZE, votes->caller.name);
    return news;
}

void vote_describe(const Votes *votes, const Admin *admin, char text[CHAT_SIZE])
{
    const VoteNews news = news_of(votes, admin, VOTE_OPEN);
    snprintf(text, CHAT_SIZE, "Vote to %s: %u yes, %u no, %u to pass, %.0f s left. /yes or /no",
             news.question, news.tally.yes, news.tally.no, news.tally.needed, ceil(news.left_s));
}

json_t *vote_json(const Votes *votes)
{
    const Proposal *proposal = &votes->proposal;
    const VoteTally tally = ballot_tally(&votes->ballot);
    return json_pack(
        "{ss so ss? so sI sI sI sI}", "kind", PROPOSAL_NAMES[proposal->kind], "target",
        proposal->kind == PROPOSAL_KICK ? player_identity_json(&proposal->target) : json_null(),
        "mode", proposal->kind == PROPOSAL_MODE ? MODE_NAMES[proposal->mode] : NULL, "reason",
        text_json(proposal->reason), "voters", (json_int_t)tally.voters, "needed",
        (json_int_t)tally.needed, "yes", (json_int_t)tally.yes, "no", (json_int_t)tally.no);
}

/* Logs it and tells everyone. The decider is NULL unless staff have stepped in. */
static void announce(Votes *votes, Admin *admin, VoteState state, const AdminCaller *decider)
{
    const VoteNews news = news_of(votes, admin, state);
    char text[2 * CHAT_SIZE];
    if (state == VOTE_OPEN) {
        snprintf(text, sizeof text, "%s calls a vote to %s%s%s. Say /yes or /no.", news.caller,
                 news.question, news.reason[0] != '\0' ? ": " : "", news.reason);
    } else if (decider != NULL) {
        snprintf(text, sizeof text, "%s %s the vote to %s.",
                 decider->player.number != 0 ? decider->player.name : "The operator",
                 STATE_NAMES[state], news.question);
    } else {
        snprintf(text, sizeof text, "The vote to %s %s%s: %u yes and %u no, of %u.", news.question,
                 state == VOTE_CANCELLED ? "is " : "", STATE_NAMES[state], news.tally.yes,
                 news.tally.no, news.tally.voters);
    }
    json_t *fields = player_identity_json(&votes->caller);
    json_object_set_new(fields, "state", json_string(STATE_NAMES[state]));
    json_object_set_new(fields, "by_staff", json_boolean(decider != NULL));
    json_object_update_new(fields, vote_json(votes));
    server_log_fields(admin->server, "vote", fields, "vote: %s", text);
    server_notify_all(admin->server, text);
    server_show_vote(admin->server, &news, &votes->ballot, NULL);
    votes->told_s = server_time_s(admin->server);
    votes->told_voices = news.tally.yes + news.tally.no;
    votes->card_due_s = votes->told_s + CARD_INTERVAL_S;
}

static bool check_cooldown(const Votes *votes, const AdminCall *call, Error *error)
{
    const PlayerReport *caller = &call->caller.player;
    double wait_s = 0;
    for (uint32_t i = 0; i < votes->cooldowns.count && call->caller.rank == RANK_PLAYER; i++) {
        const Cooldown *cooldown = &votes->cooldowns.items[i];
        if (cooldown->origin == address_origin(caller->address) ||
            memcmp(cooldown->public_key, caller->public_key, PUBLIC_KEY_SIZE) == 0) {
            wait_s = scalar_max(wait_s, cooldown->until_s - server_time_s(call->admin->server));
        }
    }
    return wait_s <= 0 || error_set(error, "you can call another in %.0f s", ceil(wait_s));
}

/* Drops those that are over, and the oldest if there is no room. */
static void start_cooldown(Votes *votes, const Admin *admin)
{
    const double now_s = server_time_s(admin->server);
    uint32_t kept = 0;
    for (uint32_t i = votes->cooldowns.count == MOST_COOLDOWNS; i < votes->cooldowns.count; i++) {
        if (votes->cooldowns.items[i].until_s > now_s) {
            votes->cooldowns.items[kept++] = votes->cooldowns.items[i];
        }
    }
    votes->cooldowns.count = kept;
    Cooldown cooldown = {.origin = address_origin(votes->caller.address),
                         .until_s = now_s + admin->settings->votes.cooldown_s};
    memcpy(cooldown.public_key, votes->caller.public_key, PUBLIC_KEY_SIZE);
    LIST_APPEND(votes->cooldowns, cooldown);
}

static bool check_target(const PlayerReport *caller, const PlayerReport *target, Error *error)
{
    if (target->rank > RANK_PLAYER) {
        return error_set(error, "%s is staff, and cannot be voted out", target->name);
    }
    if (share_a_key(caller, target)) {
        return error_set(error, "you cannot vote yourself out");
    }
    return !share_an_address(caller->address, target->address) ||
           error_set(error, "an address has one voice, and %s shares yours", target->name);
}

/* Everyone who is connected; and the target and the caller, even if they no longer are. */
static void count_voters(Votes *votes, const Admin *admin)
{
    PlayerList players = {0};
    server_list_players(admin->server, &players);
    LIST_OF(Address) addresses = {0};
    LIST_APPEND(addresses, votes->caller.address);
    if (votes->proposal.kind == PROPOSAL_KICK) {
        LIST_APPEND(addresses, votes->proposal.target.address);
    }
    for (uint32_t i = 0; i < players.count; i++) {
        const PlayerReport *player = &players.items[i];
        if (!player->bot && player->protocol != 0) {
            LIST_APPEND(addresses, player->address);
        }
        if (!player->bot && player->number > votes->newest_number) {
            votes->newest_number = player->number;
        }
    }
    ballot_free(&votes->ballot);
    votes->ballot =
        ballot_open(addresses.items, addresses.count, admin->settings->votes.quorum_percent);
    free(addresses.items);
    free(players.items);
}

/* Passing it would end a round that nobody voted on. */
static bool is_moot(const Votes *votes, const Admin *admin)
{
    const Round *round = &server_world(admin->server)->round;
    return votes->proposal.kind == PROPOSAL_NEXT &&
           (round->number != votes->round || round->phase == ROUND_RESULTS);
}

bool vote_open(Votes *votes, const AdminCall *call, const Proposal *proposal, Error *error)
{
    Admin *admin = call->admin;
    const PlayerReport *caller = &call->caller.player;
    const bool kicks = proposal->kind == PROPOSAL_KICK;
    if (votes->open) {
        return error_set(error, "another vote is open; /vote tells how it stands");
    }
    if (!check_cooldown(votes, call, error) ||
        (kicks && !check_target(caller, &proposal->target, error))) {
        return false;
    }
    votes->proposal = *proposal;
    votes->caller = *caller;
    votes->round = server_world(admin->server)->round.number;
    if (is_moot(votes, admin)) {
        return error_set(error, "this round is already over");
    }
    count_voters(votes, admin);
    if (kicks && votes->ballot.count < FEWEST_TO_KICK) {
        return error_set(error, "a vote to kick takes people at %d addresses or more; try /ignore",
                         FEWEST_TO_KICK);
    }
    ballot_cast(&votes->ballot, caller->address, true);
    if (kicks) {
        ballot_cast(&votes->ballot, proposal->target.address, false);
    }
    votes->open = true;
    votes->closes_s = server_time_s(admin->server) + admin->settings->votes.time_s;
    announce(votes, admin, VOTE_OPEN, NULL);
    return true;
}

bool vote_cast(Votes *votes, const AdminCall *call, bool yes, Error *error)
{
    assert(votes->open);
    const Address address = call->caller.player.address;
    if (!ballot_cast(&votes->ballot, address, yes)) {
        return error_set(error, ballot_stance(&votes->ballot, address) == STANCE_NONE
                                    ? "only those who were here at the call may vote"
                                    : "your address has voted, and it has only one voice");
    }
    votes->card_due_s =
        scalar_min(votes->card_due_s, server_time_s(call->admin->server) + CARD_DELAY_S);
    return true;
}

/* The target may have left, and may be back under another number, or with a new key. */
static void kick_target(const Votes *votes, Admin *admin)
{
    const PlayerReport *target = &votes->proposal.target;
    admin_kick(admin, target, "a vote", votes->proposal.reason);
    PlayerList players = {0};
    server_list_players(admin->server, &players);
    for (uint32_t i = 0; i < players.count; i++) {
        const PlayerReport *other = &players.items[i];
        const bool came_since = other->number > votes->newest_number;
        if (!other->bot && other->rank == RANK_PLAYER &&
            (share_a_key(other, target) ||
             (came_since && share_an_address(other->address, target->address)))) {
            admin_kick(admin, other, "a vote", votes->proposal.reason);
        }
    }
    free(players.items);
}

/* As the console would, but for the log's line. */
static void carry_out(const Votes *votes, Admin *admin)
{
    const Proposal *proposal = &votes->proposal;
    const char *name = PROPOSAL_NAMES[proposal->kind];
    char number[16];
    snprintf(number, sizeof number, "%u", proposal->target.number);
    const char *arguments = proposal->kind == PROPOSAL_KICK   ? number
                            : proposal->kind == PROPOSAL_MODE ? MODE_NAMES[proposal->mode]
                                                              : "round";
    server_log_fields(
        admin->server, "admin",
        json_pack("{ss ss ss}", "by", "vote", "command", name, "arguments", arguments),
        "command from a vote: %s %s", name, arguments);
    if (proposal->kind == PROPOSAL_KICK) {
        kick_target(votes, admin);
        return;
    }
    MemoryStream reply;
    Error error;
    AdminCall call = {admin, ADMIN_CONSOLE, arguments, .text = memory_stream_open(&reply)};
    if (!admin_find_command(&ADMIN_CONSOLE, name, &error)->run(&call, &error)) {
        error_prefix(&error, "The vote cannot be carried out");
        server_log(admin->server, "warning", "%s", error.message);
        server_notify_all(admin->server, error.message);
    }
    memory_stream_close(&reply);
    free(reply.text);
}

static void close_vote(Votes *votes, Admin *admin, VoteState outcome, const AdminCaller *decider)
{
    assert(votes->open && outcome > VOTE_OPEN);
    votes->open = false;
    start_cooldown(votes, admin);
    announce(votes, admin, outcome, decider);
    if (outcome == VOTE_PASSED) {
        carry_out(votes, admin);
    }
}

void vote_decide(Votes *votes, const AdminCall *call, VoteState outcome)
{
    close_vote(votes, call->admin, outcome, &call->caller);
}

static bool target_has_become_staff(const Votes *votes, const Admin *admin)
{
    PlayerReport target;
    return votes->proposal.kind == PROPOSAL_KICK &&
           server_find_player(admin->server, votes->proposal.target.number, &target) &&
           target.rank > RANK_PLAYER;
}

/* By the clock and not for each voice, so that a crowd's cards do not grow as its square. That also
 * brings them to those who have just come. */
static void show_progress(Votes *votes, Admin *admin, double now_s)
{
    const VoteNews news = news_of(votes, admin, VOTE_OPEN);
    const uint32_t voices = news.tally.yes + news.tally.no;
    const bool tells = voices != votes->told_voices && now_s >= votes->told_s + NOTICE_INTERVAL_S;
    char notice[CHAT_SIZE];
    vote_describe(votes, admin, notice);
    server_show_vote(admin->server, &news, &votes->ballot, tells ? notice : NULL);
    votes->card_due_s = now_s + CARD_INTERVAL_S;
    if (tells) {
        votes->told_s = now_s;
        votes->told_voices = voices;
    }
}

void vote_follow_tick(Votes *votes, Admin *admin)
{
    if (!votes->open) {
        return;
    }
    const double now_s = server_time_s(admin->server);
    const VoteState outcome = is_moot(votes, admin) || target_has_become_staff(votes, admin)
                                  ? VOTE_CANCELLED
                                  : ballot_outcome(&votes->ballot, now_s >= votes->closes_s);
    if (outcome != VOTE_OPEN) {
        close_vote(votes, admin, outcome, NULL);
    } else if (now_s >= votes->card_due_s) {
        show_progress(votes, admin, now_s);
    }
}
