#!/usr/bin/env bash
# The released bots kill and are killed on today's server, in every mode, and today's on the released.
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

all_modes=$(modes)
for mode in $all_modes; do
    fight "$today" "$released" "$mode"
done
fight "$today" "$released" deathmatch --password sésame
fight "$released" "$today" teams --password sésame
grep -q "not encrypted" "$scratch/bots.err" || fail "the bots fell back to the clear in silence"

start_server --require-encryption
expect_refusal 1 "requires encryption" "$released/dogfight-bots" --connect "$address" --duration 1m
stop_server
