"""Gymnasium environments. Importing this registers "lanthorn/Game-v0"."""

import gymnasium

from . import shared_texts  # noqa: F401 (it registers itself)
from .game_env import GameEnv
from .vector_game_env import VectorGameEnv

gymnasium.register(
    "lanthorn/Game-v0",
    entry_point="lanthorn.gym:GameEnv",
    vector_entry_point="lanthorn.gym:VectorGameEnv",
)

__all__ = ["GameEnv", "VectorGameEnv"]
