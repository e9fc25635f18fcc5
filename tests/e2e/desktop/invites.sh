#!/usr/bin/env bash
# Through the menus, with a hub: copying an invite, pasting one, and choosing from the list.
# shellcheck source=tests/e2e/desktop/display.sh
source "$(dirname "$0")/display.sh"

leave_match() {
    xdotool key Escape
    await_title "Menu — Dogfight"
    xdotool key Up Up Return
    await_title "End the match? — Dogfight"
    xdotool key Return
    await_title Dogfight
}

port=$("$bin/dogfight-server" --bind 127.0.0.1 --port 0 --duration 0.1 2>/dev/null | sed 's/.*://')
printf 'port = %s\nasteroids = 0\nships = 1\n' "$port" >>"$settings"
start_hub --data-dir "$scratch"
start_display
start_game --size 640x360
await_title Dogfight
xdotool mousemove 5 5 key Down Down Return type Home
xdotool key Down Down Down Down type "$hub_address"
xdotool key Down space Return
await_title "Home — Dogfight"
wait_until "the match to be listed" grep -q "Home registered (public" "$scratch/hub.err"
invite=$("$bin/dogfight-server" hub --list "$hub_address" | cut -d' ' -f1)
"$bin/dogfight-bots" --connect "$invite" --duration 3s >/dev/null
xdotool key Escape
await_title "Menu — Dogfight"
xdotool key Down Return Escape
await_title "Home — Dogfight"
leave_match
wait_until "the match to leave the hub" grep -q "Home left" "$scratch/hub.err"

# The clipboard has the invite, whose match has ended.
xdotool key Up Return
await_title "Join (0 at the hub) — Dogfight"
xdotool key ctrl+v Return
await_title "Disconnected — Dogfight"

# A server with the same key and port has the same invite.
start_server --port "$port" --name "Home again" --hub "$hub_address" --asteroids 0 --password tulip
await_log Registered
xdotool key Return Return
await_title "Join (0 at the hub) — Dogfight"
xdotool type first.test
xdotool key ctrl+v Down ctrl+v Return # each replaces the address, from whichever field
await_title "Password needed — Dogfight"
xdotool type guess
xdotool key Return
await_title "Wrong password — Dogfight"
xdotool type tulip
xdotool key Return
await_title "Home again — Dogfight"
xdotool key Escape
await_title "Menu — Dogfight"
stop_server
await_title "Reconnecting… — Dogfight"
xdotool key Up Up Return
await_title Dogfight

for name in Alpha Zoë; do
    start_background "$name" "$bin/dogfight-server" --bind 127.0.0.1 --port 0 --duration 5m --asteroids 0 \
        --data-dir "$scratch/$name" --hub "$hub_address" --public --name "$name" --password secret
    wait_until "$name's invite" grep -q ^Invite: "$scratch/$name.out"
done
xdotool key Return
await_title "Join (2 at the hub) — Dogfight"
xdotool key Down Down Down Down type zoe
xdotool key Down Down Down Right Return type secret # a star; and the lock asks for the password
xdotool key Return
await_title "Zoë — Dogfight"
stop_game
grep -qx "favourite-1 = $(sed -n 's/^Invite: //p' "$scratch/Zoë.out") Zoë" "$settings"
grep -qx "hub = $hub_address" "$settings"
grep -qx "recent-2 = $invite Home again" "$settings"

kill -TERM "$hub"
wait "$hub"
expect_refusal 1 "the hub at $hub_address did not" "$bin/dogfight" --size 320x180 --duration 3 --connect "$invite"
