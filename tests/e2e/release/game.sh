#!/usr/bin/env bash
# The released game hits, flies and is hit on today's server, and today's on the released. In a later
# mode, whose bots have other things to do, it stays through the start of a round and its end.
# shellcheck source=tests/e2e/release/release.sh
source "$(dirname "$0")/release.sh"

partner_saw() {
    grep -qx "$1" "$scratch/partner.out"
}

# A new ship faces its enemy, so each life is another try at the partner, who holds still.
hits_in_a_new_life() {
    xdotool keydown f
    await_a_second
    await_a_second
    await_a_second
    xdotool keyup f
    partner_saw "was hit" && return
    local deaths
    deaths=$(get status | jq '.players[] | select(.name == "Zoë") | .deaths')
    xdotool keydown BackSpace
    await_status ".players | any(.name == \"Zoë\" and .deaths > $deaths)"
    xdotool keyup BackSpace
    await_a_second
    await_a_second
    return 1
}

# duel SERVER_BIN GAME_BIN MODE [PASSWORD]
duel() {
    echo "the game of $2 on the server of $1: ${*:3}"
    bin=$1 start_fight --mode "$3" --asteroids 0 ${4:+--password "$4"}
    start_background partner "$TEST_BIN/sparring_partner" "$address" "${4-}"
    local partner=$!
    await_status '.players | length == 1'
    bin=$2 start_game --connect "$address" --name Zoë --size 320x180 --json ${4:+--password "$4"}
    await_title "Arena — Dogfight"

    wait_until "a hit on the partner" hits_in_a_new_life
    xdotool keydown w
    wait_until "the game's ship to gather speed" partner_saw "saw its enemy fly"
    xdotool keyup w
    wait_until "the partner's revenge" partner_saw "killed its enemy"
    await_a_second

    ! grep "is away" "$scratch/server.err" || fail "a connection was lost"
    stop_game
    expect_json "$scratch/game.out" '.draw_calls > 0'
    kill -TERM "$partner"
    stop_server
}

visit() {
    echo "the released game in $1"
    start_fight --mode "$1" --bots 4
    bin=$released start_game --connect "$address" --name Zoë --size 320x180 --json
    await_title "Arena — Dogfight"
    await_a_second
    await_a_second
    admin next round
    await_status '.phase == "results"'
    await_a_second
    await_status '.players | any(.name == "Zoë" and .protocol == 1)'
    ! grep "is away" "$scratch/server.err" || fail "a connection was lost"
    stop_game
    expect_json "$scratch/game.out" '.draw_calls > 0'
    stop_server
}

start_display
all_modes=$(modes)
for mode in $all_modes; do
    if is_released_mode "$mode"; then
        duel "$today" "$released" "$mode" sésame
    else
        visit "$mode"
    fi
done
duel "$released" "$today" deathmatch
grep -q "not encrypted" "$scratch/game.err" || fail "the game fell back to the clear in silence"
