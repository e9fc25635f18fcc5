#!/usr/bin/env bash
# A ship is built with the mouse and keys, outlives a crash, is saved, and flies on a real server.
# shellcheck source=tests/e2e/desktop/display.sh
source "$(dirname "$0")/display.sh"

# Where a new design's camera shows the faces of its core.
top=(640 312)
right=(598 376)
front=(675 379) # and, after half an orbit, the back

await_design() {
    await_title "$1 ($2) — Dogfight builder"
}

start_display
start_game --build
await_design Untitled "1 part"

xdotool key 8 mousemove "${front[@]}" click 1
await_design "Untitled*" "2 parts"
xdotool key g 2 click 1 key 3 click 1 key b # a weapon has no third group
xdotool key m 4 mousemove "${right[@]}" click 1
await_design "Untitled*" "4 parts"

xdotool key equal mousemove "${top[@]}" click 1
await_design "Untitled*" "5 parts"
await_draft 'any(.parts[]; .type == "point_defence" and .forward == "+y")'
xdotool click 3
await_design "Untitled*" "4 parts"
xdotool key ctrl+z
await_design "Untitled*" "5 parts"
xdotool key ctrl+y
await_design "Untitled*" "4 parts"

xdotool mousemove 200 200 mousedown 3 mousemove 714 200 mouseup 3
xdotool key 6 mousemove "${front[@]}" click 1
xdotool key p 5 click 1 key g 2 click 1
xdotool key b 1 mousemove "${top[@]}" click 1
await_design "Untitled*" "6 parts"

await_draft 'any(.parts[]; .type == "hull")'
kill -KILL "$game"
wait "$game" || true
start_game --build
await_design "Untitled*" "6 parts"

xdotool key F5
await_title "Test flight — Dogfight"
xdotool key F5
await_design "Untitled*" "6 parts"

xdotool key ctrl+s type "Red dart"
xdotool key Return
await_design "Red dart" "6 parts"
stop_game

ship="$XDG_DATA_HOME/dogfight/ships/Red dart.json"
diff <(jq -cS '.parts[]' "$ship") <(jq -cS . <<'END'
{"type": "core", "at": [0, 0, 0]}
{"type": "gun", "at": [0, 0, -1], "paint": "white", "group": 2}
{"type": "tank", "at": [1, 0, 0], "paint": "white"}
{"type": "tank", "at": [-1, 0, 0], "paint": "white"}
{"type": "thruster", "at": [0, 0, 1], "paint": "red", "group": 2}
{"type": "hull", "at": [0, 1, 0], "paint": "red"}
END
) || fail "the saved ship is not the one that was built"

# Its one thruster is off centre, so the assist would not use it in full; its group's key does.
start_server --name Arena --seed 1 --asteroids 0
start_game --connect "$address" --name Builder --ship "$ship"
await_title "Arena — Dogfight"
start_witness Builder
await_ship '.parts == 6 and .throttle < 0.5'
xdotool keydown 2
await_ship '.throttle > 0.9 and .speed > 20'
