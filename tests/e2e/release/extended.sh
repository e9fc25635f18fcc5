#!/usr/bin/env bash
# Follows docs/extending.md on a copy of the source. Programs that know neither the new part nor the
# new mode then play on its server, beside ships that have the part, and today's watches its replay.
# shellcheck source=tests/e2e/release/release.sh
source "$(dirname "$0")/release.sh"

copy=$scratch/extended
extended=$copy/build/bin

# follow_the_manual HEADING prints the files that the diff under it changes.
follow_the_manual() {
    sed -n "/^## $1\$/,/^\`\`\`\$/p" "$source_root/docs/extending.md" | sed -n '/^---/,$p' |
        sed '$d' >"$scratch/diff"
    git -C "$copy" apply "$scratch/diff"
    git -C "$copy" apply --numstat "$scratch/diff" | cut -f 3 | xargs
}

mkdir "$copy"
tar -c -C "$source_root" CMakeLists.txt client protocol scripts server shared README.md docs |
    tar -x -C "$copy"
part_files="shared/ship/catalogue.h shared/ship/catalogue.c protocol/files/ship_packing.c"
[[ $(follow_the_manual "A part") == "$part_files" ]] ||
    fail "a part takes other files than it should"
[[ $(follow_the_manual "A mode") == "shared/game/modes/hill.c shared/game/modes/table.h" ]] ||
    fail "a mode takes other files than it should"
cmake -S "$copy" -B "$copy/build" -G Ninja -DCMAKE_BUILD_TYPE=Debug -DDOGFIGHT_WERROR=ON \
    -DDOGFIGHT_CLIENT=OFF -DBUILD_TESTING=OFF --log-level=WARNING
cmake --build "$copy/build" >"$scratch/build.log" || fail "$(tail -n 30 "$scratch/build.log")"

ship=$scratch/heavy.ship.json
"$today/dogfight-server" ship fighter --export |
    jq '(.parts | map(.type) | index("hull")) as $at | .parts[$at].type = "ballast"' >"$ship"
expect_refusal 2 ballast "$today/dogfight-server" ship "$ship"

bin=$extended start_server --rules classic
expect_refusal 1 "these rules have no ballast" \
    "$extended/dogfight-bots" --connect "$address" --ship "$ship" --duration 1m
stop_server

start_display
bin=$extended start_fight --mode hill --asteroids 20 --record "$scratch/hill.replay"
declare -A crowds
for name in extended today released; do
    bin=${!name} start_bots "$name" --name "$name" --count 3 --json \
        --ship "$([[ $name == extended ]] && echo "$ship" || echo fighter)"
    crowds[$name]=$bots
done
for name in today released; do
    bin=${!name} start_game --connect "$address" --name "Game of $name" --size 320x180 --json
    await_status ".players | any(.name == \"Game of $name\")"
    await_title "Arena — Dogfight"
    await_a_second
    stop_game
    expect_json "$scratch/game.out" '.draw_calls > 0'
done
for name in "${!crowds[@]}"; do
    await_status ".players | any((.name | startswith(\"$name\")) and .kills + .deaths > 0)"
done
await_status '.mode == "hill" and (.players | any(.score > .kills) and (map(.protocol) | unique == [1, 2]))'
for name in "${!crowds[@]}"; do
    kill -TERM "${crowds[$name]}"
    wait "${crowds[$name]}" || fail "a bot of $name was refused or dropped"
    expect_json "$scratch/$name.out" '.connected == 3 and .reconnections == 0'
done
stop_server

"$extended/dogfight-server" verify "$scratch/hill.replay"
expect_refusal 3 "parts or modes that this one lacks" "$today/dogfight-server" verify "$scratch/hill.replay"
bin=$today start_server --mode teams --bots 4 --record "$scratch/plain.replay"
sleep 1
stop_server
"$extended/dogfight-server" verify "$scratch/plain.replay"
"$today/dogfight" --replay "$scratch/hill.replay" --quality low --size 320x180 --duration 3s \
    --json >"$scratch/replay.json"
expect_json "$scratch/replay.json" '.draw_calls > 0'
