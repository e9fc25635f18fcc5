#!/usr/bin/env bash
# The ship command lists the stock, shows what each set of rules does, and prefers a user's file.
# shellcheck source=tests/e2e/helpers.sh
source "$(dirname "$0")/../helpers.sh"
cd "$scratch"

ship() {
    "$bin/dogfight-server" ship "$@"
}

ship --list --json >list
expect_json list 'all(.class == (if .cost <= 500 then "light" elif .cost <= 900 then "medium" else "heavy" end))
    and (group_by(.class) | length == 3 and all(length >= 3))'
for name in $(jq -r '.[].name' list); do
    ship "$name" --json >report
    expect_json list "any(. == $(jq --arg name "$name" '{$name, class, cost}' report))"
    expect_text "$name " ship --list
done
ship --list --json --rules classic >list
expect_json list 'map(.name) | index("skimmer") and (index("condor") | not)'
expect_refusal 2 "SHIP is required" ship
expect_refusal 2 "--list goes with neither" ship --list fighter

# The first thruster blows at the core. Version 0.1 let any part have any group.
echo '{"name": "Mine", "parts": [{"type": "core", "at": [0, 0, 0]}, {"type": "armour", "at": [0, 0, -1]},
    {"type": "hull", "at": [0, 0, -3]}, {"type": "thruster", "at": [0, 0, -2]},
    {"type": "thruster", "at": [0, 0, 1]}, {"type": "gun", "at": [1, 0, 0], "group": 2},
    {"type": "gun", "at": [-1, 0, 0], "group": 7}]}' >falcon
ship falcon --json >report
expect_json report '.name == "Mine" and (.parts | map(.blocked)[3:5] == [true, false]
    and .[3].thrust == .[4].thrust and .[3].thrust > 0 and .[1].plating > 0
    and map(.fire_group) == [null, null, null, null, null, 2, 1])'
expect_json report '.health == (.parts | map(.health) | add) and .core_plating == 10 and .within_limits
    and (.parts | map(.holds)) == [6, 2, 0, 1, 0, 0, 0] and .delta_v == 0
    and (.firepower | map(.damage_per_second)) == [120, 120]
    and .warning_parts[.warnings | index("exhaust is blocked at [0, 0, -2]")] == [3]
    and (.pushes["move forward"] | (.thrust_to_weight * 12 - .acceleration | fabs) < 1e-9)'
ship falcon --json --rules classic >report
expect_json report '(.firepower | map(.damage_per_second)) == [450] and .surface_gravity == 8'
expect_json report '.parts | all((.blocked | not) and .plating == 0) and .[5].fire_group == 1'
expect_text '"group": 7' ship falcon --export

# Version 0.1 had no corners, and no match has room for 257 parts unless its host makes it.
shrike=$source_root/docs/examples/shrike.ship.json
ship "$shrike" --json >report
expect_json report '.warnings == [] and .within_limits'
expect_refusal 2 "these rules have no corner" ship "$shrike" --rules classic
jq -n '{parts: [range(257) | {type: (if . == 0 then "core" else "wedge" end), at: [., 0, 0]}]}' >long
expect_text "refuses it: the ship has 257 parts" ship long

cp falcon fighter
mkdir condor
expect_text "Fighter:" ship fighter
expect_text "Mine:" ship ./fighter
expect_text "Condor:" ship condor
