"""Checks on what callers pass in."""

import operator
import warnings
from collections.abc import Iterable
from random import SystemRandom
from typing import SupportsIndex

from .errors import TruncatedInputActionWarning

LONGEST_ACTION = 198
FRESH_SEED = -1


def checked_action(action: object) -> str:
    if not isinstance(action, str):
        raise TypeError(f"An action is a str, not {type(action).__name__}.")
    if len(action) > LONGEST_ACTION:
        warnings.warn(f"An action was cut to {LONGEST_ACTION} characters.", TruncatedInputActionWarning, 3)
        return action[:LONGEST_ACTION]
    return action


def checked_actions(actions: Iterable[str]) -> list[str]:
    """As `checked_action` for each, with no Python loop while all are in order."""
    listed = list(actions)
    try:
        if max(map(str.__len__, listed)) <= LONGEST_ACTION:
            return listed
    except TypeError:
        pass
    return [checked_action(action) for action in listed]


def chosen_seed(seed: SupportsIndex | None, benchmark_seed: int | None) -> int:
    if seed is not None:
        return operator.index(seed)
    return FRESH_SEED if benchmark_seed is None else benchmark_seed


def engine_seed(seed: int) -> int:
    """The story's generator has 32 bits. A fresh seed leaves the `random` module's sequence alone."""
    return SystemRandom().getrandbits(31) if seed == FRESH_SEED else seed % 2**32
