#!/usr/bin/env bash
# With no display, scripts/run hosts a match with bots and says how to join it.
# shellcheck source=tests/e2e/helpers.sh
source "$(dirname "$0")/../helpers.sh"

unset DISPLAY WAYLAND_DISPLAY
start_background server "$source_root/scripts/run" --bind 127.0.0.1 --port 0 --duration 5m
server=$!
wait_until "the address" grep -q -e --connect "$scratch/server.out"
address=$(sed -n '1s/.*--connect //p' "$scratch/server.out")
"$source_root/scripts/run" bots --connect "$address" --duration 3s --json >"$scratch/report"
expect_json "$scratch/report" '.connected == 1'
expect_text " bots" "$source_root/scripts/run" server admin status
stop_server
