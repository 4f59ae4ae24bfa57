"""Finds the attack that a waiting check names, even after an edit has renamed or deleted it."""

from dataclasses import asdict

from conflicts.rules.conflict import Conflict
from conflicts.rules.lens import GM, Lens
from conflicts.rules.prep import Key

from . import knowledge, numbers
from .notation import Attack
from .states import OnTheTable, Wielded


def usable(lens: Lens, who: Key) -> dict[Key, Attack]:
    """Returns their attacks. One that waits is also found by the key that it had."""
    listed, held = numbers.attacks(lens, who), lens.conflict.play.state(OnTheTable).wielded.get(who)
    if not held or held.key in listed or not knowledge.reads_the_sheet(lens, who):
        return listed
    renamed = [attack for key, attack in listed.items() if key not in held.others]
    return listed | {held.key: renamed[0] if len(renamed) == 1 else Attack.of(held.attack)}


def remember_waiting_attacks(conflict: Conflict) -> None:
    play, lens = conflict.play, Lens(conflict, GM)
    thrown = {who: dice.check for who, dice in play.state(OnTheTable).thrown.items()}
    before, wielded = play.state(OnTheTable).wielded, {}
    for who, check in (thrown | play.sent).items():
        key, listed = str(check.fields.get("attack", "")), numbers.attacks(lens, who)
        if key in listed:
            attack = asdict(listed.pop(key))
            wielded[who] = Wielded(key, attack | {"roll": list(attack["roll"])}, tuple(listed))
        elif who in before and before[who].key == key:
            wielded[who] = before[who]
    play.state(OnTheTable).wielded = wielded
