"""Makes an attack, which is one roll against each target's defence."""

from dataclasses import asdict, replace

from conflicts.rules import turns
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import Refusal
from conflicts.rules.lens import GM, Lens
from conflicts.rules.named_lines import as_stored
from conflicts.rules.prep import Key

from . import knowledge, numbers, plans, points, results
from .plans import ActionInput, Plan
from .sheet.abilities import Attack
from .states import RememberedAttack, WaitingDice
from .terms import OPPOSED


def plan(lens: Lens, who: Key, given: ActionInput) -> Plan:
    listed = usable(lens, who)
    if given.listed and given.listed not in listed:
        raise Refusal("{name} has no such attack.", name=lens.name(who))
    usual = listed[given.listed] if given.listed else Attack(targets=len(given.targets))
    changes = dict(given.changes)
    if not changes.get("high_roll"):  # An attack whose high roll counts as 0 still deals damage.
        changes.pop("high_roll", None)
    made = replace(usual.with_choice(given.choice), **changes)
    types = [each.damage_type for each in numbers.modifiers(lens, who) if each.damage_type]
    if types and made.against == "def" and "type" not in changes:
        made = replace(made, type=types[-1])
    return plans.plan(lens, who, made, given)


def attack(conflict: Conflict, given: ActionInput, participant: Key | None = None) -> None:
    points.require_game(conflict)
    who, lens = turns.act(conflict, participant, given.free), Lens(conflict, GM)
    made = plan(lens, who, given)
    assert made.throw
    assert isinstance(made.action, Attack)
    for target in (key for key in given.targets if key not in given.losses):
        if made.action.against == OPPOSED:
            if not made.their_throw:
                why = Refusal("Type the dice that {name} rolled.", name=conflict.name(target))
                raise why.at("their_first")
        elif plans.defence_met(lens, made, target) is None:
            raise Refusal(
                "The defence of {name} is not known. Type it in.", name=conflict.name(target)
            ).at("target")
    values = asdict(made.throw) | {
        "total": made.throw.total,
        "result": made.throw.critical_or_fumble,
        "attack": made.action.name,
        "accuracy": made.action.accuracy,
    }
    conflict.record("attacked", values, who=who)
    results.carry_out(conflict, made)


def usable(lens: Lens, who: Key) -> dict[Key, Attack]:
    """Returns their attacks. One that waits is also found by the key that it had."""
    listed, held = (
        numbers.attacks(lens, who),
        lens.conflict.play.state(WaitingDice).wielded.get(who),
    )
    if not held or held.key in listed or not knowledge.reads_the_sheet(lens, who):
        return listed
    renamed = [attack for key, attack in listed.items() if key not in held.others]
    return listed | {held.key: renamed[0] if len(renamed) == 1 else Attack.of(held.attack)}


def remember_waiting_attacks(conflict: Conflict) -> None:
    play, lens = conflict.play, Lens(conflict, GM)
    thrown = {who: dice.check for who, dice in play.state(WaitingDice).thrown.items()}
    before, wielded = play.state(WaitingDice).wielded, {}
    for who, check in (thrown | play.sent).items():
        key, listed = str(check.fields.get("attack", "")), numbers.attacks(lens, who)
        if key in listed:
            wielded[who] = RememberedAttack(key, as_stored(listed.pop(key)), tuple(listed))
        elif who in before and before[who].key == key:
            wielded[who] = before[who]
    play.state(WaitingDice).wielded = wielded
