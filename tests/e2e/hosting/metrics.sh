#!/usr/bin/env bash
# Prometheus's own checker finds nothing wrong with the metrics of a match or of a hub, nor with the
# alert rules and the dashboard's queries, which name only metrics that a server gives.
# shellcheck source=tests/e2e/helpers.sh
source "$(dirname "$0")/../helpers.sh"

start_server --http 127.0.0.1:0 --bots 2
await_http
start_bots bots
await_log "Drone joined"
get metrics >"$scratch/metrics"
promtool check metrics <"$scratch/metrics"

monitoring=$source_root/scripts/deploy/monitoring
promtool check rules --lint-fatal "$monitoring/alerts.yml"
promtool test rules "$source_root/tests/e2e/hosting/alerts_test.yml"
# As rules, with a value for Grafana's variable, since promtool parses queries nowhere else.
jq '{groups: [{name: "dashboard", rules: [.panels[].targets[].expr |
    {record: "panel", expr: gsub("\\$__rate_interval"; "1m")}]}]}' \
    "$monitoring/dashboard.json" >"$scratch/queries.yml"
promtool check rules --lint=none "$scratch/queries.yml"
named=$(grep -ohE '\b(dogfight|process)_\w+' "$monitoring"/* | sort -u)
for name in $named; do
    grep -q "^${name}[ {]" "$scratch/metrics" || fail "the server gives no $name"
done

start_hub --http 127.0.0.1:0
wait_until "the hub's pages" grep -q serving "$scratch/hub.err"
http=$(grep -o 'http://[0-9.:]*' "$scratch/hub.err")
get metrics | promtool check metrics
