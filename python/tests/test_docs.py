import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
EXAMPLES = [
    pytest.param(code, id=f"{page} {number}")
    for page in ("README.md", "docs/python.md")
    for number, code in enumerate(
        re.findall(r"(?ms)^```python\n(.*?)^```", (ROOT / page).read_text("utf8")), 1
    )
]


def test_the_examples_are_found():
    assert len(EXAMPLES) >= 2


@pytest.mark.parametrize("code", EXAMPLES)
def test_an_example_runs(code):
    exec(code, {"__name__": "__main__"})
