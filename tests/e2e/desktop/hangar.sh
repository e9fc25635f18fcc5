#!/usr/bin/env bash
# A code passes through the real clipboard into the hangar, whose choice outlasts the program.
# shellcheck source=tests/e2e/desktop/display.sh
source "$(dirname "$0")/display.sh"

ships=$XDG_DATA_HOME/dogfight/ships
code=$("$bin/dogfight-server" ship hornet --export | jq '.name = "Gift"' | "$bin/dogfight-server" ship /dev/stdin --code)
mkdir "$scratch/path"
# shellcheck disable=SC2016 # the script expands it
printf '#!/bin/sh\necho "$1" >"%s/shown"\n' "$scratch" >"$scratch/path/xdg-open"
chmod +x "$scratch/path/xdg-open"
PATH=$scratch/path:$PATH

start_display
start_game --size 640x360 --build "$code"
await_title "Gift (35 parts) — Dogfight builder"
xdotool mousemove 5 200 key F4 Return Escape
await_title Dogfight
xdotool key Down Down Down Return
await_title "Hangar — Dogfight"
xdotool key ctrl+e
wait_until "the folder to be shown" grep -sqxF "$(realpath -m "$ships")" "$scratch/shown"
xdotool mousemove 480 42 click 1 # Paste a code
wait_until "the ship to be kept" test -s "$ships/Gift.json"
xdotool key Return
await_title Dogfight
stop_game

start_game --size 640x360 --build
await_title "Gift (35 parts) — Dogfight builder"
stop_game
