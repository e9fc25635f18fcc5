#!/usr/bin/env python3
"""How fast duels run with an outside pilot, and how the example fares. Usage: pilots.py SERVER

Speed is game time over the CPU time of the duel and its pilot together. They take turns, so that is
the speed by the clock on a machine with nothing else to do.
"""
import json
import os
import pathlib
import shlex
import subprocess
import sys

TARGET_SPEED = 100  # times real time, with a trivial pilot
FIRST_SEED = 5001  # far from those on which the example was tried as it was written
EXAMPLE_FILE = pathlib.Path(__file__).resolve().parents[2] / "docs/examples/pilot.py"
EXAMPLE = shlex.join([sys.executable, str(EXAMPLE_FILE)])


def python_pilot(work):
    program = f"import json, sys\nfor line in sys.stdin: {work}; print('{{}}', flush=True)"
    return shlex.join([sys.executable, "-c", program])


def cpu_seconds():
    times = os.times()
    return times.children_user + times.children_system


def duel(ship, *flags):
    """The result, and the speed."""
    before = cpu_seconds()
    command = [sys.argv[1], "duel", ship, ship, "--json", "--seed", str(FIRST_SEED), *flags]
    result = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
    return result, sum(one["seconds"] for one in result["duels"]) / (cpu_seconds() - before)


def measure_speed():
    print("| The first Fighter's pilot | Times real time |\n|---|---|")
    met = True
    for name, pilot, trivial in [
        ("A built-in bot", None, False),
        ("Python that answers `{}`", python_pilot("pass"), True),
        ("The same, parsing each line", python_pilot("json.loads(line)"), True),
        ("The example", EXAMPLE, False),
    ]:
        _, speed = duel("fighter", "--count", "20", *(["--pilot", pilot] if pilot else []))
        missed = trivial and speed < TARGET_SPEED
        met &= not missed
        print(f"| {name} | {speed:.0f}{' **missed**' if missed else ''} |", flush=True)
    return met


def measure_example():
    print("\n| Both ships | Bot | Wins | Losses | Draws |\n|---|---|---|---|---|")
    met = True
    for ship, skill in [("fighter", "easy"), ("kestrel", "easy"), ("falcon", "easy"),
                        ("fighter", "normal"), ("fighter", "hard")]:
        result, _ = duel(ship, "--count", "50", "--skill", skill, "--pilot", EXAMPLE)
        wins, losses = result["wins"]
        met &= skill != "easy" or wins > losses
        print(f"| {ship} | {skill} | {wins} | {losses} | {result['draws']} |", flush=True)
    return met


if __name__ == "__main__":
    sys.exit(0 if all([measure_speed(), measure_example()]) else 1)
