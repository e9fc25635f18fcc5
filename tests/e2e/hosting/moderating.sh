#!/usr/bin/env bash
# The door's settings, each with its refusal, log line and metric; and a ban on one who has left.
# shellcheck source=tests/e2e/helpers.sh
source "$(dirname "$0")/../helpers.sh"

configure() {
    printf '%s\n' '[server]' "$@" >"$scratch/server.ini"
}

is_counted() {
    get metrics | grep -x "dogfight_refusals_total{reason=\"$1\"} 1" >/dev/null
}

# expect_turned_away REASON TEXT
expect_turned_away() {
    expect_refusal 1 "$2" "$bin/dogfight-bots" --connect "$address" --duration 1m
    await_log "reason=$1 address=127.0.0.1"
    wait_until "the refusal's metric" is_counted "$1"
}

configure 'max-per-address = 1'
DOGFIGHT_MOTD='Be kind\nHave fun' start_server --config "$scratch/server.ini" --max-players 2 --http 0
await_http
expect_text $'Be kind\nHave fun' admin motd
start_bots pest --name Pest
await_log joined
expect_turned_away address_full "share your address"
configure 'reserved-seats = 1'
admin reload >/dev/null
expect_turned_away reserved "reserved seats"
admin allow-list on >/dev/null
expect_turned_away not_allowed "your key is"

kill -TERM "$bots"
await_log "Pest left"
key=$(admin --json recent | jq -r '.recent[0].key')
admin --json ban-address Pest 1h rude >"$scratch/ban"
expect_json "$scratch/ban" ".ban.who == \"$key\" and .also.who == \"127.0.0.1\""
expect_turned_away banned ": rude"

admin promote "$key" admin Reformed >/dev/null
stop_server
start_server
admin --json staff >"$scratch/staff"
expect_json "$scratch/staff" '.staff | map([.name, .rank]) == [["Reformed", "admin"]]'
