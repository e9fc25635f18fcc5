#!/usr/bin/env bash
# A sound ship of over 200 parts is built from a bare core in under 60 clicks and drags. A buried part
# of it is changed, and its code is pasted into a second client, which flies it on a server.
# shellcheck source=tests/e2e/desktop/builder_mouse.sh
source "$(dirname "$0")/builder_mouse.sh"

await_part() {
    await_draft "any(.parts[]; .at == [$1] and .type == \"$2\")"
}

window_is() {
    xdotool search --onlyvisible --name "^$1" >/dev/null
}

start_display 640x360
start_game --size 640x360 --build
await_title "Untitled (1 part) — Dogfight builder"

# The hull: with all three mirrors, a small box round the core and then a larger one round that.
xdotool key m comma period Tab
drag "0 0.5 0" "1 0.5 -1"
click_at "1 -0.5 -1"
frame_parts 27
drag "0 1.5 0" "2 1.5 -4"
click_at "2 -0.5 -4"
frame_parts 225

# Each click sinks eight thrusters into the skin. Then the long edges are bevelled.
xdotool key t 5 Tab
click_at "2 1 -4.5"
click_at "1 2.5 -3"
click_at "2.5 1 -3"
xdotool key 2
drag "2 2.5 -4" "2 2.5 0"
xdotool key period 8
drag "0 0 -4.5" "1 0 -4.5"

# Inside: a row of tanks through the slice, and then one of them, with a part on all six sides,
# becomes armour.
xdotool key comma 4
point_at "2.5 0 0"
xdotool key c
drag "0 0.5 1" "0 0.5 3"
await_part 0,0,2 tank
xdotool key 3
click_at "0 0.5 2"
await_part 0,0,2 armour
await_draft '[.parts[].at | select(.[0] * .[0] + .[1] * .[1] + pow(.[2] - 2; 2) == 1)] | length == 6'

built=$scratch/built.json
draft >"$built"
echo "$gestures clicks and drags"
((gestures < 60)) || fail "it took $gestures clicks and drags"
report=$("$bin/dogfight-server" ship "$built" --json)
[[ $(jq '(.parts | length) == 225 and .warnings == []' <<<"$report") == true ]] ||
    fail "the ship is not sound: $(jq -c .warnings <<<"$report")"

# The key that follows the copy shows when that is done. X keeps a clipboard only while its owner
# runs, so the first client stays until the second has pasted.
xdotool key ctrl+shift+c ctrl+n
await_title "Untitled (1 part) — Dogfight builder"
first=$game
XDG_DATA_HOME=$scratch/friend
mkdir -p "$XDG_DATA_HOME/dogfight"
cp "$settings" "$XDG_DATA_HOME/dogfight"
start_game --size 640x360 --build fighter
wait_until "the second client" window_is Fighter
xdotool search --onlyvisible --name ^Fighter windowfocus --sync
xdotool key ctrl+shift+v
wait_until "the pasted ship" window_is "Untitled.* .225 parts"
game=$first stop_game
xdotool key ctrl+s type Gift
xdotool key Return
await_title "Gift (225 parts) — Dogfight builder"
stop_game
gift=$XDG_DATA_HOME/dogfight/ships/Gift.json
diff <(jq -cS '.parts[]' "$built" | sort) <(jq -cS '.parts[]' "$gift" | sort) ||
    fail "the pasted ship is not the one that was built"

start_server --name Arena --seed 1 --asteroids 0
start_game --size 640x360 --connect "$address" --name Friend --ship "$gift"
await_title "Arena — Dogfight"
start_witness Friend
await_ship '.parts == 225'
xdotool keydown w
await_ship '.throttle > 0 and .speed > 10'
