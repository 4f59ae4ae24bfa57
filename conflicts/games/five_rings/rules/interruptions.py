"""Puts a resistance or a finishing blow before whatever its maker was in the middle of."""

from conflicts.rules import rounds
from conflicts.rules.conflict import Conflict
from conflicts.rules.prep import Key

from . import wounds
from .duel_state import owed_a_blow
from .tray import Tray

RESIST, BLOW = "resist", "finishing-blow"


def make_way(conflict: Conflict) -> None:
    """Sets other dice aside meanwhile, and drops a check for one that is no longer owed."""
    tray, sent = conflict.play.state(Tray), conflict.play.sent
    rolls, aside = tray.rolls, tray.set_aside
    for who in sorted({*rolls, *aside, *sent}):
        owed = _owed_by(conflict, who)
        if who in sent and not _may_go_on(sent[who].command, owed):
            rounds.skip_check(conflict, who)
        if who in rolls and not _may_go_on(rolls[who].check.command, owed):
            aside.setdefault(who, rolls.pop(who))
        if who in aside and _may_go_on(aside[who].check.command, owed):
            rolls[who] = aside.pop(who)
        elif not owed:
            aside.pop(who, None)


def _owed_by(conflict: Conflict, who: Key) -> str:
    if wounds.owed_by(conflict, who):
        return RESIST
    return BLOW if who in owed_a_blow(conflict) else ""


def _may_go_on(command: str, owed: str) -> bool:
    return command == owed if owed else command not in (RESIST, BLOW)
