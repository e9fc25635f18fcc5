#!/usr/bin/env bash
# Keys and the mouse fly the Windows game on a Linux server, and it is heard. Windows verifies it.
# shellcheck source=tests/e2e/windows/wine.sh
source "$(dirname "$0")/wine.sh"

# OpenAL's own output to a file.
printf '[general]\nsample-type = int16\n[wave]\nfile = C:/heard.wav\n' >"$drive_c/openal.ini"
printf '[sound]\nmusic = 0\n' >>"$data/settings.ini" # or it would pass for the guns
export ALSOFT_CONF='C:\openal.ini' ALSOFT_DRIVERS=wave

# The loudest sample since that many bytes, of 32,767.
peak_since() {
    od -An -v -td2 -w2 -j "$(($1 / 2 * 2))" "$drive_c/heard.wav" | sort -n | tail -n 1
}

start_server --name Arena --seed 1 --asteroids 300 --record "$drive_c/linux.replay"
start_windows game dogfight --connect "$address" --name 'Zoë 龍' --quality low --size 960x540 --duration 5m --json
game=$!
focus_on "Arena — Dogfight"
start_witness 'Zoë 龍'
await_ship '.speed < 1'
hum=$(peak_since 1000)

xdotool keydown w
await_ship '.forward > 20'
xdotool keyup w

read -r x y z < <(tail -n 1 "$scratch/witness.out" | jq -r '.nose | @tsv')
xdotool mousemove_relative 400 0
await_ship ".nose[0] * $x + .nose[1] * $y + .nose[2] * $z < 0.9"

before=$(stat -c %s "$drive_c/heard.wav")
xdotool mousedown 1
await_ship .firing
admin say '你好, Zoë' >/dev/null
await_seconds 2
photograph flight
xdotool mouseup 1
guns=$(peak_since "$before")
echo "The engine peaks at $hum, and the guns at $guns"
((guns > 1000 && guns > hum)) || fail "the guns were not heard"

xdotool key Escape
await_title "Menu — Dogfight"
xdotool key Up Return
wait "$game" || fail "the game did not stop cleanly"
expect_json "$scratch/game.out" '.frames_per_second > 0 and .draw_calls > 0'
stop_server
windows dogfight-server verify --json 'C:\linux.replay' >"$scratch/verdict"
expect_json "$scratch/verdict" '.complete and .ticks > 120'
"$bin/dogfight-server" verify --json "$drive_c/linux.replay" | cmp - "$scratch/verdict"
