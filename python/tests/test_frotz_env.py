import json
import shutil

import numpy as np
import pytest

from lanthorn import EmulatorHaltedError, FrotzEnv, LanthornError, TruncatedInputActionWarning


def test_reset_and_step_have_jerichos_shapes(zork):
    text, info = zork.reset()
    assert "West of House" in text
    assert info == {"moves": 0, "score": 0}
    opened = ("Opening the small mailbox reveals a leaflet.", 0, False, {"moves": 1, "score": 0})
    assert zork.step("open mailbox") == opened
    assert (zork.get_moves(), zork.get_score(), zork.get_max_score()) == (1, 0, 350)
    assert zork.is_fully_supported is True


@pytest.mark.parametrize("game", ["905", "advent", "detective", "temple", "trinity", "zork1"])
def test_a_walkthrough_gives_the_recorded_scores_ends_and_inventories(shared, game):
    walkthrough = json.loads((shared / "reference" / "walkthroughs" / f"{game}.json").read_text())
    env = FrotzEnv(shared / "games" / walkthrough["file"])
    for step in walkthrough["steps"]:
        _, _, done, info = env.step(step["command"])
        assert (info["score"], done) == (step["score"], step["done"])
        assert {item.num for item in env.get_inventory()} == set(step["held"])
    assert env.victory()


def test_murdac_has_the_score_that_it_reports(shared):
    env = FrotzEnv(shared / "games" / "murdac.z5")
    assert env.reset()[1]["score"] == 10
    text, reward, _, info = env.step("score")
    assert ("scored 10 points" in text, reward, info["score"]) == (True, 0, 10)


def test_a_story_without_objects_has_a_room_and_an_inventory(shared):
    env = FrotzEnv(shared / "inputs" / "outside" / "advent-port.z8")
    for command in ["no", "east", "take lamp"]:
        env.step(command)
    assert env.get_player_location().name.startswith("Inside a building")
    assert [item.name for item in env.get_inventory()] == ["Brass lantern"]
    assert env.get_object(70_000) is None


def test_the_bundled_game_is_in_the_wheel_and_can_be_won(solution):
    env = FrotzEnv("lamplighter")
    assert sum(env.step(command)[1] for command in solution) == env.get_max_score()
    assert (env.victory(), env.game_over()) == (True, False)


def test_a_death_is_game_over(zork):
    for command in ["n", "n", "u", "jump", "u", "d", "s", "e", "open window", "w", "w", "take sword"]:
        zork.step(command)
    assert zork.step("kill me with sword")[2] is True
    assert (zork.victory(), zork.game_over()) == (False, True)


def test_seeds(zork):
    assert zork.episode_seed == 12
    assert zork.seed(np.int64(0)) == 0
    assert zork.episode_seed == 12
    zork.reset()
    assert zork.episode_seed == 0
    zork.seed(-1)
    assert len({(zork.reset(), zork.episode_seed)[1] for _ in range(3)}) == 3
    assert zork.seed() == 12


def test_objects(zork):
    zork.step("open mailbox")
    zork.step("take leaflet")
    player = zork.get_player_object()
    assert repr(player).startswith("Obj4: cretin Parent180 Sibling181 Child161 Attributes [7, 9, 12, 14, 30]")
    assert np.flatnonzero(player.attr).tolist() == [7, 9, 12, 14, 30]
    assert player.properties == [18, 17, 7] + [0] * 13
    assert [item.name for item in zork.get_inventory()] == ["leaflet"]
    assert zork.get_player_location() == zork.get_object(np.int32(180)) == zork.get_world_objects()[180]
    assert [zork.get_object(number) for number in (-1, 0, 999)] == [None] * 3


def test_valid_actions_change_the_world_and_its_hash(zork):
    start, before = zork.get_state(), zork.get_world_state_hash()
    assert {"open mailbox", "north"} <= set(zork.get_valid_actions(use_parallel=False))
    zork.step("open mailbox")
    assert zork._world_changed()
    assert zork.get_world_state_hash() != before
    zork.step("open mailbox")
    assert not zork._world_changed()
    zork.set_state(start)
    assert zork.get_world_state_hash() == before


def test_a_change_is_judged_the_same_however_seldom_it_is_asked_about(solution):
    env, rarely_asked = FrotzEnv("lamplighter", 1), FrotzEnv("lamplighter", 1)
    answers = set()
    for command in (line for move in solution[:20] for line in (move, "frobnicate")):
        env.step(command)
        rarely_asked.step(command)
        twin = rarely_asked.copy()
        assert twin._world_changed() == env._world_changed()
        answers.add(env._world_changed())
        rarely_asked.copy().step("look")
    assert answers == {True, False}


def test_the_player_has_a_number(zork):
    assert zork.player_obj_num == 4


def test_dictionary_and_bindings(zork):
    words = {str(word): word for word in zork.get_dictionary()}
    assert words["mailbo"].pos() == ["noun"]
    assert words["take"].is_verb
    bindings = zork.bindings
    assert (bindings["name"], bindings["seed"], bindings["max_word_length"]) == ("zork1", 12, 6)
    assert "put egg in sack" in zork.act_gen.generate_actions(["egg", "sack"])


def test_load_replaces_the_game_even_after_close(zork):
    assert zork.bindings["name"] == "zork1"
    zork.close()
    zork.close()
    with pytest.raises(LanthornError, match="closed"):
        zork.step("look")
    zork.load("detective", seed=5)
    assert (zork.bindings["name"], zork.episode_seed) == ("detective", 5)


def test_reset_opens_a_closed_game_again(zork):
    opening = zork.reset()
    zork.close()
    assert zork.reset() == opening


def test_a_relative_path_follows_the_working_directory(zork, shared, tmp_path, monkeypatch):
    shutil.copy(shared / "games" / "detective.z5", tmp_path / "mon jeu é.Z5")
    monkeypatch.chdir(tmp_path)
    assert FrotzEnv("mon jeu é.Z5").bindings["name"] == "detective"


def test_bad_input_names_its_cause(zork, tmp_path):
    with pytest.raises(FileNotFoundError, match=r"absent\.z5"):
        FrotzEnv(tmp_path / "absent.z5")
    (tmp_path / "notes.z5").write_text("not a story" * 20)
    with pytest.raises(ValueError, match="story"):
        FrotzEnv(tmp_path / "notes.z5")
    with pytest.raises(TypeError, match="not int"):
        zork.step(3)
    with pytest.raises(TypeError, match="get_state"):
        zork.set_state((1, 2))
    assert FrotzEnv("lamplighter").get_walkthrough() == []
    with pytest.warns(TruncatedInputActionWarning):
        zork.step("a" * 1_000_000)


@pytest.mark.parametrize("action", ["", "n\ns", '"]\\', "\x00", "café 🎲", "\ud800"])
def test_any_text_is_one_command(zork, action):
    assert zork.step(action)[3]["moves"] <= 1
    assert "small mailbox" in zork.reset()[0]


def test_a_fault_is_raised_and_undone(shared):
    env = FrotzEnv("detective")
    with pytest.raises(EmulatorHaltedError, match="showverb eight"):
        env.step("showverb eight")
    assert env.step("take paper")[1] == 10
