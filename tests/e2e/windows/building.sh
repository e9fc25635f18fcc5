#!/usr/bin/env bash
# After a double click: through the menu to the builder, where ships get names that Windows forbids
# a file to have; and then to a match against bots, whose replay Linux verifies.
# shellcheck source=tests/e2e/windows/wine.sh
source "$(dirname "$0")/wine.sh"

click_at() {
    xdotool mousemove --window "$window" "$1" "$2" click 1
}

await_design() {
    await_title "$1 ($2) — Dogfight builder"
}

double_click "\"$folder\\dogfight.exe\" --quality low --duration 5m"
shell=$!
focus_on Dogfight
(($(xdotool search --onlyvisible --name . | wc -l) == 1)) || fail "a console has opened too"
xdotool key Down Down Down Down Return
await_design Untitled "1 part"

xdotool key 8
click_at 675 379
await_design "Untitled*" "2 parts"
xdotool key m 4
click_at 598 376
await_design "Untitled*" "4 parts"
xdotool key ctrl+s type CON
xdotool key Return
await_design CON "4 parts"
expect_json "$data/ships/_CON.json" '.name == "CON" and [.parts[].type] == ["core", "gun", "tank", "tank"]'
xdotool key F2 type a:b
xdotool key Return
await_design a:b "4 parts"
photograph builder
expect_json "$data/ships/a_b.json" '.name == "a:b"'

xdotool key Escape
await_title Dogfight
photograph menu

xdotool key Up Up Up Up Return
xdotool key Return
is_recording() {
    ! title_is Dogfight && "$bin/dogfight-server" verify --json "$data"/replays/local/*.replay 2>/dev/null |
        jq -es '.[0].ticks > 60' >/dev/null
}
wait_until "a second of the match on the disk" is_recording
xdotool key Escape
await_title "Menu — Dogfight"
xdotool key Up Return
wait "$shell"
[[ $(<"$scratch/shell.out") == 0 ]] || fail "it ended with $(<"$scratch/shell.out")"
"$bin/dogfight-server" verify --json "$data"/replays/local/*.replay >"$scratch/verdict"
expect_json "$scratch/verdict" '.complete and .ticks > 0'
