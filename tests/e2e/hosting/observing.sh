#!/usr/bin/env bash
# Metrics, status, JSON logs and Quake 3's queries, with names that try to be more than text.
# shellcheck source=tests/e2e/helpers.sh
source "$(dirname "$0")/../helpers.sh"

name='"a\b" <i>%n é'
start_server --http 127.0.0.1:0 --log-format json --bots 2 --mode teams --name 'Pit\sv_maxclients\9'
await_http

start_bots bots --name "$name"
has_player() {
    get status | jq -e --arg name "$name" '.players | any(.name == $name and (.bot | not))' >/dev/null
}
wait_until "the player in /status" has_player

# One client that never finishes its request holds up nothing.
exec 3<>"/dev/tcp/127.0.0.1/${http##*:}"
printf 'GET /metrics HTTP/1.1\r\nHost:' >&3
get status >"$scratch/status"
await_tick $(($(jq .tick "$scratch/status") + 30))
expect_json "$scratch/status" '.late_ticks >= 0 and (.players | length) == 2 and (.name | startswith("Pit"))'
expect_text ok get healthz
get metrics >"$scratch/metrics"
grep -qx 'dogfight_players 1' "$scratch/metrics"
grep -qx 'dogfight_bodies{kind="planet"} [1-9][0-9]*' "$scratch/metrics"

quakestat -raw '|' -P -q3s "$address" >"$scratch/query"
grep -q "^Q3S|$address|Pit.sv_maxclients.9|system-[0-9]*|32|" "$scratch/query" || fail "$(<"$scratch/query")"
grep -q '^Bot ' "$scratch/query"
expect_text 'g_gametype=3' quakestat -raw '|' -R -q3s "$address"

stop_server
jq -es --arg name "$name" 'any(.event == "join" and (.message | startswith($name)))' \
    "$scratch/server.err" >/dev/null
