"""What an import would do to a GM's library: who is new, who changes, and how."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from copy import copy
from dataclasses import dataclass, field

from django.db.models import TextChoices
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext

from conflicts.models import Character, CharacterMeter, User
from conflicts.rules import limits
from conflicts.rules.naming import folded

from .sheet import Sheet, SheetMeter, clean, quoted

# Marks the lines of the notes that came from a tool, so that an update replaces only those.
FACT = "• {label}: "


class Existing(TextChoices):
    UPDATE = "update", gettext_lazy("Update them")
    KEEP = "keep", gettext_lazy("Leave them as they are")
    ADD = "add", gettext_lazy("Add them again, as separate characters")


@dataclass
class Outcome:
    """A character and their meters as they would be saved."""

    sheet: Sheet
    character: Character
    meters: list[CharacterMeter]
    is_new: bool = False
    changes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    @property
    def is_updated(self) -> bool:
        return bool(self.changes) and not self.is_new


def plan(sheets: list[Sheet], owner: User, existing: str = Existing.UPDATE) -> list[Outcome]:
    """An outcome for each different character, in the files' order. Nothing is saved."""
    library = defaultdict(list)
    if existing != Existing.ADD:
        for character in Character.objects.for_gm(owner).order_by("pk").prefetch_related("meters"):
            library[folded(character.name)].append(character)
    namesakes = defaultdict(list)
    for sheet in sheets:
        namesakes[folded(sheet.name)].append(sheet)

    outcomes = []
    for name, group in namesakes.items():
        for sheet, match, warnings in _pair(group, library[name]):
            if match and existing == Existing.KEEP:
                outcome = Outcome(sheet, match, list(match.meters.all()))
            else:
                outcome = _merge(sheet, match or Character(owner=owner, name=sheet.name))
            outcome.warnings = sheet.warnings + warnings
            outcomes.append(outcome)
    order = {id(sheet): position for position, sheet in enumerate(sheets)}
    return sorted(outcomes, key=lambda outcome: order[id(outcome.sheet)])


def _pair(
    sheets: list[Sheet], characters: list[Character]
) -> Iterator[tuple[Sheet, Character | None, list[str]]]:
    """Pairs the files' characters of one name with the library's, oldest first."""
    groups = [[sheet] for sheet in sheets]
    if len(sheets) > len(characters):
        alike = defaultdict(list)
        for sheet in sheets:
            alike[repr((sheet.traits, sheet.meters, sheet.notes, sheet.facts))].append(sheet)
        groups = list(alike.values())
    if len(groups) < len(characters):
        raise sheets[0].error(
            ngettext(
                "your library has {count} character named {name}, "
                "so it is not clear which this is. Rename or delete all but one.",
                "your library has {count} characters named {name}, "
                "so it is not clear which this is. Rename or delete all but one.",
                len(characters),
            ).format(count=len(characters), name=quoted(sheets[0].name))
        )
    for index, (sheet, *repeats) in enumerate(groups):
        warnings = []
        if repeats:
            warning = _("It is repeated ({place}), and is taken once.")
            warnings.append(warning.format(place=repeats[0].place))
        if index:
            warning = _("It has the same name as another ({place}). Both are kept.")
            warnings.append(warning.format(place=sheets[0].place))
        yield sheet, characters[index] if index < len(characters) else None, warnings


def _merge(sheet: Sheet, before: Character) -> Outcome:
    """Takes what the sheet says, and keeps whatever it does not mention."""
    meters = [copy(meter) for meter in before.meters.all()] if before.pk else []
    outcome = Outcome(sheet, copy(before), meters, is_new=not before.pk)
    for trait, value in sheet.traits.items():
        if (old := getattr(before, trait)) != value:
            setattr(outcome.character, trait, value)
            outcome.changes.append(_change(trait, old, value))
    for new, match in zip(sheet.meters, _matches(sheet.meters, meters), strict=True):
        _merge_meter(new, match, outcome)
    notes = _merged_notes(sheet, clean(before.notes))
    if notes != clean(before.notes):
        outcome.character.notes = notes
        outcome.changes.append(_("notes"))

    if len(meters) > limits.METERS or len(notes) > limits.TEXT_LENGTH:
        raise sheet.error(
            _(
                "with what your library already has, {name} would have more than "
                "{meters} meters or {length:,} characters of notes."
            ).format(name=quoted(sheet.name), meters=limits.METERS, length=limits.TEXT_LENGTH)
        )
    return outcome


def _matches(given: list[SheetMeter], meters: list[CharacterMeter]) -> list[CharacterMeter | None]:
    """The meter that each updates: the next of its name, or else a renamed one with its role."""
    free = list(meters)

    def take(fitting: Iterable[CharacterMeter]) -> CharacterMeter | None:
        if meter := next(iter(fitting), None):
            free.remove(meter)
        return meter

    by_name = [take(old for old in free if folded(old.name) == folded(new.name)) for new in given]
    return [
        match or take(old for old in free if new.role and old.role == new.role)
        for new, match in zip(given, by_name, strict=True)
    ]


def _merge_meter(new: SheetMeter, meter: CharacterMeter | None, outcome: Outcome) -> None:
    if meter is None:
        outcome.meters.append(
            CharacterMeter(
                name=new.name, max=new.max, counts=new.counts, warns=new.warns, role=new.role
            )
        )
        outcome.changes.append(_change(new.name, None, new.max))
        return
    if meter.max != new.max:
        outcome.changes.append(_change(meter.name, meter.max, new.max))
        meter.max = new.max
    if new.spelled_out and (meter.counts, meter.warns) != (new.counts, new.warns):
        outcome.changes.append(_("how {meter} counts").format(meter=meter.name))
        meter.counts, meter.warns = new.counts, new.warns


def _merged_notes(sheet: Sheet, notes: str) -> str:
    if not sheet.facts:
        return sheet.notes or notes
    # An earlier import may have been in English.
    starts = tuple(FACT.format(label=word) for label in sheet.facts for word in (label, _(label)))
    own = "\n".join(line for line in notes.split("\n") if not line.startswith(starts))
    facts = "\n".join(
        FACT.format(label=_(label)) + text for label, text in sheet.facts.items() if text
    )
    return f"{own.strip()}\n\n{facts}".strip()


def _change(label: str, old: int | None, new: int | None) -> str:
    before, after = (pgettext("no number", "none") if n is None else n for n in (old, new))
    return f"{label} {before} → {after}"
