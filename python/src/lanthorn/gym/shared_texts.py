"""Carries observations through AsyncVectorEnv's shared memory, which Gymnasium's Text reads only once."""

import multiprocessing
from typing import Any

from gymnasium.vector import utils

from .any_text import AnyText


class SharedTexts:
    """A live view of the workers' texts. The copy that AsyncVectorEnv returns is a tuple."""

    def __init__(self, slots: list[Any]) -> None:
        self._slots = slots

    def __len__(self) -> int:
        return len(self._slots)

    def __getitem__(self, index: int) -> str:
        return str(self._slots[index].value)

    def __deepcopy__(self, memo: object) -> tuple[str, ...]:
        return tuple(slot.value for slot in self._slots)


@utils.create_shared_memory.register(AnyText)
def _create(space: AnyText, n: int = 1, ctx: Any = multiprocessing) -> Any:
    return [ctx.RawArray("u", space.max_length) for _ in range(n)]


@utils.read_from_shared_memory.register(AnyText)
def _read(space: AnyText, shared_memory: Any, n: int = 1) -> Any:
    return SharedTexts(shared_memory)


@utils.write_to_shared_memory.register(AnyText)
def _write(space: AnyText, index: int, value: str, shared_memory: Any) -> None:
    shared_memory[index].value = value
