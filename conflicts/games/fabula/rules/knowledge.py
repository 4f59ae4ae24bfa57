"""What players have learnt of a foe, from Study and from damage. Later edits do not change it."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import reduce

from conflicts.rules import turns
from conflicts.rules.conflict import Conflict, Holder
from conflicts.rules.events import Refusal
from conflicts.rules.lens import Lens
from conflicts.rules.prep import Key

from . import points
from .sheets import EVERYTHING, NUMBERS, TIERS, Sheet, fingerprint, sheet_of, studied_again
from .states import Known, Learnt

NOTHING = Known()


def is_public(conflict: Conflict, participant: Key) -> bool:
    """Says whether they are a hero who goes by their own name, whose sheet anyone may read."""
    return points.is_hero(conflict, participant) and _is_undisguised(conflict, participant)


def reads_the_sheet(lens: Lens, participant: Key) -> bool:
    """A player still reads their own character's, in disguise or on the other side."""
    prep = lens.conflict.prep
    if lens.gm or is_public(lens.conflict, participant):
        return True
    return prep.participants[participant].side == prep.party and participant in lens.seated


def knows(lens: Lens, participant: Key, tier: int) -> bool:
    return reads_the_sheet(lens, participant) or known_of(lens.conflict, participant).tier >= tier


def sheet(lens: Lens, participant: Key) -> Sheet:
    """Returns their sheet as this lens believes it to be."""
    if reads_the_sheet(lens, participant):
        return sheet_of(lens.conflict, participant)
    known = known_of(lens.conflict, participant)
    return known.sheet | {"affinities": known.affinities}


def known_of(conflict: Conflict, participant: Key) -> Known:
    learnt = conflict.play.state(Learnt)
    known = learnt.known.get(participant, NOTHING)
    if participant in learnt.known_unmasked and _is_undisguised(conflict, participant):
        return learnt.known_unmasked[participant].along_with(known)
    return known


def tier_of(conflict: Conflict, participant: Key) -> int:
    return EVERYTHING if is_public(conflict, participant) else known_of(conflict, participant).tier


def study(
    conflict: Conflict,
    target: Key,
    total: int,
    is_fumble: bool = False,
    participant: Key | None = None,
) -> None:
    points.require_game(conflict)
    conflict.require_present(target)
    who = turns.spend_action(conflict, participant)
    reached = max((tier for tier in TIERS if tier <= total and not is_fumble), default=0)
    true, before = sheet_of(conflict, target), known_of(conflict, target)
    is_news = not is_public(conflict, target) and _studied(before, true, reached) != before
    conflict.record("studied", {"total": total, "tier": reached * is_news}, who=who, target=target)
    if is_news:
        _learn(conflict, target, lambda known: _studied(known, true, reached))
    if is_fumble:
        points.fumbled(conflict, who)


def set_tier(conflict: Conflict, target: Key, tier: int) -> None:
    """Shows that much of the sheet as it now is. With no tier, players forget affinities too."""
    points.require_game(conflict)
    true, before = sheet_of(conflict, target), known_of(conflict, target)
    after = _studied(Known(met=before.met if tier else {}), true, tier)
    if after == replace(before, fingerprint=""):
        raise Refusal("Players know just that much of {name} already.", name=conflict.name(target))
    _learn(conflict, target, lambda _known: after)
    conflict.record("tier-set", {"tier": tier}, target=target)


def meet_affinity(conflict: Conflict, target: Key, element: str, fitting: Collection[str]) -> None:
    """Corrects what players believe, unless it is among those that fit the damage they saw."""
    believed = known_of(conflict, target).affinities.get(element, "")
    if believed not in fitting and conflict.shown(target) != "nothing":
        met = {element: min(fitting)}  # Having none comes first, and any other fits alone.
        _learn(conflict, target, lambda known: replace(known, met=known.met | met))


