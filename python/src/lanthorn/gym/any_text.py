import string

from gymnasium.spaces import Text


class AnyText(Text):
    """Holds strings of any characters, since stories print what they like. Samples are printable ASCII."""

    def __init__(self, max_length: int) -> None:
        super().__init__(max_length, min_length=0, charset=string.printable)

    def contains(self, x: object) -> bool:
        return isinstance(x, str) and len(x) <= self.max_length
