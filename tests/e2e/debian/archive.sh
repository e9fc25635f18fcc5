#!/usr/bin/env bash
# The archive plays a match on Debian 12 and 13 that have only their graphics and sound libraries.
# shellcheck source=tests/e2e/desktop/display.sh
source "$(dirname "$0")/../desktop/display.sh"
# shellcheck source=scripts/lib/setup.sh
source "$source_root/scripts/lib/setup.sh"

"$source_root/scripts/deploy/archive" "$bin" "$scratch"
system=$(mktemp -d /tmp/dogfight.XXXXXX) # apt does not take any name
also_remove+=("$system")

# These packages and what they depend on, and not even a shell.
unpack_system() {
    find "$system" -mindepth 1 -delete
    mmdebstrap --quiet --variant=extract --include=base-files,libgl1,libgl1-mesa-dri,libasound2"$2" \
        "$1" "$system" "$(debian_mirror)"
    grep -q "$1" "$system/usr/lib/os-release"
    mkdir "$system/mes jeux"
    tar -x -f "$scratch/dogfight-linux.tar.gz" -C "$system/mes jeux"
}

# packed PROGRAM FLAG...
packed() {
    HOME=/root XDG_DATA_HOME='' exec unshare --mount-proc --root "$system" "/mes jeux/Dogfight/$1" "${@:2}"
}

play() {
    start_background server packed dogfight-server --bind 127.0.0.1 --port 0 --bots 3 --duration 5m \
        --http 127.0.0.1:0
    server=$!
    await_address
    (packed dogfight-bots --connect "$address" --duration 1s --json) >"$scratch/report"
    expect_json "$scratch/report" '.connected == 1 and .snapshots_per_second > 0'
    (packed dogfight --connect "$address" --name 龍 --size 320x180 --quality low --duration 1s --json) >"$scratch/report"
    expect_json "$scratch/report" '.draw_calls > 0'
    stop_server
}

start_display
unpack_system bookworm ""
play
unpack_system trixie t64
play
test -s "$system/mes jeux/Dogfight/licences/libopenal1.txt"
