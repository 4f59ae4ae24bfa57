"""Lists what waits for an answer: dice on the table, opportunities and reminders."""

from collections.abc import Iterator
from typing import Any

from conflicts.rules.lens import Lens
from conflicts.rules.prep import Key
from conflicts.rules.state import SentCheck

from . import fates, knowledge, numbers, opportunities, points, throws
from .forecast import forecast
from .stat_block import AT_CRISIS, FABULA_POINTS
from .states import WaitingDice
from .sums import Throw
from .terms import STATUSES

Board = dict[str, Any]


def for_the_gm(board: Board, lens: Lens) -> None:
    conflict = lens.conflict
    everyone = list(conflict.prep.participants)
    for check in board["sent_checks"]:
        who = check["participant"]
        check["forecast"] = forecast(lens, who, check["command"], check["values"])
        check["stand_ins"] = list(_stand_ins(lens, who, conflict.play.sent[who], everyone))
    is_live = conflict.play.status == "live"
    board["entrances"] = fates.entrances(conflict)
    board["thrown"] = list(_thrown(lens, everyone))
    board["opportunities"] = list(_opportunities(lens)) if is_live else []
    board["crises"] = [
        {
            "participant": key,
            "text": AT_CRISIS.of(conflict.prep.participants[key]),
            "next_form": fates.next_form(conflict, key),
        }
        for key in fates.crises(conflict)
        if is_live
    ]


def for_a_seat(lens: Lens, plays: list[Key]) -> Board:
    return {
        "thrown": list(_thrown(lens, plays)),
        "opportunities": list(_opportunities(lens)),
        "others_dice": list(_others_dice(lens, plays)),
    }


def _waiting(lens: Lens) -> Iterator[tuple[Key, SentCheck, Throw]]:
    """Yields the app's dice that have not been sent to the GM, in the order of the cards."""
    play = lens.conflict.play
    thrown = play.state(WaitingDice).thrown
    for who in filter(thrown.__contains__, lens.conflict.prep.participants if thrown else ()):
        if who not in play.sent and lens.sees(who):
            yield who, thrown[who].with_its_dice, Throw(*thrown[who].faces)


def _can_pay(lens: Lens, meter: Key | None) -> bool:
    return bool(
        meter and lens.sees(meter) and lens.counts(meter) and lens.conflict.meter_value(meter)
    )


def _thrown(lens: Lens, rollers: list[Key]) -> Iterator[Board]:
    """Yields the dice that wait to be kept, with all that can still change their result."""
    conflict = lens.conflict
    for who, check, throw in _waiting(lens):
        if who not in rollers:
            continue
        can_invoke = _can_pay(lens, conflict.meter_for(who, FABULA_POINTS))
        chosen = check.fields.get("bond")
        yield check.on_the_board() | {
            "participant": who,
            "faces": (throw.first, throw.second),
            "is_fumble": throw.is_fumble,
            "can_reroll": _can_pay(lens, points.for_a_reroll(conflict, who))
            and not throw.is_fumble,
            "bonds": [
                {
                    "key": key,
                    "name": bond.name,
                    "strength": bond.strength,
                    "is_chosen": key == chosen,
                }
                for key, bond in numbers.bonds(lens, who).items()
                if key == chosen or (can_invoke and not throw.critical_or_fumble)
            ],
            "stand_ins": list(_stand_ins(lens, who, check, rollers)) if lens.gm else [],
            "forecast": forecast(lens, who, check.command, check.fields),
        }


def _stand_ins(lens: Lens, attacker: Key, check: SentCheck, people: list[Key]) -> Iterator[Board]:
    """Yields each target with those of these people who could take their place."""
    conflict, targets = lens.conflict, throws.aimed_at(check)
    free = [key for key in people if conflict.is_present(key) and key not in (attacker, *targets)]
    for target in filter(lens.sees, targets):
        allies = [key for key in free if conflict.side_of(key) == conflict.side_of(target)]
        if allies := [key for key in allies if not points.is_down(conflict, key)]:
            yield {"target": target, "allies": allies}


def _others_dice(lens: Lens, plays: list[Key]) -> Iterator[Board]:
    """Yields the waiting dice that this seat could step in front of, or pay to reroll."""
    conflict = lens.conflict
    for who, check, throw in _waiting(lens):
        allies = (key for key in plays if conflict.side_of(key) == conflict.side_of(who))
        payers = [key for key in allies if _can_pay(lens, points.for_a_reroll(conflict, key))]
        dice = {
            "participant": who,
            "stand_ins": list(_stand_ins(lens, who, check, plays)),
            "payers": [] if throw.is_fumble else list(filter(conflict.is_present, payers)),
        }
        if who not in plays and (dice["stand_ins"] or dice["payers"]):
            yield dice


def _opportunities(lens: Lens) -> Iterator[Board]:
    for each in opportunities.waiting(lens):
        own = each.statuses if knowledge.reads_the_sheet(lens, each.roller) else ()
        yield {
            "number": each.number,
            "roller": each.roller,
            "is_fumble": each.is_fumble,
            "statuses": ", ".join(lens.say(STATUSES[status]) for status in own),
        }
