#!/usr/bin/env bash
# What a script sees: the admin's answers, the log and a replay's results, all in JSON.
# shellcheck source=tests/e2e/helpers.sh
source "$(dirname "$0")/../helpers.sh"

# expect_answer STATUS JQ_CONDITION COMMAND...
expect_answer() {
    local status=0
    admin --json "${@:3}" >"$scratch/answer" || status=$?
    ((status == $1)) || fail "${*:3}: exit $status, not $1"
    expect_json "$scratch/answer" "$2"
}

expect_answer 1 '.ok == false and (.error | test("no server answers"))' status
expect_answer 2 '.ok == false and (.error | test("COMMAND"))'

export NAME='007 "Ж", \n'
start_server --log-format json --bots 2 --asteroids 0 --warm-up 0 --record "$scratch/match.replay"
start_bots bots --name "$NAME"
await_log joined
expect_answer 0 '.ok and .max_players == 32 and .mode == "deathmatch" and .memory_bytes > 0' status
expect_answer 0 '.players[0] | .name == env.NAME and .number == 1 and .address == "127.0.0.1"' players
key=$(jq -r '.players[0].key' "$scratch/answer")
expect_answer 0 '.invite | startswith("dogfight://")' invite
expect_answer 0 'any(.commands[]; .name == "ban")' help
expect_answer 0 '.tick > 0' --data-dir "$XDG_DATA_HOME/dogfight" health
expect_answer 1 '.ok == false and (.error | test("did you mean players"))' playres
expect_answer 1 '.ok == false and (.error | test("at most"))' say "$(printf '%05000d' 0)"
expect_answer 0 '.ok and (.message | test("round is over"))' next round
await_log '"phase": "results"'

expect_answer 0 '.bans == []' bans
expect_answer 0 ".ban.who == \"$key\" and .ban.until != null" ban 1 2h 'said "no"'
expect_answer 0 '.bans[0] | .name == env.NAME and .reason == "said \"no\""' bans
stop_server

jq -s . "$scratch/server.err" >"$scratch/log"
expect_json "$scratch/log" "map(select(.event == \"join\" or .event == \"leave\")) | length == 2 and
    all(.name == env.NAME and .key == \"$key\" and .address == \"127.0.0.1\") and .[1].reason == \"banned\""
"$bin/dogfight-server" verify --json "$scratch/match.replay" | jq -c '.rounds[0]' |
    diff - <(jq -c . "$XDG_DATA_HOME/dogfight/results.jsonl" | sed -n 1p)
