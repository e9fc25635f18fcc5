#!/usr/bin/env python3
"""A Dogfight pilot: chases the nearest enemy, circles it, and leads its shots."""
import json
import math
import sys


def fly(seen):
    own = seen["own"]
    enemies = [ship for ship in seen["ships"] if ship["enemy"]]
    if own is None or not enemies:
        return {"assist": True}
    enemy = min(enemies, key=lambda ship: math.dist(ship["position"], own["position"]))
    offset = [e - o for e, o in zip(enemy["position"], own["position"])]
    drift = [e - o for e, o in zip(enemy["velocity"], own["velocity"])]
    distance = math.hypot(*offset)

    # Aim where it will be when a shot arrives, and a little more, since the nose trails the aim.
    seconds = distance / (own["shot_speed"] or math.inf) + 0.1
    aim = [p + v * seconds for p, v in zip(offset, drift)]

    # With a target, "move" is relative to it: close to 200 m (forward is -Z), and corkscrew.
    forward = max(-1, min(1, (distance - 200) / 300))
    phase = seen["tick"] / 50
    move = [0.4 * math.cos(phase), 0.4 * math.sin(phase), -forward]
    return {"assist": True, "target": enemy["id"], "move": move, "aim": aim,
            "fire": distance < 600, "fire_second": own["lock"] == 1,
            "self_destruct": own["disabled"]}


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(fly(json.loads(line))), flush=True)
