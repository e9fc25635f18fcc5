#!/usr/bin/env bash
# A setting means what its writer meant, or is refused by name, or gets a warning.
# shellcheck source=tests/e2e/helpers.sh
source "$(dirname "$0")/../helpers.sh"

export HOME=$scratch/home
unset XDG_DATA_HOME
mkdir "$HOME" "$scratch/here"
cd "$scratch/here"

write() {
    printf '%s\n' '[server]' "$@" >"$scratch/server.ini"
}

config() {
    "$bin/dogfight-server" --print-config --config "$scratch/server.ini"
}

# The defaults, as the manual spells them.
write
config >"$scratch/defaults"
write 'record = off' 'record-rounds = off' 'record-limit = 1000 MB' 'http = off' 'duration = never' \
    'empty-limit = never' 'password-file = none' 'seed = random' 'time-limit = Auto' 'idle-limit = 5 minutes'
config | diff - "$scratch/defaults"
DOGFIGHT_RECORD=No DOGFIGHT_HTTP=OFF config | diff - "$scratch/defaults"

refuses() {
    write "$1"
    expect_refusal 2 "$2" config
}
refuses 'data-dir = /srv/dog #main' "line 2: data-dir: the '#' or ';'"
refuses 'password = secret #for friends' "line 2: password: the '#' or ';'"
refuses 'record = final.replay ;tonight' "line 2: record: the '#' or ';'"
refuses 'record = on' "record: expected a path or off, not 'on'"
refuses 'data-dir = none' "data-dir: expected a path, not 'none'"
refuses 'data-dir = ~ada/friday' "data-dir: expected a path"
# shellcheck disable=SC2016 # as it would be typed
refuses 'data-dir = $HOME/friday' "data-dir: variables are not expanded"
# shellcheck disable=SC2016 # likewise
refuses 'record = /home/$USER/final.replay' "record: variables are not expanded"
refuses 'data-dir = %APPDATA%/friday' "data-dir: variables are not expanded"
expect_refusal 2 "without quotes" env DOGFIGHT_DATA_DIR='"new folder"' "$bin/dogfight-server" --print-config
write
for typed in '"/srv/dog"' $'/srv/dog\r' '/srv/dog #main'; do
    DOGFIGHT_DATA_DIR=$typed expect_refusal 2 "data-dir: " config
done
write 'password = "secret #1" # for friends'
expect_text 'password = "secret #1"' config

write 'data-dir = ~/friday' 'record = off'
DOGFIGHT_PASSWORD='"tulip"' DOGFIGHT_MAX_PLAYER=4 start_server --config "$scratch/server.ini"
await_log "warning: the password has quotes"
await_log "warning: DOGFIGHT_MAX_PLAYER is no setting; did you mean DOGFIGHT_MAX_PLAYERS?"
[[ -S $HOME/friday/admin.sock && -z $(ls) ]] || fail "the home folder was not used, or $(ls) was made"

# A mistake in the file does not hide the server.
for typo in 'max-player = 5' 'bots = lots' 'bots' '[sever]' 'name = a # b' $'name = caf\xe9'; do
    write "$typo" 'data-dir = ~/friday'
    expect_text healthy "$bin/dogfight-server" health --config "$scratch/server.ini"
done
write 'datadir = ~/friday'
DOGFIGHT_BOTS=lots expect_text "name: Dogfight" admin --config "$scratch/server.ini" status
stop_server

write 'password = #none for now' 'threads = 2'
start_background server taskset --cpu-list "$(taskset -cp $$ | grep -o '[0-9]*$')" \
    "$bin/dogfight-server" --bind 127.0.0.1 --port 0 --duration 5m --config "$scratch/server.ini"
server=$!
await_log "warning: threads is 2, but the server can run only 1 at once"
await_log "warning: the password looks like a comment"
stop_server
for comment in '# for friends' ' // friends'; do
    write "password = secret$comment"
    start_server --config "$scratch/server.ini"
    await_log "warning: the password ends in what may be a comment"
    stop_server
done
