#include "server/hosting/round_json.h"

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

json_t *round_player_json(const RoundReport *report, const PlayerReport *player)
{
    const bool timed = mode_def(report->rules.mode)->timed;
    return json_pack("{ss sb ss sI sI sI sI so so}", "name", player->name, "bot", player->bot,
                     "team", TEAMS[player->team].name, "score", (json_int_t)player->score, "kills",
                     (json_int_t)player->kills, "deaths", (json_int_t)player->deaths, "assists",
                     (json_int_t)player->assists, "stage", count_if(timed, player->progress.stage),
                     "time", seconds_or_null(player->progress.time_ticks));
}
