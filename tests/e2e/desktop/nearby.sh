#!/usr/bin/env bash
# The menu finds a server on the local network, and joins it. The network is two namespaces that
# this test makes; it is skipped (77) where they cannot be made.
if [[ ${1-} != inside ]]; then
    unshare --map-root-user --net ip link add here type veth peer name there 2>/dev/null || exit 77
    exec unshare --map-root-user --net "$0" inside
fi
# shellcheck source=tests/e2e/desktop/display.sh
source "$(dirname "$0")/display.sh"

start_background server unshare --net "$bin/dogfight-server" --name Upstairs --duration 5m
server=$!
wait_until "the server to start" grep -q -e --connect "$scratch/server.out"
ip link add here type veth peer name there netns "$server"
ip address add 192.168.77.1/24 dev here
ip link set here up
nsenter --net --target "$server" sh -c 'ip address add 192.168.77.2/24 dev there; ip link set there up'

: >"$settings" # it had turned the search off
start_display
start_game --size 640x360
await_title Dogfight
xdotool mousemove 5 5 key Down Return
await_title "Join (1 nearby) — Dogfight"
xdotool key Up Return
await_title "Upstairs — Dogfight"
stop_game
grep -qx "recent-1 = 192.168.77.2:27990" "$settings"
