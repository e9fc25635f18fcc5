#!/usr/bin/env bash
# A hub on Windows lists a match that the game hosts from its menu, whose invite is copied and pasted.
# shellcheck source=tests/e2e/windows/wine.sh
source "$(dirname "$0")/wine.sh"

start_windows hub dogfight-server hub --bind 127.0.0.1 --port 0 --duration 5m
hub=$!
wait_until "the hub to start" grep -q -e --hub "$scratch/hub.out"
hub_address=$(sed -n '1s/.*--hub //p' "$scratch/hub.out")

port=$("$bin/dogfight-server" --bind 127.0.0.1 --port 0 --duration 0.1 2>/dev/null | sed 's/.*://')
printf 'port = %s\nasteroids = 0\nships = 1\n' "$port" >>"$data/settings.ini"
WINEDEBUG=-all,+loaddll start_windows game dogfight --size 800x450 --quality low --duration 5m
game=$!
focus_on Dogfight
xdotool key Down Down Return type Home
xdotool key Down Down Down Down type "$hub_address"
xdotool key Down space Return
await_title "Home — Dogfight"
wait_until "the match to be listed" grep -q "Home registered (public" "$scratch/hub.err"
invite=$(windows dogfight-server hub --list "$hub_address" | cut -d' ' -f1)
"$bin/dogfight-bots" --connect "$invite" --duration 6s --json >"$scratch/report"
expect_json "$scratch/report" '.connected == 1 and .snapshots_per_second > 0'

xdotool key Escape
await_title "Menu — Dogfight"
xdotool key Down Return
photograph invite
xdotool key Escape
await_title "Home — Dogfight"
xdotool key Escape
await_title "Menu — Dogfight"
xdotool key Up Up Return
await_title "End the match? — Dogfight"
xdotool key Return
wait_until "the match to leave the hub" grep -q "Home left" "$scratch/hub.err"

# With the game's key and port, a server on Linux has the invite that is on the clipboard.
start_server --data-dir "$data" --admin-socket "$XDG_DATA_HOME/admin.sock" --port "$port" \
    --name "Linux 龍" --hub "$hub_address" --public --asteroids 0
await_log Registered
xdotool key Up Return
await_title "Join (1 at the hub) — Dogfight"
photograph browser
xdotool key ctrl+v Return
await_title "Linux 龍 — Dogfight"

xdotool key Escape
await_title "Menu — Dogfight"
xdotool key Up Return
has_ended() {
    ! kill -0 "$game" 2>/dev/null
}
wait_until "the game to end" has_ended
wait "$game" || fail "the game did not stop cleanly"

# Unloading XInput only sometimes crashes its thread, so this looks for the unloading itself.
[[ $(grep -io 'loaded .*xinput' "$scratch/game.err" | cut -d' ' -f1) == Loaded ]] ||
    fail "XInput was not loaded once and kept"

kill -INT "$hub"
wait "$hub" || fail "the hub did not stop cleanly"
