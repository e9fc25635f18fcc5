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

# The daemon refuses an address that is kept for examples, so it is given a label. Nothing is sent
# to that, and no route here leads to it.
label=11.22.33.44
start_daemon() {
    cat >"$scratch/upnp.conf" <<END
ext_ifname=wan
listening_ip=lan
ext_ip=$label
http_port=5000
ipv6_disable=yes
enable_natpmp=no
secure_mode=yes
uuid=00000000-0000-0000-0000-000000000001
upnp_table_name=filter
upnp_nat_table_name=filter
upnp_forward_chain=miniupnpd
upnp_nat_chain=prerouting_miniupnpd
upnp_nat_postrouting_chain=postrouting_miniupnpd
allow 1024-65535 192.168.1.0/24 1024-65535
deny 0-65535 0.0.0.0/0 0-65535
END
    start_on upnp_host_router upnp miniupnpd -d -f "$scratch/upnp.conf" -P "$scratch/upnp.pid"
    wait_until "the daemon" grep -qs "HTTP listening" "$scratch/upnp.err"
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
