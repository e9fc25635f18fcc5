#!/usr/bin/env bash
# Recordings verify after a clean stop and after kill -9, and faults get the right exit status.
# shellcheck source=tests/e2e/helpers.sh
source "$(dirname "$0")/../helpers.sh"

verify() {
    "$bin/dogfight-server" verify "$@"
}

# A stored replay gives the results that its server wrote, for as long as the rules are the same.
fixture=$source_root/tests/fixtures/format-2.results
status=0
verify --json "$fixture.replay" >"$scratch/result" || status=$?
((status == 3)) || expect_json "$scratch/result" ".complete and (.rounds | length == 1) and
    (.rounds[0] | .winner == \"Bot Winch\" and contains($(<"$fixture.jsonl")))"

# This one waits for ready-up, and changes class between its rounds.
status=0
verify --json "$source_root/tests/fixtures/format-2.rotation.replay" >"$scratch/result" || status=$?
((status == 3)) ||
    expect_json "$scratch/result" '.complete and (.rounds | map(.mode) == ["deathmatch", "teams"])'

start_server --bots 4 --record "$scratch/whole.replay"
await_tick 200
expect_refusal 1 "already recording" admin record other.replay
stop_server
verify --json "$scratch/whole.replay" >"$scratch/result"
expect_json "$scratch/result" '.complete and .ticks >= 200 and (.hash | test("^[0-9a-f]{16}$"))'
zstd -qt <"$scratch/whole.replay"

cp "$scratch/whole.replay" "$scratch/copy.replay"
start_server --record "$scratch/whole.replay"
admin record stop
expect_refusal 1 "never overwritten" admin record "$scratch/whole.replay"
stop_server
verify "$scratch/whole_2.replay" >/dev/null
cmp "$scratch/whole.replay" "$scratch/copy.replay"

printf 'damage' | dd of="$scratch/copy.replay" bs=1 conv=notrunc status=none \
    seek=$(($(stat -c %s "$scratch/copy.replay") - 200))
expect_refusal 1 "damaged at tick" verify "$scratch/copy.replay"
expect_refusal 2 "not a Dogfight replay" verify "$source_root/CMakeLists.txt"

verifies_up_to() {
    verify --json "$2" 2>/dev/null | jq -e ".ticks >= $1" >/dev/null
}

start_server --bots 4
await_tick 30
admin record late.replay >/dev/null
late=$XDG_DATA_HOME/dogfight/replays/late.replay
wait_until "two seconds on the disk" verifies_up_to 120 "$late"
kill -KILL "$server"
wait "$server" || true
verify --json "$late" >"$scratch/result"
expect_json "$scratch/result" '(.complete | not) and .ticks >= 120'

# A limit on file size stands in for a full disk. The last server left its socket behind, too.
ulimit -S -f 150
start_server --bots 8 --record "$scratch/full.replay"
await_log "has stopped: File too large"
expect_text healthy "$bin/dogfight-server" health
stop_server
verify "$scratch/full.replay" >/dev/null
