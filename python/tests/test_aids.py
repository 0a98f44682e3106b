import copy
import pickle

import pytest

from lanthorn import FrotzEnv


def test_peek_tells_the_next_step_and_leaves_the_game(zork):
    before = zork.get_world_state_hash()
    peeked = zork.peek("open mailbox")
    assert zork.get_world_state_hash() == before
    assert zork.step("open mailbox") == peeked


@pytest.mark.parametrize("carry", [lambda env: env, FrotzEnv.copy, copy.deepcopy])
def test_go_to_walks_the_map_that_play_has_drawn(zork, carry):
    start = zork.get_state()
    for command in ("north", "east"):
        zork.step(command)
    zork.set_state(start)
    env = carry(zork)
    assert [room["name"] for room in env.get_map().rooms] == [
        "West of House",
        "North of House",
        "Behind House",
    ]
    journey = env.go_to("behind")
    assert journey.arrived
    assert [command for command, _ in journey.steps] == ["north", "east"]
    assert "Behind House (you are here)" in str(env.get_map())
    assert env._world_changed()
    assert env.go_to(env.get_map().here).steps == []
    env.reset()
    assert len(env.get_map().rooms) == 1


def test_a_room_that_is_unknown_or_ambiguous_is_named(zork):
    zork.step("north")
    with pytest.raises(ValueError, match="not on the map, which has: West of House, North of House"):
        zork.go_to("Kitchen")
    with pytest.raises(ValueError, match="fits several rooms"):
        zork.go_to("house")


def test_the_explorers_commands_earn_its_score():
    env = FrotzEnv("lamplighter")
    found = pickle.loads(pickle.dumps(env.explore(search_moves=300, search_seed=1)))
    assert env.get_score() == 0
    for command in found.commands:
        env.step(command)
    assert env.get_score() == found.score > 0
    with pytest.raises(ValueError, match="above 0"):
        env.explore(0)


def test_the_status_line_has_the_clock(shared):
    env = FrotzEnv(shared / "games" / "wishbringer.z3")
    assert env.get_status_line() == ["Hilltop", "Time: 3:00 pm"]
    assert env.get_screen() == ""


@pytest.mark.filterwarnings("ignore::lanthorn.UnsupportedGameWarning")
def test_a_form_is_shown_and_filled_in(shared):
    env = FrotzEnv(shared / "inputs" / "outside" / "bureaucracy.z4", seed=1)
    env.step("")
    assert "Last employer but one: _" in env.step("<return>")[0]
    assert "Last employer but one: SMITH" in env.peek("Smith")[0]
    assert "SMITH" not in env.get_screen()
