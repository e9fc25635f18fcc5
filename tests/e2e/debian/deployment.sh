#!/usr/bin/env bash
# The packages, the systemd unit and the Compose file, judged by their own tools. It installs and
# removes packages, so trixie.sh runs it inside its chroot.
# shellcheck source=tests/e2e/helpers.sh
source "$(dirname "$0")/../helpers.sh"

[[ $source_root == /dogfight ]] || fail "this is for scripts/bare"
DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    docker-compose dpkg-dev file iproute2 jq lintian strace systemd >/dev/null

# The project has no licence yet, and so no copyright file.
cpack --config "$bin/../CPackConfig.cmake" -B /tmp/packages >/dev/null
lintian --allow-root --fail-on error,warning --suppress-tags no-copyright-file /tmp/packages/*.deb

# systemd cannot run in a chroot, so a stand-in notes what is asked of it.
mkdir -p /run/systemd/system "$scratch/bin"
printf '#!/bin/sh\necho "$*" >>"%s/asked"\n' "$scratch" >"$scratch/bin/systemctl"
echo 'case "$*" in *list-units*) echo dogfight-server@race.service loaded active ;; esac' \
    >>"$scratch/bin/systemctl"
chmod +x "$scratch/bin/systemctl"

# expect_asked VERBS DPKG_ARGUMENT...
expect_asked() {
    : >"$scratch/asked"
    PATH=$scratch/bin:$PATH dpkg "${@:2}" >/dev/null
    local verbs
    verbs=$(grep -oE '[a-z-]*(start|stop|enable) dogfight-server' "$scratch/asked" | cut -d' ' -f1 | xargs)
    [[ $verbs == "$1" ]] || fail "dpkg ${*:2} asked systemd for: $(<"$scratch/asked")"
}

unit=/usr/lib/systemd/system/dogfight-server.service
expect_asked try-restart --install /tmp/packages/dogfight-server_*.deb
expect_asked try-restart --install /tmp/packages/dogfight-server_*.deb
grep -qF 'dogfight-server@*.service' "$scratch/asked" || fail "an upgrade leaves instances alone"
complaints=$(systemd-analyze verify --man=no "$unit" "${unit%.service}@.service" 2>&1)
[[ -z $complaints ]] || fail "$complaints"

# At boot the unit waits for the network, and an address that is still missing is tried again.
for line in {Wants,After}=network-online.target StartLimitIntervalSec=0 'RestartSec=[1-9].*'; do
    grep -qx "$line" "$unit" || fail "the unit lacks $line"
done
# Until a namespace has an interface up, Linux lets a socket bind any address.
expect_refusal 1 192.0.2.1 unshare --net \
    sh -c 'ip link set lo up && exec dogfight-server --bind 192.0.2.1 --duration 1'

# The unit allows every kind of socket that the server opens.
unshare --net sh -c 'ip link set lo up && exec "$@"' sh \
    strace -f -e trace=socket -o "$scratch/sockets" dogfight-server --duration 1 &>/dev/null
families=$(grep -o 'AF_[A-Z0-9]*' "$scratch/sockets" | sort -u)
for family in $families; do
    grep -q "^RestrictAddressFamilies=.*\b$family\b" "$unit" || fail "the unit forbids $family"
done

# The unit's first step, as its unprivileged user: with no settings, and then with root's.
prepare() {
    setpriv --reuid nobody sh -c "$(sed -n 's/^ExecStartPre=//p' "$unit")"
}
install -d -o nobody /var/lib/dogfight
prepare
chown root /var/lib/dogfight/server.ini
prepare

systemctl --root / enable dogfight-server dogfight-server@duel
expect_asked stop --remove dogfight-server
dpkg --purge dogfight-server >/dev/null
[[ -z $(find /etc/systemd -name 'dogfight*') ]] || fail "a purge left the unit enabled"
test -e /var/lib/dogfight/server.ini

# Each image is built by one service, which every other service that uses it waits for.
docker-compose -f "$source_root/scripts/deploy/compose.yaml" --profile crowd --profile hub --profile soak \
    config --format json >"$scratch/compose"
# shellcheck disable=SC2016 # for jq
expect_json "$scratch/compose" '.services | to_entries | group_by(.value.image) | all(
    map(select(.value.build).key) as $builders | ($builders | length == 1) and
    all(.value.build or .value.depends_on[$builders[0]]))'
