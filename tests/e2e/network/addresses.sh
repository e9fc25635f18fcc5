#!/usr/bin/env bash
# One port serves IPv4 and IPv6 at each address of the machine, a name connects by whichever kind
# answers, and a ban covers an IPv6 /64. It runs in namespaces of its own, or is skipped (77).
if [[ ${1-} != inside ]]; then
    unshare --map-root-user --net --mount sh -c 'ip link set lo up && ip address add 2001:db8::1 dev lo &&
        mount --bind /dev/null /etc/hosts' 2>/dev/null || exit 77
    exec unshare --map-root-user --net --mount "$0" inside
fi
# shellcheck source=tests/e2e/helpers.sh
source "$(dirname "$0")/../helpers.sh"

ip link set lo up
for host in 2001:db8:1::1 2001:db8:1::2 2001:db8:2::1; do
    ip address add "$host" dev lo nodad
done
printf '%s\n' '127.0.0.1 both.test' '::1 both.test' >"$scratch/hosts"
mount --bind "$scratch/hosts" /etc/hosts

# Its address is the one that it calls, but for IPv4, where it is 127.0.0.1.
join() {
    address=$2 start_bots "$1" --name "$1"
    await_log "$1 joined"
}

start_background server "$bin/dogfight-server" --duration 10m --http '[::1]:0'
server=$!
await_log "listening on"
join Second 127.0.0.2 # the reply would leave from 127.0.0.1, were it left to the system
join Six ::1
join Neighbour '[2001:db8:1::2]:27990'
join Stranger 2001:db8:2::1
expect_text 2001:db8:1::2 admin players
await_http
await_status '.players | length == 4 and all(.encrypted)'

expect_text 2001:db8:1::/64 admin ban 2001:db8:1::1
await_log "Neighbour left (banned"
expect_text Stranger admin players
expect_refusal 1 banned "$bin/dogfight-bots" --connect 2001:db8:1::2 --duration 1m
stop_server

for host in 127.0.0.1 ::1; do
    start_server --bind "$host"
    join Named "both.test:${address##*:}"
    stop_server
done
