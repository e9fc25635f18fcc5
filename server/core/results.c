#include "server/core/results.h"

#include <string.h>

#include "protocol/wire/text.h"
#include "server/core/round_json.h"
#include "shared/game/modes/mode.h"

RoundReport results_report(const RoundResults *results)
{
    const World *world = results->roster->world;
    RoundReport report = {.rules = world->def.rules.round,
                          .round = world->round,
                          .seconds = (double)results->fight_ticks / TICKS_PER_SECOND,
                          .bot_skill = results->bot_skill};
    text_copy(report.winner, NAME_SIZE, results->winner);
    return report;
}

static bool has_connected_pilot(const PlayerRoster *roster)
{
    for (SeatId seat = 0; seat < roster->seats->count; seat++) {
        if (roster->by_seat[seat] != NULL && roster->by_seat[seat]->connection != NULL) {
            return true;
        }
    }
    return false;
}

static json_t *round_fields(const RoundResults *results, const char *phase)
{
    const RoundReport report = results_report(results);
    json_t *fields =
        json_pack("{ss sI}", "phase", phase, "tick", (json_int_t)results->roster->world->tick);
    json_object_update_new(fields, round_json(&report));
    return fields;
}

static void log_result(const RoundResults *results)
{
    const EventLog *log = results->roster->log;
    const World *world = results->roster->world;
    const Round *round = &world->round;
    const ModeDef *mode = world_mode(world);
    json_t *fields = round_fields(results, "results");
    if (mode->cooperative) {
        event_log(log, "round", fields, "round %u ends at %s %u, with %u %s", round->number,
                  mode->stage != NULL ? mode->stage : "stage", round->stage,
                  round->team_scores[TEAM_ORANGE], mode->unit);
    } else if (round->winner != NO_SEAT && world->seats[round->winner].progress.time_ticks > 0) {
        event_log(log, "round", fields, "round %u goes to %s, in %.2f s", round->number,
                  results->winner, world->seats[round->winner].progress.time_ticks * TICK_SECONDS);
    } else if (round->winner != NO_SEAT) {
        event_log(log, "round", fields, "round %u goes to %s, with %u %s", round->number,
                  results->winner, world->seats[round->winner].score, mode->unit);
    } else if (round->winning_team != TEAM_NONE) {
        event_log(log, "round", fields, "round %u goes to the %s team, with %u %s", round->number,
                  TEAMS[round->winning_team].name, round->team_scores[round->winning_team],
                  mode->unit);
    } else {
        event_log(log, "round", fields, "round %u is a draw", round->number);
    }
}

static PlayerReport report_on_leaver(const LedgerEntry *entry)
{
    PlayerReport report = {.seat = NO_SEAT,
                           .left = true,
                           .team = entry->team,
                           .score = entry->card.score,
                           .kills = entry->card.kills,
                           .deaths = entry->card.deaths,
                           .assists = entry->card.assists,
                           .progress = entry->progress,
                           .stats = entry->stats,
                           .attendance = entry->attendance,
                           .address = entry->address};
    memcpy(report.public_key, entry->public_key, PUBLIC_KEY_SIZE);
    text_copy(report.name, NAME_SIZE, entry->name);
    return report;
}

void results_list(const RoundResults *results, PlayerList *players)
{
    roster_list(results->roster, players);
    uint32_t seated = 0;
    for (uint32_t i = 0; i < players->count; i++) {
        if (players->items[i].seat != NO_SEAT) {
            players->items[seated++] = players->items[i];
        }
    }
    players->count = seated;
    for (uint32_t i = 0; i < results->ledger->entries.count; i++) {
        LIST_APPEND(*players, report_on_leaver(&results->ledger->entries.items[i]));
    }
}

static void tell_listener(const RoundResults *results)
{
    PlayerList players = {0};
    results_list(results, &players);
    const RoundReport report = results_report(results);
    results->listener(results->listener_context, &report, &players);
    free(players.items);
}

static void close_round(RoundResults *results)
{
    const PlayerRoster *roster = results->roster;
    const SeatId winner = roster->world->round.winner;
    if (winner != NO_SEAT) {
        text_copy(results->winner, NAME_SIZE, roster->seats->occupants[winner].news.name);
    }
    log_result(results);
    if (results->listener != NULL && (results->attended || has_connected_pilot(roster))) {
        tell_listener(results);
    }
}

void results_follow_step(RoundResults *results, const Round *was)
{
    const PlayerRoster *roster = results->roster;
    const Round *is = &roster->world->round;
    const bool new_round = is->number != was->number;
    if (new_round) {
        results->fight_ticks = 0;
        results->attended = false;
        results->winner[0] = '\0';
        seats_clear_attendance(roster->seats);
    } else if (was->phase == ROUND_FIGHT) {
        results->fight_ticks++;
        seats_count_attendance(roster->seats);
    }
    if (is->phase == ROUND_FIGHT) {
        results->attended = results->attended || has_connected_pilot(roster);
    }
    if (round_has_entered(is, was, ROUND_FIGHT)) {
        event_log(roster->log, "round", round_fields(results, "fight"), "round %u begins (%s)",
                  is->number, MODE_NAMES[roster->world->def.rules.round.mode]);
    }
    if (is->news[0] != '\0' && strcmp(is->news, was->news) != 0) {
        event_log(
            roster->log, "news",
            json_pack("{sI so}", "round", (json_int_t)is->number, "text", text_json(is->news)),
            "round %u: %s", is->number, is->news);
    }
    if (round_has_entered(is, was, ROUND_RESULTS)) {
        close_round(results);
    }
}
