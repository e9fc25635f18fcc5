#!/usr/bin/env bash
# A round waits until its pilots are ready, a paused server stays healthy, and a rotation reloads.
# With DOGFIGHT_RELEASE, or a release that is already built, its bots sit through all that too.
# shellcheck source=tests/e2e/helpers.sh
source "$(dirname "$0")/../helpers.sh"

old=${DOGFIGHT_RELEASE:-$bin/../released}/build/bin
[[ -x $old/dogfight-bots ]] || old=$bin

expect_refusal 2 "rotation: round 2" "$bin/dogfight-server" --rotation "teams, raec" --print-config
printf '[server]\nrotation = teams, raec\n' >"$scratch/slip.ini"
expect_refusal 2 "slip.ini: line 2: rotation: round 2" "$bin/dogfight-server" --config "$scratch/slip.ini" --print-config
printf '[server]\nRotation = teams, deathmatch light 3m  # Fridays\nwarm-up = 0\n' >"$scratch/server.ini"
start_server --config "$scratch/server.ini" --bots 6 --asteroids 100 --http 127.0.0.1:0 \
    --ready-up --record "$scratch/match.replay"
await_http
await_status .awaits_ready
start_bots today --count 2
await_status '.phase == "fight"' # today's bots say that they are ready
admin set ready-up off
bin=$old start_bots old --json --ship gunship
old_bots=$bots
await_status '.mode == "teams" and .next.class == "light" and .next.time_limit == 180
    and (.rotation | length == 2) and (.players | map(select(.bot | not)) | length == 3)'

ticks_run() {
    get metrics | sed -n 's/^dogfight_ticks_total //p'
}
has_run() {
    (($(ticks_run) >= $1))
}
admin pause
await_status .paused
wait_until "the world to stand" has_run $(($(ticks_run) + 90))
tick=$(get status | jq .tick)
start_bots late
# Longer than a client's patience with a silent server.
wait_until "eight seconds" has_run $(($(ticks_run) + 480))
await_status ".tick == $tick and (.players | map(select(.bot | not)) | length == 4)"
expect_text ok get healthz
admin resume
await_status '.paused == false'

sed -i 's/teams,/relay,/' "$scratch/server.ini"
expect_text reloaded admin reload
expect_text "the next round is relay" admin rotation
await_a_second
kill -TERM "$old_bots"
wait "$old_bots" || fail "the old bot was refused or dropped"
expect_json "$scratch/old.out" '.connected == 1 and .reconnections == 0'

stop_server
"$bin/dogfight-server" verify "$scratch/match.replay"
