import random
from collections import Counter
from fractions import Fraction
from itertools import product
from math import sqrt

import pytest

from conflicts.commands import dice
from conflicts.games.fabula.rules.sums import Throw
from conflicts.games.five_rings.commands.ring_check import draws
from conflicts.games.five_rings.rules.dice import throw
from conflicts.store.steps import read_afresh

ROLLS = 20_000
# Written out afresh, so that a slip in the app's own table shows.
RING = ["", "OT", "O", "ST", "S", "ET"]
SKILL = ["", "", "O", "O", "O", "ST", "ST", "S", "S", "SO", "ET", "E"]


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr(dice, "source", random.Random(2026))


def assert_as_likely(rolled, possible):
    """Each outcome turns up within four standard deviations of its exact chance."""
    seen, ways = Counter(rolled), Counter(possible)
    assert seen.keys() == ways.keys()
    for outcome, count in ways.items():
        chance = Fraction(count, ways.total())
        spread = sqrt(seen.total() * chance * (1 - chance))
        assert abs(seen[outcome] - seen.total() * chance) < 4 * spread, outcome


def test_a_ring_and_a_skill_die_fall_as_their_faces_say():
    throws = (throw(["ring", "skill"], draws()) for _ in range(ROLLS))
    assert_as_likely(((ring.face, skill.face) for ring, skill in throws), product(RING, SKILL))


@pytest.mark.parametrize("sizes", [(6, 6), (8, 10), (12, 12)])
def test_two_dice_succeed_and_go_critical_as_their_faces_say(sizes):
    throws = (Throw(*map(dice.roll, sizes)) for _ in range(ROLLS))
    faces = product(*(range(1, size + 1) for size in sizes))
    assert_as_likely(
        ((throw.total, throw.is_critical, throw.beats(13)) for throw in throws),
        ((a + b, a == b > 5, a + b >= 13 or a == b > 5) for a, b in faces),
    )


@pytest.fixture
def acting(fight):
    fight.do("take-turn", participant="Aiko")
    return fight


def test_real_dice_go_to_the_objective_with_their_arithmetic(acting):
    acting.do("two-dice-check", objective="Douse", first=8, second=4, modifier=1, difficulty=10)
    assert acting["Douse/Everyone"]["momentum"] == 2
    assert "Aiko rolls 8 + 4 + 1 = 13 against 10: a success." in acting.log


def test_redo_brings_back_the_same_roll(acting):
    sizes = {"first_size": 12, "second_size": 12}
    rolled = acting.do("two-dice-check", aim="Roof", roll=True, difficulty=2, **sizes)
    acting.do("undo")
    assert acting.do("redo") | {"revision": 0} == rolled | {"revision": 0}


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"first": 9, "first_size": 8, "second": 1, "clock": "Roof"}, "first: A d8 cannot show 9."),
        ({"first": 3, "clock": "Roof"}, "second: Enter the die as it fell."),
        ({"roll": True, "clock": "Roof"}, "first_size: Choose the die to roll."),
        ({"first": 3, "second": 4}, "Name either an objective or a clock."),
    ],
)
def test_impossible_two_dice(acting, fields, cause):
    assert acting.refused(400, "two-dice-check", difficulty=10, **fields) == cause


def test_the_initiative_check_is_against_the_quickest_foe(fight):
    assert fight.do("initiative-check", first=3, second=4)["next_side"] == fight["Foes"]["key"]
    board = fight.do("initiative-check", first=3, second=4, supporters=2)
    assert board["next_side"] == fight["Heroes"]["key"]


def test_kept_dice_are_read_as_people_write_them(acting):
    kept = {"kept_ring": "te, s", "kept_skill": "SO"}
    acting.do("roll-and-keep", aim="Douse", ring=2, skill=1, target_number=2, **kept)
    assert (acting["Douse/Everyone"]["momentum"], acting["Aiko/Strife"]["value"]) == (2, 1)


@pytest.mark.parametrize(
    ("kept", "cause"),
    [
        ({"kept_ring": "SO"}, "kept_ring: A ring die cannot show SO."),
        ({"kept_ring": "S S", "kept_skill": "S"}, "keep at most 2"),
        ({}, "Keep at least one"),
    ],
)
def test_impossible_kept_dice(acting, kept, cause):
    pool = {"ring": 2, "skill": 1, "target_number": 2}
    assert cause in acting.refused(400, "roll-and-keep", aim="Douse", **pool, **kept)


def test_the_server_rolls_and_the_gm_rerolls_and_keeps(acting, monkeypatch):
    due = iter([[RING.index("S"), 0, 0], [SKILL.index("E")], [SKILL.index("SO")], []])
    monkeypatch.setattr("conflicts.games.five_rings.commands.ring_check.draws", lambda: next(due))
    acting.do("roll-and-keep", aim="Douse", ring=2, skill=1, target_number=2, roll=True)
    acting.do("keep-dice", chosen=[2], reroll=True)
    exploded = acting.do("keep-dice", chosen=[0, 2])
    assert exploded["rolls"][0]["offered"] == [{"kind": "skill", "face": "SO", "is_best": True}]
    acting.refused(400, "keep-dice", chosen=[1])
    assert acting.do("keep-dice", chosen=[0])["rolls"] == []
    assert acting["Douse/Everyone"]["momentum"] == 2
    assert "Aiko rerolls blank into explosive success." in acting.log


def test_in_an_intrigue_dice_go_by_the_targets_vigilance(run):
    court = {
        "name": "Court",
        "participants": ["Aiko", {"name": "Lord", "focus": 5, "vigilance": 3}],
    }
    appeal = {"name": "Plead", "kind": "appeal", "target": "Lord"}
    gm = run({"kind": "intrigue", "sides": [court], "objectives": [appeal]})
    gm.do("take-turn", participant="Aiko")
    assert "no vigilance" in gm.refused(
        400, "roll-and-keep", aim="nothing", ring=2, kept_ring="S S"
    )
    gm.do("roll-and-keep", aim="Plead", ring=2, kept_ring="S S")
    assert "2 successes against 3, a failure" in gm.log[-2]


def test_dice_that_play_format_1_left_on_the_table_can_still_be_kept(acting):
    step = acting.scene.steps.latest("number")
    roll = {
        "roller": acting["Aiko"]["key"],
        "aim": {"objective": acting["Douse"]["key"], "clock": None, "erase": False, "target": None},
        "target_number": 1,
        "keeps": 2,
        "offered": [{"kind": "ring", "face": "ST"}, {"kind": "skill", "face": "S"}],
        "kept": [],
    }
    step.play |= {"format": 1, "actions_left": 0, "roll": roll}
    step.save()
    read_afresh([acting.scene.pk])
    assert acting.do("keep-dice", chosen=[0, 1])["actions_left"] == 0
    assert (acting["Douse/Everyone"]["momentum"], acting["Aiko/Strife"]["value"]) == (2, 1)
