#!/usr/bin/env bash
# The right mouse button fires the second group and Shift boosts: real events, as a real server sees
# them. Released settings keep the button for looking round, and fire with G.
# shellcheck source=tests/e2e/desktop/display.sh
source "$(dirname "$0")/display.sh"

"$bin/dogfight-server" ship fighter --json |
    jq '{parts: [.parts[] | {type, at, forward} | if .type == "gun" then .group = 2 else . end]}' \
        >"$scratch/second.json"

at_rest='.speed < 1 and (.firing | not)'

join_as() {
    start_game --size 320x180 --connect "$address" --name "$1" --ship "$scratch/second.json"
    await_title "Arena — Dogfight"
    start_witness "$1"
    witness=$!
    await_ship "$at_rest"
}

# Once the ship has moved, the server has also heard the button that went down before the key.
expect_no_fire_from_button() {
    xdotool mousedown "$1" keydown a
    await_ship '.right < -10'
    xdotool keyup a mouseup "$1"
    await_ship "$at_rest"
    ! grep '"firing": true' "$scratch/witness.out" || fail "button $1 fired the second group"
}

start_display 320x180
start_server --name Arena --seed 1 --asteroids 0

join_as Ada
expect_no_fire_from_button 1
xdotool mousedown 3
await_ship .firing
xdotool mouseup 3

xdotool keydown s
await_ship '.forward < -10'
jq -se 'all(.throttle <= 1)' "$scratch/witness.out" >/dev/null || fail "it boosted unasked"
xdotool keydown shift
await_ship '.throttle > 1.1'
xdotool keyup shift keyup s
stop_game
kill -TERM "$witness"
wait "$witness" || true

printf '[keys]\nlook-around = Right mouse, None, Left trigger\n' >>"$settings"
join_as Bo
expect_no_fire_from_button 3
xdotool keydown g
await_ship .firing
xdotool keyup g
stop_game
