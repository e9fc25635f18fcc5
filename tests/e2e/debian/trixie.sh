#!/usr/bin/env bash
# On a bare Debian 13, scripts/run installs what it needs, builds, hosts a match and plays one.
# What it built there is then packaged and installed.
# shellcheck source=tests/e2e/desktop/display.sh
source "$(dirname "$0")/../desktop/display.sh"

# Not in the scratch folder, so that it is still there to look into after a failure.
export DOGFIGHT_CHROOT=$bin/../bare-trixie
rm -rf "$DOGFIGHT_CHROOT"
in_chroot() {
    "$source_root/scripts/bare" trixie "$@"
}

enabled_units() {
    find "$DOGFIGHT_CHROOT/etc/systemd" -path '*.wants/*' | sort
}

in_chroot grep -q '^13\.' /etc/debian_version
enabled_units >"$scratch/units"

# With no display it only hosts, and its bots fight.
start_background host in_chroot scripts/run --bind 127.0.0.1 --port 0 --seed 1 --warm-up 0 --duration 45s
wait $!
expect_text "of additional disk space" cat "$scratch/host.err"
expect_text "the kill goes to" cat "$scratch/host.err"

# The display is this side's, which the game reaches through its abstract socket.
start_display
start_background game in_chroot DISPLAY="$DISPLAY" ALSOFT_DRIVERS=null scripts/run --name Trixie --duration 10m
game=$!
until title_is "Trixie — Dogfight"; do
    kill -0 "$game" || fail "scripts/run ended before the match began"
    sleep 1
done
xdotool key Return
await_title "Chat — Dogfight"
xdotool type "good game"
xdotool key Return
wait_until "the chat to reach the server" grep -q "good game" "$scratch/game.err"
xdotool key Escape
await_title "Menu — Dogfight"
xdotool key Up Return
wait "$game" || fail "scripts/run did not end cleanly"

! grep -A5 'warning:' "$scratch/host.err" "$scratch/game.err" | grep -A5 -e '\[-W' ||
    fail "Debian 13's compiler has warnings"
enabled_units | diff "$scratch/units" - || fail "a package that starts by itself was installed"

in_chroot DOGFIGHT_BIN=/dogfight/build/bin tests/e2e/debian/deployment.sh
rm -rf "$DOGFIGHT_CHROOT"
