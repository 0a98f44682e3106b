import copy
import gc
import multiprocessing
import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest

from lanthorn import FrotzEnv, _bridge

inherited = {}


def play(env, commands):
    return [env.step(command) for command in commands]


def play_from(state, commands):
    env = FrotzEnv("lamplighter")
    env.set_state(state)
    return play(env, commands), env.get_state()


def play_inherited(commands):
    env = inherited["env"]
    changed, onward = env._world_changed(), play(env, commands)
    env.set_state(inherited["start"])
    return changed, onward, env.get_moves()


@pytest.mark.parametrize(
    "duplicate", [FrotzEnv.copy, copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))]
)
def test_a_copy_is_independent(duplicate, solution):
    env = FrotzEnv("lamplighter")
    play(env, solution[:5])
    twin = duplicate(env)
    assert play(env, solution[5:]) == play(twin, solution[5:])


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_states_go_to_another_process_and_back(method, solution):
    env = FrotzEnv("lamplighter")
    play(env, solution[:5])
    with multiprocessing.get_context(method).Pool(1) as pool:
        turns, state = pool.apply(play_from, (env.get_state(), solution[5:-1]))
    assert turns == play(env, solution[5:-1])
    env.reset()
    env.set_state(state)
    env.step(solution[-1])
    assert env.victory()


def test_a_forked_child_inherits_games_and_states_as_they_were(solution):
    env = FrotzEnv("lamplighter")
    inherited.update(env=env, start=env.get_state())
    first_move = env.get_moves()
    play(env, solution[:5])
    with multiprocessing.get_context("fork").Pool(1) as pool:
        expected = env._world_changed(), play(env, solution[5:]), first_move
        assert pool.apply(play_inherited, (solution[5:],)) == expected
    assert pickle.loads(pickle.dumps(env)).victory()


def test_threads_get_their_own_replies(solution):
    with ThreadPoolExecutor(8) as pool:
        runs = list(pool.map(lambda _: play(FrotzEnv("lamplighter"), solution), range(8)))
    assert runs == [play(FrotzEnv("lamplighter"), solution)] * 8


def test_a_state_of_another_game_is_refused(zork):
    state = FrotzEnv("lamplighter").get_state()
    for foreign in (state, pickle.loads(pickle.dumps(state))):
        with pytest.raises(ValueError, match=r"another|different"):
            zork.set_state(foreign)
    assert zork.step("open mailbox")[3]["moves"] == 1


def test_what_python_drops_is_freed():
    env = FrotzEnv("lamplighter")
    gc.collect()
    before = _bridge.current().call("countHandles")
    kept = [env.get_state() for _ in range(500)] + [env.copy()]
    assert _bridge.current().call("countHandles") == before + 501
    kept.clear()
    assert _bridge.current().call("countHandles") == before
