#!/usr/bin/env bash
# A community's evening: a pest leaves and is banned, the rotation turns, a vote passes, the server
# is upgraded after a round, and the leaderboard agrees with the log, the results and the replays.
# With DOGFIGHT_RELEASE, or a release that is already built, one of its bots sits through it all.
# shellcheck source=tests/e2e/helpers.sh
source "$(dirname "$0")/../helpers.sh"

data=$XDG_DATA_HOME/dogfight
old=${DOGFIGHT_RELEASE:-$bin/../released}/build/bin
[[ -x $old/dogfight-bots ]] || old=$bin

# arrive NAME ADDRESS. Each has an address of their own, and so a voice in a vote.
arrive() {
    : >"$scratch/$1.typed"
    start_background "$1" "$TEST_BIN/player" "$address" "$2" "$1" "$scratch/$1.typed"
    await_status "any(.players[]; .name == \"$1\")"
}

# types NAME LINE
types() {
    echo "$2" >>"$scratch/$1.typed"
}

# hears NAME TEXT
hears() {
    wait_until "$1 to hear '$2'" grep -qF -e "$2" "$scratch/$1.out"
}

# expect_banned NAME ADDRESS
expect_banned() {
    expect_refusal 1 "banned from this server" "$TEST_BIN/player" "$address" "$2" "$1" /dev/null
}

# The first kill ends the first round, and with no bots it is a connected player's.
cat >"$scratch/server.ini" <<'INI'
[server]
rotation = deathmatch score-limit=1, teams light
warm-up = 0
asteroids = 0
seed = 1
log-format = json
record-rounds = yes
http = 127.0.0.1:0
INI
start_server --config "$scratch/server.ini"
await_http
arrive Ada 127.0.0.2
arrive Pest 127.0.0.3
pest=$!
arrive Bo 127.0.0.4
arrive Cy 127.0.0.5
bin=$old start_bots old --name Old --json --ship gunship
old_bots=$bots
start_bots crowd --count 6 --skill hard
admin promote Ada >/dev/null
hears Ada "You are a moderator"

types Pest "buy gold"
hears Bo "Pest: buy gold"
kill -TERM "$pest"
await_log "Pest left"
types Bo "/ban Pest"
hears Bo "only for moderators"
types Ada "/ban-address Pest 7d spam"
hears Ada "banned Pest"
expect_banned Pest 127.0.0.6
expect_banned Disguise 127.0.0.3

await_status '.round == 2 and .mode == "teams" and .class == "light" and .phase == "fight"'
expect_text "restarts after this round" admin restart round an upgrade
hears Cy "The server restarts after this round: an upgrade"
types Bo "/vote next"
hears Cy "Bo calls a vote"
types Cy /yes
types Ada /yes
hears Bo "passed: 3 yes and 0 no, of 4."
status=0
wait "$server" || status=$?
((status == 75)) || fail "the server exited with $status"
mv "$scratch/server.err" "$scratch/first.log"

# The long warm-up keeps a fourth round's deaths out of the log.
start_server --config "$scratch/server.ini" --port "${address##*:}" --rotation "teams, teams warm-up=1h"
await_http
await_status '.phase == "fight" and (.players | length == 10)'
expect_banned Pest 127.0.0.6
await_a_second
types Ada "/next round"
board_is_whole() {
    get leaderboard >"$scratch/board" &&
        jq -e 'any(.players[]; .name == "Ada" and .rounds == 3)' "$scratch/board" >/dev/null
}
wait_until "three rounds on the leaderboard" board_is_whole
types Cy /rank
hears Cy " of 3, kills "
kill -TERM "$old_bots"
wait "$old_bots" || fail "the old bot was refused or dropped"
expect_json "$scratch/old.out" '.connected == 1 and .reconnections > 0'
stop_server

cat "$scratch/first.log" "$scratch/server.err" | jq -s . >"$scratch/log"
expect_json "$scratch/log" 'map(select(.act == "ban") | [.name, .by, .target.name])
    | . == [range(2) | ["Ada", "moderator", "Pest"]]'
expect_json "$scratch/log" 'any(.event == "admin" and .by == "vote" and .command == "next")'

jq -sS . "$data/results.jsonl" >"$scratch/results"
expect_json "$scratch/results" 'map(.mode) == ["deathmatch", "teams", "teams"]'
for replay in "$data"/replays/*.replay; do
    "$bin/dogfight-server" verify --json "$replay"
done | jq -sS '[.[].rounds[]] | sort' | diff - <(jq sort "$scratch/results")

# Each prints, in order, the name, kills, deaths and assists of everyone who has any.
totals='group_by(.name) | map([.[0].name, (map(.kills), map(.deaths), map(.assists) | add // 0)]
    | select(.[1:] | add > 0))'
jq -c ".players | $totals" "$scratch/board" >"$scratch/totals"
expect_json "$scratch/totals" 'any(.[1] > 0)'
jq -c "[.[].players[]] | $totals" "$scratch/results" | diff - "$scratch/totals"
jq -c "[.[] | select(.scored) | {name, deaths: 1}, {name: (.killer // empty), kills: 1},
    (.assists[] | {name, assists: 1})] | $totals" "$scratch/log" | diff - "$scratch/totals"
