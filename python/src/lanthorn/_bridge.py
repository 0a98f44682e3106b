"""The one Node process that runs every game of this Python process. src/bridge/main.ts has the protocol."""

import atexit
import json
import struct
import subprocess
import threading
import uuid
from typing import IO, Any, cast

from ._node import ENGINE, find_node
from .errors import BridgeError, from_engine

_PIPE_BYTES = 1 << 16
_HEADER = struct.Struct("<ii")
_ERROR, _TURNS = 1, 2
END_OF_TEXT = b"\xff"
encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_decode = json.JSONDecoder().raw_decode

lock = threading.RLock()


class Bridge:
    def __init__(self) -> None:
        node = find_node(BridgeError)
        # Apart from Python, Node does not get the Ctrl-C that is meant for Python. Windows has no sessions,
        # but turns Ctrl-C off for a new process group.
        self.process = subprocess.Popen(
            [node, ENGINE / "dist" / "bridge" / "main.cjs"],
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._requests = cast(IO[bytes], self.process.stdin)
        self._replies = cast(IO[bytes], self.process.stdout)
        # Finalizers may run in the middle of a call, so they only queue here; the next call carries them.
        self.dropped: list[int] = []
        self._interrupted = False

    def call(self, method: str, *args: object) -> Any:
        return self.call_encoded(method, encode(args))

    def call_encoded(self, method: str, args: str) -> Any:
        """Returns the method's result or, from `advance`, the bytes of the turns."""
        with lock:
            if self._interrupted:
                self._catch_up()
            dropped = self.dropped[:]
            self._interrupted = True
            self._send(f'["{method}",{args},{dropped or "[]"}]\n')
            reply = self._receive()
            while len(reply) < _HEADER.size:
                reply += self._receive()
            size, kind = _HEADER.unpack_from(reply)
            if len(reply) < size:
                reply = self._receive_rest(reply, size)
            self._interrupted = False
            if dropped:
                del self.dropped[: len(dropped)]
        if kind == _TURNS:
            return reply[_HEADER.size : -1]
        value = _decode(reply[_HEADER.size : -1].decode())[0]
        if kind == _ERROR:
            raise from_engine(*value)
        return value

    def _send(self, request: str) -> None:
        rest = request.encode()
        try:
            while rest:
                rest = rest[self._requests.write(rest) :]
        except BrokenPipeError:
            raise self._death() from None

    def _receive(self) -> bytes:
        chunk = self._replies.read(_PIPE_BYTES)
        if not chunk:
            raise self._death()
        return chunk

    def _receive_rest(self, start: bytes, size: int) -> bytes:
        reply = bytearray(start)
        while len(reply) < size:
            reply += self._receive()
        return bytes(reply)

    def _catch_up(self) -> None:
        """After Ctrl-C or a timeout in a call, passes over its reply, so that the next call gets its own."""
        marker = uuid.uuid4().hex
        self._send(f"\n{encode(('echo', [marker], []))}\n")
        ending, seen = encode(marker).encode() + END_OF_TEXT, b""
        while not seen.endswith(ending):
            seen = seen[-len(ending) :] + self._receive()

    def _death(self) -> BridgeError:
        code = self.process.wait()
        cause = f"signal {-code}" if code < 0 else f"exit code {code}"
        return BridgeError(
            f"Lanthorn's Node process died ({cause}), and its games and states with it. "
            "A new FrotzEnv starts another."
        )

    def close_pipes(self) -> None:
        self._requests.close()
        self._replies.close()


_current: Bridge | None = None


def current() -> Bridge:
    """The running bridge, started on first use and again after it has died."""
    global _current
    with lock:
        if _current is None or _current.process.poll() is not None:
            _current = Bridge()
        return _current


def disown() -> None:
    """In a forked child, lets go of the parent's Node, which would otherwise live as long as the child."""
    global _current
    if _current is not None:
        _current.close_pipes()
        _current.process.returncode = 0  # It is not ours to wait for.
        _current = None


@atexit.register
def _stop() -> None:
    if _current is not None:
        # Node ends with its input, after it has left what was played in the cache.
        _current.close_pipes()
        try:
            _current.process.wait(0 if _current._interrupted else 2)
        except subprocess.TimeoutExpired:
            _current.process.kill()
            _current.process.wait()
