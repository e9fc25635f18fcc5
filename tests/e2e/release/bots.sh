#!/usr/bin/env bash
# The released bots kill and are killed on today's server, and today's on the released. In a later
# mode they are told its aim and its score.
# shellcheck source=tests/e2e/release/release.sh
source "$(dirname "$0")/release.sh"

# fight SERVER_BIN BOTS_BIN MODE [--password TEXT]
fight() {
    echo "the bots of $2 on the server of $1: ${*:3}"
    bin=$1 start_fight --mode "$3" --bots 10 "${@:4}"
    if (($# > 3)); then
        expect_refusal 1 "password is wrong" "$2/dogfight-bots" --connect "$address" --duration 1m \
            --password wrong
    fi
    bin=$2 start_bots bots --count 6 --json "${@:4}"
    await_status '[.players[] | select(.bot | not)] | any(.kills > 0) and any(.deaths > 0)'
    [[ $1 == "$released" ]] || status_has '[.players[] | select(.bot | not)] | all(.encrypted == false)'
    await_a_second
    kill -TERM "$bots"
    wait "$bots" || fail "a bot was refused or dropped"
    expect_json "$scratch/bots.out" '.connected == 6 and .reconnections == 0 and .kills > 0 and .deaths > 0'
    stop_server
}

# visit MODE. A released bot prints no notices, but it does not encrypt, so a relay can read them.
visit() {
    echo "a released bot in $1"
    start_fight --mode "$1" --bots 4
    start_background relay socat -d -d -R "$scratch/$1.heard" UDP-LISTEN:0,bind=127.0.0.1 "UDP:$address"
    local relay=$!
    wait_until "the relay" grep -q "listening on" "$scratch/relay.err"
    address=$(sed -n 's/.*listening on.* //p' "$scratch/relay.err") bin=$released start_bots bots --json
    wait_until "the aim" grep -qaF "$(get status | jq -r .goal)" "$scratch/$1.heard"
    wait_until "the score" grep -qaF "Score in $(get status | jq -r .unit)" "$scratch/$1.heard"
    admin next round
    wait_until "the result" grep -qaE "the round\. Score|round is over" "$scratch/$1.heard"
    await_a_second
    kill -TERM "$bots"
    wait "$bots" || fail "the bot was refused or dropped"
    expect_json "$scratch/bots.out" '.connected == 1 and .reconnections == 0'
    kill -TERM "$relay" 2>/dev/null || true
    stop_server
}

all_modes=$(modes)
for mode in $all_modes; do
    if is_released_mode "$mode"; then
        fight "$today" "$released" "$mode"
    else
        visit "$mode"
    fi
done
fight "$today" "$released" relay
fight "$today" "$released" deathmatch --password sésame
fight "$released" "$today" teams --password sésame
grep -q "not encrypted" "$scratch/bots.err" || fail "the bots fell back to the clear in silence"

start_server --require-encryption
expect_refusal 1 "requires encryption" "$released/dogfight-bots" --connect "$address" --duration 1m
stop_server
