#!/usr/bin/env bash
# Two servers share a leaderboard, which outlasts a kill -9 of one and a damaged file.
# shellcheck source=tests/e2e/helpers.sh
source "$(dirname "$0")/../helpers.sh"

data=$XDG_DATA_HOME/dogfight
flags=(--asteroids 0 --warm-up 0 --http 0)

board_has() {
    get "leaderboard${2-}" 2>/dev/null | jq -e "$1" >/dev/null
}

code_of() {
    curl -s --noproxy '*' -o /dev/null -w '%{http_code}' "$http/$1"
}

start_server "${flags[@]}" --admin-socket "$scratch/doomed.sock"
doomed=$server
start_bots ada --name Ada
await_log "round 1 begins"
mv "$scratch/server.err" "$scratch/doomed.err"
mv "$scratch/server.out" "$scratch/doomed.out"

start_server "${flags[@]}"
await_http
start_bots bob --name Bob
await_log "round 1 begins"
admin --admin-socket "$scratch/doomed.sock" next round >/dev/null
admin next round >/dev/null
wait_until "both servers' rounds" board_has '.total == 2'
kill -KILL "$doomed"
wait "$doomed" 2>/dev/null || true
stop_server

start_server "${flags[@]}"
await_http
wait_until "the board after a restart" board_has '[.players[] | .name, .rounds] | sort == [1, 1, "Ada", "Bob"]'
board_has '[.players[] | .rank, has("key")] == [2, false]' '?offset=1&limit=5' || fail "offset"
[[ $(code_of 'leaderboard?limit=1001') == 400 ]] || fail "a limit that is too large was taken"
key=$(admin --json rank Ada | jq -r .player.key)
expect_text "erased Ada" "$bin/dogfight-server" forget "$key"
wait_until "the running server to notice" board_has '[.players[].name] == ["Bob"]'
expect_refusal 1 "not on the leaderboard" "$bin/dogfight-server" forget Ada
expect_refusal 2 "no data folder" "$bin/dogfight-server" forget Ada --data-dir "$scratch/slip"
! grep -q Ada "$data"/leaderboard.db* || fail "Ada is still in the file"
stop_server

echo "not a database, but someone's work" >"$data/leaderboard.db"
start_server "${flags[@]}"
await_http
await_log "leaderboard is on hold.*damaged"
start_bots cy --name Cy
await_log "round 1 begins"
admin next round >/dev/null
await_log "round 1 is a draw"
[[ $(code_of leaderboard) == 503 ]] || fail "a damaged file gave a board"
mv "$data/leaderboard.db" "$scratch/damaged"
grep -q "someone's work" "$scratch/damaged" || fail "the damaged file was changed"
wait_until "the round that waited" board_has '[.players[].name] == ["Cy"]'
stop_server

start_server "${flags[@]}" --leaderboard off
await_http
[[ $(code_of leaderboard) == 404 ]] || fail "there is a page for a leaderboard that is off"
expect_refusal 1 "keeps no leaderboard" admin top
