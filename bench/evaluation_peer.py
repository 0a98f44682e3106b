"""Jericho's side of evaluation.bench.ts: a pure step is set_state, step and get_state."""

import json
import os
import sys
import time

from jericho import FrotzEnv


def measure(path, seed, commands, passes):
    env = FrotzEnv(path, seed=seed)
    times = []
    for _ in range(passes):
        env.reset()
        state = env.get_state()
        start = time.perf_counter()
        for command in commands:
            env.set_state(state)
            env.step(command)
            state = env.get_state()
        times.append((time.perf_counter() - start) * 1e6 / len(commands))
    env.close()
    return times


# Frotz rings the bell on standard output, so answers use a private copy of it.
with os.fdopen(os.dup(1), "w") as answers, open(os.devnull, "w") as nowhere:
    os.dup2(nowhere.fileno(), 1)
    for request in sys.stdin:
        print(json.dumps(measure(**json.loads(request))), file=answers, flush=True)
