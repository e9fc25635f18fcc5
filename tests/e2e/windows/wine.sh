# shellcheck shell=bash
# What the tests under wine share: a Windows and a display of their own, with the zip unpacked there.
# shellcheck source=tests/e2e/desktop/display.sh
source "$(dirname "${BASH_SOURCE[0]}")/../desktop/display.sh"

wine=("${on_windows[@]}" "$source_root/scripts/windows/wine") # a test may give it a network
export DOGFIGHT_WINEPREFIX=$scratch/wine WINEPREFIX=$scratch/wine WINEPATH=''
drive_c=$WINEPREFIX/drive_c
folder='C:\Jeux vidéo\Dogfight'
data=$drive_c/users/$(id -un)/AppData/Roaming/Dogfight
pictures=${WINDOWS_BUILD:?names build-windows}/screenshots

# A copy of the build's own, but for Windows's folder, which is large.
mkdir -p "$data" "$WINEPREFIX/dosdevices" "$pictures"
cp -a "$WINDOWS_BUILD"/wine/{*.reg,.update-timestamp} "$WINEPREFIX/"
ln -s "$WINDOWS_BUILD/wine/drive_c/windows" "$drive_c/"
ln -s "$drive_c" "$WINEPREFIX/dosdevices/c:"
ln -s / "$WINEPREFIX/dosdevices/z:"
unzip -q "$WINDOWS_BUILD/dogfight-windows.zip" -d "$drive_c/Jeux vidéo"
cp "$settings" "$data/"

end_windows() {
    local status=$?
    wineserver --kill || true
    wineserver --wait
    return "$status"
}
trap 'end_windows && :; clean_up' EXIT

start_display 1400x800
"${on_windows[@]}" wineserver --persistent
"${wine[@]}" wineboot >/dev/null 2>&1

# windows PROGRAM FLAG...
windows() {
    "${wine[@]}" "$folder\\$1.exe" "${@:2}"
}

# start_windows NAME PROGRAM FLAG... leaves its process id in $!. To it, SIGINT is Ctrl+C.
start_windows() {
    start_background "$1" "${wine[@]}" "$folder\\$2.exe" "${@:3}"
}

# double_click COMMAND_LINE [FILE] leaves its exit status in $scratch/shell.out, once $! has ended.
double_click() {
    start_background shell "${wine[@]}" "$WINDOWS_BUILD/tests/e2e/windows/shell.exe" "$@"
}

# Gives it the keyboard, as a window manager would, and sets $window.
focus_on() {
    await_title "$1"
    window=$(xdotool search --onlyvisible --name Dogfight)
    xdotool windowfocus --sync "$window" mousemove --window "$window" 5 5
}

# For a person to look at. It must have more than a few flat colours.
photograph() {
    import -window "$window" "$pictures/$1.png"
    (($(identify -format %k "$pictures/$1.png") > ${2:-500})) || fail "$1.png is blank"
}
