#!/usr/bin/env bash
# A ship code is taken wherever a ship is, and flies as the ship that it was made from.
# shellcheck source=tests/e2e/helpers.sh
source "$(dirname "$0")/../helpers.sh"
cd "$scratch"

ship() {
    "$bin/dogfight-server" ship "$@"
}

code=$(ship bastion --code)
[[ $code =~ ^dfship[[:alnum:]]{1,593}$ ]] || fail "the code is $code"
diff <(ship bastion --export) <(ship "$(fold -w 40 <<<"\`$code\`")" --export)
diff <(ship bastion --export) <(ship /dev/stdin --export <<<"Try this one: $code")
expect_refusal 2 "the ship code is cut short" ship "${code:0:100}"
expect_refusal 2 "the ship code is damaged" ship "${code:0:20}${code:21}0"
expect_refusal 2 "--code goes with neither" ship bastion --code --export

duel() {
    "$bin/dogfight-server" duel "$1" hornet --count 1 --seed 3 --json | jq -c '[.wins, .median_seconds]'
}
expected=$(duel bastion)
[[ $(duel "$code") == "$expected" ]] || fail "the duel went another way"

simulate() {
    jq -n --arg design "$1" \
        '{rules: "standard", bodies: [{kind: "ship", $design, input: {move: [1, 0, 0]}}]}' >scenario.json
    "$bin/dogfight-server" simulate scenario.json --ticks 60
}
expected=$(simulate bastion)
[[ $(simulate "$code") == "$expected" ]] || fail "the scenario went another way"

# Parts far apart make a code that is longer than any path.
jq -n '{name: "Scatter", parts: ([{type: "core", at: [0, 0, 0]}] + [range(1; 700) |
    {type: "wedge", at: [., . * 577 % 1000, . * 311 % 1000]}])}' >scatter.json
long=$(ship scatter.json --code)
((${#long} > 4096)) || fail "the long code has only ${#long} letters"
printf 'bot-ships = "%s"\nmax-parts = 1024\n' "$long" >server.ini
start_server --config server.ini --bots 1 --asteroids 0
start_bots pilot --count 1 --ship "$long"
await_log "flying Scatter (700 parts)"
stop_server
