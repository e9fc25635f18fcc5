#!/usr/bin/env bash
# Today's programs open the settings, ship, key, bans and replay that the released ones write.
# shellcheck source=tests/e2e/release/release.sh
source "$(dirname "$0")/release.sh"

ship="$XDG_DATA_HOME/dogfight/ships/Old dart.json"
replay=$scratch/old.replay

write_game_settings() {
    start_game --size 640x360
    await_title Dogfight
    xdotool mousemove 5 5 key Up Up Return
    await_title "Settings — Dogfight"
    xdotool key Down key --repeat 32 BackSpace type "Ada #1"
    xdotool key Up Right Right Right Down Return k Escape
    wait_until "the new key to be saved" grep -q '^forward = K' "$settings"
    stop_game
}

write_ship() {
    start_game --size 640x360 --build interceptor
    wait_until "the builder" xdotool search --onlyvisible --name "Dogfight builder"
    xdotool key F2 key --repeat 32 BackSpace type "Old dart"
    xdotool key Return ctrl+s
    wait_until "the ship to be saved" test -s "$ship"
    stop_game
}

# The ban is of the key that the game makes for itself here.
write_key_bans_and_replay() {
    "$bin/dogfight-server" --name "Old ; arena" --password 'sésame #1' --mode teams --bots 3 \
        --seed 7 --asteroids 0 --max-players 9 --time-limit 7m --print-config >"$scratch/server.ini"
    start_server --config "$scratch/server.ini" --record "$replay"
    start_game --size 320x180 --connect "$address" --password 'sésame #1'
    await_title "Old ; arena — Dogfight"
    await_tick 300
    admin ban "Ada #1" 7d 'rammed "friends"' >/dev/null
    admin ban 192.0.2.0/24 >/dev/null
    stop_server
    kill -TERM "$game" 2>/dev/null || true
    wait "$game" || true
}

check_server_settings() {
    "$bin/dogfight-server" --config "$scratch/server.ini" --print-config >"$scratch/today.ini"
    local line
    for line in name password mode bots seed asteroids max-players time-limit; do
        expect_text "$(grep "^$line =" "$scratch/server.ini")" grep "^$line =" "$scratch/today.ini"
    done
}

check_key_and_bans() {
    start_server --config "$scratch/server.ini" --bots 0
    expect_text 192.0.2.0/24 admin bans
    expect_refusal 1 'rammed "friends"' "$bin/dogfight" --size 320x180 --duration 1m \
        --connect "$address" --password 'sésame #1'
    stop_server
}

# The pilot's name and the key for forward both come from the settings.
check_ship_and_game_settings() {
    local parts
    parts=$(jq '.parts | length' "$ship")
    start_server --name Arena --seed 1 --asteroids 0 --data-dir "$scratch/no bans"
    start_game --size 320x180 --connect "$address" --ship "$ship"
    await_title "Arena — Dogfight"
    TEST_BIN=$TEST_BIN/../desktop start_witness "Ada #1"
    await_ship ".parts == $parts and .speed < 1"
    xdotool keydown k
    await_ship '.forward > 20'
    xdotool keyup k
    stop_game
    stop_server
}

# Under later rules `verify` cannot repeat the match, and says so with status 3. It still plays.
check_replay() {
    local status=0
    "$bin/dogfight-server" verify "$replay" || status=$?
    ((status == 0 || status == 3)) || fail "verify exited with $status"
    start_game --size 320x180 --replay "$replay" --json
    await_title "Replay of Old ; arena — Dogfight"
    sleep 2
    stop_game
    expect_json "$scratch/game.out" '.draw_calls > 0'
    [[ ! -s $scratch/game.err ]] || fail "the game complained of the replay"
}

start_display
bin=$released
write_game_settings
write_ship
write_key_bans_and_replay

bin=$today
check_server_settings
check_key_and_bans
check_ship_and_game_settings
check_replay
