from functools import cached_property
from typing import Any, ClassVar

from ._base_env import BaseEnv, Step
from ._inputs import checked_action
from ._names import fields_of, options
from ._remote import SessionKind
from .results import Exploration, GameMap, Journey
from .template_action_generator import TemplateActionGenerator


def _as_step(turn: dict[str, Any]) -> Step:
    return (
        turn["text"],
        turn["reward"],
        turn["done"],
        {"moves": turn["moves"] or 0, "score": turn["score"] or 0},
    )


class FrotzEnv(BaseEnv):
    """A game, with the interface of Jericho's class of this name, and Lanthorn's aids."""

    _kind: ClassVar[SessionKind] = "mapped"

    @cached_property
    def bindings(self) -> dict[str, Any]:
        """The game's `name`, `rom`, benchmark `seed`, `max_word_length` and `grammar`."""
        return self._story_bindings()

    @cached_property
    def act_gen(self) -> TemplateActionGenerator:
        return TemplateActionGenerator(self.bindings)

    def peek(self, action: str) -> Step:
        """What `step` would return. The game is left untouched."""
        return _as_step(self._game.call("peek", checked_action(action)))

    def get_status_line(self) -> list[str]:
        """The parts of the status line, such as the room, the score and the time."""
        return list(self._game.call("statusLine"))

    def get_screen(self) -> str:
        """The menu, form or box that the story has drawn above its text, if any."""
        return str(self._game.call("screen"))

    def get_map(self) -> GameMap:
        """What the steps since the last reset have shown. `set_state` forgets none of it."""
        return GameMap(**self._game.call("map"))

    def go_to(self, room: str | int) -> Journey:
        """Walks to a room of the map, by its name, a part of that, or its number. It stops at a surprise."""
        if not isinstance(room, str | int):
            raise TypeError(f"A room is a name or a number, not {type(room).__name__}.")
        journey = self._game.call("goTo", room)
        steps = [(step["command"], _as_step(step["turn"])) for step in journey["steps"]]
        return Journey(**{**fields_of(Journey, journey), "steps": steps})

    def explore(
        self,
        seconds: float | None = None,
        *,
        search_moves: int | None = None,
        search_seed: int | None = None,
        memory: int | None = None,
    ) -> Exploration:
        """Searches from here for the commands that earn the most. The game is left untouched."""
        limits = options(seconds=seconds, search_moves=search_moves, search_seed=search_seed, memory=memory)
        return Exploration(**fields_of(Exploration, self._game.call("explore", limits)))
