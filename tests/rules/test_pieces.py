from conflicts.rules import conditions, momentum, pieces, turns

from .stage import live, objective, side, who

HEROES = side("Heroes", "Ines", "Joss")
FOES = side(
    "Foes", who("Grub", turns=2), who("Moth", turns=3, waiting=True), who("Wasp", waiting=True)
)


def test_an_arrival_acts_in_the_current_round():
    stage = live(HEROES, FOES)
    stage.turns("Ines", "Grub", "Joss")
    stage.refuses("must enter first", turns.take_turn, "Wasp")
    stage.do(pieces.enter, ["Wasp"])
    stage.refuses("already in", pieces.enter, ["Moth", "Wasp"])
    assert stage.finish_round() == "F F"


def test_leaving_while_acting_ends_the_turn_and_returning_gives_back_only_the_unspent():
    stage = live(HEROES, FOES)
    stage.turns("Ines")
    stage.begin("Grub")
    stage.do(pieces.exit, ["Grub"])
    assert (stage.play.acting, stage.conflict.turns_left("Grub")) == (None, 0)
    stage.do(pieces.enter, ["Grub"])
    assert stage.finish_round() == "H F"


def test_the_last_defeat_ends_the_round():
    stage = live(HEROES, FOES)
    stage.turns("Ines")
    stage.do(pieces.exit, ["Grub", "Joss"])
    assert (stage.play.round, stage.may_act) == (2, ["Ines"])


def test_only_a_present_piece_exits_and_a_waiting_one_cannot_be_withdrawn():
    stage = live(HEROES, FOES)
    stage.refuses("is waiting", pieces.exit, ["Moth"])
    stage.refuses("already off stage", pieces.withdraw, ["Moth"])
    stage.do(pieces.exit, ["Grub"])
    stage.do(pieces.withdraw, ["Grub"])
    assert stage.conflict.presence("Grub") == "waiting"


def test_a_turncoat_takes_their_spent_turn_along():
    stage = live(HEROES, FOES)
    stage.begin("Ines")
    stage.do(pieces.change_side, "Ines", "Foes")
    stage.refuses("already with Foes", pieces.change_side, "Ines", "Foes")
    assert [stage.finish_round(), stage.finish_round()] == ["F H F", "H F F F"]


def test_a_next_form_takes_over_the_side_turn_conditions_and_tracks():
    stage = live(HEROES, FOES, objective("Feed", 9, "Ines", "Grub"))
    stage.do(pieces.change_side, "Grub", "Heroes")
    stage.begin("Grub")
    stage.do(conditions.add_condition, "c", ["Grub"], "Dazed")
    stage.do(pieces.replace, "Grub", "Moth")
    stage.do(momentum.contribute, "Feed", success=True)
    moth, lane = stage.seen("Moth"), stage.seen("Feed/Grub")
    assert (stage.play.acting, moth["side"], moth["turns_left"]) == ("Moth", "Heroes", 2)
    assert moth["conditions"] == [{"key": "c", "name": "Dazed", "role": "dazed"}]
    assert (lane["name"], lane["momentum"]) == ("Moth", 1)
    assert stage.conflict.presence("Grub") == "waiting"


def test_only_someone_waiting_can_be_a_next_form():
    live(HEROES, FOES).refuses("not waiting", pieces.replace, "Grub", "Ines")


def test_a_track_follows_a_chain_of_forms_and_back():
    stage = live(HEROES, FOES, objective("Feed", 9, "Grub"))
    for old, new in [("Grub", "Moth"), ("Moth", "Wasp"), ("Wasp", "Grub"), ("Grub", "Wasp")]:
        stage.do(pieces.replace, old, new)
        assert stage.conflict.members(stage.prep.tracks["Feed/Grub"]) == [new]


def test_an_old_form_that_is_used_again_takes_nothing_from_its_heir():
    stage = live(HEROES, FOES, objective("Feed", 9, "Grub"))
    for old, new in [("Grub", "Moth"), ("Joss", "Grub"), ("Grub", "Wasp")]:
        stage.do(pieces.replace, old, new)
        assert stage.conflict.members(stage.prep.tracks["Feed/Grub"]) == ["Moth"]
