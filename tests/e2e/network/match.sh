#!/usr/bin/env bash
# Eight bots over real UDP join, get their snapshots, and shoot each other down.
# shellcheck source=tests/e2e/helpers.sh
source "$(dirname "$0")/../helpers.sh"

start_server --seed 1 --warm-up 0
start_bots bots --count 8 --json
await_log "the kill goes to"
stall "$bots"
wait_until "the bots to own up" grep -q "falling behind" "$scratch/bots.err"
await_tick 900
kill -TERM "$bots"
wait "$bots" || fail "a bot was refused or dropped"
# The rate is only bounded from above, since a busy machine may hold the server back.
expect_json "$scratch/bots.out" '.connected == 8 and .dropped == 0 and .kbit_down > 0 and
    .snapshots_per_second > 0 and .snapshots_per_second < 31'
await_log "Drone 8 left"
stop_server
