"""Puts a spell or a skill together from a file's data and from what its description says."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from dataclasses import fields as fields_of

from django.utils.translation import gettext as _

from conflicts.files.characters.document import Fields
from conflicts.files.characters.sheet import quoted
from conflicts.games.fabula.rules.sheet.abilities import Ability, Attack
from conflicts.games.fabula.rules.sheet.modifiers import Passive
from conflicts.games.fabula.rules.terms import CHOSEN

from .results import LOOSE, WEAPONS, Results
from .wording.reading import Reading

STANDING = {"gives", "in_crisis", "armoured"}
# A tool has fields of its own for these, so its stat block may hold them already.
BONUSES = {"def_bonus", "mdef_bonus", "accuracy", "extra_damage"}
# What `only` limits, with when it counts.
LIMITED = {"accuracy", "extra_damage", "in_crisis"}
# An attack's own numbers, which the tools' readers work out.
NUMBERS = ("damage", "type", "high_roll", "roll", "accuracy", "against")


@dataclass
class Draft:
    """Holds results that are not yet checked, and knows whether they are all that the file says."""

    item: Fields
    name: str
    text: str
    results: Results = field(default_factory=dict)
    is_whole: bool = True

    def take(self, results: Results | None) -> None:
        """Adds results. Where two disagree, the earlier is kept. None stands for unknown ones."""
        if results is None or results.get(LOOSE):
            self.is_whole = False
        for name, value in (results or {}).items():
            if name != LOOSE and self.results.setdefault(name, value) != value:
                self.is_whole = False

    def take_words(self, reading: Reading) -> None:
        self.take(reading.results)
        self.is_whole &= not reading.unread

    def ability(self) -> Ability:
        if self.results.pop("high_roll", False) or self.results.get("damage", 0) is None:
            for name in "damage", "type", "takes":
                self.results.pop(name, None)
            self.is_whole = False
        return Ability(name=self.name, **self._fields_for(Ability))

    def on(self, attack: Attack) -> Attack:
        """Returns the attack with these results, but for its numbers."""
        for name in NUMBERS:
            self.results.pop(name, None)
        targets = max(attack.targets, self.results.pop("targets", 1))
        return replace(attack, targets=targets, **self._fields_for(Attack))

    def _fields_for(self, sort: type[Ability]) -> Results:
        results = dict(self.results)
        if "gives" not in results:
            self.is_whole &= results.pop("until", Ability.until) == Ability.until
        elif "until" not in results or results.keys() & {"in_crisis", "armoured"}:
            # With no end, or on a condition, it is not what an ability can give.
            del results["gives"]
            results.pop("until", None)
            self.is_whole = False
        elif results["gives"].get("only") == WEAPONS:
            results["gives"] = results["gives"] | {"only": ""}
            warning = _("Here the bonus that {name} gives counts for spells too.")
            self.item.warn(warning.format(name=quoted(self.name)))
        if CHOSEN not in repr(results) and results.pop("choices", None):
            self.is_whole = False
        known = {each.name for each in fields_of(sort)}
        self.is_whole &= results.keys() <= known
        return {name: value for name, value in results.items() if name in known}


def standing_modifiers(reading: Reading, is_armoured: bool) -> Results | None:
    """Returns the passive that a description spells out, unless it could then count twice."""
    said = reading.results
    if "gives" not in said or said.keys() - STANDING or "target" in reading.subjects:
        return None
    if CHOSEN in repr(said) or (said["gives"].keys() & BONUSES and "in_crisis" not in said):
        return None
    if said.get("armoured", is_armoured) != is_armoured:
        return None
    return {**said["gives"], "in_crisis": "in_crisis" in said}


def passives_of(name: str, modifiers: Results) -> Iterator[Passive]:
    """Yields one passive, or two for a bonus to both melee and ranged attacks."""
    only = modifiers.get("only", "")
    for sort in ("melee", "ranged") if only == WEAPONS else (only,):
        yield Passive.of({**modifiers, "name": name, "only": sort})
        modifiers = {key: modifiers[key] for key in modifiers.keys() & LIMITED}
