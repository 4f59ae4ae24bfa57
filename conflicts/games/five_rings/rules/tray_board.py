"""Shows the dice that wait to be kept, and what their opportunities could buy."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict, replace
from typing import Any, cast

from conflicts.rules.lens import Lens
from conflicts.rules.prep import Key
from conflicts.rules.state import CheckFields, as_text

from . import dice, forecast, opportunities, people, tray
from .states import Occasion
from .tray import Roll, Tray

Board = dict[str, Any]
MOST_REPEATS = 6  # that a screen offers


def rolls(lens: Lens, rollers: Iterable[Key]) -> Iterator[Board]:
    conflict = lens.conflict
    waiting = conflict.play.state(Tray).rolls
    for who in (key for key in rollers if key in waiting and key not in conflict.play.sent):
        roll, best = waiting[who], tray.best(conflict, who)
        advantages, disadvantages = tray.traits_left(conflict, who, roll)
        yield {
            "participant": who,
            "keeps": roll.keeps,
            "offered": [
                asdict(die) | {"is_best": at in best} for at, die in enumerate(roll.offered)
            ],
            "kept": list(map(asdict, roll.kept)),
            "may_keep_none": bool(roll.kept) or people.is_compromised(conflict, who),
            "target_number": _target_number(lens, who, roll),
            "cautions": list(map(lens.say, forecast.cautions(lens, who))),
            "advantages": advantages,
            "disadvantages": disadvantages,
            "spending": _spending(lens, who, roll),
            "lacks_deadliness": _lacks_deadliness(lens, who, roll),
        }


def _target_number(lens: Lens, who: Key, roll: Roll) -> int | None:
    if roll.against:
        return cast(int | None, forecast.target_number(lens, who, roll.against)["number"])
    is_secret = lens.conflict.kind.target_numbers_are_secret and not lens.gm
    return None if is_secret else cast(int, roll.check.fields["target_number"])


def _lacks_deadliness(lens: Lens, who: Key, roll: Roll) -> bool:
    is_armed = (
        roll.weapon or people.weapons(lens.conflict, who) or "deadliness" in roll.check.fields
    )
    return roll.check.command in ("strike", "finishing-blow") and not is_armed


def _spending(lens: Lens, who: Key, roll: Roll) -> Board:
    conflict, fields = lens.conflict, roll.check.fields
    target = lens.if_seen(as_text(fields.get("target")))
    may_be_critical = roll.check.command == "strike" and not (
        target and people.stance(conflict, target) == "earth"
    )
    occasion = replace(roll.occasion, is_a_strike=may_be_critical)
    most = dice.count((*roll.kept, *roll.offered), "O")
    return spending(lens, who, occasion, fields, ["", people.stance(conflict, who)], most)


def spending(
    lens: Lens,
    who: Key,
    occasion: Occasion,
    fields: CheckFields,
    rings: Iterable[str | None],
    most: int = MOST_REPEATS,
) -> Board:
    """Returns what `most` opportunities could buy in these stances, and what `fields` chose."""
    conflict, rings = lens.conflict, list(rings)
    chosen = as_text(fields.get("spend")).split()
    chosen += ["critical"] * (fields.get("critical") in (True, "true") and "critical" not in chosen)
    options = [
        {
            "code": code,
            "name": lens.say(each.name),
            "does": lens.say(each.does),
            "own": each.own and vars(each.own),
            "cost": each.cost,
            "ring": each.ring,
            "asks": each.asks,
            "ticks": [
                time < chosen.count(code)
                for time in range(min(most // each.cost, MOST_REPEATS) if each.repeats else 1)
            ],
        }
        for code, each in opportunities.options_of(conflict, who).items()
        if each.cost <= most
        and each.ring in rings
        and opportunities.suits(conflict, each, occasion)
    ]
    others = [key for key in conflict.present() if key != who and lens.sees(key)]
    return {
        "options": options,
        "others": {key: lens.name(key) for key in others},
        **{name: as_text(fields.get(name)) for name in ("other", "next_ring", "text")},
    }
