#!/usr/bin/env bash
# The game remembers a server's key, refuses another, and takes it only when the player says so.
# shellcheck source=tests/e2e/desktop/display.sh
source "$(dirname "$0")/display.sh"

known=$XDG_DATA_HOME/dogfight/known-servers.ini
start_display
start_server --asteroids 0 --data-dir "$scratch/first"
before=$(server_fingerprint)
"$bin/dogfight" --size 320x180 --quality low --duration 0.1s --connect "$address"
grep -qx "$before = $address" "$known"
stop_server

start_server --name Arena --asteroids 0 --data-dir "$scratch/second" --port "${address#*:}"
now=$(server_fingerprint)
expect_refusal 1 "fingerprint is $now, not $before" "$bin/dogfight" --size 320x180 --quality low \
    --duration 0.1s --connect "$address"

start_game --size 640x360
await_title Dogfight
xdotool mousemove 5 5 key Down Return Return
await_title "The server’s key has changed — Dogfight"
xdotool key Return
await_title Dogfight
grep -qx "$before = $address" "$known"
! grep joined "$scratch/server.err" || fail "it joined without being told to"

xdotool key Return Return
await_title "The server’s key has changed — Dogfight"
xdotool key Down Return
await_title "Arena — Dogfight"
grep -qx "$now = $address" "$known"
