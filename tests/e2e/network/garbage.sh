#!/usr/bin/env bash
# The server keeps ticking, and keeps its players, under noise and oversized datagrams.
# shellcheck source=tests/e2e/helpers.sh
source "$(dirname "$0")/../helpers.sh"

start_server --seed 1
start_bots bots --count 2
await_log "Drone 2 joined"
for size in 1 7 100 1400 5000 60000; do
    head -c $((size * 300)) "$bin/dogfight-server" >"$scratch/noise"
    socat -u -b "$size" "OPEN:$scratch/noise" "UDP-SENDTO:$address,shut-null"
done
await_tick $(($("$bin/dogfight-server" health | grep -o '[0-9]*$') + 120))
kill -TERM "$bots"
wait "$bots" || fail "a bot was dropped"
stop_server
