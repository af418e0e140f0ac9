import json
import shlex
import sys
from pathlib import Path

import gymnasium
import jsonschema_rs
import pytest
from gymnasium.utils.env_checker import check_env

import undercroft_env
from speed import GAMES, careful_runs, output
from undercroft import Game


@pytest.mark.parametrize("game", GAMES)
def test_the_environment_passes_the_checker_and_its_mask_holds_the_legal_actions(game):
    with gymnasium.make("Undercroft-v0", game=game) as env:
        assert isinstance(env.unwrapped, undercroft_env.UndercroftEnv)
        check_env(env.unwrapped)
        observation, info = env.reset(seed=1)
        env.action_space.seed(1)
        for _ in range(50):
            assert observation["action_mask"].sum() == max(len(info["turn"]["actions"]) - 1, 1)
            before = info["turn"]["at"]
            observation, _, ended, _, info = env.step(env.action_space.sample(observation["action_mask"]))
            if ended:
                break
            assert info["turn"]["at"] > before


def test_the_bot_beats_random():
    command = shlex.join([sys.executable, str(Path(__file__).with_name("doors_bot.py"))])
    lines = output("sim", "doors", "--runs=40", f"--bot=random,exec:{command}", "--lean", "--each", "--json")
    runs = [run for run in map(json.loads, lines.splitlines()) if "seed" in run]
    depth = {bot: sum(run["depth"] for run in runs if run["bot"] == bot) for bot in ["random", "exec"]}
    score = {bot: sum(run["score"] for run in runs if run["bot"] == bot) for bot in ["random", "exec"]}
    assert depth["exec"] > depth["random"]
    assert score["exec"] > 1.5 * score["random"]
    assert not [run for run in runs if run["ending"].startswith(("bot ", "stuck"))]


@pytest.mark.parametrize("lean", [False, True])
@pytest.mark.parametrize(("game", "rules"), [(game, rules) for game in GAMES for rules in (1, 2)] + [("five", 1)])
def test_real_runs_keep_to_the_schema(game, rules, lean):
    schema = jsonschema_rs.validator_for(json.loads(output("schema", game)))
    actions = careful_runs(game, 1, f"--rules={rules}")[1]
    with Game(game, f"--rules={rules}", "--seed=1", lean=lean) as played:
        assert not schema.is_valid({**played.turn, "actions": [{"fly": 1}]})
        assert not schema.is_valid({**played.turn, "view": {}})
        for action in actions[:1500]:
            schema.validate(played.send(action))
