#!/usr/bin/env bash
# Duels add up, repeat, record, stop when told, and name what is wrong with a ship.
# shellcheck source=tests/e2e/helpers.sh
source "$(dirname "$0")/../helpers.sh"
cd "$scratch"

duel() {
    "$bin/dogfight-server" duel "$@"
}

duel fighter kestrel --count 4 --seed 7 --json >first 2>progress
expect_json first '.wins[0] + .wins[1] + .draws == 4 and (.cut_short | not)
    and .wins[1] == (.duels | map(select(.winner == 1)) | length)
    and (.duels | map(.seed)) == [7, 8, 9, 10]
    and ((.duels | map(.seconds) | sort | (.[1] + .[2]) / 2) - .median_seconds | fabs) < 0.001'
# Each ship is lost as often as the other wins, and a core that is shot out is a part destroyed.
expect_json first '.draws == 0 and [.losses[1, 0].defeats | add] == .wins and all(.losses[];
    .defeats.core <= ([.parts[] | select(.type == "core").destroyed] | add // 0)
    and (.parts | map(.first) | . == (sort | reverse))
    and all(.parts[]; .first <= .destroyed and .destroyed <= 4))'
grep -q '^4 of 4 duels' progress
! grep -q $'\r' progress || fail "a log got a terminal's progress"
duel fighter kestrel --count 4 --seed 7 --json | cmp - first

# One of them alone, recorded, is the same duel, and its replay goes on for a little.
duel fighter kestrel --count 1 --seed 9 --json --record nine.replay >nine
expect_json nine ".recorded_seed == 9 and .duels[0] == $(jq '.duels[2]' first)"
"$bin/dogfight-server" verify --json nine.replay >verified
expect_json verified ".complete and (.ticks / 60 - $(jq .median_seconds nine) | . > 2 and . < 10)"
expect_refusal 2 "exists already" duel fighter kestrel --record nine.replay
(ulimit -f 4 && expect_refusal 1 "cannot record to big.replay: " duel fighter kestrel --record big.replay)

# Each skill and the rules make other duels of it.
for flag in --skill=easy,normal --skill=normal,easy --rules=classic; do
    duel fighter skimmer --count 2 --json "$flag"
done >varied
duel fighter skimmer --count 2 --json >>varied
[[ $(sort -u varied | wc -l) == 4 ]] || fail "a flag changed nothing: $(<varied)"

# There is no limit on cost or parts.
jq -n '{name: "Brick", parts: [range(1000) | {type: (if . == 0 then "core" else "armour" end),
    at: [. % 10, (. / 10 | floor) % 10, (. / 100 | floor)]}]}' >brick.json
expect_text "Brick (cost" duel brick.json fighter --count 1

echo '{"parts": [{"type": "core", "at": [0, 0, 0]}, {"type": "launcher", "at": [0, 0, -1]}]}' >new.json
expect_refusal 2 "new.json: part 2: these rules have no launcher" duel fighter new.json --rules classic
expect_refusal 2 "missing.json" duel missing.json fighter
expect_refusal 2 "OPPONENT is required" duel fighter
expect_refusal 2 "ship --list" duel fighter falcn
expect_refusal 2 "--skill: expected easy, normal or hard" duel fighter fighter --skill hard,brutal

# It makes its replay once it is ready for a signal.
start_background long "$bin/dogfight-server" duel fighter fighter --count 100000 --json --record long.replay
wait_until "the duels to begin" test -s long.replay
kill -INT $!
status=0
wait $! || status=$?
((status == 1)) || fail "a stopped run exited with $status"
expect_json long.out '.cut_short and .wins[0] + .wins[1] + .draws == (.duels | length)'
"$bin/dogfight-server" verify --json long.replay >verified
expect_json verified .complete
