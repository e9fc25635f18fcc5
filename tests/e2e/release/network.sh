#!/usr/bin/env bash
# The released bots ride out the network's faults on today's server: a second address, a flood of
# handshakes, and a round that starts in an outage. It runs in a namespace of its own, or is
# skipped (77).
if [[ ${1-} != inside ]]; then
    unshare --map-root-user --net tc qdisc add dev lo root pfifo limit 0 2>/dev/null || exit 77
    exec unshare --map-root-user --net "$0" inside
fi
# shellcheck source=tests/e2e/release/release.sh
source "$(dirname "$0")/release.sh"

ip link set lo up
start_background server "$bin/dogfight-server" --duration 10m --asteroids 30 --http 127.0.0.1:0
server=$!
await_http

# Copies of a bot's first datagram, each from a new port: more than the server has room for.
start_background catcher socat -u UDP-RECVFROM:27000,bind=127.0.0.1 STDOUT
address=127.0.0.1:27000 bin=$released start_bots caller
wait_until "a first datagram" test -s "$scratch/catcher.out"
for _ in {1..200}; do
    cat "$scratch/catcher.out" >/dev/udp/127.0.0.1/27990
done

# The reply would leave from 127.0.0.1, were it left to the system.
address=127.0.0.2 bin=$released start_bots bots --count 2 --json
await_status '.players | length == 2'
await_log "a flood"
get metrics >"$scratch/metrics"
grep -q '^dogfight_handshakes_total 2[0-9][0-9]$' "$scratch/metrics"
grep -qx 'dogfight_connections_total 2' "$scratch/metrics"

# The results stand for 10 s, and the outage begins a second before the next round.
admin next round
await_status '.phase == "results"'
await_tick $(($(get status | jq .tick) + 9 * 60))
tc qdisc add dev lo root pfifo limit 0
sleep 4
tc qdisc del dev lo root
await_status '.round == 2'
await_seconds 5
kill -TERM "$bots"
wait "$bots" || fail "a bot was dropped"
expect_json "$scratch/bots.out" '.connected == 2 and .reconnections == 0'
stop_server
