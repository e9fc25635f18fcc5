#!/usr/bin/env bash
# Under Agones: ready in spite of a late sidecar, healthy, allocated by a player or a matchmaker,
# and shut down.
# shellcheck source=tests/e2e/helpers.sh
source "$(dirname "$0")/../helpers.sh"

start_under_agones() {
    start_background sidecar "$TEST_BIN/sidecar"
    sidecar=$!
    wait_until "the sidecar" test -s "$scratch/sidecar.out"
    AGONES_SDK_HTTP_PORT=$(head -n 1 "$scratch/sidecar.out") start_server --empty-limit 1s
}

has_called() {
    (($(grep -cx "$1" "$scratch/sidecar.out") >= $2))
}

# await_call ROUTE [TIMES]
await_call() {
    wait_until "$1" has_called "$1" "${2-1}"
}

expect_calls() {
    local calls
    calls=$(sed '1d; /health\|gameserver/d' "$scratch/sidecar.out" | uniq | xargs)
    [[ $calls == "$1" ]] || fail "the calls were: $calls"
}

start_under_agones
await_call /ready
await_call /health
start_bots bots
await_call /allocate
kill -TERM "$bots"
await_call /shutdown
await_tick $(($("$bin/dogfight-server" health | grep -o '[0-9]*$') + 60)) # it waits for SIGTERM
stop_server
expect_calls "refused /ready /allocate /shutdown"
kill -TERM "$sidecar"
wait "$sidecar" || true

# A server that is only ready outlasts the empty limit. Once allocated it does not, joined or not.
start_under_agones
await_call /gameserver 3
expect_calls "refused /ready"
kill -USR1 "$sidecar"
await_call /shutdown
stop_server
expect_calls "refused /ready /shutdown"
