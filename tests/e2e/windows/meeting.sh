#!/usr/bin/env bash
# A hub on Windows lists a server on Windows, and its invite brings in players of both systems.
# shellcheck source=tests/e2e/windows/wine.sh
source "$(dirname "$0")/wine.sh"

start_windows hub dogfight-server hub --bind 127.0.0.1 --port 0 --duration 5m
hub=$!
wait_until "the hub to start" grep -q -e --hub "$scratch/hub.out"
hub_address=$(sed -n '1s/.*--hub //p' "$scratch/hub.out")

start_windows server dogfight-server --bind 127.0.0.1 --port 0 --duration 5m --asteroids 0 \
    --name Rendez-vous --password sésame --hub "$hub_address" --public
server=$!
await_invite
is_listed_to() {
    "$@" hub --list "$hub_address" | grep Rendez-vous >/dev/null
}
wait_until "Linux to see it listed" is_listed_to "$bin/dogfight-server"
wait_until "Windows to see it listed" is_listed_to windows dogfight-server

joining=(--connect "$invite" --password sésame --duration 2s --json)
"$bin/dogfight-bots" "${joining[@]}" >"$scratch/report"
expect_json "$scratch/report" '.connected == 1 and .snapshots_per_second > 0'
windows dogfight "${joining[@]}" --size 320x180 --quality low >"$scratch/report"
expect_json "$scratch/report" '.draw_calls > 0'

kill -INT "$server" "$hub"
wait "$server" || fail "the server did not stop cleanly"
wait "$hub" || fail "the hub did not stop cleanly"
