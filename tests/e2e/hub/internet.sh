# shellcheck shell=bash
# A small internet of network namespaces, which touches no real network. The test's own namespace
# is its middle, with a hub at hub.test. Each home is a router and the machines behind it.
if [[ ${1-} != inside ]]; then
    exec unshare --map-root-user --net --mount "$0" inside
fi
# shellcheck source=tests/e2e/helpers.sh
source "$(dirname "${BASH_SOURCE[0]}")/../helpers.sh"

PATH=$PATH:/usr/sbin
declare -A namespaces
homes=0

printf '%s\n' '198.51.100.1 hub.test' '2001:db8::1 hub.test' >"$scratch/hosts"
mount --bind "$scratch/hosts" /etc/hosts
echo 0 >/proc/sys/net/ipv6/conf/default/accept_dad
echo 1 >/proc/sys/net/ipv6/conf/all/forwarding
ip -batch - <<'END'
link set lo up
link add internet up type bridge
address add 198.51.100.1/24 dev internet
address add 2001:db8::1/64 dev internet
END

# on MACHINE COMMAND...
on() {
    nsenter --net --target "${namespaces[$1]}" "${@:2}"
}

# start_on MACHINE NAME COMMAND... is start_background there.
start_on() {
    start_background "$2" nsenter --net --target "${namespaces[$1]}" "${@:3}"
}

add_namespace() {
    unshare --net sleep 600 &
    namespaces[$1]=$!
    wait_until "a namespace" grep -qx sleep "/proc/$!/comm"
    on "$1" sh -c 'ip link set lo up; echo 0 >/proc/sys/net/ipv6/conf/default/accept_dad'
}

# add_router NAME [fully-random] Like a home's, it lets in nothing that was not asked for. Home N is
# 198.51.100.N0 from outside, and has 192.168.N.0/24 and 2001:db8:N::/64.
add_router() {
    homes=$((homes + 1))
    add_namespace "$1"
    ip link add "home$homes" up master internet type veth peer name wan netns "${namespaces[$1]}"
    ip route add "2001:db8:$homes::/64" via "2001:db8::${homes}0"
    on "$1" sh -c 'echo 1 >/proc/sys/net/ipv4/ip_forward; echo 1 >/proc/sys/net/ipv6/conf/all/forwarding'
    on "$1" ip -batch - <<END
link set wan up
link add lan up type bridge
address add 198.51.100.${homes}0/24 dev wan
address add 2001:db8::${homes}0/64 dev wan
address add 192.168.$homes.1/24 dev lan
address add 2001:db8:$homes::1/64 dev lan
route add default via 2001:db8::1
END
    on "$1" nft -f - <<END
table inet filter {
    chain miniupnpd {}
    chain prerouting_miniupnpd {}
    chain postrouting_miniupnpd {}
    chain input {
        type filter hook input priority 0
        iifname "wan" meta l4proto { udp, tcp } drop
    }
    chain forward {
        type filter hook forward priority 0
        jump miniupnpd
        iifname "wan" ct state new drop
    }
    chain prerouting {
        type nat hook prerouting priority -100
        jump prerouting_miniupnpd
    }
    chain postrouting {
        type nat hook postrouting priority 100
        jump postrouting_miniupnpd
        meta nfproto ipv4 oifname "wan" masquerade ${2-}
    }
}
END
}

# add_machine NAME ROUTER NUMBER 4|6|46 puts it in the newest home, with those versions of IP.
add_machine() {
    add_namespace "$1"
    on "$2" ip link add "port$3" up master lan type veth peer name eth netns "${namespaces[$1]}"
    on "$1" ip link set eth up
    [[ $4 != *4* ]] || on "$1" sh -c "ip address add 192.168.$homes.$3/24 dev eth
        ip route add default via 192.168.$homes.1"
    [[ $4 != *6* ]] || on "$1" sh -c "ip address add 2001:db8:$homes::$3/64 dev eth
        ip route add default via 2001:db8:$homes::1"
}

# add_home NAME 4|6|46 [fully-random] has one machine of that name.
add_home() {
    add_router "$1_router" "${3-}"
    add_machine "$1" "$1_router" 2 "$2"
}

# The daemon refuses an address that is kept for examples, so it is given a label. Nothing is sent
# to that, and no route here leads to it.
label=11.22.33.44

# For the first home, which must be called upnp_host.
start_daemon() {
    cat >"$scratch/upnp.conf" <<END
ext_ifname=wan
listening_ip=lan
ext_ip=$label
http_port=5000
ipv6_disable=yes
enable_natpmp=no
secure_mode=yes
uuid=00000000-0000-0000-0000-000000000001
upnp_table_name=filter
upnp_nat_table_name=filter
upnp_forward_chain=miniupnpd
upnp_nat_chain=prerouting_miniupnpd
upnp_nat_postrouting_chain=postrouting_miniupnpd
allow 1024-65535 192.168.1.0/24 1024-65535
deny 0-65535 0.0.0.0/0 0-65535
END
    start_on upnp_host_router upnp miniupnpd -d -f "$scratch/upnp.conf" -P "$scratch/upnp.pid"
    wait_until "the daemon" grep -qs "HTTP listening" "$scratch/upnp.err"
}

# host_on MACHINE FLAG...
host_on() {
    start_on "$1" server "$bin/dogfight-server" --asteroids 100 --duration 10m "${@:2}"
    server=$!
}

# expect_join HOST GUEST direct|relayed joins by $invite, and prints a row of the table in
# docs/hub.md. A bot gives up after 5 s with no answer.
expect_join() {
    start_on "$2" guest "$bin/dogfight-bots" --connect "$invite" --name "$2" --duration 5m --json
    local guest=$!
    wait_until "$2 to join $1" grep -qs -e "$2 joined" -e dogfight-bots: "$scratch"/{server,guest}.err
    await_tick $(($("$bin/dogfight-server" health | grep -o '[0-9]*$') + 30))
    kill -TERM "$guest" || true
    wait "$guest" || fail "$2 did not get in to $1"
    expect_json "$scratch/guest.out" "[\"direct\", \"relayed\"][.relayed] == \"$3\""
    echo "| $1 | $2 | $3 | $(jq .slowest_join_seconds "$scratch/guest.out") s |"
}
