#!/usr/bin/env bash
# What the desktop program cannot do, it names in one line, with an exit status that tells.
# shellcheck source=tests/e2e/desktop/display.sh
source "$(dirname "$0")/display.sh"

unset DISPLAY WAYLAND_DISPLAY
expect_text --screenshot "$bin/dogfight" --help
expect_text "dogfight 0." "$bin/dogfight" --version
for notice in "OPEN FONT LICENSE" "FreeType Project" "Sean Barrett" "Khronos Group"; do
    expect_text "$notice" "$bin/dogfight" --licences
done
expect_refusal 2 "unknown flag" "$bin/dogfight" --fly
expect_refusal 2 "--size" "$bin/dogfight" --size 1280
expect_refusal 2 "--quality" "$bin/dogfight" --quality ultra
expect_refusal 2 "--class" "$bin/dogfight" --class huge
expect_refusal 2 "nowhere.json" "$bin/dogfight" --ship "$scratch/nowhere.json"
expect_refusal 1 "no display" "$bin/dogfight"

bad="$scratch/bad ship.json"
text='{"parts": [{"type": "core", "at": [0, 0, 0]}, {"type": "sail", "at": [0, 0, 1]}]}'
echo "$text" >"$bad"
expect_refusal 2 "part 2" "$bin/dogfight" --build "$bad"
expect_refusal 2 "part 2" "$bin/dogfight" "$bad"
expect_refusal 2 "cannot be opened with" "$bin/dogfight" "$bad" --replay a.replay
expect_refusal 2 "unexpected argument 'notes.txt'" "$bin/dogfight" notes.txt
cp "$bad" "$scratch/falcon" # a file comes before the stock ship of its name
(cd "$scratch" && expect_refusal 2 "part 2" "$bin/dogfight" --ship falcon)
[[ $(<"$bad") == "$text" ]] || fail "the bad file was changed"

start_display
small=(--size 320x180 --duration 0.1s)
expect_refusal 1 "OpenGL 3.3" env MESA_GL_VERSION_OVERRIDE=3.0 "$bin/dogfight" "${small[@]}"
expect_refusal 1 "cannot write" "$bin/dogfight" "${small[@]}" --screenshot "$scratch/no/where.png"

start_server --name Arena --max-players 1 --asteroids 0
start_game --connect "$address" --size 320x180
await_title "Arena — Dogfight"
expect_refusal 1 "full" "$bin/dogfight" "${small[@]}" --connect "$address"

stop_game
stop_server
expect_refusal 1 "answer" "$bin/dogfight" "${small[@]}" --connect "$address"

# From the menu the same refusal leads back to the menu.
start_game --size 640x360
await_title Dogfight
xdotool mousemove 10 10 key Down Return type "$address"
xdotool key Return
await_title "Disconnected — Dogfight"
xdotool key Return Up Return Return
await_title "Against bots — Dogfight"
