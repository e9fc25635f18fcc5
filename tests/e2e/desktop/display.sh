# shellcheck shell=bash
# What the tests of the desktop program share: a private display and data folder, and ways to wait
# for what the window and the server show.

# shellcheck source=tests/e2e/helpers.sh
source "$(dirname "${BASH_SOURCE[0]}")/../helpers.sh"

export XDG_DATA_HOME="$scratch/données du jeu"
export LC_ALL=C.UTF-8
# Mesa leaks, which is not ours to mend.
export ASAN_OPTIONS=detect_leaks=0
export ALSOFT_DRIVERS=null

# Nothing may leave loopback.
settings=$XDG_DATA_HOME/dogfight/settings.ini
mkdir -p "${settings%/*}"
printf '[servers]\nsearch-lan = no\nhub = off\n[match]\nbind = 127.0.0.1\n' >"$settings"

# shellcheck disable=SC2120 # the size is optional
start_display() {
    start_background display Xvfb -displayfd 1 -screen 0 "${1:-1280x720}x24" -nolisten tcp -noreset
    wait_until "Xvfb to start" test -s "$scratch/display.out"
    DISPLAY=":$(<"$scratch/display.out")"
    export DISPLAY
}

# Sets $game to its process id.
start_game() {
    start_background game "$bin/dogfight" --quality low --duration 5m "$@"
    game=$!
}

stop_game() {
    kill -TERM "$game"
    wait "$game" || fail "the game did not stop cleanly"
}

title_is() {
    [[ $(xdotool search --onlyvisible --name Dogfight getwindowname 2>/dev/null) == "$1" ]]
}

await_title() {
    wait_until "the title '$1'" title_is "$1"
}

# The builder's unsaved design. A write in progress has another name, and would not outlive a crash.
draft() {
    cat "$XDG_DATA_HOME"/dogfight/drafts/*.json 2>/dev/null
}

draft_has() {
    [[ $(draft | jq "$1") == true ]]
}

# The condition is a jq expression over the draft.
await_draft() {
    wait_until "a draft with $1" draft_has "$1"
}

# Watches a pilot's ship on the server at $address.
start_witness() {
    start_background witness "$TEST_BIN/witness" "$address" "$1"
}

ship_is() {
    [[ $(tail -n 1 "$scratch/witness.out" | jq "$1" 2>/dev/null) == true ]]
}

# The condition is a jq expression over one of the witness's lines.
await_ship() {
    wait_until "a ship with $1" ship_is "$1"
}

# By the server's clock.
await_seconds() {
    await_tick $(($("$bin/dogfight-server" health | grep -o '[0-9]*$') + 60 * $1))
}

expect_unbroken_stay() {
    local lines
    lines=$(grep -F "$1" "$scratch/server.err")
    [[ $lines == *"$1 joined"* && $lines != *$'\n'* ]] || fail "the server said: $lines"
}

# For programs that not everyone wants installed.
skip_without() {
    hash "$@" || exit 77
}

# A socket's path is short, and PulseAudio's has no spaces.
use_short_runtime_folder() {
    XDG_RUNTIME_DIR=$(mktemp -d /tmp/dogfight.XXXXXX)
    export XDG_RUNTIME_DIR
    also_remove+=("$XDG_RUNTIME_DIR")
}
