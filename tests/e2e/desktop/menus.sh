#!/usr/bin/env bash
# Through the menus: rebinding a key, hosting with a password, chat, and watching the replay.
# shellcheck source=tests/e2e/desktop/display.sh
source "$(dirname "$0")/display.sh"

start_display
start_game --size 640x360
await_title Dogfight
xdotool mousemove 5 5 key Up Up Return
await_title "Settings — Dogfight"
xdotool key Right Right Right Right Down Return k Escape
wait_until "the new key to be saved" grep -q '^forward = K' "$settings"

port=$("$bin/dogfight-server" --bind 127.0.0.1 --port 0 --duration 0.1 2>/dev/null | sed 's/.*://')
address=127.0.0.1:$port
xdotool key Up Up Return
await_title "Your records — Dogfight"
xdotool key Escape
await_title Dogfight
xdotool key Up Up Up Up Return type "Home"
xdotool key Down type "secret"
xdotool key Down type "$port"
xdotool key Return
await_title "Home — Dogfight"
expect_refusal 1 "needs a password" "$bin/dogfight-bots" --connect "$address" --duration 1m
"$bin/dogfight-bots" --connect "$address" --password secret --duration 3s >/dev/null
xdotool key Return
await_title "Chat — Dogfight"
xdotool type "good game"
xdotool key Return
await_title "Home — Dogfight"

has_chat() {
    cat "$XDG_DATA_HOME"/dogfight/replays/local/*.replay | zstd -dq | grep -ac "good game" >/dev/null
}
wait_until "the chat in the recording" has_chat
xdotool key Escape
await_title "Menu — Dogfight"
xdotool key Up Up Return
await_title "End the match? — Dogfight"
xdotool key Return
await_title Dogfight
xdotool key Down Down Down Return Return
await_title "Replay of Home — Dogfight"
xdotool key Right Left r p
await_title "Replay of Home (paused) — Dogfight"
has_picture() {
    grep -qas IEND "$XDG_DATA_HOME"/dogfight/pictures/*.png
}
xdotool key F12
wait_until "the picture to be saved" has_picture
stop_game
! grep -q secret "$settings" || fail "the password was saved"

printf '[video]\nvsync = maybe\n' | tee "$settings" >"$scratch/broken"
"$bin/dogfight" --replay "$source_root/tests/fixtures/format-1.replay" --size 320x180 --duration 0.5s \
    --json >"$scratch/report" 2>"$scratch/said"
grep -q "settings.ini: line 2: vsync" "$scratch/said"
expect_json "$scratch/report" '.draw_calls > 0'
cmp "$settings" "$scratch/broken"
expect_refusal 2 "not a Dogfight replay" "$bin/dogfight" --replay "$settings"
