import os
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.spaces import Tuple
from gymnasium.vector import AutoresetMode, VectorEnv
from numpy.typing import NDArray

from .._base_env import StoryFile
from .._inputs import checked_actions
from .._remote import State
from ..errors import LanthornError
from ..frotz_env import FrotzEnv
from .game_env import GameEnv
from .remote_batch import RemoteBatch

Step = tuple[tuple[str, ...], NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]
_FLOAT, _INT, _FLAG = np.dtype("<f8"), np.dtype("<i8"), np.dtype(bool)


class _UnmappedGame(FrotzEnv):
    _kind = "plain"


class _Member(GameEnv):
    """A batch offers no map, so its games keep nothing for one."""

    _game_type = _UnmappedGame


class VectorGameEnv(VectorEnv[tuple[str, ...], Sequence[str], NDArray[Any]]):
    """Many games, stepped in one round trip. A game that has ended is reset by the next step."""

    metadata = {**GameEnv.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        story_file: StoryFile | Sequence[StoryFile],
        num_envs: int = 1,
        max_episode_steps: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        """Plays `num_envs` copies of one story, or of each of several."""
        stories = [story_file] if isinstance(story_file, str | bytes | os.PathLike) else story_file
        self._envs = [_Member(story, render_mode) for story in stories for _ in range(num_envs)]
        if not self._envs:
            raise ValueError("A vector environment needs at least one game.")
        self._remote: RemoteBatch | None = RemoteBatch([env.game._game for env in self._envs])
        self.render_mode = render_mode
        self._texts = ("",) * len(self._envs)
        self.num_envs = len(self._envs)
        self.single_observation_space = self._envs[0].observation_space
        self.single_action_space = self._envs[0].action_space
        self.observation_space = Tuple(env.observation_space for env in self._envs)
        self.action_space = Tuple(env.action_space for env in self._envs)
        self._max_steps = max_episode_steps
        self._clock = 0
        self._began = [0] * self.num_envs
        self._ended: set[int] = set()

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[tuple[str, ...], dict[str, Any]]:
        """Takes a seed for each game, or one to count up from. `options["reset_mask"]` picks the games."""
        if seed is None:
            seed = [None] * self.num_envs
        elif isinstance(seed, int | np.integer):
            seed = range(seed, seed + self.num_envs)
        self._check_count(seed, "seeds")
        mask = (options or {}).get("reset_mask", [True] * self.num_envs)
        self._check_count(mask, "flags")
        seeds = {i: env.next_seed(seed[i]) for i, env in enumerate(self._envs) if mask[i]}
        still_ended = self._ended - seeds.keys()
        texts, *_, infos = self._advance([None] * self.num_envs, seeds)
        self._ended = still_ended
        return texts, infos

    def step(self, actions: Sequence[str]) -> Step:
        self._check_count(actions, "actions")
        commands = checked_actions(actions)
        self._clock += 1
        return self._advance(commands, {i: self._envs[i].next_seed() for i in self._ended})

    def get_valid_actions(self) -> list[list[str]]:
        return self._batch.valid_actions()

    def get_state(self) -> list[State]:
        return [env.game.get_state() for env in self._envs]

    def set_state(self, states: Sequence[State]) -> None:
        """Puts each game in a state, from here or from a FrotzEnv. `max_episode_steps` counts from there."""
        self._check_count(states, "states")
        before = self.get_state()
        try:
            self._restore(states)
        except Exception:  # One bad state must not leave the games before it changed.
            self._restore(before)
            raise
        self._began = [self._clock] * self.num_envs
        self._advance([None] * self.num_envs, {})  # Learns which of them have ended.

    def render(self) -> Any:
        """With the render mode "ansi", each game's latest text."""
        return self._texts if self.render_mode == "ansi" else None

    def close_extras(self, **kwargs: Any) -> None:
        for env in self._envs:
            env.close()
        self._remote = None

    def _restore(self, states: Sequence[State]) -> None:
        for env, state in zip(self._envs, states, strict=True):
            env.game.set_state(state)

    def _check_count(self, values: Sequence[object], noun: str) -> None:
        if isinstance(values, str) or len(values) != self.num_envs:
            raise ValueError(f"Give a list of {self.num_envs} {noun}, one for each game.")

    @property
    def _batch(self) -> RemoteBatch:
        if self._remote is None:
            raise LanthornError("This environment is closed.")
        return self._remote

    def _advance(self, commands: list[Any], seeds: dict[int, int]) -> Step:
        """Resets the games that have a seed, and steps those that have a command."""
        for i, seed in seeds.items():
            commands[i] = seed
        self._texts, table = self._batch.advance(commands)
        for i in seeds:
            self._began[i] = self._clock
        # Node's turn pushes NumPy's code out of the caches, so each kind of call to it is slow here. The
        # arrays are all views of the table, whose columns are those of src/bridge/advance.ts.
        n = self.num_envs
        done, won, truncated, masks = 24 * n, 25 * n, 26 * n, 27 * n
        table += b"\1" * (3 * n)
        if self._max_steps is not None and self._clock - min(self._began) >= self._max_steps:
            for i, began in enumerate(self._began):
                table[truncated + i] |= self._clock - began >= self._max_steps
        self._ended = {*_marked(table, done, won), *_marked(table, truncated, masks)}
        infos: dict[str, Any] = {
            "moves": np.ndarray(n, _INT, table, 8 * n),
            "score": np.ndarray(n, _INT, table, 16 * n),
            "won": np.ndarray(n, _FLAG, table, won),
            "_moves": np.ndarray(n, _FLAG, table, masks),
            "_score": np.ndarray(n, _FLAG, table, masks + n),
            "_won": np.ndarray(n, _FLAG, table, masks + 2 * n),
        }
        for i, seed in seeds.items():
            self._add_info(infos, {"seed": seed}, i)
        ends = np.ndarray(n, _FLAG, table, done), np.ndarray(n, _FLAG, table, truncated)
        return self._texts, np.ndarray(n, _FLOAT, table, 0), *ends, infos


def _marked(table: bytearray, start: int, end: int) -> list[int]:
    """The games whose flag is set in a column."""
    return [i for i, flag in enumerate(table[start:end]) if flag] if table.find(1, start, end) >= 0 else []
