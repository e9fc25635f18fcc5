#!/usr/bin/env bash
# Linux bots fight on a Windows server, which takes commands and stops cleanly. Linux verifies it.
# shellcheck source=tests/e2e/windows/wine.sh
source "$(dirname "$0")/wine.sh"

hosting=(--bind 127.0.0.1 --port 0 --seed 1 --warm-up 0 --duration 5m)
replay='C:\Jeux vidéo\партия 龍.replay'
recorded="$drive_c/Jeux vidéo/партия 龍.replay"

# Prints the server's tick, between two times that enclose it.
read_tick() {
    local before=$EPOCHREALTIME tick
    tick=$(get status | jq .tick)
    echo "$before $tick $EPOCHREALTIME"
}

has_run() {
    (($(get status | jq .tick) >= $1))
}

start_windows server dogfight-server "${hosting[@]}" --name 'Zoë 龍' --record "$replay" --http 127.0.0.1:0
server=$!
await_address
await_http
read -r first_asked_s first_tick first_answered_s < <(read_tick)
start_bots bots --count 6 --json
start_windows guests dogfight-bots --connect "$address" --count 2 --name Guest --duration 5m --json
guests=$!
await_log "the kill goes to"
await_log "Guest 2 joined"
expect_text 'Zoë 龍' get status

# Windows's usual timer would make it 64 or 32. The page may be a moment old, and on a busy
# machine the server may give up some ticks, but then says so.
wait_until "25 s of play" has_run $((first_tick + 1500))
read -r last_asked_s last_tick last_answered_s < <(read_tick)
ticks=$((last_tick - first_tick))
echo "$ticks ticks in $(jq -n "$last_asked_s - $first_asked_s") s"
jq -en "$ticks < 60 * ($last_answered_s - $first_asked_s + 0.5)" >/dev/null || fail "it runs fast"
jq -en "$ticks > 60 * ($last_asked_s - $first_answered_s - 0.5)" >/dev/null ||
    grep -q stalled "$scratch/server.err" || fail "it runs slow"

expect_text healthy windows dogfight-server health
expect_text "Drone 6" windows dogfight-server admin players
windows dogfight-server admin ban 192.0.2.1 1h première >/dev/null
windows dogfight-server admin ban 192.0.2.2 1h deuxième >/dev/null
expect_text première cat "$data/bans.ini"
expect_text deuxième cat "$data/bans.ini"
expect_refusal 1 "already in use" windows dogfight-server --bind 127.0.0.1 --port "${address#*:}" --duration 1s
expect_refusal 1 "already in use" windows dogfight-server "${hosting[@]}" --data-dir 'C:\other' --http "${http#http://}"
expect_refusal 2 "for a device" windows dogfight-server "${hosting[@]}" --record 'C:\nul.replay'
expect_refusal 2 "closing quote" windows dogfight-server "${hosting[@]}" --data-dir 'C:\new folder"'
expect_refusal 2 "not expanded" windows dogfight-server "${hosting[@]}" --data-dir '%APPDATA%\Other'
expect_refusal 2 "Is a directory" windows dogfight-server "${hosting[@]}" --config "$folder"
expect_refusal 1 "no server answers" windows dogfight-server health --admin-socket 'C:\other.sock'

kill -INT "$guests" "$bots"
wait "$guests" || fail "a Windows bot was refused or dropped"
wait "$bots" || fail "a Linux bot was refused or dropped"
expect_json "$scratch/bots.out" '.connected == 6 and .dropped == 0'
expect_json "$scratch/guests.out" '.connected == 2 and .dropped == 0'

windows dogfight-server admin record stop >/dev/null
cp "$recorded" "$scratch/copy.replay"
expect_refusal 1 "never overwritten" windows dogfight-server admin record "$replay"
cmp "$recorded" "$scratch/copy.replay"
expect_refusal 1 "allows no :" windows dogfight-server admin record 12:30.replay
expect_refusal 1 "for a device" windows dogfight-server admin record aux
windows dogfight-server admin record last.replay >/dev/null
kill -INT "$server"
wait "$server" || fail "Ctrl+C did not stop the server cleanly"
! grep -q $'\r' "$scratch"/server.{out,err} || fail "its output has carriage returns"

"$bin/dogfight-server" verify --json "$recorded" >"$scratch/verdict"
expect_json "$scratch/verdict" ".complete and .ticks >= $last_tick"
windows dogfight-server verify --json "$replay" | cmp - "$scratch/verdict"
"$bin/dogfight-server" verify --json "$data/replays/last.replay" >"$scratch/verdict"
expect_json "$scratch/verdict" .complete

# After a double click it has a console, and closing that ends the recording properly.
is_healthy() {
    windows dogfight-server health >/dev/null 2>&1
}
double_click "\"$folder\\dogfight-server.exe\" ${hosting[*]} --record C:\\closed.replay" 'C:\close'
shell=$!
wait_until "the server to start" is_healthy
touch "$drive_c/close"
wait "$shell"
"$bin/dogfight-server" verify --json "$drive_c/closed.replay" >"$scratch/verdict"
expect_json "$scratch/verdict" .complete

# Commands are typed at its console, which wine makes of a terminal.
mkfifo "$scratch/keys"
exec 3<>"$scratch/keys"
cd "$drive_c/Jeux vidéo/Dogfight"
WINE=${wine[0]} script -qec "\"\$WINE\" dogfight-server.exe ${hosting[*]}" /dev/null <&3 >"$scratch/typed" &
console=$!
has_bots() {
    grep -aq "admin: bots" "$scratch/typed"
}
wait_until "the server to start" is_healthy
printf 'bots 3\r' >&3
wait_until "the command to be obeyed" has_bots
printf '\003' >&3
wait "$console" || fail "Ctrl+C at the console did not stop the server cleanly"

# A console of its own stays after a failure, until a key.
WINE=${wine[0]} script -qec "\"\$WINE\" dogfight-server.exe --prot 1" /dev/null <&3 >"$scratch/held" &
console=$!
asks_for_a_key() {
    [[ $(sed 's/\x1b\[[?0-9]*[a-zA-Z]//g' "$scratch/held") == *Press* ]]
}
wait_until "the console to be held" asks_for_a_key
printf '\r' >&3
status=0
wait "$console" || status=$?
((status == 2)) || fail "it ended with $status"
