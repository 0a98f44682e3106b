from typing import Any

from .._bridge import END_OF_TEXT, Bridge, encode
from .._remote import TURN, RemoteGame


class RemoteBatch:
    """Games that are called in one round trip."""

    def __init__(self, games: list[RemoteGame]) -> None:
        self._games = games
        self._bridge: Bridge | None = None
        self._handles = ""

    def __reduce__(self) -> tuple[Any, ...]:
        return RemoteBatch, (self._games,)

    def advance(self, moves: list[Any]) -> tuple[tuple[str, ...], bytearray]:
        """The texts, and the table with a column for each field of TURN. None leaves a game as it is."""
        turns = self._attach().call_encoded("advance", f"[{self._handles},{encode(moves)}]")
        size = TURN.size * len(moves)
        return tuple(map(bytes.decode, turns[size:].split(END_OF_TEXT))), bytearray(turns[:size])

    def valid_actions(self) -> list[list[str]]:
        return list(self._attach().call_encoded("validActions", f"[{self._handles}]"))

    def _attach(self) -> Bridge:
        """Handles change only in another process, and then all together."""
        if self._bridge is None or self._games[0].bridge is not self._bridge:
            bridges = [game.thaw() for game in self._games]
            self._handles = encode([game.handle for game in self._games])
            self._bridge = bridges[0]
        return self._bridge
