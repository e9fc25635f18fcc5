#!/usr/bin/env bash
# scripts/run takes a new player to the welcome and the school, the next time to a match, and to
# the menu once they are half-way through the school.
# shellcheck source=tests/e2e/desktop/display.sh
source "$(dirname "$0")/display.sh"

rm "$settings"
start_display
start_background game "$source_root/scripts/run"
game=$!
await_title "Welcome — Dogfight"
xdotool mousemove 5 5 type Ada
xdotool key Return
await_title "Flying — Dogfight"
stop_game
grep -qx "name = Ada" "$settings" || fail "the name was not saved"

start_background again "$source_root/scripts/run"
wait_until "the match" grep -q "Ada joined" "$scratch/again.err"
xdotool key Escape
await_title "Menu — Dogfight"
xdotool key Up Return
wait $! || fail "scripts/run did not end cleanly"

sed -i '/^passed-lessons/d; s/^\[player\]$/&\npassed-lessons = flying/' "$settings"
start_background game "$source_root/scripts/run"
game=$!
await_title "Dogfight"
xdotool key Up Up Up Return
await_title "Flight school — Dogfight"
stop_game
