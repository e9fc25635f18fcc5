#!/usr/bin/env bash
# The zip has all that it needs, and its game starts, or says why not, as Windows programs do.
# shellcheck source=tests/e2e/windows/wine.sh
source "$(dirname "$0")/wine.sh"

cd "$drive_c/Jeux vidéo/Dogfight"
(($(stat -c %s "$WINDOWS_BUILD/dogfight-windows.zip") < 10000000)) || fail "the zip is over 10 MB"
ls README.txt licences/{notices,libuv,openal,mingw-w64}.txt >/dev/null

headers() {
    x86_64-w64-mingw32-objdump --private-headers "$@"
}
of_windows='advapi32|avrt|dbghelp|dwrite|gdi32|iphlpapi|kernel32|msvcrt|ole32|shell32|user32|userenv|winmm|ws2_32'
for library in $(headers ./*.{exe,dll} | sed -n 's/.*DLL Name: //p' | grep -Eiv "^($of_windows)\.dll"); do
    [[ -f $library ]] || fail "$library is needed, and is not in the zip"
done

version=$("$bin/dogfight" --version)
expect_text "(Windows GUI)" headers dogfight.exe
expect_text "(Windows CUI)" headers dogfight-server.exe
x86_64-w64-mingw32-windres dogfight.exe >"$scratch/resources"
expect_text GLFW_ICON cat "$scratch/resources"
expect_text "\"FileVersion\", \"${version#* }\"" cat "$scratch/resources"
grep -aq PerMonitorV2 dogfight.exe || fail "the game has no manifest"

# From a terminal.
[[ $(windows dogfight --version) == "$version" ]] || fail "--version prints something else"
expect_refusal 2 'C:\Мои\龍.replay' windows dogfight --replay 'C:\Мои\龍.replay'
mkdir "$drive_c/Мои"
cp "$source_root/tests/fixtures/format-1.replay" "$drive_c/Мои/龍.replay"
windows dogfight 'C:\Мои\龍.REPLAY' --size 320x180 --quality low --duration 0.5s --json \
    --screenshot '..\..\Мои\🚀.png' >"$scratch/report"
expect_json "$scratch/report" '.draw_calls > 0'
expect_text 320x180 identify "$drive_c/Мои/🚀.png"

# From a shortcut, with a mistake in it.
double_click "\"$folder\\dogfight.exe\" --ship \"C:\\Мои\\lost ship.json\""
shell=$!
focus_on "Dogfight cannot go on"
photograph failure 10
xdotool key Return
wait "$shell"
[[ $(<"$scratch/shell.out") == 2 ]] || fail "it ended with $(<"$scratch/shell.out")"
