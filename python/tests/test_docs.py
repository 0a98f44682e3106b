import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def examples_in(page):
    return re.findall(r"(?ms)^```python\n(.*?)^```", (ROOT / page).read_text("utf8"))


EXAMPLES = [
    pytest.param(code, id=f"{page} {number}")
    for page in ("README.md", "docs/python.md")
    for number, code in enumerate(examples_in(page), 1)
]


def test_the_examples_are_found():
    assert len(EXAMPLES) >= 2


@pytest.mark.parametrize("code", EXAMPLES)
def test_an_example_runs(code):
    exec(code, {"__name__": "__main__"})


def test_the_tutorial_runs(shared, capsys):
    unchanged, moved = examples_in("docs/tutorials/move-a-jericho-program.md")
    command = [sys.executable, "-m", "lanthorn.as_jericho", "-c", unchanged]
    assert subprocess.check_output(command, cwd=shared / "games", text=True).endswith(" of 350\n")
    exec(moved, {})
    assert "Behind House" in capsys.readouterr().out
