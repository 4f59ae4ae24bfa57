"""A command's name means what the scene's game, or its dice, say that it means."""

from types import SimpleNamespace

import pytest
from django.apps import apps
from django.core.exceptions import ImproperlyConfigured

from conflicts.commands import registry
from conflicts.commands.base import Command
from conflicts.commands.fields import Number
from conflicts.commands.registry import command

START, GUARD, OTHER_GUARD = (command(name, Command) for name in ("start", "guard", "guard"))
OTHER_START = command("start", Command, torches=Number())


def game(*commands, overrides=()):
    return SimpleNamespace(COMMANDS=commands, OVERRIDES=overrides)


@pytest.fixture
def load():
    yield registry.load
    apps.get_app_config("conflicts").ready()


@pytest.mark.parametrize(
    ("name", "scene_game", "dice", "fields", "found"),
    [
        ("guard", "fabula", "roll-and-keep", (), GUARD),
        ("guard", "five-rings", "two-dice", (), OTHER_GUARD),
        ("guard", "", "roll-and-keep", (), OTHER_GUARD),
        ("guard", "", "none", (), GUARD),
        ("start", "five-rings", "none", (), OTHER_START),
        ("start", "fabula", "roll-and-keep", ("revision", "once"), START),
        ("start", "", "none", (), START),
        ("start", "", "none", ("torches",), OTHER_START),
    ],
)
def test_a_scene_finds_its_own(load, name, scene_game, dice, fields, found):
    load([START], {"fabula": game(GUARD), "five-rings": game(OTHER_GUARD, overrides=[OTHER_START])})
    assert registry.find(name, scene_game, dice, fields) is found


@pytest.mark.parametrize(
    ("core", "own", "why"),
    [
        ([START, OTHER_START], game(), "The core declares the command “start” twice"),
        ([START], game(GUARD, OTHER_GUARD), "fabula declares the command “guard” twice"),
        ([START], game(overrides=[START, OTHER_START]), "“start” twice"),
        ([START], game(OTHER_START), "in OVERRIDES"),
        ([START], game(overrides=[GUARD]), "“guard”, which is no core command"),
    ],
)
def test_a_name_that_could_mean_two_things_stops_the_start(load, core, own, why):
    with pytest.raises(ImproperlyConfigured, match=why):
        load(core, {"fabula": own})


def test_a_script_may_still_send_strife_to_a_scene_with_no_game(fight):
    fight.do("take-turn", participant="Aiko")
    assert "strife" in fight.refused(400, "contribute", objective="Douse", strife=-1)
    fight.do("contribute", objective="Douse", success=True, strife=2)
    assert fight["Aiko/Strife"]["value"] == 2


def test_another_games_command_says_what_scene_it_needs(fight):
    fight.do("take-turn", participant="Aiko")
    assert "Fabula Ultima" in fight.refused(409, "guard")
    assert "Five Rings" in fight.refused(409, "strike", target="Ogre")
