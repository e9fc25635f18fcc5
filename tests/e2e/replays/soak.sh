#!/usr/bin/env bash
# The soak reports for scripts and CI servers, repeats itself, and stops at its limit.
# shellcheck source=tests/e2e/helpers.sh
source "$(dirname "$0")/../helpers.sh"

soak() {
    "$bin/dogfight-server" soak --players 3 --asteroids 100 --json "$@" 2>"$scratch/progress"
}

soak --seed 7 --seeds 2 --game-time 20s --junit "$scratch/junit.xml" --report-dir "$scratch/reports" \
    >"$scratch/first"
head -n 1 "$scratch/progress" | grep -q 'Dogfight .*seed 7' || fail "the seed is not printed first"
expect_json "$scratch/first" '.ticks == 2400 and .violations == 0 and (.faults | has("outage"))'
expect_json "$scratch/reports/soak.json" ".hash == $(jq .hash "$scratch/first")"
grep -q '<testsuite name="soak" tests="2" failures="0"' "$scratch/junit.xml"
soak --seed 7 --seeds 2 --game-time 20s --jobs 2 >"$scratch/second"
expect_json "$scratch/second" ".hash == $(jq .hash "$scratch/first")"
for jobs in 1 2; do
    soak --game-time 24h --wall-limit 1s --seeds 3 --jobs $jobs >"$scratch/limited"
    expect_json "$scratch/limited" ".cut_short and .violations == 0 and .seeds == $jobs"
done

# However it is ended, what it leaves is not green, and not the last run's.
for signal in KILL TERM; do
    start_background soak "$bin/dogfight-server" soak --seed 9 --players 3 --asteroids 100 \
        --game-time 24h --wall-limit 5m --junit "$scratch/junit.xml" --report-dir "$scratch/reports"
    wait_until "the seed to begin" grep -q -e '--seed 9' "$scratch/soak.err"
    kill "-$signal" $!
    ! wait $! || fail "$signal left a success"
    grep -q 'tests="1" failures="0" errors="1"' "$scratch/junit.xml"
    grep -A 1 '<testcase classname="soak" name="seed 9"' "$scratch/junit.xml" | grep -q '<error '
    expect_json "$scratch/reports/soak.json" '.violations == 1 and .failures[0].seed == 9'
done

# One seed's crash spares the other, and no worker outlives the soak.
start_background soak "$bin/dogfight-server" soak --seed 9 --seeds 2 --jobs 2 --players 3 \
    --asteroids 100 --game-time 24h --wall-limit 5m --report-dir "$scratch/reports"
wait_until "both seeds to begin" awk '/--seed (9|10)/ { n++ } END { exit n != 2 }' "$scratch/soak.err"
read -ra workers <<<"$(cat "/proc/$!/task/$!/children")"
kill -KILL "${workers[0]}"
wait_until "the crash to be reaped" test ! -e "/proc/${workers[0]}"
kill -0 "${workers[1]}"
kill -KILL $!
wait_until "the other worker to end" test ! -e "/proc/${workers[1]}/exe"
expect_json "$scratch/reports/soak.json" '[.failures[].seed] == [9, 10]'

start_background soak "$bin/dogfight-server" soak --seed 9 --jobs 2 --players 3 --asteroids 100 \
    --game-time 24h --wall-limit 5m --json
wait_until "the seed to begin" grep -q -e '--seed 9' "$scratch/soak.err"
read -ra workers <<<"$(cat "/proc/$!/task/$!/children")"
kill -KILL "${workers[0]}"
! wait $! || fail "a crash left a success"
expect_json "$scratch/soak.out" '.failures[0].message == "the seed did not finish: signal 9 ended its process"'

for path in "$scratch/nowhere/junit.xml" "$scratch/reports"; do
    expect_refusal 2 "cannot write $path" "$bin/dogfight-server" soak --game-time 1s --junit "$path"
done

# AddressSanitizer holds freed memory back, which would look like growth.
ASAN_OPTIONS=quarantine_size_mb=0 start_server --seed 1
PATH=$bin:$PATH "$source_root/scripts/deploy/dogfight-udp-soak" "$address" "$XDG_DATA_HOME/dogfight" 3 9
grep -q '"connected": 3' "$XDG_DATA_HOME/dogfight/udp-soak.txt"
