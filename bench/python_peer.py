"""One script for either import: `python_peer.py jericho` or `lanthorn`. Answers bench/python.bench.ts."""

import importlib
import json
import os
import random
import sys
import tempfile
from time import perf_counter

if hasattr(os, "sched_setaffinity"):
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})  # One core, which Lanthorn's Node inherits.

LIBRARY = sys.argv[1]
FrotzEnv = importlib.import_module(LIBRARY).FrotzEnv
BATCH = 64
BATCH_STEPS = 40
WARM_UP_SECONDS = 3


def trace(env, commands):
    env.reset()
    rows = []
    for command in commands:
        _, reward, done, info = env.step(command)
        inventory = [item.num for item in env.get_inventory()]
        rows.append([info["score"], reward, done, env.victory(), env.game_over(), inventory])
    return rows


def time_pass(reset, step, actions):
    reset()
    start = perf_counter()
    for action in actions:
        step(action)
    return (perf_counter() - start) / len(actions)


def best_time(reset, step, actions, seconds):
    """Seconds per step in the best of the passes that fit in the time, and at least two."""
    times, deadline = [], perf_counter() + seconds
    while len(times) < 2 or perf_counter() < deadline:
        times.append(time_pass(reset, step, actions))
    return min(times)


def time_batch(path, commands, seconds):
    """64 games at the start of the walkthrough. Jericho has no batch, so there one game plays those steps."""
    commands = commands[:-1][:BATCH_STEPS]
    if LIBRARY == "jericho":
        env = FrotzEnv(path)
        return best_time(env.reset, env.step, commands, seconds)
    envs = importlib.import_module("lanthorn.gym").VectorGameEnv(path, BATCH)
    return best_time(envs.reset, envs.step, [[command] * BATCH for command in commands], seconds) / BATCH


def time_valid_actions(env, commands, count):
    """Mean seconds for valid actions, and for those and a step, in states not asked about before."""
    sampled = {len(commands) * (2 * i + 1) // (2 * count) for i in range(count)}
    env.reset()
    start = perf_counter()
    env.get_valid_actions(use_parallel=False)  # Loads spaCy in Jericho, and reads the story in Lanthorn.
    first = perf_counter() - start
    choose = random.Random(1).choice
    while perf_counter() - start < WARM_UP_SECONDS:
        if env.step(choose(env.get_valid_actions(use_parallel=False) or ["wait"]))[2]:
            env.reset()
    env.reset()
    asking = looping = 0
    for index, command in enumerate(commands):
        if index in sampled:
            state = env.get_state()
            start = perf_counter()
            actions = env.get_valid_actions(use_parallel=False)
            asking += perf_counter() - start
            env.step(actions[0] if actions else "wait")
            looping += perf_counter() - start
            env.set_state(state)
        env.step(command)
    return {"first": first, "valid": asking / len(sampled), "loop": looping / len(sampled)}


def measure(path, commands, seconds, states):
    env = FrotzEnv(path)
    result = {
        "cold": time_pass(env.reset, env.step, commands),
        "trace": trace(env, commands),
        "batch": time_batch(path, commands, seconds),
        "step": best_time(env.reset, env.step, commands, seconds),
    }
    if states:
        result |= time_valid_actions(env, commands, states)
    return result


os.chdir(tempfile.gettempdir())  # Jericho leaves saved games in the working directory.
answers = os.fdopen(os.dup(1), "w")
os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # Jericho prints things of its own.
for line in sys.stdin:
    print(json.dumps(measure(**json.loads(line))), file=answers, flush=True)
