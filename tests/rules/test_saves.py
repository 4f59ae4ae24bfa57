import pytest

from conflicts.rules import saves
from conflicts.rules.state import Play

from .field import battle


def test_what_a_save_does_not_mention_is_as_at_the_start():
    assert saves.load_play({"format": 1, "round": 3}) == Play(round=3)


@pytest.mark.parametrize(
    ("kind", "values", "text"),
    [
        ("shown", {"level": "the progress"}, "Players now see the progress of Ines."),
        ("part-shown", {"level": "no numbers"}, "Players now see no numbers of Ines (Khan)."),
        ("army-shown", {"level": "nothing"}, "Players now see nothing of the army of Ines."),
        (
            "two-dice",
            {"sum": "6 + 3 − 2", "total": 7, "difficulty": 10, "result": "a failure"},
            "Ines rolls 6 + 3 − 2 = 7 against 10: a failure.",
        ),
        (
            "initiative-check",
            {"sum": "7 + 7", "total": 14, "difficulty": -1, "result": "a critical"},
            "Initiative: 7 + 7 = 14 against -1, a critical.",
        ),
        ("rolled", {"dice": "blank, ST"}, "Ines rolls blank, ST."),
        ("rerolled", {"old": "blank", "new": "ET"}, "Ines rerolls blank into ET."),
        ("exploded", {"dice": "SO"}, "Ines keeps an explosive success, and rolls SO."),
        (
            "kept",
            {"dice": "ST, SO", "result": "a success with 1 bonus", "successes": 2}
            | {"target_number": 1, "opportunities": 1, "strife": 1},
            "Ines keeps ST, SO: 2 successes against 1, a success with 1 bonus; "
            "1 opportunity, 1 strife.",
        ),
        ("assault", {"result": "succeeds"}, "Ines assaults Khan and succeeds."),
        ("rally", {"result": "fails"}, "Ines tries to rally the troops and fails."),
        (
            "attrition",
            {"sum": "(command 4 + 1 bonus) × 2 for the ambush − cover 3", "total": 7},
            "Attrition: (command 4 + 1 bonus) × 2 for the ambush − cover 3 = 7.",
        ),
        (
            "attrition",
            {"sum": "command 4 + 2 bonus − cover 0", "total": 6},
            "Attrition: command 4 + 2 bonus − cover 0 = 6.",
        ),
        ("position", {"position": "an outpost"}, "Ines is now in an outpost."),
        ("army-state", {"state": "driven back"}, "The army of North is now driven back."),
    ],
)
def test_a_step_that_holds_english_reads_as_it_did(kind, values, text):
    keys = {"who": "Ines", "piece": "Ines", "target": "Khan", "whole": "Khan", "army": "North"}
    stored = [{"kind": kind, "round": 1, "keys": keys, "values": values, "audience": "all"}]
    stage = battle()
    stage.events = saves.load_events(stored)
    assert stage.log() == [text]
    assert not any(
        " " in str(value) for value in stage.events[0].values.values() if type(value) is str
    )


def test_a_save_from_a_newer_version_says_to_upgrade():
    with pytest.raises(saves.NewerFormat, match="Upgrade"):
        saves.load_play({"format": saves.FORMAT + 1})
    with pytest.raises(saves.NewerFormat, match="Upgrade"):
        saves.load_events({"format": saves.FORMAT + 1})
