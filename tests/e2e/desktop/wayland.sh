#!/usr/bin/env bash
# On Wayland the window has its id, and play goes on while it is hidden.
# shellcheck source=tests/e2e/desktop/display.sh
source "$(dirname "$0")/display.sh"

skip_without weston weston-simple-shm
use_short_runtime_folder
start_display # GLFW needs a seat, which a headless Weston lacks

# With no input Weston soon blanks its screen, and then asks no window for frames, as on another
# workspace.
printf '[shell]\nlocking=false\npanel-position=none\n' >"$scratch/weston.ini"
start_background weston weston --backend=x11-backend.so --use-pixman --config="$scratch/weston.ini" \
    --socket=private --width=480 --height=270 --idle-time=5
wait_until "Weston to start" test -S "$XDG_RUNTIME_DIR/private"
unset DISPLAY
export WAYLAND_DISPLAY=private XDG_SESSION_TYPE=wayland

start_server --name Arena --asteroids 0
WAYLAND_DEBUG=client start_game --connect "$address" --name Ada --size 320x180 --json
wait_until "the match" grep -q 'set_title("Arena' "$scratch/game.err"
grep -q 'set_app_id("dogfight")' "$scratch/game.err" || fail "the window has no id"

# This one draws whenever it is asked to.
WAYLAND_DEBUG=client start_background control weston-simple-shm
is_blank() {
    local before
    before=$(wc -c <"$scratch/control.err")
    await_seconds 2
    ((before > 0 && before == $(wc -c <"$scratch/control.err")))
}
wait_until "the screen to go blank" is_blank
await_seconds 10
expect_unbroken_stay Ada

# It still hears a signal, and has not raced.
kill -TERM "$game"
wait_until "the hidden game to stop" test -s "$scratch/game.out"
expect_json "$scratch/game.out" '.frames_per_second > 0 and .frames_per_second < 65'
