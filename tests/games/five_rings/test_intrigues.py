import pytest

from conflicts.games.fabula.rules import two_dice
from conflicts.games.fabula.rules.sums import Throw
from conflicts.games.five_rings.rules.target_numbers import toward
from conflicts.rules import objectives, pieces, scene, turns
from conflicts.rules.lens import PLAYERS
from conflicts.rules.meters import adjust_meter
from conflicts.rules.momentum import adjust_momentum, contribute
from conflicts.rules.state import Aim
from tests.rules.stage import (
    Stage,
    live,
    meter,
    objective,
    prepare,
    seat,
    side,
    side_track,
    track,
    who,
)

GUESTS = side("Guests", who("Ines", status=30, actions=9), who("Joss", status=40, actions=9))
COURT = side(
    "Court",
    who("Queen", status=80, focus=6, vigilance=4),
    who("Clerk", status=30, vigilance=1),
    who("Page", status=10),
    who("Empress", status=99, focus=8, vigilance=9, waiting=True),
)


def intrigue(*things):
    return live(GUESTS, COURT, *things, kind="intrigue")


def test_an_intrigue_plays_in_free_order_by_pairs_of_bonus_and_settles_late():
    stage = intrigue(objective("Toast", 3, "Ines"))
    stage.turns("Page", "Clerk")
    stage.begin("Ines")
    stage.do(contribute, "Toast", success=True, bonus=5)
    assert (stage.momentum("Toast/Ines"), stage.status("Toast")) == (3, "open")
    assert not stage.board()["over"]
    stage.do(turns.end_round)
    assert (stage.status("Toast"), stage.board()["over"]) == ("achieved", True)


@pytest.mark.parametrize(
    ("fields", "difficulty"),
    [
        ({"kind": "appeal", "target": "Queen"}, 6),
        ({"kind": "appeal", "target": "Queen", "difficulty": 2}, 2),
        ({"kind": "discern", "target": "Queen"}, 4),
        ({"kind": "rumor"}, 4),
        ({"kind": "discredit", "target": "Queen", "difficulty": 2}, None),
    ],
)
def test_the_suggested_difficulty(fields, difficulty):
    stage = intrigue(objective("Aim", **fields))
    stage.do(pieces.enter, ["Empress"])
    assert stage.card("Aim")["difficulty"] == difficulty


@pytest.mark.parametrize(
    ("fields", "difficulty"),
    [
        ({"kind": "appeal", "target": "Queen"}, None),
        ({"kind": "discern", "target": "Queen"}, None),
        ({"kind": "rumor"}, None),
        ({"kind": "appeal", "target": "Queen", "shown": "all"}, 6),
        ({"kind": "appeal", "target": "Queen", "difficulty": 2}, 2),
    ],
)
def test_a_suggested_difficulty_is_secret_until_the_gm_shows_it(fields, difficulty):
    stage = intrigue(objective("Aim", **fields))
    assert stage.seen("Aim")["difficulty"] == difficulty
    assert stage.seen("Aim/Everyone")["momentum"] == 0
    stage.do(scene.reveal, "Aim", "all")
    assert stage.seen("Aim")["difficulty"] == stage.card("Aim")["difficulty"]


@pytest.mark.parametrize(("kind", "number"), [("appeal", 4), ("discern", 4), ("rumor", 1)])
def test_only_a_rumor_takes_its_target_number_from_whoever_is_told(kind, number):
    stage = intrigue(objective("Aim", 3, kind=kind, target="Queen"))
    assert toward(stage.conflict, Aim("Aim", target="Clerk")).number == number


@pytest.mark.parametrize(
    ("fields", "problem"),
    [
        ({"kind": "appeal", "difficulty": 3}, "needs a target"),
        ({"kind": "appeal", "target": "Page"}, "needs a difficulty"),
    ],
)
def test_faults_in_prep(fields, problem):
    prep = prepare(GUESTS, COURT, objective("Aim", **fields), kind="intrigue")
    Stage(prep).refuses(problem, scene.start)


@pytest.mark.parametrize(
    ("target", "numbers"),
    [("Queen", (4, 3, "courtesy")), ("Clerk", (1, 1, "another skill"))],
)
def test_the_gm_is_shown_what_a_persuasion_takes(target, numbers):
    stage = intrigue(objective("Plea", 3, kind="appeal", target=target))
    stage.begin("Ines")
    shown = stage.card("Plea")["persuasion"]
    assert (shown["target_number"], shown["eased"], shown["skill"]) == numbers


@pytest.mark.parametrize(
    ("rival", "winner"),
    [
        (track("Joss", start=3), "Plea/Joss"),
        (track("Page", start=3), "Plea/Ines"),
        (track("Page", start=4), "Plea/Page"),
        (track("Clerk", start=3), None),
        (track("Empress", start=3), "Plea/Empress"),
        (side_track("Court", start=3), "Plea/Court"),
    ],
)
def test_a_level_appeal_goes_to_the_highest_in_status(rival, winner):
    plea = objective("Plea", 3, track("Ines", start=3), rival, kind="appeal", target="Queen")
    stage = intrigue(plea)
    stage.do(turns.end_round)
    assert (stage.winner("Plea"), stage.status("Plea")) == (
        winner,
        "achieved" if winner else "tied",
    )


