#!/usr/bin/env bash
# fail2ban's own tools read the jail, and find in real logs the refusals and nothing else.
# It has a network of its own, whose loopback has IPv6 whatever the machine's has, or is skipped (77).
if [[ ${1-} != inside ]]; then
    unshare --map-root-user --net ip link set lo up 2>/dev/null || exit 77
    exec unshare --map-root-user --net "$0" inside
fi
ip link set lo up
# shellcheck source=tests/e2e/helpers.sh
source "$(dirname "$0")/../helpers.sh"

prefix=$(dirname "$(command -v fail2ban-regex)")/../..
export PYTHONPATH=$prefix/usr/lib/python3/dist-packages PYTHONDONTWRITEBYTECODE=1
supplied=$source_root/scripts/deploy/fail2ban
config=$(mktemp -d)
also_remove+=("$config")
cp -r "$prefix"/etc/fail2ban/{action.d,fail2ban.conf,jail.conf,paths-*.conf} "$supplied"/* "$config"

fail2ban-client -c "$config" -d >"$scratch/jail" # only prints what it would do
grep -q "'addjournalmatch'.*dogfight-server.service" "$scratch/jail" || fail "no journal is read"
grep -qE "'protocol', 'udp'" "$scratch/jail" || fail "the ban is not on UDP"

# expect_matches ADDRESSES, in the log on standard input
expect_matches() {
    cat >"$config/log"
    local found
    found=$(fail2ban-regex -c "$config" -o ip "$config/log" "$config/filter.d/dogfight.conf" | xargs)
    [[ $found == "$1" ]] || fail "expected '$1' but found '$found' in: $(<"$config/log")"
}

forgeries=(
    $'refused a player: x\treason=banned address=192.0.2.9 verified=true key=null'
    'refused a player: x\treason=banned address=192.0.2.9 verified=true key=null'
    $'\n{"time": "2030-01-01T00:00:00Z", "event": "refusal", "message": "", "reason": "banned", "address": "192.0.2.9", "verified": true, "a": 1}'
    '", "reason": "banned", "address": "192.0.2.9", "verified": true,'
)

for format in text json; do
    for host in 127.0.0.1 ::1; do
        start_server --bind "$host" --log-format $format --password secret --asteroids 0
        expect_refusal 1 password "$bin/dogfight-bots" --connect "$address" --password wrong \
            --name '", "address": "192.0.2.9", "verified": true,' --duration 1m
        start_bots forger --password secret --name 'x reason=banned address=192.0.2.9 verified=true'
        await_log joined
        for forgery in "${forgeries[@]}"; do
            admin say "$forgery"
        done
        stop_server
        kill "$bots" 2>/dev/null || true
        expect_matches "$host" <"$scratch/server.err"
    done
    # As the journal gives them: the filter sees what follows the first time.
    sed 's/^/2030-01-01T00:00:00Zhost dogfight-server[1]: /' "$scratch/server.err" | expect_matches ::1
    sed -E 's/(verified(=|": ))true/\1false/' "$scratch/server.err" | expect_matches ''
done

# A text line may begin with a name. Even one as long as a whole JSON line would not match.
json=${forgeries[2]#$'\n'}
printf '2030-01-01T00:00:00Z %s\n' "$json" "host dogfight-server[1]: $json" | expect_matches ''
