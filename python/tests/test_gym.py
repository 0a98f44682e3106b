import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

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