def test_an_objective_fails_when_its_target_exits_but_not_when_they_are_withdrawn():
    stage = intrigue(objective("Plea", kind="appeal", target="Queen"))
    stage.do(pieces.withdraw, ["Queen"])
    stage.do(pieces.enter, ["Queen"])
    assert stage.status("Plea") == "open"
    stage.do(pieces.exit, ["Queen"])
    assert stage.status("Plea") == "failed"
    stage.do(pieces.enter, ["Queen"])
    stage.do(objectives.reopen, "Plea")
    assert stage.status("Plea") == "open"


def test_what_is_discerned_is_told_to_the_winner_alone():
    stage = intrigue(objective("Read", None, "Ines", "Joss", kind="discern", target="Queen"))
    stage.do(objectives.award, "Read/Joss")
    stage.do(scene.narrate, "She is afraid.", "Read")
    assert stage.log(seat("Joss"))[-1] == "In private: She is afraid."
    assert "afraid" not in str([stage.board(seat("Ines")), stage.board(PLAYERS)])


def tell(stage, teller, **listeners):
    stage.begin(teller)
    for listener, success in listeners.items():
        stage.do(contribute, "Gossip", success=success, target=listener)


def test_each_track_of_a_rumor_needs_new_ears():
    stage = intrigue(objective("Gossip", None, "Ines", "Joss", kind="rumor"))
    tell(stage, "Ines", Page=False, Clerk=True, Queen=False)
    stage.refuses("Say who", contribute, "Gossip")
    stage.refuses("already heard", contribute, "Gossip", target="Page")
    stage.refuses("the one who tells it", contribute, "Gossip", target="Ines")
    stage.refuses("must enter first", contribute, "Gossip", target="Empress")
    tell(stage, "Joss", Page=True)
    lane = stage.seen("Gossip/Ines")
    assert (lane["heard"], lane["out"]) == (["Page", "Clerk", "Queen"], False)
    assert stage.momentum("Gossip/Joss") == 1


def test_two_failures_in_a_row_put_a_track_out_and_the_last_one_fails_the_rumor():
    stage = intrigue(objective("Gossip", None, "Ines", "Joss", kind="rumor"))
    tell(stage, "Ines", Page=False, Clerk=False)
    stage.refuses("out of this rumor", contribute, "Gossip", target="Queen")
    stage.do(adjust_momentum, "Gossip/Ines", 9)
    stage.do(turns.end_round)
    assert stage.status("Gossip") == "open"
    tell(stage, "Joss", Page=False, Clerk=False)
    assert stage.status("Gossip") == "failed"
    stage.do(objectives.reopen, "Gossip")
    stage.refuses("already heard", contribute, "Gossip", target="Page")
    stage.do(contribute, "Gossip", success=True, target="Queen")


def test_a_track_is_no_longer_out_once_its_objective_is_no_rumor():
    stage = intrigue(objective("Gossip", 1, "Ines", "Joss", kind="rumor"))
    tell(stage, "Ines", Page=False, Clerk=False)
    stage.edit("Gossip", kind="")
    stage.do(contribute, "Gossip", success=True)
    stage.do(turns.end_round)
    assert stage.winner("Gossip") == "Gossip/Ines"


def test_discrediting_takes_no_momentum_and_is_offered_when_strife_is_critical():
    strife = meter("Clerk", "strife", max=4, counts="up", start=4)
    stage = intrigue(strife, objective("Shame", kind="discredit", target="Clerk"))
    stage.begin("Ines")
    stage.refuses("no momentum", contribute, "Shame", success=True)
    stage.refuses("no momentum", adjust_momentum, "Shame/Everyone", 1)
    assert not stage.card("Shame")["may_award"]
    stage.do(adjust_meter, ["Clerk/strife"], 1)
    assert (stage.card("Shame")["may_award"], stage.status("Shame")) == (True, "open")


def test_the_foes_objectives_start_hidden():
    stage = intrigue(objective("Plot", 3, "Clerk"), objective("Cup", 3, "Clerk", "Ines"))
    assert [each["key"] for each in stage.board(PLAYERS)["objectives"]] == ["Cup"]


def test_a_difficulty_suggested_from_someone_unseen_is_as_secret_as_they_are():
    stage = intrigue(objective("Plea", kind="appeal", target="Empress", shown="all"))
    assert (stage.seen("Plea")["difficulty"], stage.card("Plea")["difficulty"]) == (None, 8)
    stage.do(pieces.enter, ["Empress"])
    assert stage.seen("Plea")["difficulty"] == 8


def test_a_next_form_does_not_give_away_the_numbers_of_an_unseen_one():
    stage = intrigue(objective("Plea", kind="appeal", target="Queen", shown="all"))
    stage.do(scene.reveal, "Queen", "nothing")
    stage.do(pieces.replace, "Queen", "Empress")
    assert (stage.seen("Plea")["difficulty"], stage.card("Plea")["difficulty"]) == (None, 6)


def test_the_players_log_gives_no_target_number():
    stage = intrigue(objective("Toast", 3))
    stage.begin("Ines")
    stage.do(two_dice.check, two_dice.CheckInput(Throw(4, 5)), 8, Aim(objective="Toast"))
    assert "against 8" in str(stage.log())
    assert "against" not in str(stage.log(PLAYERS))
