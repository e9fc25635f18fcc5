#!/usr/bin/env bash
# Each fresh install has a name of its own, and keeps it.
# shellcheck source=tests/e2e/desktop/display.sh
source "$(dirname "$0")/display.sh"

# Each joins alone, so that the server has no clash to settle. The keys are fixed, so that the test
# cannot meet the rare pair that share a number.
for install in first second; do
    mkdir -p "$scratch/$install/dogfight"
    printf '%32s' "$install" >"$scratch/$install/dogfight/identity"
done
start_display
start_server --asteroids 0
for install in first second first; do
    XDG_DATA_HOME=$scratch/$install "$bin/dogfight" --connect " $address " --size 320x180 --duration 0.1s
    rm -f "$scratch/$install/dogfight/settings.ini"
done
stop_server
mapfile -t names < <(grep -o 'Pilot [0-9]* joined' "$scratch/server.err")
[[ ${#names[@]} == 3 && ${names[0]} != "${names[1]}" && ${names[0]} == "${names[2]}" ]] ||
    fail "the names were: ${names[*]}"
