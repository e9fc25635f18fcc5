#!/usr/bin/env bash
# A limit on open files is raised if it can be, and named if it cannot.
# shellcheck source=tests/e2e/helpers.sh
source "$(dirname "$0")/../helpers.sh"

# limited ULIMIT_FLAG COUNT COMMAND...
limited() (
    ulimit "$1" "$2"
    exec "${@:3}"
)

expect_refusal 1 "limit on open files is 64" limited -n 64 "$bin/dogfight-server" --bind 127.0.0.1 \
    --port 0 --duration 1 --http 127.0.0.1:0
limited -Sn 12 "$bin/dogfight-server" --bind 127.0.0.1 --port 0 --duration 0.1 --http 127.0.0.1:0 &>/dev/null

start_server --asteroids 0
bots=("$bin/dogfight-bots" --connect "$address")
expect_refusal 1 "limit on open files is 1024" limited -n 1024 "${bots[@]}" --count 1016 --duration 1

# Whichever descriptor is the one too many, the loop's or a socket's.
for limit in {8..24}; do
    expect_refusal 1 "limit on open files is $limit" limited -n "$limit" "${bots[@]}" --count 16 --duration 1
done

ulimit -Sn 16
start_background bots "${bots[@]}" --count 16 --duration 1m
await_log "Drone 16 joined"
stop_server
