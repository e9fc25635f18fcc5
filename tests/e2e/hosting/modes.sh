#!/usr/bin/env bash
# One server goes through the modes with objectives, as /status, results.jsonl and a replay show them.
# shellcheck source=tests/e2e/helpers.sh
source "$(dirname "$0")/../helpers.sh"

results=$XDG_DATA_HOME/dogfight/results.jsonl
name='42 "a\b"'

# check_mode MODE JQ_CONDITION: of /status in its fight. The stop comes in the results.
check_mode() {
    DOGFIGHT_MODE=$1 start_server --http 127.0.0.1:0 --bots 2 --warm-up 0 --asteroids 20 \
        --record "$scratch/$1.replay"
    await_http
    start_bots bots --name "$name"
    await_status ".mode == \"$1\" and .phase == \"fight\" and (.players | any(.bot | not)) and $2"
    await_a_second # for its welcome to reach the bot
    admin next round
    await_status '.phase == "results"'
    kill -TERM "$bots"
    wait "$bots" || fail "the bot was dropped in $1"
    stop_server
    "$bin/dogfight-server" verify "$scratch/$1.replay"
}

check_mode orbit '.unit == "points" and (.teams | length) == 2 and .objectives[0].kind == "shell"'
check_mode relay '.score_limit > 25 and (.objectives | map(.name)) == ["Alpha", "Bravo", "Charlie"]'
check_mode race '.score_limit == null and .course != null and .players[0].stage >= 0'
check_mode survival '.stage_name == "wave" and .stage == 1 and .news != null and .time_limit == null'

jq -es --arg name "$name" 'map(.mode) == ["orbit", "relay", "race", "survival"] and all(
    .round == 1 and .seconds > 0 and (.players | length == 2 and any(.name == $name and .bot == false) and
    all(has("team") and ([.score, .kills, .assists, .deaths, .damage, .shots] | all(type == "number")))))' \
    "$results" >/dev/null || fail "$(<"$results")"

ln -sf /dev/full "$results"
check_mode teams '.score_limit == 25 and .time_limit == 600'
grep -q "warning: results are not saved: .*no space" "$scratch/server.err"
