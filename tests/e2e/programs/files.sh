#!/usr/bin/env bash
# The examples run, the stored formats open, and a file as Windows saves it reads the same.
# shellcheck source=tests/e2e/helpers.sh
source "$(dirname "$0")/../helpers.sh"

as_on_windows() {
    { printf '\xef\xbb\xbf' && sed 's/$/\r/' "$1"; } >"$scratch/windows.json"
}

for file in "$source_root"/docs/examples/*.json "$source_root"/tests/fixtures/*.json; do
    [[ $file != *.records.json && $file != *.career.json ]] || continue # the game's
    command=(simulate --ticks 120)
    [[ $file != *.ship.json ]] || command=(ship --json)
    "$bin/dogfight-server" "${command[@]}" "$file" >"$scratch/clean"
    expect_json "$scratch/clean" '(.bodies // .parts) | length > 0'
    [[ $file == *.ship.json ]] || expect_json "$scratch/clean" '.warnings == []'
    as_on_windows "$file"
    "$bin/dogfight-server" "${command[@]}" "$scratch/windows.json" | cmp - "$scratch/clean"
done

"$bin/dogfight-server" ship --json "$source_root/tests/fixtures/format-1.ship.json" >"$scratch/ship"
expect_json "$scratch/ship" '(.parts | map(.type) | unique | length) == 10'

"$bin/dogfight-server" simulate "$source_root/docs/examples/figure-eight.json" --ticks 5 --every 2 |
    jq -s 'map(.tick)' >"$scratch/ticks"
expect_json "$scratch/ticks" '. == [2, 4, 5]'

echo '{"G": 1, "bodies": [{"kind": "planet", "mass": 1e10, "radius": 10},
    {"kind": "planet", "mass": 1, "radius": 1, "position": [18000, 0, 0], "velocity": [0, 70, 0]}]}' \
    >"$scratch/comet.json"
"$bin/dogfight-server" simulate "$scratch/comet.json" --ticks 3600 >"$scratch/comet" 2>"$scratch/comet.log"
expect_json "$scratch/comet" '.warnings | length == 1 and (.[0] | contains("body 2 passes too near"))'
grep -q 'warning: tick 1[0-9]*: body 2 ' "$scratch/comet.log"

echo '{"G": 1, "bodies": [{"kind": "planet", "mass": 1e8, "radius": 10}, {"kind": "asteroid",
    "mass": 1, "radius": 1, "position": [-5050, 200, 0], "velocity": [3e4, 0, 0]}]}' >"$scratch/fly-by.json"
"$bin/dogfight-server" simulate "$scratch/fly-by.json" --ticks 30 >"$scratch/fly-by" 2>"$scratch/fly-by.log"
expect_json "$scratch/fly-by" '.warnings | length == 1 and (.[0] | contains("body 2 passes body 1 too fast"))'

jq '.bodies[].velocity |= [.[0] // 0, 100, 0]' "$source_root/docs/examples/counting-pi.json" \
    >"$scratch/drifting.json"
"$bin/dogfight-server" simulate "$scratch/drifting.json" --ticks 3600 >"$scratch/drifting"
expect_json "$scratch/drifting" '.collisions == 314 and all(.bodies[]; .position[1] == 6000)'

echo '{"bodies": [{"kind": "asteroid", "mass": -1, "radius": 1}]}' >"$scratch/bad.json"
expect_refusal 2 "bad.json" "$bin/dogfight-server" simulate "$scratch/bad.json" --ticks 1
expect_refusal 2 "missing.json" "$bin/dogfight-server" ship "$scratch/missing.json"
