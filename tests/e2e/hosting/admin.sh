#!/usr/bin/env bash
# Passwords, kicks, bans that outlast a restart, reloading, and commands on standard input.
# shellcheck source=tests/e2e/helpers.sh
source "$(dirname "$0")/../helpers.sh"

printf 'sésame ; #1\r\n' >"$scratch/password"
printf '[server]\nname = Old\npassword-file = %s\n' "$scratch/password" >"$scratch/server.ini"
start_server --config "$scratch/server.ini"
[[ $(stat -c %a "$XDG_DATA_HOME/dogfight/admin.sock") == 600 ]] || fail "others can open the socket"

# shellcheck disable=SC2120 # expect_refusal passes arguments
join() {
    "$bin/dogfight-bots" --connect "$address" --duration 3s "$@"
}
expect_refusal 1 "password is wrong" join --password sesame
start_bots pest --name 'The "Pest"' --password 'sésame ; #1'
await_log joined
admin players >"$scratch/players"
[[ $(head -n 1 "$scratch/players" | xargs) == "number role kills deaths ping address key name" ]] ||
    fail "the columns are not those of version 0.1"
expect_text 'The "Pest"' cut -c 116- "$scratch/players"
expect_text kicked admin kick 'The "Pest"' too loud
! wait "$bots" || fail "the kicked bot did not say so"
grep -q "kicked by the operator: too loud" "$scratch/pest.err"
expect_refusal 1 "no player is '9'" admin kick 9
expect_refusal 2 "write --data-dir before the command" admin stop now --data-dir=other
expect_refusal 2 "help stop" admin stop now -h

expect_text "up to 3 ships" admin bots 3
expect_text "round is over" admin next round
printf '[server]\nname = New\nbots = lots\n' >"$scratch/server.ini"
kill -HUP "$server"
await_log "old settings stay in force.*line 3"
expect_text "name: Old" admin status
printf '[server]\nname = New\nasteroids = 5\n' >"$scratch/server.ini"
expect_text "the new asteroids waits for a restart" admin reload
expect_text "name: New" admin status
join >/dev/null
! grep -q sésame "$scratch/server.err" || fail "the password is in the log"

admin ban 127.0.0.0/8 1h flooding >/dev/null
admin stop >/dev/null
wait "$server"
expect_refusal 1 "no server answers" "$bin/dogfight-server" health
start_server
expect_refusal 1 ": flooding" join
expect_refusal 1 "another server is using it" "$bin/dogfight-server" --bind 127.0.0.1 --port 0 \
    --duration 1 --admin-socket "$XDG_DATA_HOME/dogfight/admin.sock"

# Ctrl+Z and fg, while a command waits for its answer.
is_in_state() {
    grep -q "^State:.$2" "/proc/$1/status"
}
has_called() {
    [[ $(readlink "/proc/$1/exe") == */dogfight-server && -n $(find "/proc/$1/fd" -lname 'socket:*') ]] &&
        is_in_state "$1" S
}
kill -STOP "$server"
start_background unban "$bin/dogfight-server" admin unban 127.0.0.0/8
wait_until "the command to be sent" has_called $!
kill -STOP $!
wait_until "its sender to be suspended" is_in_state $! T
kill -CONT $! "$server"
wait $! || fail "a suspended command lost its answer"
join >/dev/null
stop_server

expect_text "name: Piped" "$bin/dogfight-server" --bind 127.0.0.1 --port 0 --duration 5m --name Piped \
    < <(printf 'status\r\nstop')
