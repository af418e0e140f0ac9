"""A short bot for Doors: `undercroft sim doors --bot random --bot 'exec:python3 doors_bot.py'`."""

import json
import sys
from typing import Any

Json = Any


def worth(action: Json, view: Json) -> float:
    """It weighs odds against the pot, camps when hurt, and accepts whatever else makes the hero stronger."""
    verb, target = next(iter(action.items())) if isinstance(action, dict) else (action, None)
    if verb == "open":
        door, hero = view["doors"][target], view["hero"]
        if door["kind"] == "camp":
            return 2.0 if hero["health"] < 0.5 * hero["stats"]["health"] else 0.6
        return float(door["odds"]["win"] + 0.02 * door.get("pot", 0) ** 0.5)
    return {"raise": 3.0, "choose": 3.0, "buy": 2.5, "fight_on": 0.0, "leave": 0.0, "give_up": -2.0}.get(verb, -1.0)


def choose(turn: Json) -> Json:
    return max(turn["actions"], key=lambda action: worth(action, turn["view"]))


if __name__ == "__main__":
    for line in sys.stdin:
        turn = json.loads(line)
        if turn["outcome"] is None:
            print(json.dumps(choose(turn)), flush=True)
