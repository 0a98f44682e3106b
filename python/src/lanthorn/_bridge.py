"""The one Node process that runs every game of this Python process. src/bridge/main.ts has the protocol."""

import atexit
import json
import shutil
import subprocess
import threading
import uuid
from pathlib import Path
from typing import IO, Any, cast

from .errors import BridgeError, from_engine

_SCRIPT = Path(__file__).parent / "_engine" / "bridge.cjs"
_NEEDS_NODE = "Lanthorn needs Node.js 20.19 or later (https://nodejs.org)"
encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_decode = json.JSONDecoder().raw_decode

lock = threading.RLock()


class Bridge:
    def __init__(self) -> None:
        node = shutil.which("node")
        if node is None:
            raise BridgeError(f"{_NEEDS_NODE}, and `node` is not on the PATH.")
        # In a session of its own, Node does not get the Ctrl-C that is meant for Python.
        self.process = subprocess.Popen(
            [node, _SCRIPT], stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
        )
        self._requests = cast(IO[bytes], self.process.stdin)
        self._replies = cast(IO[bytes], self.process.stdout)
        # Finalizers may run in the middle of a call, so they only queue here; the next call carries them.
        self.dropped: list[int] = []
        self._interrupted = False
        try:
            self.call("echo", None)
        except BridgeError:
            version = subprocess.run([node, "--version"], capture_output=True, text=True).stdout.strip()
            raise BridgeError(f"{_NEEDS_NODE}, and {node} ({version}) could not run the engine.") from None

    def call(self, method: str, *args: object) -> Any:
        return self.call_encoded(method, encode(args))

    def call_encoded(self, method: str, args: str) -> Any:
        with lock:
            if self._interrupted:
                self._catch_up()
            dropped = self.dropped[:]
            self._interrupted = True
            self._send(f'["{method}",{args},{dropped}]')
            line = self._receive()
            self._interrupted = False
            del self.dropped[: len(dropped)]
        reply = _decode(line.decode())[0]
        if len(reply) > 1:
            raise from_engine(*reply)
        return reply[0]

    def _send(self, request: str) -> None:
        try:
            self._requests.write(f"{request}\n".encode())
            self._requests.flush()
        except BrokenPipeError:
            raise self._death() from None

    def _receive(self) -> bytes:
        line = self._replies.readline()
        if not line.endswith(b"\n"):
            raise self._death()
        return line

    def _catch_up(self) -> None:
        """After Ctrl-C or a timeout in a call, passes over its reply, so that the next call gets its own."""
        marker = uuid.uuid4().hex
        self._send("\n" + encode(("echo", [marker], [])))
        while marker.encode() not in self._receive():
            pass

    def _death(self) -> BridgeError:
        code = self.process.wait()
        cause = f"signal {-code}" if code < 0 else f"exit code {code}"
        return BridgeError(
            f"Lanthorn's Node process died ({cause}), and its games and states with it. "
            "A new FrotzEnv starts another."
        )

    def close_pipes(self) -> None:
        for pipe in (self._requests, self._replies):
            # Closing the raw file flushes nothing: a forked child must not write to its parent's Node.
            cast(Any, pipe).raw.close()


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
        _current.process.kill()
        _current.process.wait()
