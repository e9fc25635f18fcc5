#!/usr/bin/env bash
# Windows, in a home behind a strict router: it is found on the local network, is relayed as a host
# and as a guest, and opens its port by UPnP.
# shellcheck source=tests/e2e/hub/internet.sh
source "$(dirname "$0")/../hub/internet.sh"

add_home upnp_host 4 fully-random
add_machine housemate upnp_host_router 3 4
add_home stranger 4 fully-random
start_hub --bind :: --port 27991

# Wine's server makes the sockets of all its programs.
on_windows=(nsenter --net --target "${namespaces[upnp_host]}")
# shellcheck source=tests/e2e/windows/wine.sh
source "$(dirname "$0")/wine.sh"

host_on_windows() {
    start_windows server dogfight-server --asteroids 0 --duration 10m --hub 198.51.100.1 "$@"
    server=$!
    await_log "Registered at the hub"
    await_invite
}

stop_windows_server() {
    kill -INT "$server"
    wait "$server" || fail "the server did not stop cleanly"
}

# expect_way relayed|direct BOTS_COMMAND...
expect_way() {
    "${@:2}" --connect "$invite" --duration 6s --json >"$scratch/report"
    expect_json "$scratch/report" ".connected == 1 and [\"direct\", \"relayed\"][.relayed] == \"$1\""
}

answers_a_broadcast() {
    printf '\xff\xff\xff\xffgetinfo x\n' |
        on housemate socat - UDP-DATAGRAM:192.168.1.255:27990,broadcast | grep -a infoResponse >/dev/null
}

host_on_windows
wait_until "an answer to a broadcast" answers_a_broadcast
expect_way direct on housemate "$bin/dogfight-bots"
expect_way relayed on stranger "$bin/dogfight-bots"
stop_windows_server

host_on stranger --hub hub.test
await_invite
expect_way relayed windows dogfight-bots
stop_server

start_daemon
host_on_windows --map-port
await_log "The router opened $label:27990"
expect_way direct on stranger "$bin/dogfight-bots"
stop_windows_server
! on upnp_host_router nft list ruleset | grep "dnat ip to" || fail "the mapping was left behind"
