"""A resistance or a finishing blow comes before whatever its maker was in the middle of."""

from conflicts.rules import rounds
from conflicts.rules.conflict import Conflict
from conflicts.rules.prep import Key

from . import wounds
from .kinds import duel_of
from .tray import Tray

RESIST, BLOW = "resist", "finishing-blow"


def make_way(conflict: Conflict) -> None:
    """Dice wait until it is over. What was rolled or sent for one that is no longer owed goes."""
    tray, sent = conflict.play.state(Tray), conflict.play.sent
    rolls, aside = dict(tray.rolls), dict(tray.set_aside)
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
    conflict.play.put(Tray(rolls, aside))


def _owed_by(conflict: Conflict, who: Key) -> str:
    if wounds.owed_by(conflict, who):
        return RESIST
    return BLOW if duel_of(conflict).owes_a_blow(conflict, who) else ""


def _may_go_on(command: str, owed: str) -> bool:
    return command == owed if owed else command not in (RESIST, BLOW)
