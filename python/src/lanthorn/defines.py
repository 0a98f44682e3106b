from typing import NamedTuple

BASIC_ACTIONS = [
    *("north", "south", "west", "east", "northwest", "southwest", "northeast", "southeast"),
    *("up", "down", "enter", "exit", "take all"),
]


class TemplateAction(NamedTuple):
    """A filled template, with the template's index and its objects' ids."""

    action: str
    template_id: int
    obj_ids: list[int]

    def __str__(self) -> str:
        return self.action
