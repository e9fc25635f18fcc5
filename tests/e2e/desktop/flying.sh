#!/usr/bin/env bash
# Real key presses and mouse movements in the real client fly its ship on a real server.
# shellcheck source=tests/e2e/desktop/display.sh
source "$(dirname "$0")/display.sh"

start_display
start_server --name Arena --seed 1 --asteroids 0
start_game --connect "$address" --name Zoë --json
await_title "Arena — Dogfight"
start_witness Zoë

# With the assist on and no input a ship holds still, so each change below is the input's doing.
at_rest='.speed < 1 and (.roll_left | fabs) < 0.05 and (.firing | not)'

hold_until() {
    await_ship "$at_rest"
    xdotool keydown "$1"
    await_ship "$2"
    xdotool keyup "$1"
}

hold_until a '.right < -10'
hold_until w '.forward > 20'
hold_until q '.roll_left > 0.5'

await_ship "$at_rest"
read -r x y z < <(tail -n 1 "$scratch/witness.out" | jq -r '.nose | @tsv')
xdotool mousemove_relative 600 0
await_ship ".nose[0] * $x + .nose[1] * $y + .nose[2] * $z < 0.8"

xdotool mousedown 1
await_ship .firing
xdotool mouseup 1

# Whole orbits and landings take too long here, so client/screens/orbiting flies those.
await_ship '.speed < 10'
xdotool key o
await_ship '.speed > 25'

# The last ship in the list, the skimmer, is flown after the next death.
parts=$("$bin/dogfight-server" ship skimmer --json | jq '.parts | length')
await_ship ".parts != $parts"
xdotool key Escape
await_title "Menu — Dogfight"
xdotool key Down Return Up Return
await_title "Arena — Dogfight"
xdotool keydown BackSpace
await_ship ".parts == $parts"
xdotool keyup BackSpace

stop_game
jq -e '.frames_per_second > 0 and .draw_calls > 0 and .draw_calls < 100' "$scratch/game.out"
