#!/usr/bin/env bash
# Outside pilots fly duels and live matches. One that fails is named, and leaves nothing running.
# shellcheck source=tests/e2e/helpers.sh
# shellcheck disable=SC2016 # the pilots' own shells expand their variables
source "$(dirname "$0")/../helpers.sh"
cd "$scratch"
cp "$source_root/docs/examples/pilot.py" .
example='python3 pilot.py'
quitter="sed -u 's/.*/{\"self_destruct\": true}/'"

duel() {
    "$bin/dogfight-server" duel fighter fighter --json "$@"
}

has_ended() {
    ! grep -qs '^State:[[:space:]]*[^Z[:space:]]' "/proc/$(<"$1")/status"
}

# One process serves the run. It sees every second tick, each design once, and each end.
duel --count 2 --pilot "tee first.lines | $quitter" --opponent-pilot "tee second.lines | sed -u 's/.*/{}/'" >quit
expect_json quit '.wins == [0, 2] and .pilot_failed == [false, false]'
jq -s . first.lines >first
jq -s . second.lines >second
expect_json first '[.[] | select(.result) | [.seed, .own, .result.outcome, .result.own_defeat]]
    == [[1, null, "loss", "gave_up"], [2, null, "loss", "gave_up"]]
    and (map(select(.seed == 2 and .own).tick) | . == [range(1; length + 1) * 2])
    and map(select(.own.design).tick) == [2, 2] and (.[0].own | (.design | length) == (.parts | length))
    and all(.[]; .planets != []) and any(.[]; .rocks != [])'
expect_json second '[.[].result.outcome | values] == ["win", "win"]'
# Each sees the other where it is, and its velocity accounts for its movement.
jq -s . first second >both
expect_json both '[.[0][20].own, .[1][20].ships[0]] | map([.id, .position, .orientation]) | .[0] == .[1]'
expect_json first '. as $lines | all(range(3); (($lines[21].own.position[.] - $lines[20].own.position[.]) * 30
    - $lines[20].own.velocity[.] | fabs) < 1)'

# The example kills a ship that stays still. The duel repeats, and its replay holds.
sitter="sed -u 's/.*/{\"assist\": true}/'"
duel --count 1 --pilot "$example" --opponent-pilot "$sitter" --record won.replay >won
expect_json won '.wins == [1, 0]'
duel --count 1 --pilot "$example" --opponent-pilot "$sitter" >again
expect_json again ".duels == $(jq .duels won)"
"$bin/dogfight-server" verify won.replay >/dev/null

refused() {
    expect_refusal 1 "$1" duel --count 1 --pilot "$2" "${@:3}"
    expect_json refusal.out '.pilot_failed == [true, false] and .cut_short'
}
refused "cannot start: the program was not found" './missing 2>/dev/null'
refused "exited with status 3 after 1 answer" 'read -r l; echo {}; read -r l; exit 3'
refused "was ended by signal 9" 'kill -KILL $$'
refused 'answer 1, `hello?`: not a JSON object' 'printf "hello\033\n"; sleep 600'
refused 'unknown key "fier"' "sed -u 's/.*/{\"fier\": true}/'"
refused "more lines than it was sent" 'yes {}'
refused "a line of over" 'cat /dev/zero'
refused "flush its output" "sed 's/.*/{}/'" --pilot-timeout 0.2
refused "tick 2: pilot" 'sleep 600 & echo $! >child; echo 1; wait'
wait_until "a failed pilot's child to end" has_ended child

# A signal ends the wait for a pilot, and the pilot too, though it ignores the end of its input.
start_background stalled "$bin/dogfight-server" duel fighter fighter --pilot-timeout never \
    --pilot 'echo $$ >stalled; exec sleep 600'
stalled=$!
wait_until "the pilot to start" test -s stalled
kill -TERM $stalled
! wait $stalled || fail "a stopped run succeeded"
has_ended stalled || fail "the pilot outlived the duel"

# A pilot that fails forfeits its duels in the tournament.
PATH=$bin:$PATH python3 "$source_root/docs/examples/tournament.py" fighter 2 1 "$quitter" "$sitter" ./missing false \
    >table 2>/dev/null
[[ $(awk '{printf "%s ", $1}' table) == "6 4 0 0 " && $(tail -n 1 table) == *false ]] || fail "$(<table)"

# Live, its answers reach the server, and a pilot that fails costs only its own seat.
start_server --bots 0 --asteroids 50 --mode relay
start_bots flying --pilot "tee live.lines | $quitter" --pilot-timeout never
wait_until "the pilot to have a ship" grep -qs '"own":{' live.lines
expect_refusal 1 "exited with status 3" "$bin/dogfight-bots" --connect "$address" --pilot 'read -r l; exit 3'
expect_refusal 1 "flush its output" "$bin/dogfight-bots" --connect "$address" --pilot 'sleep 600' --pilot-timeout 0.2
expect_refusal 1 "never answered" "$bin/dogfight-bots" --connect "$address" --pilot 'cat >/dev/null' --duration 4
has_died() {
    sed -n '/"own":{/,$p' live.lines | grep '"own":null' >/dev/null
}
wait_until "the pilot to destroy its ship" has_died
kill -TERM "$bots"
wait "$bots" || fail "the bots did not stop cleanly"
jq -s . live.lines >live
expect_json live "any(.[]; .objectives != []) and (map(select(.own))[0] | [keys, (.own | keys)])
    == $(jq '.[0] | [keys, (.own | keys)]' first)"

# With a key file, each bot is the same player in every run.
for _ in 1 2; do
    "$bin/dogfight-bots" --connect "$address" --name Kept --count 2 --key kept.key --duration 2 >/dev/null
done
expect_refusal 2 "not a key file" "$bin/dogfight-bots" --connect "$address" --key pilot.py
admin --json recent >leavers
expect_json leavers '[.. | objects | select(.name? // "" | startswith("Kept")).key] | unique | length == 2'
stop_server
