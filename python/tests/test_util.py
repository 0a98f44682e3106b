import pytest

from lanthorn import FrotzEnv
from lanthorn.template_action_generator import TemplateActionGenerator
from lanthorn.util import clean, get_subtree, recognized, unabbreviate


def test_clean():
    assert clean("*** You have\nwon ***\n\n") == "You have won"


def test_unabbreviate():
    assert [unabbreviate(action) for action in ("nw", "X  Lamp", "go n")] == [
        "northwest",
        "examine lamp",
        "go north",
    ]


@pytest.mark.parametrize("game", ["zork1", "detective"])
def test_recognized_tells_the_parsers_complaints_from_failures(shared, game):
    env = FrotzEnv(game)
    for command in ("frobnicate", "take bottle", ""):
        assert not recognized(env.step(command)[0]), command
    for command in ("up", "look", "inventory"):
        assert recognized(env.step(command)[0]), command


def test_get_subtree(zork):
    objects = zork.get_world_objects()
    names = [found.name for found in get_subtree(zork.get_player_location().child, objects)]
    assert names == ["cretin", "door", "small mailbox", "leaflet"]


def test_templates_are_filled_with_different_objects():
    generator = TemplateActionGenerator({"grammar": "take/get OBJ;put OBJ in/into OBJ;north"})
    actions = generator.generate_actions(["OBJ", "box"])
    assert actions[:6] == ["take OBJ", "take box", "put OBJ in box", "put box in OBJ", "north", "south"]
    assert generator.generate_template_actions(["egg", "box"], [7, 8])[3] == ("put box in egg", 1, [8, 7])