def spread(conflict: Conflict) -> None:
    """Gives each copy on stage what has been learnt of any other, even one that has gone."""
    if conflict.play.state(Learnt) == Learnt():
        return
    sources = _open_knowledge(conflict).values()
    for key in conflict.prep.participants:
        if conflict.is_in_view(key) and _is_undisguised(conflict, key):
            own, mark = known_of(conflict, key), fingerprint(conflict, key)
            alike = [each for each in sources if each.fingerprint == mark and each != own]
            if alike and (own == NOTHING or own.fingerprint == mark):
                _remember(conflict, key, reduce(Known.along_with, [*alike, own]))


def carry(conflict: Conflict, piece: Key, holder: Holder) -> None:
    """A new disguise would be seen through at once, if its card showed what is known."""
    there = holder.conflict
    known, unmasked = known_of(*holder), NOTHING
    if not _is_undisguised(*holder):
        unmasked = there.play.state(Learnt).known_unmasked.get(holder.piece, NOTHING)
    if _guise(conflict, piece) not in (None, _guise(*holder)):
        known, unmasked = NOTHING, unmasked.along_with(known)
    _store(conflict, piece, known, unmasked)


def _studied(known: Known, true: Sheet, tier: int) -> Known:
    met = known.met
    if tier >= NUMBERS:
        met = {each: to for each, to in met.items() if true.get("affinities", {}).get(each) == to}
    seen = studied_again(known.sheet, true, tier)
    return replace(known, tier=max(tier, known.tier), sheet=seen, met=met)


def _learn(conflict: Conflict, target: Key, change: Callable[[Known], Known]) -> None:
    """Changes what is known of the target, and of the copies of it that players have seen."""
    mark, copies = fingerprint(conflict, target), [target]
    if _is_undisguised(conflict, target):
        copies += (
            key
            for key in conflict.prep.participants
            if conflict.is_in_view(key) or known_of(conflict, key) != NOTHING
            if key != target and _is_undisguised(conflict, key)
            if fingerprint(conflict, key) == mark
        )
        # Otherwise a copy that has gone or changed would spread what the GM has taken back.
        for key, known in _open_knowledge(conflict).items():
            if known.fingerprint == mark:
                _store(conflict, key, replace(known, fingerprint=""), NOTHING)
    for key in copies:
        known = replace(change(known_of(conflict, key)), fingerprint="")
        _remember(conflict, key, known if known == NOTHING else replace(known, fingerprint=mark))


def _open_knowledge(conflict: Conflict) -> dict[Key, Known]:
    """Returns what is known of all who are not in disguise, those who were removed included."""
    learnt, everyone = conflict.play.state(Learnt), conflict.prep.participants
    removed = {key: known for key, known in learnt.known.items() if key not in everyone}
    keys = (key for key in learnt.known_unmasked | learnt.known if key in everyone)
    return removed | {
        key: known_of(conflict, key) for key in keys if _is_undisguised(conflict, key)
    }


def _remember(conflict: Conflict, participant: Key, known: Known) -> None:
    unmasked = conflict.play.state(Learnt).known_unmasked.get(participant, NOTHING)
    _store(
        conflict,
        participant,
        known,
        NOTHING if _is_undisguised(conflict, participant) else unmasked,
    )


def _store(conflict: Conflict, participant: Key, known: Known, unmasked: Known) -> None:
    def including(shelf: dict[Key, Known], new: Known) -> dict[Key, Known]:
        return {key: each for key, each in (shelf | {participant: new}).items() if each != NOTHING}

    learnt = conflict.play.state(Learnt)
    conflict.play.put(
        Learnt(including(learnt.known, known), including(learnt.known_unmasked, unmasked))
    )


def _is_undisguised(conflict: Conflict, participant: Key) -> bool:
    return conflict.shown(participant) == "all"


def _guise(conflict: Conflict, participant: Key) -> str | None:
    is_plain = _is_undisguised(conflict, participant)
    return None if is_plain else conflict.prep.participants[participant].alias
