#include "server/status/status_json.h"

#include "server/core/round_json.h"
#include "shared/game/modes/mode.h"
#include "shared/game/objective_names.h"

/* Without addresses or keys. */
static json_t *players_json(const Vitals *vitals)
{
    json_t *players = json_array();
    for (uint32_t i = 0; i < vitals->players.count; i++) {
        const PlayerReport *player = &vitals->players.items[i];
        json_t *protocol = player->protocol != 0 ? json_integer(player->protocol) : json_null();
        json_t *encrypted = player->bot ? json_null() : json_boolean(player->encrypted);
        json_t *object = round_player_json(&vitals->report, player);
        json_object_update_new(object, json_pack("{sb sb si so so}", "spectator",
                                                 player->seat == NO_SEAT, "away", player->away,
                                                 "ping_ms", (int)(1000 * player->round_trip_s),
                                                 "protocol", protocol, "encrypted", encrypted));
        json_array_append_new(players, object);
    }
    return players;
}

static json_t *objectives_json(const Objectives *objectives)
{
    json_t *list = json_array();
    for (uint32_t i = 0; i < objectives->count; i++) {
        const Objective *it = &objectives->items[i];
        const Team taker = it->progress > 0 ? it->taker : TEAM_NONE;
        json_array_append_new(list, json_pack("{ss ss so so sf}", "name", it->label, "kind",
                                              objective_kind_name(it->kind), "holder",
                                              round_team_json(it->holder), "taker",
                                              round_team_json(taker), "progress", it->progress));
    }
    return list;
}

static json_t *running_json(const Vitals *vitals)
{
    const Bulletin *it = &vitals->bulletin;
    json_t *stop = json_null();
    if (it->stops_after_round || it->stop_s > 0) {
        stop = json_pack("{so sb so}", "seconds",
                         it->stop_s > 0 ? json_integer(it->stop_s) : json_null(), "restarts",
                         it->restarts, "reason", text_json(it->stop_reason));
    }
    return json_pack("{so so sb sb so}", "next", round_plan_json(&vitals->next_round), "rotation",
                     rotation_json(&vitals->rotation), "paused", it->pause_tick != 0,
                     "awaits_ready", it->awaits_ready, "stop", stop);
}

json_t *status_json(const Vitals *vitals)
{
    const Round *round = &vitals->report.round;
    json_t *status = json_pack(
        "{ss ss sI sI sb ss sI sb}", "name", vitals->name, "version", DOGFIGHT_VERSION, "tick",
        (json_int_t)vitals->tick, "late_ticks", (json_int_t)vitals->statistics.late_ticks,
        "overloaded", vitals->statistics.shedding > 0, "phase", PHASE_NAMES[round->phase],
        "max_players", (json_int_t)vitals->max_players, "needs_password", vitals->needs_password);
    json_object_update_new(status, round_json(&vitals->report));
    json_object_update_new(
        status, json_pack("{ss ss? so so}", "goal", mode_def(vitals->report.rules.mode)->goal,
                          "news", round->news[0] != '\0' ? round->news : NULL, "objectives",
                          objectives_json(&vitals->objectives), "players", players_json(vitals)));
    json_object_set_new(status, "invite",
                        vitals->invite[0] != '\0' ? json_string(vitals->invite) : json_null());
    json_object_update_new(
        status, json_pack("{ss ss? sI sI}", "rules", RULE_SET_NAMES[vitals->rule_set], "class",
                          vitals->ship_class, "max_cost", (json_int_t)vitals->max_cost, "max_parts",
                          (json_int_t)vitals->max_parts));
    json_object_update_new(status, running_json(vitals));
    return status;
}
