"""The effects that change a Project FU stat block for good: the actor's own, and their items'."""

from collections import defaultdict
from collections.abc import Iterator

from conflicts.files.characters import foundry
from conflicts.files.characters.document import Fields
from conflicts.files.reading import whole_number

from .arithmetic import Known
from .project_fu_gear import WORN, Gear

STEMS = [
    *("system.derived.def", "system.derived.mdef", "system.affinities", "system.immunities"),
    *("system.bonuses.accuracy", "system.bonuses.damage", "system.bonuses.incomingdamage"),
    "system.overrides.damagetype",
]
HELD = (*WORN, "weapon", "customweapon")
# These count only while something else is so, such as being merged or aboard.
CONDITIONAL = ("classfeature", "optionalfeature", "mnemosphere", "hoplosphere")
# The words of an effect's own mode, for each affinity's number.
GRANTS = {
    **dict.fromkeys(["downgrade", "vulnerability", "vulnerable", "vul", "vu"], -1),
    **dict.fromkeys(["upgrade", "resistance", "resistant", "res", "rs"], 1),
    **dict.fromkeys(["immunity", "immune", "imm", "im"], 2),
    **dict.fromkeys(["absorption", "absorb", "abs", "ab"], 3),
}
Change = tuple[Fields, Fields]  # with its effect first


class Effects:
    """Whatever none of these methods has applied is left for `warn_of_the_rest`."""

    def __init__(self, actor: Fields, gear: Gear) -> None:
        self.actor = actor
        self.lasting: dict[str, list[Change]] = defaultdict(list)
        self.unapplied: dict[int, Change] = {}
        self.numbers: dict[str, Known] = {}
        items = [i for i in actor.each("items") if i.word("type") not in HELD or gear.holds(i)]
        for holder in [actor, *items]:
            for effect, change in foundry.changes_under(holder, *STEMS):
                # An item's other effects are for those whom it is used on.
                if holder is actor or effect.flag("transfer") or not effect.has("transfer"):
                    self.unapplied[id(change)] = effect, change
                    if _lasts(effect) and holder.word("type") not in CONDITIONAL:
                        self.lasting[change.text("key").casefold()].append((effect, change))

    def number(self, key: str) -> Known:
        """The actor's own number, after the effects on it."""
        if key not in self.numbers:
            self.numbers[key] = self._changed(key, self.actor.number(key, default=0))
        return self.numbers[key]

    def steps(self, key: str) -> Iterator[tuple[int, int]]:
        """The mode and the amount of each change to a number, in Foundry's order."""
        steps = []
        for _effect, change in self.lasting[key.casefold()]:
            mode, amount = foundry.mode_of(change), whole_number(change.text("value"))
            if mode in foundry.MODES.values() and mode and amount is not None:
                steps.append((change.number("priority") or 10 * mode, mode, amount))
                self.unapplied.pop(id(change), None)
        for _priority, mode, amount in sorted(steps, key=lambda step: step[0]):
            yield mode, amount

    def word(self, key: str) -> str:
        """The word that an effect puts there, if any does."""
        word = ""
        for _effect, change in self.lasting[key.casefold()]:
            if foundry.mode_of(change) == foundry.OVERRIDE:
                word = (
                    str(change.flag("value")).lower() if _is_flag(change) else change.word("value")
                )
                self.unapplied.pop(id(change), None)
        return word

    def affinity(self, element: str, base: Known) -> Known:
        """Returns the number of the actor's own affinity, after the effects on it."""
        stem = f"system.affinities.{element}"
        held = {base}
        for _effect, change in self.lasting[stem]:
            if change.word("value") in GRANTS:
                held.add(GRANTS[change.word("value")])
                self.unapplied.pop(id(change), None)
        number = 0 if {-1, 1} <= held else min(filter(None, held), default=0)
        number = max(filter(None, held & {2, 3}), default=number)
        return self._changed(f"{stem}.current", number)

    def warn_of_the_rest(self) -> None:
        for effect, change in self.unapplied.values():
            foundry.warn_of(effect, change)

    def _changed(self, key: str, value: Known) -> Known:
        for mode, amount in self.steps(key):
            value = foundry.changed(value, mode, amount)
        return value


def _is_flag(change: Fields) -> bool:
    return not change.text("value")  # Foundry 14 writes true and false unquoted.


def _lasts(effect: Fields) -> bool:
    """Not a status, nor one that runs out, nor one that waits for Crisis."""
    return (
        not effect.prose_of_list("statuses")
        and effect.word("system.duration.event") in ("", "none")
        and effect.word("system.predicate.crisisInteraction") in ("", "none")
    )
