#!/usr/bin/env python3
"""Every pilot duels every other. Usage: tournament.py SHIP COUNT SEED COMMAND COMMAND..."""
import itertools
import json
import subprocess
import sys

if len(sys.argv) < 6:
    sys.exit(__doc__)
ship, count, seed, *pilots = sys.argv[1:]
if len(set(pilots)) < len(pilots):
    sys.exit("A command is entered twice.")


def duel(*flags):
    run = subprocess.run(["dogfight-server", "duel", ship, ship, "--seed", seed, "--json", *flags],
                         stdout=subprocess.PIPE)
    return json.loads(run.stdout) if run.stdout else sys.exit(run.returncode)


# One that cannot finish a duel with a bot gains nothing from another's failing first.
works = {pilot: not duel("--count", "1", "--pilot", pilot)["pilot_failed"][0] for pilot in pilots}
points = dict.fromkeys(pilots, 0)
for pair in itertools.combinations(pilots, 2):
    result = duel("--count", count, "--pilot", pair[0], "--opponent-pilot", pair[1])
    unplayed = int(count) - len(result["duels"])
    for side, pilot in enumerate(pair):
        forfeits = unplayed if result["pilot_failed"][1 - side] and works[pilot] else 0
        points[pilot] += result["wins"][side] + result["draws"] / 2 + forfeits

for pilot in sorted(points, key=points.get, reverse=True):
    print(f"{points[pilot]:6g}  {pilot}")
