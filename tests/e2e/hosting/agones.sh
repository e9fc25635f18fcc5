#!/usr/bin/env bash
# Under Agones: ready in spite of a late sidecar, healthy, allocated by a player, and shut down.
# shellcheck source=tests/e2e/helpers.sh
source "$(dirname "$0")/../helpers.sh"

start_background sidecar "$TEST_BIN/sidecar"
wait_until "the sidecar" test -s "$scratch/sidecar.out"
await_call() {
    wait_until "$1" grep -qx "$1" "$scratch/sidecar.out"
}

AGONES_SDK_HTTP_PORT=$(head -n 1 "$scratch/sidecar.out") start_server --empty-limit 1s
await_call /ready
await_call /health
start_bots bots
await_call /allocate
kill -TERM "$bots"
await_call /shutdown
await_tick $(($("$bin/dogfight-server" health | grep -o '[0-9]*$') + 60)) # it waits for SIGTERM
stop_server
calls=$(sed '1d; /health/d' "$scratch/sidecar.out" | uniq | xargs)
[[ $calls == "refused /ready /allocate /shutdown" ]] || fail "the calls were: $calls"
