"""Reads a stat block as it stands, as far as a lens may know it. The rules ask the GM's lens."""

from collections.abc import Iterator
from typing import TypeVar

from conflicts.rules.actions import key_of
from conflicts.rules.lens import Lens
from conflicts.rules.prep import Key
from conflicts.rules.state import Condition
from conflicts.rules.words import Text

from . import knowledge, stat_block
from .knowledge import EVERYTHING, NUMBERS, OUTWARD_PASSIVES
from .sheet.abilities import Ability, Attack
from .sheet.bonds import Bond
from .sheet.modifiers import Modifiers, Passive
from .states import FightState
from .terms import ATTRIBUTES, CONDITIONS, ELEMENTS, GAME, GUARDING, LOWERS, SIZES

# For each defence: its die, the number that replaces the die, and its bonus.
DEFENCES = {
    "def": ("dex", stat_block.DEFENCE, stat_block.DEF_BONUS),
    "mdef": ("ins", stat_block.MAGIC_DEFENCE, stat_block.MDEF_BONUS),
}
Entry = TypeVar("Entry", Ability, Attack, Bond, Passive)


def sources(lens: Lens, participant: Key) -> Iterator[tuple[Text, Modifiers]]:
    """Yields each passive and condition that changes their numbers just now, by name."""
    sheet = knowledge.sheet(lens, participant)
    for passive in map(Passive.of, sheet.get("passives") or sheet.get(OUTWARD_PASSIVES, ())):
        if not passive.in_crisis or is_in_crisis(lens, participant):
            yield passive.name, passive
    for condition in lens.conditions_of(participant).values():
        if knows_its_modifiers(lens, condition):
            name = condition.name or CONDITIONS.get(condition.role, "")
            yield name, Modifiers.of(condition.modifiers)


def knows_its_modifiers(lens: Lens, condition: Condition) -> bool:
    if not condition.modifiers or condition.game != GAME:
        return False
    knows_the_giver = condition.giver and knowledge.knows(lens, condition.giver, EVERYTHING)
    return bool(knows_the_giver) or knowledge.knows(lens, condition.bearer, NUMBERS)


def modifiers(lens: Lens, participant: Key) -> list[Modifiers]:
    return [each for _name, each in sources(lens, participant)]


def is_in_crisis(lens: Lens, participant: Key) -> bool:
    meter = lens.if_seen(lens.conflict.meter_for(participant, stat_block.HIT_POINTS))
    return bool(meter and lens.conflict.is_critical(meter))


def dice(lens: Lens, participant: Key) -> dict[str, int]:
    sheet = knowledge.sheet(lens, participant)
    if not (known := [name for name in ATTRIBUTES if name in sheet]):
        return {}
    lowered = [name for role in lens.conditions_of(participant) for name in LOWERS.get(role, ())]
    raised = [name for each in modifiers(lens, participant) for name in each.raises]
    sizes = {name: sheet[name] + 2 * (raised.count(name) - lowered.count(name)) for name in known}
    return {name: min(max(SIZES[0], size), SIZES[-1]) for name, size in sizes.items()}


def defence(lens: Lens, participant: Key, against: str) -> int | None:
    sheet, (die, fixed, bonus) = knowledge.sheet(lens, participant), DEFENCES[against]
    base = sheet[fixed.name] if fixed.name in sheet else dice(lens, participant).get(die)
    if base is None:
        return None
    given = modifiers(lens, participant)
    total: int = base + sheet.get(bonus.name, 0) + sum(getattr(each, bonus.name) for each in given)
    return max([total, *filter(None, (getattr(each, f"{against}_at_least") for each in given))])


def own_affinities(lens: Lens, participant: Key) -> dict[str, str]:
    return dict(knowledge.sheet(lens, participant).get("affinities", {}))


def added_affinities(lens: Lens, participant: Key, element: str) -> set[str]:
    """Returns those that modifiers and Guard join to their own."""
    guard = {"resists"} if GUARDING in lens.conditions_of(participant) else set()
    return guard | {each.affinities.get(element, "") for each in modifiers(lens, participant)}


def affinities(lens: Lens, participant: Key) -> dict[str, str]:
    """Returns what counts against each type, but for Guard, which has a tag of its own."""
    every = [own_affinities(lens, participant)]
    every += (dict(each.affinities) for each in modifiers(lens, participant))
    met = (element for element in ELEMENTS if any(element in each for each in every))
    winning = {type: winning_affinity({each.get(type, "") for each in every}) for type in met}
    return {type: affinity for type, affinity in winning.items() if affinity}


def winning_affinity(among: set[str], ignored: tuple[str, ...] = ()) -> str:
    opposites = {"resists", "vulnerable"}
    left = (among - opposites if among >= opposites else among).difference(ignored)
    return next((each for each in ("absorbs", "immune", *opposites) if each in left), "")


def immunities(lens: Lens, participant: Key) -> set[str]:
    """Returns the statuses that they cannot be given. No Study tells those on their sheet."""
    statuses = {status for each in modifiers(lens, participant) for status in each.immunities}
    if knowledge.reads_the_sheet(lens, participant):
        statuses.update(
            stat_block.IMMUNITIES.of(lens.conflict.prep.participants[participant]) or ()
        )
    return statuses


def is_flying(lens: Lens, participant: Key) -> bool:
    play = lens.conflict.play
    return (
        any(each.flying for each in modifiers(lens, participant))
        and not is_in_crisis(lens, participant)
        and play.state(FightState).grounded.get(participant) != play.round
    )


def attacks(lens: Lens, participant: Key) -> dict[Key, Attack]:
    return _listed(lens, participant, "attacks", Attack)


def abilities(lens: Lens, participant: Key) -> dict[Key, Ability]:
    return _listed(lens, participant, "abilities", Ability)


def passives(lens: Lens, participant: Key) -> dict[Key, Passive]:
    return _listed(lens, participant, "passives", Passive)


def bonds(lens: Lens, participant: Key) -> dict[Key, Bond]:
    return _listed(lens, participant, "bonds", Bond)


def _listed(lens: Lens, participant: Key, name: str, sort: type[Entry]) -> dict[Key, Entry]:
    listed = knowledge.sheet(lens, participant).get(name, ())
    return {key_of(participant, each["name"]): sort.of(each) for each in listed}


def guard_of(lens: Lens, participant: Key) -> Key | None:
    """Returns whoever covers them."""
    for guard, cover in lens.conflict.play.state(FightState).covers.items():
        guarding = lens.conditions_of(guard).get(GUARDING)
        is_guarding = guarding and guarding.key == cover.condition
        if cover.covered == participant and is_guarding and lens.sees(guard):
            return guard
    return None
