#include "server/core/round_json.h"

#include "shared/game/modes/mode.h"

static json_t *text_or_null(const char *text)
{
    return text != NULL && text[0] != '\0' ? json_string(text) : json_null();
}

static json_t *count_if(bool applies, uint32_t count)
{
    return applies ? json_integer(count) : json_null();
}

static json_t *seconds_or_null(uint32_t ticks)
{
    return ticks > 0 ? json_real((double)ticks / TICKS_PER_SECOND) : json_null();
}

json_t *round_team_json(Team team)
{
    return team != TEAM_NONE ? json_string(TEAMS[team].name) : json_null();
}

/* The other side in a cooperative mode is the mode's own, and has no score. */
static json_t *teams_json(const ModeDef *mode, const Round *round)
{
    json_t *teams = json_array();
    for (uint32_t team = 1; team <= (mode->cooperative ? 1 : mode->team_count); team++) {
        json_array_append_new(teams, json_pack("{ss sI}", "name", TEAMS[team].name, "score",
                                               (json_int_t)round->team_scores[team]));
    }
    return teams;
}

json_t *round_json(const RoundReport *report)
{
    const Round *round = &report->round;
    const RoundRules *rules = &report->rules;
    const ModeDef *mode = mode_def(rules->mode);
    json_t *object = json_pack("{sI ss sf ss so}", "round", (json_int_t)round->number, "mode",
                               MODE_NAMES[rules->mode], "seconds", report->seconds, "unit",
                               mode->unit, "teams", teams_json(mode, round));
    json_object_set_new(object, "score_limit",
                        count_if(rules->score_limit > 0, rules->score_limit));
    json_object_set_new(object, "time_limit", seconds_or_null(rules->time_limit_ticks));
    json_object_set_new(object, "winner", text_or_null(report->winner));
    json_object_set_new(object, "winning_team", round_team_json(round->winning_team));
    json_object_set_new(object, "stage_name", text_or_null(mode->stage));
    json_object_set_new(object, "stage",
                        count_if(mode->stage != NULL && !mode->timed, round->stage));
    json_object_set_new(object, "course", text_or_null(round->course));
    json_object_set_new(object, "salvage", count_if(mode->cooperative, round->salvage));
    return object;
}

static json_t *stats_json(const CombatStats *stats)
{
    json_t *honours = json_array();
    for (Honour honour = 0; honour < HONOUR_COUNT; honour++) {
        if (combat_stats_has_honour(stats, honour)) {
            json_array_append_new(honours, json_string(HONOUR_NAMES[honour]));
        }
    }
    return json_pack("{sI sI sI sI so sI sI sI so}", "damage", (json_int_t)stats->damage,
                     "damage_taken", (json_int_t)stats->damage_taken, "shots",
                     (json_int_t)stats->shots, "hits", (json_int_t)stats->hits, "accuracy",
                     stats->shots > 0 ? json_real(combat_stats_accuracy(stats)) : json_null(),
                     "parts_destroyed", (json_int_t)stats->parts, "best_streak",
                     (json_int_t)stats->streak, "longest_hit", (json_int_t)stats->longest_hit,
                     "honours", honours);
}

json_t *round_player_json(const RoundReport *report, const PlayerReport *player)
{
    const bool timed = mode_def(report->rules.mode)->timed;
    json_t *object =
        json_pack("{ss sb ss sI sI sI sI so so}", "name", player->name, "bot", player->bot, "team",
                  TEAMS[player->team].name, "score", (json_int_t)player->score, "kills",
                  (json_int_t)player->kills, "deaths", (json_int_t)player->deaths, "assists",
                  (json_int_t)player->assists, "stage", count_if(timed, player->progress.stage),
                  "time", seconds_or_null(player->progress.time_ticks));
    json_object_update_new(object, stats_json(&player->stats));
    return object;
}

json_t *round_result_json(const RoundReport *report, const PlayerList *players)
{
    json_t *list = json_array();
    for (uint32_t i = 0; i < players->count; i++) {
        json_t *player = round_player_json(report, &players->items[i]);
        json_object_set_new(player, "left", json_boolean(players->items[i].left));
        const uint32_t ticks = attendance_ticks(&players->items[i].attendance);
        json_object_set_new(player, "seconds", json_real((double)ticks / TICKS_PER_SECOND));
        json_array_append_new(list, player);
    }
    json_t *round = round_json(report);
    json_object_set_new(round, "players", list);
    return round;
}

json_t *round_plan_json(const RoundPlan *plan)
{
    const RoundRules *round = &plan->round;
    return json_pack(
        "{ss ss? sI sI so so}", "mode", MODE_NAMES[round->mode], "class",
        class_name_of_limit(plan->max_cost), "max_cost", (json_int_t)plan->max_cost, "max_parts",
        (json_int_t)plan->max_parts, "score_limit",
        round->score_limit > 0 ? json_integer(round->score_limit) : json_null(), "time_limit",
        round->time_limit_ticks > 0 ? json_real((double)round->time_limit_ticks / TICKS_PER_SECOND)
                                    : json_null());
}

json_t *rotation_json(const Rotation *rotation)
{
    json_t *list = json_array();
    for (uint32_t i = 0; i < rotation->count; i++) {
        json_array_append_new(list, round_plan_json(&rotation->rounds[i]));
    }
    return list;
}
