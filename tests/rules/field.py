"""Two armies for the tests of battles."""

from conflicts.games.five_rings.rules.battle import armies
from conflicts.games.five_rings.rules.battle.actions import attempt
from conflicts.games.five_rings.rules.checks import Report

from .stage import live, side, who

NORTH = side(
    "North", who("Ines", command=4, actions=9), commander="Ines", strength=40, discipline=25
)
SOUTH = side(
    "South",
    who("Khan", command=2, glory=5, focus=6, tactics=3, vigilance=4, actions=9),
    who("Rook", focus=5, cover=2, turns=0),
    commander="Khan",
    strength=30,
    discipline=20,
)


def battle(*things):
    return live(NORTH, SOUTH, *things, kind="battle", order="free")


def army(stage, side):
    return armies.army(stage.conflict, side)


def assault(conflict, target, success=False, bonus=0):
    attempt(conflict, Report(success, bonus), "assault", target=target)


def rally(conflict, success=False, bonus=0):
    attempt(conflict, Report(success, bonus), "rally")


def reinforce(conflict, success=False, bonus=0, cover=None):
    attempt(conflict, Report(success, bonus), "reinforce", cover=cover)


def challenge(conflict, target, success=False, answer="declines"):
    attempt(conflict, Report(success), "challenge", target=target, answer=answer)
