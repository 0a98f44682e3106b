"""One script for either import: `jericho` or `lanthorn`. Answers bench/python.bench.ts."""

import importlib
import json
import os
import random
import sys
import tempfile
from statistics import median
from time import perf_counter

LIBRARY, TASK = sys.argv[1:3]
WARM_UP_SECONDS, STATES = float(sys.argv[3]), int(sys.argv[4])
if TASK == "measure" and hasattr(os, "sched_setaffinity"):
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})  # One core, which Lanthorn's Node inherits.

FrotzEnv = importlib.import_module(LIBRARY).FrotzEnv
BATCH = 64
BATCH_STEPS = 40
TIMED_SECONDS = 0.4


def trace(path, commands):
    env = FrotzEnv(path)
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


def passes(reset, step, actions, seconds):
    times, deadline = [], perf_counter() + seconds
    while not times or perf_counter() < deadline:
        times.append(time_pass(reset, step, actions))
    return times


def warm_time(reset, step, actions):
    """Seconds per step in the median pass, after the warm-up."""
    passes(reset, step, actions, WARM_UP_SECONDS)
    return median(passes(reset, step, actions, TIMED_SECONDS))


def time_batch(path, commands):
    """64 games at the start of the walkthrough. Jericho has no batch, so there one game plays those steps."""
    commands = commands[:-1][:BATCH_STEPS]
    if LIBRARY == "jericho":
        env = FrotzEnv(path)
        return warm_time(env.reset, env.step, commands)
    envs = importlib.import_module("lanthorn.gym").VectorGameEnv(path, BATCH)
    return warm_time(envs.reset, envs.step, [[command] * BATCH for command in commands]) / BATCH


def time_valid_actions(env, commands):
    """Mean seconds for valid actions, and for those and a step, in states not asked about before."""
    sampled = {len(commands) * (2 * i + 1) // (2 * STATES) for i in range(STATES)}
    env.reset()
    start = perf_counter()
    env.get_valid_actions(use_parallel=False)  # Loads spaCy in Jericho, and reads the story in Lanthorn.
    first = perf_counter() - start
    choose = random.Random(1).choice
    deadline = perf_counter() + WARM_UP_SECONDS
    while perf_counter() < deadline:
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


def measure(path, commands):
    env = FrotzEnv(path)
    return {
        "cold": time_pass(env.reset, env.step, commands),
        "step": warm_time(env.reset, env.step, commands),
        "batch": time_batch(path, commands),
        **time_valid_actions(env, commands),
    }


os.chdir(tempfile.gettempdir())  # Jericho leaves saved games in the working directory.
answers = os.fdopen(os.dup(1), "w")
os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # Jericho prints things of its own.
task = {"trace": trace, "measure": measure}[TASK]
print(json.dumps([task(*game) for game in json.load(sys.stdin)]), file=answers, flush=True)
