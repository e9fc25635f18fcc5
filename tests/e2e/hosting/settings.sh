#!/usr/bin/env bash
# Flags beat variables beat the file, typed files read like clean ones, and mistakes are named.
# shellcheck source=tests/e2e/helpers.sh
source "$(dirname "$0")/../helpers.sh"

config() {
    "$bin/dogfight-server" --print-config "$@"
}

fixture=$source_root/tests/fixtures/format-1.server.ini
config --config "$fixture" >"$scratch/printed.ini"
while read -r line; do
    grep -qxF -e "$line" "$scratch/printed.ini" || fail "'$line' was lost"
done < <(grep '^[a-z]' "$fixture")
config --config "$scratch/printed.ini" | cmp - "$scratch/printed.ini"

printf '[server]\nname = Pit #1\nmax-players = 5\nrecord-rounds = yes\nseed = 4\n' >"$scratch/clean.ini"
printf '\xef\xbb\xbf[Server]\r\n  NAME="Pit #1"\r\nMax_Players: 5 ; few\r\nrecord_rounds = On\r\nseed = 4 # ours' \
    >"$scratch/typed.ini"
config --config "$scratch/typed.ini" | cmp - <(config --config "$scratch/clean.ini")

export DOGFIGHT_CONFIG=$scratch/clean.ini
expect_text "max-players = 5" config
DOGFIGHT_MAX_PLAYERS=6 expect_text "max-players = 6" config
DOGFIGHT_MAX_PLAYERS=6 expect_text "max-players = 7" config --max-players 7
DOGFIGHT_MAX_PLAYERS=six expect_refusal 2 "DOGFIGHT_MAX_PLAYERS: expected" config

refuses() {
    printf '[server]\n\n%s\n' "$1" >"$scratch/clean.ini"
    expect_refusal 2 "clean.ini: line 3: $2" config
}
refuses "max-player = 5" "unknown key 'max-player'; the nearest is max-players"
refuses "mode = team" "mode: expected deathmatch, teams, orbit, relay, race or survival, not 'team'; did you mean teams?"
refuses "seed = x" "seed: expected a whole number"
refuses "password = abc ; def" "password: the '#' or ';'"
