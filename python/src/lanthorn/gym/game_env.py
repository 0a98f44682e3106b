import operator
from typing import Any, ClassVar, SupportsIndex

import gymnasium

from .._base_env import StoryFile
from .._inputs import LONGEST_ACTION, checked_action, engine_seed
from ..frotz_env import FrotzEnv
from .any_text import AnyText

_LONGEST_OBSERVATION = 1 << 16


class GameEnv(gymnasium.Env[str, str]):
    """A game whose observations and actions are text. A fault in the story truncates the episode."""

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012 (Gymnasium declares it so)
    _game_type: ClassVar[type[FrotzEnv]] = FrotzEnv

    def __init__(self, story_file: StoryFile, render_mode: str | None = None) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f'The render_mode is "ansi" or None, not {render_mode!r}.')
        self.game = self._game_type(story_file)
        self.observation_space = AnyText(_LONGEST_OBSERVATION)
        self.action_space = AnyText(LONGEST_ACTION)
        self.render_mode = render_mode
        self._seeded = False
        self._text = ""

    def next_seed(self, seed: SupportsIndex | None = None) -> int:
        """The given seed; after one was given, a draw that follows from it; else the benchmark seed."""
        if seed is not None:
            super().reset(seed=operator.index(seed))
            self._seeded = True
        elif self._seeded:
            seed = int(self.np_random.integers(2**31))
        return engine_seed(self.game.seed(seed))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[str, dict[str, Any]]:
        seed = self.next_seed(seed)
        text, *_, info = self._advance(seed)
        return text, {**info, "seed": seed}

    def step(self, action: str) -> tuple[str, float, bool, bool, dict[str, Any]]:
        return self._advance(checked_action(action))

    def _advance(self, move: str | int) -> tuple[str, float, bool, bool, dict[str, Any]]:
        self._text, reward, moves, score, done, won, halted = self.game._game.advance(move)
        return self._text, reward, done, halted, {"moves": moves, "score": score, "won": won}

    def get_valid_actions(self) -> list[str]:
        return self.game.get_valid_actions()

    def render(self) -> Any:
        return self._text if self.render_mode == "ansi" else None

    def close(self) -> None:
        self.game.close()
