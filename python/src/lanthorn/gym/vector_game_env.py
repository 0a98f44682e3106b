import os
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.spaces import Tuple
from gymnasium.vector import AutoresetMode, VectorEnv
from numpy.typing import NDArray

from .._inputs import checked_action
from .._remote import call_each
from ..errors import LanthornError
from ..frotz_env import StoryFile
from .game_env import GameEnv

Step = tuple[tuple[str, ...], NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]


class VectorGameEnv(VectorEnv[tuple[str, ...], Sequence[str], NDArray[Any]]):
    """Many games, stepped in one round trip. A game that has ended is reset by the next step."""

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012 (Gymnasium declares it so)

    def __init__(
        self,
        story_file: StoryFile | Sequence[StoryFile],
        num_envs: int = 1,
        max_episode_steps: int | None = None,
    ) -> None:
        """Plays `num_envs` copies of one story, or of each of several."""
        stories = [story_file] if isinstance(story_file, str | bytes | os.PathLike) else story_file
        self._envs = [GameEnv(story) for story in stories for _ in range(num_envs)]
        if not self._envs:
            raise ValueError("A vector environment needs at least one game.")
        self._games = [env.game._game for env in self._envs]
        self.num_envs = len(self._envs)
        self.single_observation_space = self._envs[0].observation_space
        self.single_action_space = self._envs[0].action_space
        self.observation_space = Tuple(env.observation_space for env in self._envs)
        self.action_space = Tuple(env.action_space for env in self._envs)
        self._max_steps = np.inf if max_episode_steps is None else max_episode_steps
        self._steps = np.zeros(self.num_envs, dtype=np.int64)
        self._everyone = np.ones(self.num_envs, dtype=bool)
        self._ended: list[int] = []

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[tuple[str, ...], dict[str, Any]]:
        """Takes a seed for each game, or one to count up from. `options["reset_mask"]` picks the games."""
        if seed is None:
            seed = [None] * self.num_envs
        elif isinstance(seed, int | np.integer):
            seed = range(seed, seed + self.num_envs)
        self._check_count(seed, "seeds")
        mask = (options or {}).get("reset_mask", self._everyone)
        self._check_count(mask, "flags")
        seeds = {i: env.next_seed(seed[i]) for i, env in enumerate(self._envs) if mask[i]}
        still_ended = [i for i in self._ended if i not in seeds]
        texts, *_, infos = self._advance([None] * self.num_envs, seeds)
        self._ended = still_ended
        return texts, infos

    def step(self, actions: Sequence[str]) -> Step:
        self._check_count(actions, "actions")
        commands = [checked_action(action) for action in actions]
        self._steps += 1
        return self._advance(commands, {i: self._envs[i].next_seed() for i in self._ended})

    def get_valid_actions(self) -> list[list[str]]:
        return list(self._call("validActions"))

    def close_extras(self, **kwargs: Any) -> None:
        for env in self._envs:
            env.close()
        self._games.clear()

    def _check_count(self, values: Sequence[object], noun: str) -> None:
        if isinstance(values, str) or len(values) != self.num_envs:
            raise ValueError(f"Give a list of {self.num_envs} {noun}, one for each game.")

    def _call(self, method: str, *args: object) -> Any:
        if self.closed:
            raise LanthornError("This environment is closed.")
        return call_each(self._games, method, *args)

    def _advance(self, commands: list[Any], seeds: dict[int, int]) -> Step:
        """Resets the games that have a seed, and steps those that have a command."""
        for i, seed in seeds.items():
            commands[i] = seed
        texts, numbers = self._call("advance", commands)
        table = np.fromiter(numbers, np.int64).reshape(self.num_envs, -1).T.copy()
        rewards, moves, scores = table[:3]
        terminated, won, halted = table[3:].astype(bool)
        infos: dict[str, Any] = {"moves": moves, "score": scores, "won": won}
        infos |= {f"_{key}": self._everyone.copy() for key in infos}
        for i, seed in seeds.items():
            self._steps[i] = 0
            self._add_info(infos, {"seed": seed}, i)
        truncated = halted | (self._steps >= self._max_steps)
        self._ended = (terminated | truncated).nonzero()[0].tolist()
        return tuple(texts), rewards.astype(np.float64), terminated, truncated, infos
