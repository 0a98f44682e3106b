"""Jericho's side of engine.bench.ts: one line of JSON in, one out."""

import json
import os
import sys
import time

from jericho import FrotzEnv

SNAPSHOT_ROUNDS = 2000


def measure(path, seed, commands, passes, seconds):
    env = FrotzEnv(path, seed=seed)
    steps = []
    end = time.perf_counter() + seconds
    while len(steps) < passes or time.perf_counter() < end:
        env.reset()
        start = time.perf_counter()
        for command in commands:
            env.step(command)
        steps.append((time.perf_counter() - start) * 1e6 / len(commands))

    env.reset()
    for command in commands[: len(commands) // 2]:
        env.step(command)
    start = time.perf_counter()
    for _ in range(SNAPSHOT_ROUNDS):
        env.set_state(env.get_state())
    snapshot = (time.perf_counter() - start) * 1e6 / SNAPSHOT_ROUNDS
    env.close()
    return {"steps": steps, "snapshot": snapshot}


# Frotz rings the bell on standard output, so answers use a private copy of it.
answers = os.fdopen(os.dup(1), "w")
os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
for line in sys.stdin:
    print(json.dumps(measure(**json.loads(line))), file=answers, flush=True)
