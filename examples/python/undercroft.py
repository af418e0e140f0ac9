"""A game of Undercroft in another process. It needs only the standard library."""

import json
import os
import subprocess
from typing import Any, Self

Json = Any
Turn = dict[str, Json]

BINARY = os.environ.get("UNDERCROFT_BINARY", "undercroft")


class Game:
    """`turn` is the latest line of `undercroft play --json`."""

    def __init__(self, game: str, *flags: str, lean: bool = True) -> None:
        command = [BINARY, "play", game, "--json", *flags, *(["--lean"] if lean else [])]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.turn = self._read()

    def send(self, request: Json) -> Turn:
        """Takes an action, or a request such as `{"save": "a"}`."""
        assert self._process.stdin
        self._process.stdin.write(json.dumps(request).encode() + b"\n")
        self._process.stdin.flush()
        self.turn = self._read()
        return self.turn

    def reset(self, seed: int) -> Turn:
        return self.send({"reset": {"seed": seed}})

    def close(self) -> None:
        if self._process.returncode is None:
            self._process.communicate()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _read(self) -> Turn:
        assert self._process.stdout
        line = self._process.stdout.readline()
        if not line:
            raise EOFError(f"undercroft has ended with status {self._process.wait()}")
        turn: Turn = json.loads(line.decode())
        if "error" in turn:
            raise ValueError(turn["error"])
        return turn
