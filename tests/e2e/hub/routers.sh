#!/usr/bin/env bash
# Hosts and guests behind Linux's own NAT and firewalls meet through a hub, directly where they can.
# shellcheck source=tests/e2e/hub/internet.sh
source "$(dirname "$0")/internet.sh"

add_home cone_host 4
add_machine housemate cone_host_router 3 4
add_home random_host 4 fully-random
add_home ipv6_host 6
add_home cone_guest 4
add_home random_guest 4 fully-random
add_home dual_guest 46 fully-random
namespaces[open_guest]=$$
start_hub --bind :: --port 27991
[[ $hub_address != 127.* ]] || fail "the hub advises $hub_address, which nobody else can call"

# A server with a public address needs no hub for an invite.
start_server --bind ::
wait_until "a direct invite" grep -q "^Invite from anywhere: " "$scratch/server.out"
invite=$(sed -n 's/^Invite from anywhere: //p' "$scratch/server.out")
expect_join open_host random_guest direct
stop_server

host_on cone_host --hub hub.test
await_invite
expect_join cone_host cone_guest direct
expect_join cone_host random_guest relayed
expect_join cone_host housemate direct
stop_server

host_on random_host --hub hub.test
await_invite
expect_join random_host cone_guest relayed
expect_join random_host random_guest relayed
expect_join random_host open_guest direct
stop_server

host_on ipv6_host --hub hub.test
await_invite
expect_join ipv6_host dual_guest direct
expect_join ipv6_host cone_guest relayed
stop_server
