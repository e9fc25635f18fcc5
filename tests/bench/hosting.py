#!/usr/bin/env python3
"""What a real server costs its host, beside the release's.
Usage: hosting.py PROGRAMS RELEASED_PROGRAMS [release] [crowd] [sizes] [game]

The server has one core and dogfight-bots another. Each version's server is played by its own bots.
The game needs a display.
"""
import contextlib
import json
import os
import pathlib
import re
import statistics
import subprocess
import sys
import tempfile
import time
import types
import urllib.request

SETTLING_S = 20  # until the field is known to all, and wreckage expires as fast as it is made
MEASURED_S = 20
PLANNED_SHARE = 0.7  # of a core, above which a server is soon shedding load
CORES = sorted(os.sched_getaffinity(0))[:2]


def start(core, *command, **options):
    return subprocess.Popen(["taskset", "--cpu-list", str(CORES[core]), *map(str, command)],
                            stdin=subprocess.DEVNULL, **options)


def cpu_seconds(process):
    threads = pathlib.Path(f"/proc/{process.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def peak_megabytes(process):
    status = pathlib.Path(f"/proc/{process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) * 1024 / 1e6


def await_addresses(log):
    for _ in range(100):
        if found := re.search(r"listening on (\S+):.*serving (http://[^/]+)", log.read_text(), re.S):
            return found.groups()
        time.sleep(0.1)
    sys.exit(log.read_text())


def sample(server, http):
    with urllib.request.urlopen(f"{http}/status") as page:
        status = json.load(page)
    return (time.monotonic(), cpu_seconds(server), status["tick"], status["late_ticks"],
            sum(player["kills"] for player in status["players"]))


@contextlib.contextmanager
def serving(programs, players=0, bots=0, asteroids=10000, flags=()):
    with tempfile.TemporaryDirectory() as folder:
        log = pathlib.Path(folder, "log")
        server = start(0, f"{programs}/dogfight-server", "--bind", "127.0.0.1", "--port", 0,
                       "--http", "127.0.0.1:0", "--data-dir", folder, "--seed", 1, "--bots", bots,
                       "--max-players", max(players, bots, 32), "--asteroids", asteroids,
                       "--score-limit", 0, "--duration", 2 * (SETTLING_S + MEASURED_S), *flags,
                       stdout=subprocess.DEVNULL, stderr=log.open("w"))
        try:
            yield server, *await_addresses(log)
        finally:
            server.terminate()
            server.wait()


def play(programs, players=0, **field):
    with serving(programs, players, **field) as (server, address, http):
        crowd = players and start(1, f"{programs}/dogfight-bots", "--connect", address, "--count",
                                  players, "--duration", SETTLING_S + MEASURED_S + 2, "--json",
                                  stdout=subprocess.PIPE)
        time.sleep(SETTLING_S)
        before = sample(server, http)
        time.sleep(MEASURED_S)
        after = sample(server, http)
        seconds, cpu_s, ticks, _, kills = (late - early for early, late in zip(before, after))
        return types.SimpleNamespace(tick_ms=1000 * cpu_s / ticks, share=cpu_s / seconds, kills=kills,
                                     late=after[3], megabytes=peak_megabytes(server),
                                     crowd=json.loads(crowd.communicate()[0]) if crowd else {})


def judge(measure, target, met, measured):
    print(f"| {measure} | {target} | {measured}{'' if met else ' **MISSED**'} |", flush=True)
    return met


def beside_release(today, released):
    print("\n| The server's CPU a tick | Target | Measured |\n|---|---|---|")
    met = True
    for measure, target, load in [("128 players", 0.5, {"players": 128}),
                                  ("1,000 of its own bots", 0.4, {"bots": 1000})]:
        then, now = play(released, **load), play(today, **load)
        classic = play(today, **load, flags=["--rules", "classic"])
        share = now.tick_ms / then.tick_ms
        met &= judge(measure, f"{target:.0%} of the release's", share <= target,
                     f"{now.tick_ms:.1f} ms against {then.tick_ms:.1f}: {share:.0%}; "
                     f"{now.kills} kills against {then.kills}. In the release's ships and world, "
                     f"{classic.tick_ms:.1f} ms: {classic.tick_ms / then.tick_ms:.0%}")
    return met


def full_crowd(today, _):
    print("\n| 256 players | Target | Measured |\n|---|---|---|")
    run = play(today, players=256)
    rate = run.crowd["updates_per_second"]
    return all([judge("dogfight-bots on one core", "57 updates a second", rate >= 57,
                      f"{rate:.1f}, with {run.kills} kills in {MEASURED_S} s"),
                judge("Late ticks, joining included", "none", run.late == 0,
                      f"{run.late}; {run.tick_ms:.1f} ms a tick, {run.megabytes:.0f} MB, "
                      f"{run.crowd['kbit_down']:.0f} kbit/s")])


def sizes(today, _):
    print("\n| Players | Share of a core | Matches a core | Memory | Sent to each |\n" + "|---" * 5 + "|")
    shares = {}
    for players in [0, 8, 16, 32, 64, 128, 256]:
        run = play(today, players=players, asteroids=1000)
        shares[players] = run.share
        print(f"| {players} | {run.share:.1%} | {int(PLANNED_SHARE / run.share)} | "
              f"{run.megabytes:.0f} MB | {run.crowd.get('kbit_down', 0):.0f} kbit/s |", flush=True)
    return shares[0] < 0.01


def time_to_menu(programs, environment):
    began = time.monotonic()
    subprocess.run([f"{programs}/dogfight", "--duration", "0.001"], env=environment, check=True)
    return time.monotonic() - began


def frame_ms(programs, environment, quality):
    """With Mesa's driver that draws nothing, the game alone sets the pace on its core."""
    with serving(programs, bots=256) as (_, address, _):
        time.sleep(SETTLING_S / 2)
        game = start(1, f"{programs}/dogfight", "--connect", address, "--quality", quality, "--json",
                     "--duration", 2 * MEASURED_S, env={**environment, "GALLIUM_NOOP": "1"},
                     stdout=subprocess.PIPE)
        return 1000 / json.loads(game.communicate()[0])["frames_per_second"]


def desktop(today, _):
    print("\n| The game | Target | Measured |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        environment = {**os.environ, "XDG_DATA_HOME": folder, "XDG_CACHE_HOME": folder,
                       "ALSOFT_DRIVERS": "null", "LIBGL_ALWAYS_SOFTWARE": "1"}
        first_s, *later = (time_to_menu(today, environment) for _ in range(6))
        later_s = statistics.median(later)
        low, high = (frame_ms(today, environment, quality) for quality in ["low", "high"])
    return all([judge("To the menu's first frame, and out again", "under 1 s", first_s < 1,
                      f"{later_s:.2f} s; {first_s:.2f} the first time, with no shaders cached"),
                judge("A frame among 256 ships", "under 4 ms", high < 4,
                      f"{low:.1f} ms at low quality, {high:.1f} at high")])


PARTS = {"release": beside_release, "crowd": full_crowd, "sizes": sizes, "game": desktop}
if len(sys.argv) < 3 or len(CORES) < 2 or not set(sys.argv[3:]) <= PARTS.keys():
    sys.exit(__doc__)
sys.exit(not all([PARTS[part](*sys.argv[1:3]) for part in sys.argv[3:] or PARTS]))
