"""Steps a second from plain Python, with this process and the game's on one core."""

import json
import os
import subprocess
import tempfile
import time
from pathlib import Path

from undercroft import BINARY, Game, Json

GAMES = ["crypt", "cards", "doors", "sweeper", "temple", "descent"]
STEPS = 20_000


def output(*arguments: str) -> str:
    return subprocess.run([BINARY, *arguments], check=True, capture_output=True, text=True).stdout


def careful_runs(game: str, count: int, *flags: str) -> dict[int, list[Json]]:
    """The actions of our own bot, by seed. They reach all parts of a game, as random ones do not."""
    with tempfile.TemporaryDirectory() as folder:
        output("sim", game, f"--runs={count}", "--study=0", f"--records={folder}", *flags)
        runs = {}
        for seed in range(1, count + 1):
            lines = output("replay", str(Path(folder, f"{game}-careful-{seed}.txt")), "--actions")
            runs[seed] = [json.loads(line) for line in lines.splitlines()]
        return runs


def measure(name: str) -> str:
    runs = careful_runs(name, 10)
    steps, resets, stepping, resetting = 0, 0, 0.0, 0.0
    with Game(name) as game:
        while steps < STEPS:
            for seed, actions in runs.items():
                began = time.perf_counter()
                game.reset(seed)
                dealt = time.perf_counter()
                for action in actions:
                    game.send(action)
                stepping += time.perf_counter() - dealt
                resetting += dealt - began
                steps += len(actions)
                resets += 1
    return f"{name:8} {steps / stepping:7.0f} steps a second, and {1000 * resetting / resets:.2f} ms a reset"


if __name__ == "__main__":
    os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    for name in GAMES:
        print(measure(name))
