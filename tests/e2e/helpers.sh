# shellcheck shell=bash
# What the end-to-end tests share. Each has a scratch folder and a server of its own on loopback,
# and whatever it started is ended, by process id, when it exits.
set -euo pipefail
! declare -F clean_up >/dev/null || return 0 # a test may come here by two ways

bin=${DOGFIGHT_BIN:?names the folder of the built programs}
# shellcheck disable=SC2034 # for the tests
source_root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

# The name has a space and an accent, so that every test covers such paths.
scratch=$(mktemp -d "${TMPDIR:-/tmp}/dogfight é.XXXXXX")
export XDG_DATA_HOME="$scratch/data" XDG_CONFIG_HOME="$scratch/config"
# GLFW 3.4 looks here for Wayland: it must not find the user's, nor complain that this is unset.
export XDG_RUNTIME_DIR=$scratch
declare -A started=()
also_remove=()

clean_up() {
    local status=$? id log
    for id in $(jobs -p); do
        kill -CONT "$id" && kill -TERM "$id"
    done 2>/dev/null || true
    wait || true
    if ((status != 0)); then
        for log in "${!started[@]}"; do
            tail -v -n 15 "$scratch/$log".{out,err} >&2
        done
    fi
    rm -rf "$scratch" "${also_remove[@]}"
}
trap clean_up EXIT

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# start_background NAME COMMAND... leaves its output in $scratch/NAME.out and .err, and its id in $!.
# The files are made anew before the fork, so nothing that an earlier NAME wrote, or is still
# writing as it ends, can be read as this one's.
start_background() {
    started[$1]=1
    rm -f "$scratch/$1".{out,err}
    touch "$scratch/$1".{out,err}
    "${@:2}" >"$scratch/$1.out" 2>"$scratch/$1.err" &
}

# wait_until WHAT COMMAND... The limit is generous, since it only bounds a test that has failed.
wait_until() {
    local deadline=$((SECONDS + 90))
    until "${@:2}"; do
        ((SECONDS < deadline)) || fail "gave up waiting for $1"
        sleep 0.05
    done
}

# start_server FLAG... sets $server to its process id and $address to its HOST:PORT.
start_server() {
    start_background server "$bin/dogfight-server" --bind 127.0.0.1 --port 0 --duration 10m "$@"
    server=$!
    await_address
}

await_address() {
    wait_until "the server to start" grep -q -e --connect "$scratch/server.out"
    # shellcheck disable=SC2034 # for the tests
    address=$(sed -n '1s/.*--connect //p' "$scratch/server.out")
}

stop_server() {
    kill -TERM "$server"
    wait "$server" || fail "the server did not stop cleanly"
}

server_fingerprint() {
    await_log "fingerprint is"
    sed -n 's/.*fingerprint is \([0-9a-f]*\).*/\1/p' "$scratch/server.err"
}

await_log() {
    wait_until "'$1' in the server's log" grep -q -e "$1" "$scratch/server.err"
}

# For a server started with --http. Sets $http to its URL.
await_http() {
    await_log serving
    http=$(grep -o 'http://[][0-9.:]*' "$scratch/server.err")
}

# get ROUTE
get() {
    curl -fsS --noproxy '*' "$http/$1"
}

status_has() {
    get status | jq -e "$1" >/dev/null
}

# await_status JQ_CONDITION. The page trails the log by up to a tenth of a second.
await_status() {
    wait_until "$1 in /status" status_has "$1"
}

await_a_second() {
    await_status ".tick >= $(get status | jq .tick) + 60"
}

# expect_refusal STATUS TEXT COMMAND... It must exit so, after one line of error that has the text.
expect_refusal() {
    local status=0 said
    "${@:3}" >"$scratch/refusal.out" 2>"$scratch/refusal.err" || status=$?
    said=$(<"$scratch/refusal.err")
    ((status == $1)) || fail "${*:3}: exit $status, not $1: $said"
    [[ $said == *"$2"* && $said != *$'\n'* ]] || fail "${*:3}: expected one line with '$2': $said"
}

# expect_json FILE JQ_CONDITION
expect_json() {
    jq -e "$2" "$1" >/dev/null || fail "$2 does not hold of $(head -c 2000 "$1")"
}

admin() {
    "$bin/dogfight-server" admin "$@"
}

# stall PROCESS_ID holds it up for a second, as a busy machine might.
stall() {
    kill -STOP "$1"
    sleep 1
    kill -CONT "$1"
}

# start_bots NAME FLAG... puts bots on the server, and sets $bots to their process id.
start_bots() {
    start_background "$1" "$bin/dogfight-bots" --connect "$address" --duration 5m "${@:2}"
    # shellcheck disable=SC2034 # for the tests
    bots=$!
}

# expect_text TEXT COMMAND... It must succeed, and print the text.
expect_text() {
    local said
    said=$("${@:2}") || fail "${*:2} failed"
    [[ $said == *"$1"* ]] || fail "${*:2}: expected '$1' in: $said"
}

tick_has_passed() {
    (($("$bin/dogfight-server" health | grep -o '[0-9]*$') >= $1))
}

await_tick() {
    wait_until "tick $1" tick_has_passed "$1"
}

# start_hub FLAG... sets $hub to its process id and $hub_address to its HOST:PORT.
start_hub() {
    start_background hub "$bin/dogfight-server" hub --bind 127.0.0.1 --port 0 --duration 10m "$@"
    # shellcheck disable=SC2034 # for the tests
    hub=$!
    wait_until "the hub to start" grep -q -e --hub "$scratch/hub.out"
    # shellcheck disable=SC2034 # for the tests
    hub_address=$(sed -n '1s/.*--hub //p' "$scratch/hub.out")
}

# Sets $invite to the last that the server has printed.
await_invite() {
    wait_until "an invite" grep -q ^Invite: "$scratch/server.out"
    # shellcheck disable=SC2034 # for the tests
    invite=$(sed -n 's/^Invite: //p' "$scratch/server.out" | tail -n 1)
}
