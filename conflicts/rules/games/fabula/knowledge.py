"""What players know of a foe: from Study, and from the affinities that damage has met."""

from conflicts.rules import turns
from conflicts.rules.conflict import Conflict, Holder
from conflicts.rules.events import Refusal
from conflicts.rules.lens import Lens
from conflicts.rules.naming import folded, stem
from conflicts.rules.prep import Key

from . import points
from .states import Learnt

BASICS, NUMBERS, EVERYTHING = TIERS = 10, 13, 16
# Before a key: what was learnt in another guise, which counts again once they are revealed.
UNMASKED = "unmasked "


def knows(lens: Lens, participant: Key, tier: int) -> bool:
    return lens.gm or tier_of(lens.conflict, participant) >= tier


def tier_of(conflict: Conflict, participant: Key) -> int:
    """The party's stat blocks are public."""
    if points.is_hero(conflict, participant):
        return EVERYTHING
    return _studied(conflict, participant)


def affinities_met(conflict: Conflict, participant: Key) -> set[str]:
    met = conflict.play.state(Learnt).affinities_met
    return {each for key in met if _are_alike(conflict, key, participant) for each in met[key]}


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
    is_news = reached > tier_of(conflict, target)
    conflict.record("studied", {"total": total, "tier": reached * is_news}, who=who, target=target)
    if is_news:
        _learn(conflict, target, reached, affinities_met(conflict, target))
    if is_fumble:
        points.fumbled(conflict, who)


def set_tier(conflict: Conflict, target: Key, tier: int) -> None:
    """The GM's hand. With no tier, the affinities that were met are forgotten too."""
    points.require_game(conflict)
    met = affinities_met(conflict, target)
    if tier == _studied(conflict, target) and (tier or not met):
        raise Refusal("Players know just that much of {name} already.", name=conflict.name(target))
    _learn(conflict, target, tier, met if tier else set())
    conflict.record("tier-set", {"tier": tier}, target=target)


def meet_affinity(conflict: Conflict, participant: Key, element: str) -> None:
    if conflict.shown(participant) != "nothing":
        met = affinities_met(conflict, participant) | {element}
        _learn(conflict, participant, _studied(conflict, participant), met)


def carry(conflict: Conflict, piece: Key, holder: Holder) -> None:
    """A new disguise would be seen through at once, if its card showed what is known."""
    there, learnt = holder.conflict, holder.conflict.play.state(Learnt)
    tier, met = _studied(*holder), affinities_met(*holder)
    hidden_tier = learnt.studied.get(UNMASKED + holder.piece, 0)
    hidden_met = set(learnt.affinities_met.get(UNMASKED + holder.piece, ()))
    if _guise(conflict, piece) not in (None, _guise(there, holder.piece)):
        tier, met, hidden_tier, hidden_met = 0, set(), max(tier, hidden_tier), met | hidden_met
    _remember(conflict, piece, tier, met)
    _remember(conflict, UNMASKED + piece, hidden_tier, hidden_met)


def _guise(conflict: Conflict, participant: Key) -> str | None:
    is_plain = conflict.shown(participant) == "all"
    return None if is_plain else conflict.prep.participants[participant].alias


def _learn(conflict: Conflict, target: Key, tier: int, met: set[str]) -> None:
    """Each copy keeps it, so that none of them is needed for the others."""
    for key in conflict.prep.participants:
        if _are_alike(conflict, key, target):
            _remember(conflict, key, tier, met)
        if _are_alike(conflict, UNMASKED + key, target):
            _remember(conflict, UNMASKED + key, 0, set())


def _studied(conflict: Conflict, participant: Key) -> int:
    studied = conflict.play.state(Learnt).studied
    alike = (tier for key, tier in studied.items() if _are_alike(conflict, key, participant))
    return max(alike, default=0)


def _remember(conflict: Conflict, participant: Key, tier: int, met: set[str]) -> None:
    learnt = conflict.play.state(Learnt)
    studied = learnt.studied | {participant: tier}
    affinities = learnt.affinities_met | {participant: tuple(sorted(met))}
    conflict.play.put(
        Learnt(
            {key: tier for key, tier in studied.items() if tier},
            {key: met for key, met in affinities.items() if met},
        )
    )


def _are_alike(conflict: Conflict, one: Key, other: Key) -> bool:
    """Numbered copies, of whom neither is in disguise."""
    if one == other:
        return True
    one, everyone = one.removeprefix(UNMASKED), conflict.prep.participants
    return (
        one in everyone
        and folded(stem(everyone[one].name)) == folded(stem(everyone[other].name))
        and conflict.shown(one) == conflict.shown(other) == "all"
    )
