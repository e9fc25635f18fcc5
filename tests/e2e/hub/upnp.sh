#!/usr/bin/env bash
# --map-port against a real UPnP daemon: the port is opened, renewed and closed, and the host is told.
# shellcheck source=tests/e2e/hub/internet.sh
source "$(dirname "$0")/internet.sh"

add_home upnp_host 4 fully-random
add_machine housemate upnp_host_router 3 4
add_home random_guest 4 fully-random
start_hub --bind :: --port 27991

forwards() {
    on upnp_host_router nft list chain inet filter prerouting_miniupnpd | grep -F "dnat ip to $1" >/dev/null
}

host_on upnp_host --map-port
await_log "UDP port 27990 was not opened: no router answered"
stop_server

start_daemon
host_on upnp_host --map-port --port 900
await_log "UDP port 900 was not opened: the router refused"
stop_server

host_on upnp_host --map-port --hub hub.test
await_log "The router opened $label:27990"
await_log "Registered at the hub"
await_invite
expect_join upnp_host random_guest direct

# A second host in the house gets the next port. With no hub, its invite leads to the router.
start_on housemate second "$bin/dogfight-server" --map-port --data-dir "$scratch/second" --duration 5m
wait_until "the second invite" grep -q "^Invite: dogfight://$label:27991/" "$scratch/second.out"
kill -TERM $!
wait $!
! forwards 192.168.1.3 || fail "the second host's mapping was left behind"
forwards 192.168.1.2:27990
stop_server
! forwards 192.168.1.2 || fail "the mapping was left behind"

start_on upnp_host lease "$TEST_BIN/short_lease"
wait_until "the short lease" forwards 192.168.1.2:4000
renewed() {
    (($(grep -c "AddPortMapping: ext port 4000 .* leaseduration=5" "$scratch/upnp.err") >= 3))
}
wait_until "two renewals" renewed
kill -TERM $!
wait $!
! forwards 192.168.1.2 || fail "the renewed mapping was left behind"
