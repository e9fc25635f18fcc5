#!/usr/bin/env bash
# A class sets the limit and everyone's stock ships, and a folder gives the bots others.
# shellcheck source=tests/e2e/helpers.sh
source "$(dirname "$0")/../helpers.sh"

config() {
    "$bin/dogfight-server" --print-config "$@"
}

# expect_limit COST FLAG... The printed file must come to the same.
expect_limit() {
    config "${@:2}" >"$scratch/printed.ini"
    grep -qx "max-cost = $1" "$scratch/printed.ini" || fail "${*:2}: the limit is not $1"
    DOGFIGHT_CLASS='' DOGFIGHT_MAX_COST='' config --config "$scratch/printed.ini" | cmp - "$scratch/printed.ini"
}
echo 'class = Medium' >"$scratch/class.ini"
echo 'max-cost = 700' >"$scratch/cost.ini"
expect_limit 1500
expect_limit 500 --class light
expect_limit 900 --config "$scratch/class.ini"
expect_limit 1500 --config "$scratch/class.ini" --class none
expect_limit 700 --max-cost 700 --class light
expect_limit 700 --config "$scratch/class.ini" --max-cost 700
expect_limit 500 --config "$scratch/cost.ini" --class light
DOGFIGHT_CLASS=light expect_limit 500 --config "$scratch/cost.ini"
DOGFIGHT_MAX_COST=700 expect_limit 900 --class medium
expect_refusal 2 "did you mean light?" config --class lihgt

ships="$scratch/bot ships"
expect_refusal 2 "bot-ships: $ships: no such folder" config --bot-ships "$ships"
mkdir "$ships"
"$bin/dogfight-server" ship gunship --export >"$ships/dear.json"
expect_refusal 2 "dear.json: the ship costs 851 and the limit is 500" \
    config --bot-ships "$ships" --class light --rules classic
"$bin/dogfight-server" ship kestrel --export >"$ships/dear.json"

start_server --class light --bot-ships "$ships" --bots 5 --http 127.0.0.1:0
await_http
start_bots fleet --count 3
await_status '.players | map(select(.bot | not)) | length == 3'
get status >"$scratch/status"
expect_json "$scratch/status" '.class == "light" and .max_cost == 500 and .rules == "standard"
    and (.players | length == 5 and all(.assists >= 0 and .damage >= 0 and .honours == []))'
[[ $(grep -o 'flying [A-Za-z]*' "$scratch/server.err" | sort -u | wc -l) == 3 ]] ||
    fail "the players do not fly three ships"
expect_text 'max_cost=500|max_parts=256|rules=standard|class=light' quakestat -raw '|' -R -q3s "$address"

echo '{' >"$ships/broken.json"
expect_refusal 1 "broken.json: line 2" admin reload
rm "$ships/broken.json"
expect_text reloaded admin reload
stop_server

start_server --class light --max-cost 700 --http 127.0.0.1:0
await_http
await_log "warning: players' ships may cost 700"
await_status 'has("class") and .class == null and .max_cost == 700'
