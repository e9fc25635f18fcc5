/* How the match is doing, and how to reach it. */
#include <inttypes.h>
#include <string.h>

#include "protocol/wire/text.h"
#include "server/admin/command.h"
#include "server/status/announce.h"
#include "server/status/status_json.h"

static void print_running(const Vitals *vitals, FILE *out)
{
    const Bulletin *it = &vitals->bulletin;
    char text[CHAT_SIZE];
    round_plan_describe(&vitals->next_round, text);
    fprintf(out, "next: %s\n%s", text, it->pause_tick != 0 ? "paused: yes\n" : "");
    if (it->awaits_ready) {
        fprintf(out, "waiting for: %s\n", it->unready[0] != '\0' ? it->unready : "pilots");
    }
    if (it->stops_after_round || it->stop_s > 0) {
        stop_describe(it->restarts, it->stops_after_round, it->stop_s, it->stop_reason, text);
        fprintf(out, "stop: %s\n", text);
    }
}

static bool status(AdminCall *call, Error *error)
{
    (void)error;
    Admin *admin = call->admin;
    Vitals vitals = {0};
    vitals_take(&vitals, admin->server);
    vitals.max_players = admin->settings->server.max_players;
    text_copy(vitals.invite, sizeof vitals.invite,
              admin->host != NULL ? admin->host->vitals.invite : "");
    size_t resident = 0;
    uv_resident_set_memory(&resident);
    const RecorderStatus recorder = recorder_status(admin->recorder);
    fprintf(call->text,
            "name: %s\nplayers: %u of %u, and %u bots\nround: %u, %s, %s\ntick: %" PRIu64
            "\nlate ticks: %" PRIu64 "\nmemory: %zu kB\nrecording: %s\n",
            vitals.name, vitals.people, vitals.max_players, vitals.bots, vitals.report.round.number,
            MODE_NAMES[vitals.report.rules.mode], PHASE_NAMES[vitals.report.round.phase],
            vitals.tick, vitals.statistics.late_ticks, resident / 1000,
            recorder.path != NULL ? recorder.path : (recorder.rounds ? "each round" : "no"));
    fprintf(call->text, "ships: %s rules, class %s, cost up to %u, parts up to %u\n",
            RULE_SET_NAMES[vitals.rule_set], vitals.ship_class != NULL ? vitals.ship_class : "none",
            vitals.max_cost, vitals.max_parts);
    print_running(&vitals, call->text);
    for (uint32_t i = 0; i < vitals.players.count; i++) {
        const PlayerReport *player = &vitals.players.items[i];
        if (!player->bot && !player->encrypted) {
            fprintf(call->text, "not encrypted: %u, %s\n", player->number, player->name);
        }
    }
    admin_reply_add(call, status_json(&vitals));
    admin_reply_add(call, json_pack("{sI so sb}", "memory_bytes", (json_int_t)resident, "recording",
                                    text_json(recorder.path), "records_rounds", recorder.rounds));
    free(vitals.players.items);
    return true;
}

static bool invite(AdminCall *call, Error *error)
{
    const Host *host = call->admin->host;
    if (host == NULL || host->outreach == NULL) {
        return error_set(error, "nobody else can join this match");
    }
    char place[COMMAND_LINE_SIZE];
    char text[INVITE_SIZE];
    words_join(call->arguments, place);
    if (place[0] != '\0') {
        Invite direct = {.server.fingerprint = host->fingerprint};
        if (!place_parse_own(place, direct.place, error) ||
            !place_add_port(direct.place, host->address.port, error)) {
            return false;
        }
        invite_text(&direct, text);
        fprintf(call->text, "Invite: %s\n", text);
    } else if (host->vitals.invite[0] != '\0') {
        memcpy(text, host->vitals.invite, INVITE_SIZE);
        fprintf(call->text, "Invite: %s\n", text);
    } else {
        announce_direct_invite(host->address, host->fingerprint, text, call->text);
    }
    admin_reply_add(call, json_pack("{so}", "invite", text_json(text)));
    return true;
}

static bool health(AdminCall *call, Error *error)
{
    (void)error;
    Admin *admin = call->admin;
    const uint64_t tick = server_world(admin->server)->tick;
    fprintf(call->text, "healthy at tick %" PRIu64 "\n", tick);
    admin_reply_add(call, json_pack("{sI}", "tick", (json_int_t)tick));
    return true;
}

static const AdminCommand COMMANDS[] = {
    {"status", "", "the match in brief", status, RANK_MODERATOR, .only_looks = true},
    {"invite", "[HOST[:PORT]]", "the invite, or one to that public address", invite, RANK_ADMIN,
     .only_looks = true},
    {"health", "", "answers for as long as ticks run", health, RANK_CONSOLE, .only_looks = true},
};

const AdminTopic STATUS_TOPIC = {COMMANDS, COUNT_OF(COMMANDS), .state_size = 0};
