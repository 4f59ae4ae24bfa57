import pytest

from conflicts.games.fabula.rules import two_dice
from conflicts.games.fabula.rules.sums import Throw
from conflicts.games.fabula.rules.two_dice import CheckInput
from conflicts.games.five_rings.rules import tray
from conflicts.games.five_rings.rules.checks import Report, check
from conflicts.games.five_rings.rules.dice import DRAW_RANGE, FACES, Die, Pool, throw
from conflicts.rules import checks
from conflicts.rules.events import Refusal
from conflicts.rules.state import Aim, SentCheck

from .stage import clock, live, meter, objective, side, who

GATE, DAM = Aim(clock="Gate"), Aim(objective="Dam")
CAST = [
    side("Heroes", "Ines"),
    side("Foes", who("Imp", initiative=7), who("Wasp", initiative=11)),
    meter("Ines", "Strife", max=8, counts="up"),
    clock("Gate", 20, filled=5),
    objective("Dam", 20, bonus="each"),
]


@pytest.fixture
def stage():
    stage = live(*CAST)
    stage.begin("Ines")
    return stage


@pytest.mark.parametrize(
    ("throw", "spend", "gain"),
    [
        (Throw(4, 5), False, 0),
        (Throw(4, 5, 1), False, 1),
        (Throw(7, 5), False, 1),
        (Throw(8, 5), False, 2),
        (Throw(10, 5), True, 2),
        (Throw(11, 5), False, 3),
        (Throw(1, 1, 20), False, 0),
        (Throw(5, 5, -1), True, 0),
        (Throw(6, 6, -9), False, 1),
        (Throw(6, 6, -9), True, 3),
        (Throw(9, 9), True, 5),
    ],
)
@pytest.mark.parametrize("aim", [GATE, Aim(clock="Gate", erase=True), DAM])
def test_two_dice_against_ten(stage, aim, throw, spend, gain):
    stage.do(two_dice.check, CheckInput(throw), 10, aim, spend_critical=spend)
    moved = stage.conflict.filled("Gate") - 5 + stage.momentum("Dam/Everyone")
    assert (moved, stage.play.actions_left) == (-gain if aim.erase else gain, 0)


def test_the_log_shows_the_arithmetic(stage):
    stage.do(two_dice.check, CheckInput(Throw(8, 5, -2)), 10, Aim())
    assert stage.log()[-1] == "Ines rolls 8 + 5 − 2 = 11 against 10: a success."


@pytest.mark.parametrize(("supporters", "expected"), [(1, "F H F"), (2, "H F F")])
def test_the_initiative_check_is_against_the_quickest_foe(supporters, expected):
    stage = live(*CAST)
    stage.do(two_dice.initiative_check, Throw(4, 5), supporters)
    assert stage.finish_round() == expected


def test_the_initiative_check_comes_before_any_turn(stage):
    stage.refuses("before a turn", two_dice.initiative_check, Throw(4, 5))


def dice(ring="", skill=""):
    faces = {"ring": ring, "skill": skill}
    return [Die(kind, face) for kind in faces for face in faces[kind].split()]


def draws(ring="", skill=""):
    return [FACES[die.kind].index(die.face) for die in dice(ring, skill)]


def test_luck_falls_evenly_on_the_faces():
    def faces(kind):
        return sorted(die.face for die in throw([kind] * DRAW_RANGE, range(DRAW_RANGE)))

    assert faces("ring") == sorted(["", "OT", "O", "ST", "S", "ET"] * 2)
    assert faces("skill") == ["", "", "E", "ET", "O", "O", "O", "S", "S", "SO", "ST", "ST"]


