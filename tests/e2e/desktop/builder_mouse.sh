# shellcheck shell=bash
# Works the builder's mouse by places in the design, and counts its clicks and drags. A place is
# "X Y Z" in cells, so the top of the core is "0 0.5 0". The window must fill the display.

# shellcheck source=tests/e2e/desktop/display.sh
source "$(dirname "${BASH_SOURCE[0]}")/display.sh"

gestures=0
yaw=140 pitch=-27 # degrees, as in client/view/orbit_camera.c
view="0 0 0 17.8" # the focus and the distance, in metres

# Prints the pixel that shows a place.
pixel_of() {
    echo "$1 $view $yaw $pitch $(xdotool getdisplaygeometry)" | awk '{
        degree = atan2(1, 1) / 45; yaw = $8 * degree; pitch = $9 * degree
        x = 2 * $1 - $4; y = 2 * $2 - $5; z = 2 * $3 - $6
        right = x * cos(yaw) - z * sin(yaw); level = x * sin(yaw) + z * cos(yaw)
        up = y * cos(pitch) + level * sin(pitch); back = level * cos(pitch) - y * sin(pitch)
        scale = $11 / 2 * cos(21 * degree) / sin(21 * degree) / ($7 - back)
        printf "%.0f %.0f", $10 / 2 + right * scale, $11 / 2 - up * scale
    }'
}

point_at() {
    local x y
    read -r x y <<<"$(pixel_of "$1")"
    xdotool mousemove "$x" "$y"
}

click_at() {
    point_at "$1"
    xdotool click 1
    gestures=$((gestures + 1))
}

drag() {
    point_at "$1"
    xdotool mousedown 1
    point_at "$2"
    xdotool mouseup 1
    gestures=$((gestures + 1))
}

# Frames the design, once it has that many parts. The camera eases there in a quarter of a second of
# frames. Each key press takes a frame of its own, so idle ones outlast that on any machine.
frame_parts() {
    await_draft ".parts | length == $1"
    view=$(draft | jq -r '[.parts[].at] | (transpose | map(add / length)) as $middle |
        (map([., $middle] | transpose | map(.[0] - .[1] | . * .) | add | sqrt) | max) as $radius |
        $middle | map(2 * .) + [(2 * $radius + 2) * 2.4 + 13] | join(" ")')
    xdotool key f key --repeat 25 --repeat-delay 10 Shift_R
}
