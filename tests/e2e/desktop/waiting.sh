#!/usr/bin/env bash
# A slow name server does not freeze the window, and a frozen window does not lose the match.
# shellcheck source=tests/e2e/desktop/display.sh
source "$(dirname "$0")/display.sh"

export HOLD_LOOKUP=$scratch/lookup HOLD_SWAP=$scratch/swap

start_slow_game() {
    LD_PRELOAD=$TEST_BIN/libslow_system.so ASAN_OPTIONS=$ASAN_OPTIONS:verify_asan_link_order=0 \
        start_game --size 640x360 "$@"
    await_title Dogfight
}

start_display
start_server --name Arena --asteroids 0
port=${address##*:}
touch "$HOLD_LOOKUP"

# The player can cancel and quit while the look-up is still going on.
start_slow_game
xdotool mousemove 5 5 key Down Return type "slow.test:$port"
xdotool key Return
await_title "Looking up — Dogfight"
xdotool key Escape
await_title Dogfight
stop_game

start_slow_game --name Ada
xdotool key Down Return type "  slow.test:$port "
xdotool key Return
await_title "Looking up — Dogfight"
rm "$HOLD_LOOKUP"
await_title "Arena — Dogfight"
wait_until "the address to be saved, bare" grep -qx "recent-1 = slow.test:$port" "$settings"

# With the trigger held as the window freezes.
start_witness Ada
xdotool keydown f
await_ship .firing
touch "$HOLD_SWAP"
await_ship '.firing | not'
await_seconds 12
rm "$HOLD_SWAP"
xdotool keyup f key Escape
await_title "Menu — Dogfight"
expect_unbroken_stay Ada
stop_game