@pytest.mark.parametrize(
    ("kept", "momentum", "sections", "strife"),
    [
        (dice("ST OT"), 0, 0, 2),
        (dice("S", "SO"), 1, 1, 0),
        (dice("ET S", "E"), 2, 1, 1),
        (dice("ET ST", "E S"), 3, 2, 2),
    ],
)
def test_kept_dice_against_two(kept, momentum, sections, strife):
    stage = live(*CAST, order="none")
    stage.do(check, Report(kept=tuple(kept)), DAM, "Ines")
    assert stage.conflict.meter_value("Ines/Strife") == strife
    stage.do(check, Report(kept=tuple(kept)), GATE, "Imp")
    assert (stage.momentum("Dam/Everyone"), stage.conflict.filled("Gate") - 5) == (
        momentum,
        sections,
    )


@pytest.mark.parametrize(
    ("pool", "kept", "fault"),
    [
        (Pool(2, 1), dice("S S"), ""),
        (Pool(1, 1), dice("ET ET S"), ""),
        (Pool(1, 0, skilled_helpers=1), dice("S", "S"), ""),
        (Pool(1, 0, unskilled_helpers=1), dice("S S"), ""),
        (Pool(1, 0, void_point=True), dice("S S"), ""),
        (Pool(2, 1), dice("S S", "S"), "Too many dice"),
        (Pool(1, 1), dice("ET", "S"), "Too many dice"),
        (Pool(2, 0), dice("", "E"), "Too many skill dice"),
    ],
)
def test_which_dice_can_have_been_kept(pool, kept, fault):
    assert str(pool.why_impossible(kept) or "").split(":")[0].rstrip(".") == fault


def put_down(stage, pool, faces):
    asked = tray.Roll(SentCheck("roll-and-keep", {"target_number": 2}), DAM)
    stage.do(tray.roll, "Ines", asked, pool, faces)


def test_a_roll_is_rerolled_and_explodes_beyond_the_limit(stage):
    put_down(stage, Pool(1, 2), draws("O", "S O"))
    with pytest.raises(Refusal, match="already on the table"):
        put_down(stage, Pool(1), draws("S"))
    stage.do(tray.reroll, "Ines", [2], draws(skill="E"))
    assert stage.log()[-1] == "Ines rerolls opportunity into explosive success."
    stage.refuses("Keep 1 die", tray.explode, "Ines", [1, 2], [])
    stage.refuses("Keep 1 die", tray.explode, "Ines", [], [])
    stage.do(tray.explode, "Ines", [2], draws(skill="ET"))
    stage.refuses("before any are kept", tray.reroll, "Ines", [0], draws("S"))
    stage.do(tray.explode, "Ines", [0], draws(skill="S"))
    rolled = tray.rolled_by(stage.conflict, "Ines")
    assert (list(rolled.kept), list(rolled.offered)) == (dice(skill="E ET"), dice(skill="S"))
    assert tray.to_keep(stage.conflict, "Ines", []) == ()


@pytest.mark.parametrize("rule", [tray.explode, tray.reroll])
@pytest.mark.parametrize("chosen", [[0, 0], [2], [-1]])
def test_only_dice_on_the_table_can_be_chosen_and_each_once(stage, rule, chosen):
    put_down(stage, Pool(2), draws("S O"))
    stage.refuses("among the dice", rule, "Ines", chosen, draws("S S"))


def test_dice_that_are_put_away_cost_no_action(stage):
    put_down(stage, Pool(1), draws("S"))
    stage.do(tray.drop_roll, "Ines")
    assert (stage.board()["rolls"], stage.play.actions_left) == ([], 1)


def test_a_sent_check_costs_nothing_until_the_gm_makes_it(stage):
    sent = SentCheck("contribute", {"objective": "Dam"})
    stage.refuses("Only Ines", checks.send_check, "Imp", sent)
    stage.refuses("no check waiting", checks.decline_check, "Ines")
    stage.do(checks.send_check, "Ines", sent)
    assert (stage.play.sent, stage.play.actions_left) == ({"Ines": sent}, 1)
    stage.do(two_dice.check, CheckInput(Throw(4, 5)), 10, DAM)
    assert stage.play.sent == {}
