"""Any game of Undercroft as a Gymnasium environment: `gymnasium.make("Undercroft-v0", game="doors")`."""

import copy
import json
import math
import zlib
from collections.abc import Iterator, Mapping
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from undercroft import Game, Json

FEATURES = 2048
ACTIONS = 2048
LARGEST_FEATURE = 20.0

Observation = Mapping[str, Any]


class UndercroftEnv(gymnasium.Env[Observation, np.int64]):
    """
    The view is hashed into a vector, and `info["turn"]` has it whole, for features of your own.

    An action's number is its hash, so it means the same from turn to turn, unless two legal ones collide.
    A masked action changes nothing. The reward is the score, given when the run ends.
    """

    def __init__(self, game: str = "doors", flags: tuple[str, ...] = (), millis_a_step: int = 1000) -> None:
        self.action_space = spaces.Discrete(ACTIONS)
        self.observation_space = spaces.Dict(
            view=spaces.Box(-LARGEST_FEATURE, LARGEST_FEATURE, (FEATURES,), np.float32),
            action_mask=spaces.MultiBinary(ACTIONS),
        )
        self._game = Game(game, *flags)
        self._millis_a_step = millis_a_step
        self._legal: dict[int, Json] = {}

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._game.reset(int(self.np_random.integers(2**32)) if seed is None else seed)
        return self._observe()

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        reward = 0.0
        if int(action) in self._legal:
            at = self._game.turn["at"] + self._millis_a_step
            outcome = self._game.send({"at": at, "action": self._legal[int(action)]})["outcome"]
            reward = float(outcome["score"]) if outcome else 0.0
        observation, info = self._observe()
        return observation, reward, self._game.turn["outcome"] is not None, False, info

    def action_masks(self) -> NDArray[np.int8]:
        """Ones for the legal actions. Giving up is among them only when there is no other."""
        mask = np.zeros(ACTIONS, np.int8)
        mask[list(self._legal)] = 1
        return mask

    def close(self) -> None:
        self._game.close()

    def _observe(self) -> tuple[Observation, dict[str, Any]]:
        turn = self._game.turn
        self._legal = numbered(turn["actions"][:-1] or turn["actions"])
        view = np.zeros(FEATURES, np.float32)
        for name, value in features(turn["view"], ""):
            view[zlib.crc32(name.encode()) % FEATURES] += value
        observation = {"view": view.clip(-LARGEST_FEATURE, LARGEST_FEATURE), "action_mask": self.action_masks()}
        # Callers keep and change what they are given, and a masked action leaves the turn as it was.
        info = copy.deepcopy({"turn": turn, "actions": self._legal})
        return observation, {**info, "action_mask": self.action_masks()}


def numbered(actions: list[Json]) -> dict[int, Json]:
    legal: dict[int, Json] = {}
    for action in actions[:ACTIONS]:
        number = zlib.crc32(json.dumps(action).encode()) % ACTIONS
        while number in legal:
            number = (number + 1) % ACTIONS
        legal[number] = action
    return legal


def features(value: Json, path: str) -> Iterator[tuple[str, float]]:
    """A number gives its logarithm, and a word gives 1."""
    match value:
        case dict():
            for key, field in value.items():
                yield from features(field, f"{path}.{key}")
        case list():
            for index, item in enumerate(value):
                yield from features(item, f"{path}.{index}")
        case str():
            yield f"{path}={value}", 1.0
        case int() | float():
            yield path, math.copysign(math.log1p(abs(value)), value)


gymnasium.register("Undercroft-v0", "undercroft_env:UndercroftEnv", max_episode_steps=10_000)
