#!/usr/bin/env bash
# Prometheus's own checker finds nothing wrong with the metrics of a match or of a hub.
# shellcheck source=tests/e2e/helpers.sh
source "$(dirname "$0")/../helpers.sh"

start_server --http 127.0.0.1:0 --bots 2
await_http
start_bots bots
await_log "Drone joined"
get metrics | promtool check metrics

start_hub --http 127.0.0.1:0
wait_until "the hub's pages" grep -q serving "$scratch/hub.err"
http=$(grep -o 'http://[0-9.:]*' "$scratch/hub.err")
get metrics | promtool check metrics
