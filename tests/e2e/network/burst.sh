#!/usr/bin/env bash
# A tick's datagrams all cross a link of 100 Mbit/s, however small a send buffer the system allows.
# It runs in a namespace of its own, or is skipped (77).
set -euo pipefail

narrow=(tc qdisc add dev lo root tbf rate 100mbit burst 16k limit 4m)
if [[ ${1-} != inside ]]; then
    unshare --map-root-user --net "${narrow[@]}" 2>/dev/null || exit 77
    exec unshare --map-root-user --net "$0" inside
fi
ip link set lo up
"${narrow[@]}"
# Loopback has a queue for each core, so what a process sends as it moves may change order.
taskset --cpu-list "$(taskset -cp $$ | grep -o '[0-9]*$')" "$TEST_BIN/burst"
