#!/usr/bin/env bash
# Sound follows the default output of a private PulseAudio server, whose outputs lead nowhere.
# shellcheck source=tests/e2e/desktop/display.sh
source "$(dirname "$0")/display.sh"

skip_without pulseaudio pactl parec
export ALSOFT_DRIVERS=pulse HOME=$scratch
use_short_runtime_folder
export PULSE_SERVER=unix:$XDG_RUNTIME_DIR/native

# Prints the module's number.
plug_in() {
    pactl load-module module-null-sink "sink_name=$1" "sink_properties=device.description=$1"
}

start_sound_server() {
    DBUS_SESSION_BUS_ADDRESS=disabled: start_background pulse pulseaudio -n --exit-idle-time=-1 \
        --use-pid-file=no --realtime=no --high-priority=no \
        -L "module-native-protocol-unix auth-anonymous=1 socket=$XDG_RUNTIME_DIR/native"
    pulse=$!
    wait_until "PulseAudio to start" pactl info >/dev/null 2>&1
    plug_in speakers >/dev/null
}

# Whether half a second of the output has anything but zeros. A ship's engine always hums.
is_heard_on() {
    (($(parec -d "$1.monitor" --latency-msec=50 --format=s16le --rate=8000 --channels=1 |
        head -c 8000 | tr -d '\0' | wc -c) > 1000))
}

is_silent_on() {
    ! is_heard_on "$1"
}

start_display
start_sound_server
start_server --name Arena --asteroids 0
start_game --connect "$address" --size 320x180
wait_until "sound on the speakers" is_heard_on speakers

headset=$(plug_in headset)
pactl set-default-sink headset
wait_until "sound on the new default" is_heard_on headset
wait_until "the old default to fall silent" is_silent_on speakers

pactl unload-module "$headset"
wait_until "sound after the headset is unplugged" is_heard_on speakers

kill -TERM "$pulse"
wait "$pulse" || true
await_seconds 3
start_sound_server
wait_until "sound after PulseAudio restarts" is_heard_on speakers
stop_game
[[ ! -s $scratch/game.err ]] || fail "the game said: $(<"$scratch/game.err")"
