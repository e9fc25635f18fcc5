/* When the match goes on, waits and ends. */
#include <ctype.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "server/admin/ban_time.h"
#include "server/admin/people.h"
#include "server/core/running.h"

#define LONGEST_DELAY_S (7 * 24 * 3600.0)

_Static_assert((int)STOP_REASON_SIZE == (int)BAN_REASON_SIZE, "admin_take_reason fills either");

static bool bots(AdminCall *call, Error *error)
{
    Admin *admin = call->admin;
    char text[COMMAND_LINE_SIZE];
    words_join(call->arguments, text);
    uint64_t count = 0;
    if (!parse_whole_number(text, 0, server_pilot_seats(admin->server), &count, error)) {
        return false;
    }
    admin->settings->server.bots = (uint32_t)count;
    server_reconfigure(admin->server, &admin->settings->server);
    fprintf(call->text, "bots now fill the match up to %" PRIu64 " ships\n", count);
    admin_reply_add(call, json_pack("{sI}", "bots", (json_int_t)count));
    return true;
}

static bool next_round(AdminCall *call, Error *error)
{
    Admin *admin = call->admin;
    char text[COMMAND_LINE_SIZE];
    words_join(call->arguments, text);
    if (text[0] != '\0' && strcasecmp(text, "round") != 0) {
        return error_set(error, "expected 'next round'");
    }
    server_end_round(admin->server);
    fputs("the round is over; the next begins after the results\n", call->text);
    return true;
}

/* In chat the notice that everyone gets says it. */
static bool confirm(AdminCall *call, const char *text)
{
    fputs(admin_call_is_chat(call) ? "" : text, call->text);
    return true;
}

static Running *running_of(const AdminCall *call)
{
    return server_running(call->admin->server);
}

static bool pause_match(AdminCall *call, Error *error)
{
    return pause_begin(&running_of(call)->pause, error) && confirm(call, "paused until `resume`\n");
}

static bool resume(AdminCall *call, Error *error)
{
    return pause_end(&running_of(call)->pause, error) && confirm(call, "resuming\n");
}

static bool ready(AdminCall *call, Error *error)
{
    return ready_up_answer(&running_of(call)->ready_up, call->caller.player.number, true, error);
}

static bool unready(AdminCall *call, Error *error)
{
    return ready_up_answer(&running_of(call)->ready_up, call->caller.player.number, false, error);
}

static bool start(AdminCall *call, Error *error)
{
    return ready_up_start(&running_of(call)->ready_up, error) &&
           confirm(call, "the round no longer waits for anyone to be ready\n");
}

static bool take_word(const char **line, const char *wanted)
{
    char word[COMMAND_LINE_SIZE];
    const char *rest = *line;
    const bool found = word_take(&rest, word) && strcasecmp(word, wanted) == 0;
    *line = found ? rest : *line;
    return found;
}

/* As "round", "after this round", "5m", "in 5 minutes" or "now". A reason needs one before it, or
 * `stop recording` and `stop tomorrow` would end the match at once. */
static bool take_when(const char **line, ShutdownPlan *plan, Error *error)
{
    const char *rest = *line;
    const bool has_lead_in = take_word(&rest, "after") || take_word(&rest, "in");
    if (has_lead_in && !take_word(&rest, "this")) {
        take_word(&rest, "the");
    }
    if (take_word(&rest, "round")) {
        plan->kind = SHUTDOWN_AFTER_ROUND;
        *line = rest;
        return true;
    }
    char word[COMMAND_LINE_SIZE];
    word_take(&(const char *){rest}, word);
    if (isdigit((unsigned char)word[strspn(word, "+-.")])) {
        *line = rest;
        return ban_time_take(line, &plan->delay_s, error) &&
               (plan->delay_s <= LONGEST_DELAY_S || error_set(error, "the longest delay is 7d"));
    }
    return take_word(line, "now") || (!has_lead_in && word[0] == '\0') ||
           error_set(error, "expected now, round or a time such as 5m, and then any reason; or "
                            "cancel");
}

static bool plan_stop(AdminCall *call, bool restarts, Error *error)
{
    Shutdown *shutdown = &running_of(call)->shutdown;
    const char *line = call->arguments;
    if (take_word(&line, "cancel")) {
        return shutdown_cancel(shutdown, error) && confirm(call, "the server will go on\n");
    }
    ShutdownPlan plan = {SHUTDOWN_TIMED, .restarts = restarts};
    if (!take_when(&line, &plan, error) || !admin_take_reason(line, plan.reason, error)) {
        return false;
    }
    shutdown_schedule(shutdown, &plan);
    call->admin->stop_requested |= shutdown->due;
    char text[CHAT_SIZE];
    shutdown_describe(shutdown, text);
    if (!admin_call_is_chat(call)) {
        fprintf(call->text, "%s\n", shutdown->due ? "stopping" : text);
    }
    if (plan.kind == SHUTDOWN_AFTER_ROUND && !shutdown->due &&
        pause_awaits_resume(&running_of(call)->pause)) {
        fprintf(call->text, "the match is paused, so the round cannot end before `resume`\n");
    }
    return true;
}

static bool stop(AdminCall *call, Error *error)
{
    return plan_stop(call, false, error);
}

static bool restart(AdminCall *call, Error *error)
{
    return call->admin->has_owner ? error_set(error, "nothing would start this match again")
                                  : plan_stop(call, true, error);
}

static void stop_when_due(Admin *admin)
{
    admin->stop_requested |= server_running(admin->server)->shutdown.due;
}

static const AdminCommand COMMANDS[] = {
    {"ready", "", "say that the round may begin", ready, RANK_PLAYER, .logs_itself = true,
     .only_chat = true},
    {"unready", "", "take that back", unready, RANK_PLAYER, .logs_itself = true, .only_chat = true,
     .speaks = true}, /* or the muted could fill the chat by turns */
    {"start", "", "begin the round without those who are not ready", start, .rank = RANK_MODERATOR},
    {"pause", "", "make the world and its clock stand still", pause_match, .rank = RANK_MODERATOR},
    {"resume", "", "go on, after a countdown", resume, .rank = RANK_MODERATOR},
    {"bots", "N", "fill the match up to N ships", bots, .rank = RANK_ADMIN},
    {"next", "round", "end this round now", next_round, .rank = RANK_MODERATOR},
    {"stop", "[now|T|round [REASON]]", "end the match and exit, now or later; or `stop cancel`",
     stop, .rank = RANK_ADMIN},
    {"restart", "[now|T|round [REASON]]",
     "the same, but exit with 75, for systemd to start it again", restart, .rank = RANK_ADMIN},
};

const AdminTopic MATCH_TOPIC = {COMMANDS, COUNT_OF(COMMANDS), .after_tick = stop_when_due};
