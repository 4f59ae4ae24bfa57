"""Two games may use one name wherever the scene's game tells them apart, and nowhere else."""

from dataclasses import dataclass, replace

import pytest

from conflicts.rules import conditions, engine, registry, saves, scene
from conflicts.rules.conflict import Holder
from conflicts.rules.events import Sentence
from conflicts.rules.game import Dice, Game
from conflicts.rules.kind import Kind
from conflicts.rules.ruleset import Ruleset
from conflicts.rules.stat_block import MeterRole, Preset, Stat
from conflicts.rules.state import GameState
from conflicts.rules.words import Phrase

from .stage import Stage, live, prepare, side, who

LABEL = Phrase("Chess")
DICE = Dice(slug="coin", label=LABEL, sentences={})
CHESS = Game(slug="chess", label=LABEL, dice=DICE)
SPEED = Stat("chess", "speed", LABEL, LABEL)


def kind(**declared):
    return {"kinds": (type("Blitz", (Kind,), {"slug": "blitz", **declared})(),)}


def ruleset(**declared):
    return {"ruleset": type("Chess", (Ruleset,), declared)()}


def state(name, field):
    return dataclass(type(name, (GameState,), {"__annotations__": {field: int}, field: 0}))


@pytest.mark.parametrize(
    ("declared", "name"),
    [
        ({"slug": "five_rings"}, "game “five-rings”"),
        ({"dice": replace(DICE, slug="two-dice")}, "dice “two-dice”"),
        ({"presets": (Preset("fabula-foe", LABEL, ()),)}, "preset “fabula-foe”"),
        ({"stat_block": ((SPEED, replace(SPEED, highest=9)),)}, "stat “speed”"),
        ({"meter_roles": (MeterRole("chess", "health", Phrase("hp")),)}, "meter name “hp”"),
        (kind(slug="duel"), "kind of scene “duel”"),
        (kind(objective_kinds={"ambush": LABEL}), "kind of objective “ambush”"),
        (ruleset(states=(state("Tray", "moves"),)), "state “Tray”"),
        (ruleset(states=(state("Moves", "bids"),)), "saved field “bids”"),
        (ruleset(states=(state("Moves", "round"),)), "saved field “round”"),
        (ruleset(sentences={"turn": Sentence("A move.")}), "event “turn”"),
        (ruleset(sentences={"rolled": Sentence("A roll.")}), "event “rolled”"),
        ({"dice": replace(DICE, sentences={"hit": Sentence("Heads.")})}, "event “hit”"),
    ],
)
def test_a_name_that_no_game_tells_apart_is_declared_once(declared, name):
    with pytest.raises(ValueError, match=f"{name} is declared twice"):
        registry.register(replace(CHESS, **declared))


@pytest.fixture
def chess():
    """Installs a game that shares a condition, an event and a meter's role with Fabula Ultima."""
    game = replace(
        CHESS,
        conditions={"dazed": Phrase("In check")},
        meter_roles=(MeterRole("chess", "hit-points", Phrase("HP"), counts="up"),),
        **ruleset(sentences={"rested": Sentence("The players adjourn.")}),
    )
    registry.register(game)
    yield
    registry.GAMES.remove(game)
    del registry.DICE["coin"], registry.RULESETS["chess"]
    for declared in (registry.CONDITIONS, registry.SENTENCES, registry.METER_ROLES):
        del declared.own["chess"]


def dazed(game):
    stage = live(side("Heroes", who("Ann", lasting="ann")), game=game)
    stage.do(conditions.add_condition, "c", ["Ann"], LABEL, role="dazed")
    return stage


def conditions_of(stage):
    return [each["name"] for each in stage.card("Ann")["conditions"]]


@pytest.mark.parametrize(
    ("game", "condition", "line"),
    [("chess", "In check", "The players adjourn."), ("fabula", "Dazed", "The party rests.")],
)
def test_each_game_words_its_own_conditions_and_events(chess, game, condition, line):
    stage = dazed(game)
    stage.do(lambda conflict: conflict.record("rested"))
    assert conditions_of(stage) == [condition]
    assert stage.log()[-2:] == [f"Ann gains the condition {condition}.", line]

    stage.events = saves.load_events(saves.dump_events(stage.events))
    stage.prep = replace(stage.prep, game="five-rings")
    assert stage.log()[-2:] == [f"Ann gains the condition {condition}.", line]


@pytest.mark.parametrize(("game", "name"), [("", "In check"), ("fabula", "Dazed")])
def test_a_condition_that_is_carried_keeps_its_name_unless_the_game_has_its_own(chess, game, name):
    holder = Holder(dazed("chess").conflict, "Ann")
    later = Stage(prepare(side("Heroes", who("Ann", lasting="ann")), game=game))
    later.play = engine.apply(later.conflict, {"Ann": lambda: holder}, scene.start).play
    assert conditions_of(later) == [name]
    later.do(conditions.remove_condition, later.play.conditions[0].key)
    assert later.log() == [f"{name} ends for Ann."]


def test_each_game_counts_a_shared_meter_role_its_own_way(chess):
    roles = (registry.METER_ROLES.meaning("hit-points", game) for game in ("chess", "fabula", ""))
    assert [role.counts for role in roles] == ["up", "down", "down"]
