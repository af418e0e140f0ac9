"""A short bot for Doors: `undercroft sim doors --bot random --bot 'exec:python3 doors_bot.py'`."""

import json
import sys
from typing import Any

Json = Any


def worth(action: Json, view: Json) -> float:
    """It takes the safest door, and accepts whatever else makes the hero stronger."""
    verb, target = next(iter(action.items())) if isinstance(action, dict) else (action, None)
    if verb == "open":
        door = view["doors"][target]
        return float(door["odds"]["win"] + (door["kind"] == "camp") + 0.01 * door.get("pot", 0) ** 0.5)
    return {"raise": 3.0, "choose": 3.0, "buy": 2.5, "fight_on": 0.0, "leave": 0.0, "give_up": -2.0}.get(verb, -1.0)


def choose(turn: Json) -> Json:
    return max(turn["actions"], key=lambda action: worth(action, turn["view"]))


if __name__ == "__main__":
    for line in sys.stdin:
        turn = json.loads(line)
        if turn["outcome"] is None:
            print(json.dumps(choose(turn)), flush=True)
