from collections.abc import Mapping, Sequence
from itertools import permutations
from typing import Any

from .defines import BASIC_ACTIONS, TemplateAction

_SLOT = "OBJ"


class TemplateActionGenerator:
    """Fills a game's templates, such as "put OBJ in OBJ", with the names of objects."""

    def __init__(self, rom_bindings: Mapping[str, Any]) -> None:
        self.rom_bindings = rom_bindings
        # Of alternatives such as "take/get", the first stands for them all.
        lines = (line.split() for line in rom_bindings["grammar"].split(";"))
        templates = [" ".join(word.split("/")[0] for word in words) for words in lines if words]
        self.templates = list(dict.fromkeys(templates + BASIC_ACTIONS))

    def generate_actions(self, objs: Sequence[str]) -> list[str]:
        """Every template with every choice of different objects."""
        return [filled.action for filled in self.generate_template_actions(objs, range(len(objs)))]

    def generate_template_actions(self, objs: Sequence[str], obj_ids: Sequence[int]) -> list[TemplateAction]:
        """The same actions, each with its template's index and the ids of its objects."""
        objects = list(zip(objs, obj_ids, strict=True))
        actions = []
        for index, template in enumerate(self.templates):
            start, *rest = template.split(_SLOT)
            for chosen in permutations(objects, len(rest)):
                text = start + "".join(name + after for (name, _), after in zip(chosen, rest, strict=True))
                actions.append(TemplateAction(text, index, [number for _, number in chosen]))
        return actions
