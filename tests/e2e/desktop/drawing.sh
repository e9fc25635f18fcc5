#!/usr/bin/env bash
# At every quality the shaders compile, OpenGL reports no error, and the picture shows the ship.
# shellcheck source=tests/e2e/desktop/display.sh
source "$(dirname "$0")/display.sh"

cat >"$scratch/green.json" <<'END'
{"parts": [{"type": "core", "at": [0, 0, 0], "paint": "green"},
           {"type": "hull", "at": [1, 0, 0], "paint": "green"}]}
END

# Prints the number of green pixels, lit or shaded, where the own ship is. This sky has no green.
# Debian 13's ImageMagick prints a stray line first.
green_pixels() {
    convert "$1" -crop 60x50+130+115 -fx 'g > 0.08 && g > 1.3 * r && g > 1.3 * b' \
        -format '%[fx:round(mean * w * h)]' info: | tail -n 1
}

start_display
start_server --seed 1
for quality in low medium high; do
    picture="$scratch/$quality.png"
    for _ in 1 2 3; do # a ship that starts in line with the star is lost in its glare
        MESA_DEBUG=1 "$bin/dogfight" --connect "$address" --ship "$scratch/green.json" \
            --quality "$quality" --size 320x180 --duration 0.5s --screenshot "$picture" \
            2>"$scratch/errors"
        [[ ! -s $scratch/errors ]] || fail "$quality: $(<"$scratch/errors")"
        green=$(green_pixels "$picture")
        ((green <= 400)) || break
    done
    ((green > 400 && green < 2000)) || fail "$quality: the ship covers $green pixels"
done

"$TEST_BIN/ground" || fail "the ground or a shadow is not where it should be"

# softpipe keeps to the letter of OpenGL where llvmpipe forgives.
GALLIUM_DRIVER=softpipe "$TEST_BIN/seams" >"$scratch/seams"
expect_json "$scratch/seams" '.lit > 8000 and .different < 10'

"$bin/dogfight" --replay "$source_root/tests/fixtures/star-only.replay" --size 320x180 \
    --duration 0.5s --json >"$scratch/report"
expect_json "$scratch/report" '.draw_calls > 0'
