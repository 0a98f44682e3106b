import json
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from lanthorn import FrotzEnv, TruncatedInputActionWarning
from lanthorn.gym import GameEnv, VectorGameEnv


@pytest.mark.filterwarnings("error")
def test_passes_gymnasiums_checker():
    check_env(gymnasium.make("lanthorn/Game-v0", story_file="lamplighter").unwrapped)


def test_seeds_start_at_the_benchmark_seed_and_follow_a_given_one(shared):
    env = GameEnv("zork1")
    assert [env.reset()[1]["seed"] for _ in range(2)] == [12, 12]
    runs = [[env.reset(seed=seed)[1]["seed"] for seed in (3, None, None)] for _ in range(2)]
    assert runs[0] == runs[1]
    assert runs[0][0] == 3
    assert len(set(runs[0])) == 3


@pytest.mark.parametrize("their_mode", ["sync", "async"])
def test_the_vector_agrees_with_gymnasiums_own_through_an_ending(solution, their_mode):
    ours, theirs = (
        gymnasium.make_vec(
            "lanthorn/Game-v0", 2, mode, story_file="lamplighter", max_episode_steps=len(solution) + 1
        )
        for mode in ("vector_entry_point", their_mode)
    )
    seed = GameEnv("lamplighter").reset()[1]["seed"]
    np.testing.assert_equal(ours.reset(seed=seed), theirs.reset(seed=seed))
    ends = np.zeros((2, 2))
    for command in solution + ["look"] * 4:
        step = ours.step((command, "wait"))
        np.testing.assert_equal(step, theirs.step((command, "wait")))
        assert step[0] in ours.observation_space
        ends += step[2:4]
    assert ends.tolist() == [[1, 0], [0, 1]]
    theirs.close()


def test_a_mask_resets_only_its_games():
    envs = VectorGameEnv("lamplighter", 2, max_episode_steps=2)
    openings, _ = envs.reset(seed=np.array([1, 1]))
    texts = envs.step(["inventory", "inventory"])[0]
    mask = np.array([True, False])
    assert envs.reset(seed=1, options={"reset_mask": mask})[0] == (openings[0], texts[1])
    assert envs.step(["look", "look"])[3].tolist() == [False, True]


def test_a_fault_truncates_only_its_own_game(shared):
    envs = VectorGameEnv(["detective", "zork1"])
    envs.reset()
    assert "open mailbox" in envs.get_valid_actions()[1]
    texts, _, terminated, truncated, _ = envs.step(["showverb eight", "open mailbox"])
    assert "leaflet" in texts[1]
    assert (terminated.tolist(), truncated.tolist()) == ([False, False], [True, False])


def test_a_wrong_number_of_actions_is_refused():
    envs = VectorGameEnv("lamplighter", 2)
    for actions in (["look"], "go"):
        with pytest.raises(ValueError, match="2 actions"):
            envs.step(actions)


@pytest.mark.parametrize("mode", ["vector_entry_point", "sync"])
def test_a_vector_renders_each_games_text(mode):
    envs = gymnasium.make_vec("lanthorn/Game-v0", 2, mode, story_file="lamplighter", render_mode="ansi")
    envs.reset()
    texts = envs.step(("inventory", "look"))[0]
    assert (envs.render_mode, envs.render()) == ("ansi", texts)
    assert VectorGameEnv("lamplighter").render() is None
    with pytest.raises(ValueError, match="ansi"):
        VectorGameEnv("lamplighter", render_mode="human")


@pytest.mark.parametrize("name", ["zork1", "detective", "afflicted"])
def test_games_in_a_batch_play_as_they_do_alone(shared, name):
    steps = json.loads((shared / "reference" / "walkthroughs" / f"{name}.json").read_text())["steps"]
    commands = [step["command"] for step in steps][:45]
    scripts = [commands, [*commands[:20], "undo", "showverb eight", *commands[20:-2]], commands[::-1]]
    envs = VectorGameEnv(name, len(scripts))
    envs.reset()
    batch = []
    for actions in zip(*scripts, strict=True):
        texts, rewards, terminated, truncated, infos = envs.step(actions)
        batch.append(list(zip(texts, rewards, terminated, truncated, infos["score"], strict=True)))
    for i, script in enumerate(scripts):
        env, ended = GameEnv(name), False
        env.reset()
        for command, rows in zip(script, batch, strict=True):
            if ended:
                text, info = env.reset()
                rest = [0, False, False]
            else:
                text, *rest, info = env.step(command)
            assert rows[i] == (text, *rest, info["score"])
            ended = any(rest[1:])
        alone = env.game.get_world_state_hash()
        env.game.set_state(envs.get_state()[i])
        assert env.game.get_world_state_hash() == alone


def test_a_batch_larger_than_the_pipe_arrives_whole_even_after_a_search_on_threads():
    FrotzEnv("lamplighter").explore(seconds=3)
    texts = VectorGameEnv("lamplighter", 400).reset(seed=[1] * 400)[0]
    assert sum(map(len, texts)) > 1 << 16
    assert set(texts) == {GameEnv("lamplighter").reset(seed=1)[0]}


def test_a_vector_goes_on_after_pickling():
    envs = VectorGameEnv("lamplighter", 2)
    envs.reset()
    envs.step(["east", "look"])
    twin = pickle.loads(pickle.dumps(envs))
    np.testing.assert_equal(twin.step(["look", "east"]), envs.step(["look", "east"]))


def test_a_batchs_actions_are_checked_as_single_ones_are():
    envs = VectorGameEnv("lamplighter", 2)
    with pytest.raises(TypeError, match="not int"):
        envs.step(["look", 3])
    with pytest.warns(TruncatedInputActionWarning):
        envs.step(["look", "x" * 300])


def test_a_vector_takes_states_and_resets_those_that_have_ended(solution):
    env = FrotzEnv("lamplighter")
    opening = env.reset()[0]
    for command in solution[:-1]:
        env.step(command)
    envs = VectorGameEnv("lamplighter", 2)
    envs.set_state([env.get_state()] * 2)
    assert envs.step([solution[-1], "inventory"])[4]["won"].tolist() == [True, False]
    envs.set_state(envs.get_state()[::-1])
    assert [text == opening for text in envs.step(["inventory"] * 2)[0]] == [False, True]


def test_a_refused_state_leaves_every_game_as_it_was():
    envs = VectorGameEnv("lamplighter", 2)
    envs.reset()
    start = envs.get_state()
    envs.step(["east", "east"])
    with pytest.raises(TypeError):
        envs.set_state([start[0], None])
    first, second = envs.step(["look", "look"])[0]
    assert first == second
