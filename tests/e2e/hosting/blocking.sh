#!/usr/bin/env bash
# No terminal, pipe, disk or HTTP client holds up the match.
# shellcheck source=tests/e2e/helpers.sh
source "$(dirname "$0")/../helpers.sh"

ticks_go_on() {
    await_tick $(($("$bin/dogfight-server" health | grep -o '[0-9]*$') + 20))
}

has_bots() {
    admin status 2>/dev/null | grep -q "and $1 bots"
}

# Ctrl+S, a command, and Ctrl+Q.
mkfifo "$scratch/keys" "$scratch/unread"
exec 3<>"$scratch/keys" 4<>"$scratch/unread"
export bin
# shellcheck disable=SC2016 # for the shell in the terminal
script -qec 'exec "$bin/dogfight-server" --bind 127.0.0.1 --port 0 --duration 5m' /dev/null \
    <&3 >"$scratch/screen" &
wait_until "the server to start" grep -q -e --connect "$scratch/screen"
printf '\x13bots 2\n' >&3
wait_until "the command to work" has_bots 2
ticks_go_on
! grep -q "bots now fill" "$scratch/screen" || fail "the terminal was not paused"
printf '\x11' >&3
wait_until "the reply" grep -q "bots now fill" "$scratch/screen"
printf 'stop\n' >&3
wait $!

# Megabytes of replies that nobody reads.
"$bin/dogfight-server" --bind 127.0.0.1 --port 0 --duration 5m <&3 >&4 2>&4 &
server=$!
printf 'help\n%.0s' {1..4000} >&3
printf 'bots 3\n' >&3
wait_until "the last command to work" has_bots 3
ticks_go_on
stop_server

# A pipe in place of the bans stands in for a disk that has stalled.
start_server --http 127.0.0.1:0
bans=$XDG_DATA_HOME/dogfight/bans.ini
mkfifo "$bans"
start_background ban admin ban 192.0.2.1
await_log "admin: ban"
ticks_go_on
exec 4>"$bans"
rm "$bans"
exec 4>&-
wait $!
grep -q 192.0.2.1 "$bans"

# More clients than there are places, which send a byte now and then and never finish.
await_http
drip() {
    local sockets=() socket
    trap '' PIPE
    for _ in {1..520}; do
        exec {socket}<>"/dev/tcp/127.0.0.1/${http##*:}"
        sockets+=("$socket")
    done
    echo connected
    while sleep 0.5; do
        for socket in "${sockets[@]}"; do
            printf G >&"$socket" || true
        done 2>/dev/null
    done
}
start_background drip drip
wait_until "the slow clients" grep -q connected "$scratch/drip.out"
expect_text ok curl -fsS --noproxy '*' --max-time 60 "$http/healthz"
stop_server
