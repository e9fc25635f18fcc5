#!/usr/bin/env bash
# A hub, a server and bots, on loopback: the list, the invite, a restart, a ban, and mistakes.
# shellcheck source=tests/e2e/helpers.sh
source "$(dirname "$0")/../helpers.sh"

hub_get() {
    curl -fsS --noproxy '*' "$(grep -o 'http://[0-9.:]*' "$scratch/hub.err")/$1"
}

lists() {
    hub_get servers | jq -e "$1" >/dev/null
}

start_hub --http 127.0.0.1:0 --data-dir "$scratch"
wait_until "the hub's pages" grep -q serving "$scratch/hub.err"
expect_text ok hub_get healthz
lists '. == []'

start_server --hub "$hub_address" --public --name 'Ada "&" Bo' --password secret --http 127.0.0.1:0
await_invite
await_http
start_background first "$bin/dogfight-bots" --connect "<$invite>" --password secret --duration 5m --json
first=$!
wait_until "the player in the list" lists "length == 1 and (.[0] | .invite == \"$invite\" and
    .name == \"Ada \\\"&\\\" Bo\" and .players == 1 and .needs_password and .mode == \"deathmatch\")"
await_status ".invite == \"$invite\" and .players[0].encrypted"
expect_text "$invite  1/32" "$bin/dogfight-server" hub --list "$hub_address"
expect_text "Invite: $invite" admin invite
lists '.[0] | [.rules, .class, .max_cost, .max_parts] == ["standard", "heavy", 1500, 256]'
expect_text "dogfight_hub_servers 1" hub_get metrics

kill -KILL "$hub"
wait "$hub" 2>/dev/null || true
expect_refusal 1 "did not answer" "$bin/dogfight-server" hub --list "$hub_address"
expect_refusal 1 "the hub at $hub_address did not" "$bin/dogfight-bots" --connect "$invite" --duration 0.5
start_hub --port "${hub_address##*:}" --http 127.0.0.1:0 --data-dir "$scratch"
wait_until "the server to register again" grep -q registered "$scratch/hub.err"
address=${invite#dogfight://} start_bots second --password secret --name Second
await_log "Second joined"
kill -TERM "$first"
wait "$first"
expect_json "$scratch/first.out" '.connected == 1 and .reconnections == 0 and .relayed == 0'

printf '[rude]\nwho = %s\n' "$(grep -om1 '[0-9a-f]\{64\}' "$scratch/hub.err")" >"$scratch/hub-bans.ini"
kill -HUP "$hub"
wait_until "the ban to take hold" lists '. == []'
# A bot that never flew has not fallen behind.
call_from_a_busy_machine() {
    "$bin/dogfight-bots" --connect "$invite" --duration 1m &
    sleep 0.5
    stall $!
    wait $!
}
expect_refusal 1 "knows no such match" call_from_a_busy_machine
await_log "refused this match: its keeper has banned"
stop_server

# Without --public it is not listed, and with no hub it has no invite.
start_server --hub "$hub_address" --data-dir "$scratch/other"
await_invite
wait_until "the private server" eval 'hub_get metrics | grep -x "dogfight_hub_servers 1" >/dev/null'
lists '. == []'
stop_server
wait_until "the server to leave" grep -q "left (private" "$scratch/hub.err"
start_server --http 127.0.0.1:0
await_http
get status >"$scratch/status"
expect_json "$scratch/status" 'has("invite") and .invite == null'
direct=$(admin invite | sed 's/^Invite from this machine: //')
[[ $direct == "dogfight://$address/"* ]] || fail "not a direct invite: $direct"
address=$direct start_bots third --name Third
await_log "Third joined"
expect_text "dogfight://game.test:${address##*:}/${direct##*/}" admin invite Game.test
expect_text "dogfight://game.test:5/${direct##*/}" admin invite game.test:5
expect_refusal 1 "nobody can call" admin invite 0.0.0.0

expect_refusal 2 "cut short" "$bin/dogfight-bots" --connect "${invite%?}"
expect_refusal 2 "expected HOST" "$bin/dogfight-server" --hub "http://$hub_address"
expect_refusal 2 "[IPV6]:PORT" "$bin/dogfight-bots" --connect 2001:db8::30:27990
expect_refusal 2 "has no '/64'" "$bin/dogfight-bots" --connect 2001:db8::30/64
brief_hub=("$bin/dogfight-server" hub --bind 127.0.0.1 --port 0 --duration 0.1)
expect_refusal 2 "leave the flag out" "${brief_hub[@]}" --address off
expect_refusal 2 "nobody can call" "${brief_hub[@]}" --address 0.0.0.0
expect_refusal 2 "no folder" "${brief_hub[@]}" --data-dir "$scratch/nowhere"
expect_text "--hub hub.test:5" "${brief_hub[@]}" --address hub.test:5
expect_refusal 2 "turned off" "$bin/dogfight-server" --hub off --public
expect_refusal 1 "cannot listen" "$bin/dogfight-server" hub --bind 127.0.0.1 --port "${hub_address##*:}"
kill -TERM "$hub"
wait "$hub" || fail "the hub did not stop cleanly"
stop_server

# A name without a port gets the hub's own.
start_hub --address 127.0.0.1 --servers-per-address 1
[[ $hub_address == 127.0.0.1:[1-9]* ]] || fail "no port in $hub_address"
start_server --hub "$hub_address"
await_invite
[[ $invite == "dogfight://$hub_address/"* ]] || fail "no port in $invite"
start_background extra "$bin/dogfight-server" --bind 127.0.0.1 --port 0 --duration 5m \
    --data-dir "$scratch/other" --hub "$hub_address"
wait_until "the refusal" grep -q "as many matches from this address" "$scratch/extra.err"
