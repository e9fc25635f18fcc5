#!/usr/bin/env bash
# A player who has chosen nothing flies the class's all-rounder, and one whose ship is over the limit
# is offered another, on a server and against bots.
# shellcheck source=tests/e2e/desktop/display.sh
source "$(dirname "$0")/display.sh"

parts_of() {
    "$bin/dogfight-server" ship "$1" --json | jq '.parts | length'
}

offer="Choose another ship — Dogfight"
start_display
start_server --name Arena --class light --asteroids 0

start_game --size 640x360 --connect "$address" --name Ada
await_title "Arena — Dogfight"
start_witness Ada
await_ship ".parts == $(parts_of kestrel)"

# The list ends with the interceptor, the gunship and the skimmer. The gunship is too costly.
xdotool mousemove 5 5 key Escape
await_title "Menu — Dogfight"
xdotool key Down Return Up Up Return Up Return
wait_until "the interceptor to be chosen" grep -qx "ship = interceptor" "$settings"
stop_game

# The player's own ship has a stock ship's name. It is the second row of the offer, which the
# spares fill, so that its rows stay put whichever stock ships fit.
ships=$XDG_DATA_HOME/dogfight/ships
mkdir -p "$ships"
echo '{"name": "Kestrel", "parts": [{"type": "core", "at": [0, 0, 0]}]}' >"$ships/Kestrel.json"
for spare in {1..12}; do
    "$bin/dogfight-server" ship kestrel --export >"$ships/spare $spare.json"
done
sed -i 's/^ship = .*/ship = condor/' "$settings"
start_game --size 640x360 --connect "$address" --name Bea
await_title "$offer"
! grep -q Bea "$scratch/server.err" || fail "the offer came after the player had tried to join"
xdotool mousemove 200 99 click 1
await_title "Arena — Dogfight"
start_witness Bea
await_ship ".parts == 1"
stop_game

# An offer that nobody answers is a failure to join.
cost=$("$bin/dogfight-server" ship condor --json | jq .cost)
expect_refusal 1 "costs $cost and the limit is" \
    "$bin/dogfight" --size 320x180 --duration 0.1s --connect "$address"
stop_server

# Against bots, with the class chosen in the dialog. Declining the offer leads back to the menu.
start_game --size 640x360
await_title Dogfight
xdotool mousemove 5 5 key Return Down Left Return
await_title "$offer"
xdotool key Escape
await_title Dogfight
xdotool key Return Return
await_title "$offer"
xdotool key Return
await_title "Against bots — Dogfight"
stop_game
grep -qx "class = medium" "$settings" || fail "the class was not remembered"
grep -qx "ship = condor" "$settings" || fail "a ship for one match replaced the player's choice"

start_game --size 640x360 --class heavy
await_title Dogfight
xdotool key Return Return
await_title "Against bots — Dogfight"
stop_game
grep -qx "class = medium" "$settings" || fail "the flag was saved"
