# shellcheck shell=bash
# What the tests against the release share. The helpers run the programs in $bin, so
# `bin=$released start_server` starts the released server, and `start_server` today's.

# shellcheck source=tests/e2e/desktop/display.sh
source "$(dirname "${BASH_SOURCE[0]}")/../desktop/display.sh"
sed -i '/^hub = /d' "$settings" # which the released game does not know

# shellcheck disable=SC2034 # for the tests
{
    release_commit=a6ccfeabdf766a64def3ea853127b8dc25efabed
    release_root=${DOGFIGHT_RELEASE:-$bin/../released}
    released=$release_root/build/bin
    today=$bin
}

# The modes that the server's --help lists.
modes() {
    "$bin/dogfight-server" --help | sed -n 's/^ *--mode MODE *\([^(]*\).*/\1/p' |
        sed 's/,\| or / /g' | grep deathmatch
}

# Whether the release has a mode of that name.
is_released_mode() {
    [[ $1 == deathmatch || $1 == teams ]]
}

# start_fight FLAG... starts a server on which shots count from the first second to the last.
start_fight() {
    start_server --name Arena --seed 1 --warm-up 0 --score-limit 0 --http 127.0.0.1:0 "$@"
    await_http
}
