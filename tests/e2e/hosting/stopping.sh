#!/usr/bin/env bash
# The server outlives its log and its input, and a signal tells the players and exits 0.
# shellcheck source=tests/e2e/helpers.sh
source "$(dirname "$0")/../helpers.sh"

host() {
    exec "$bin/dogfight-server" --bind 127.0.0.1 --port 0 --duration 5m --bots 2 "$@"
}

outlives() {
    server=$!
    await_tick 20 2>/dev/null
    admin say "still here"
    await_tick 40
    kill "-$1" "$server"
    wait "$server" || fail "$1 was no clean stop"
}

(host <&- >&- 2>&-) &
outlives TERM
(host >/dev/full 2>/dev/full < <(true)) &
outlives INT
(host > >(true) 2>&1) &
outlives TERM

start_server --record "$scratch/last.replay"
start_bots bots --duration 6s
await_log joined
await_tick 120
stop_server
! wait "$bots" || fail "the bot did not notice"
grep -q "the server stopped" "$scratch/bots.err"
expect_text '"complete": true' "$bin/dogfight-server" verify --json "$scratch/last.replay"
[[ ! -e $XDG_DATA_HOME/dogfight/admin.sock ]] || fail "the socket was left behind"

# A start that takes long hears a signal. A pipe in place of the bans makes this one take for ever.
mkdir "$scratch/slow"
mkfifo "$scratch/slow/bans.ini"
(host --data-dir "$scratch/slow") &
server=$!
exec 3>"$scratch/slow/bans.ini" # once the server reads it
stop_server
exec 3>&-

start_server --bots 1024 --asteroids 250000
stop_server
await_log "stopped on a signal"

touch "$scratch/file"
status=0
(host --data-dir "$scratch/file/data") 2>"$scratch/said" || status=$?
((status == 1)) && grep -q "data folder is not writable" "$scratch/said"
