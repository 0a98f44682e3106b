import os
from pathlib import Path

import pytest

from lanthorn import FrotzEnv

SHARED = Path(__file__).resolve().parents[3] / "shared"
os.environ["LANTHORN_OFFLINE"] = "1"
os.environ["LANTHORN_GAMES"] = str(SHARED / "games")


@pytest.fixture
def shared():
    if not SHARED.is_dir():
        pytest.skip("the test data in ../shared is missing")
    return SHARED


@pytest.fixture
def zork(shared):
    return FrotzEnv(shared / "games" / "zork1.z5")


@pytest.fixture
def solution():
    """The commands that win the bundled game."""
    return (Path(__file__).parents[2] / "stories" / "lamplighter.solution.txt").read_text().splitlines()
