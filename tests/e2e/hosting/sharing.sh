#!/usr/bin/env bash
# Two servers that ban at once into one linked file lose nothing, and a linked key is made.
# shellcheck source=tests/e2e/helpers.sh
source "$(dirname "$0")/../helpers.sh"

mkdir -p "$XDG_DATA_HOME/dogfight" "$scratch/shared"
ln -s "$scratch/shared/bans.ini" "$XDG_DATA_HOME/dogfight/bans.ini"
ln -s "$scratch/shared/server.key" "$XDG_DATA_HOME/dogfight/server.key"

for network in 1 2; do
    {
        printf "ban 10.$network.0.%d\n" {1..50}
        echo stop
    } | "$bin/dogfight-server" --bind 127.0.0.1 --port 0 --duration 5m --asteroids 0 \
        --admin-socket "$scratch/$network.sock" >"$scratch/$network.said" 2>&1 &
done
wait

[[ -L $XDG_DATA_HOME/dogfight/bans.ini ]] || fail "the link was replaced"
[[ -s $scratch/shared/server.key ]] || fail "the key was not written through its link"
start_server --asteroids 0
count=$(admin bans | wc -l)
((count == 100)) || fail "$count bans were kept: $(grep -hv ' ban \|^banned' "$scratch"/*.said)"
stop_server
