"""What an import would do to a GM's library: who is new, who changes, and how."""

from collections import defaultdict
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, field

from django.db.models import TextChoices

from conflicts.models import Character, CharacterMeter, User
from conflicts.rules import limits

from .sheet import Sheet, SheetMeter, clean, folded, quoted

# Marks the lines of the notes that came from a tool, so that an update replaces only those.
FACT = "• {label}: "


class Existing(TextChoices):
    UPDATE = "update", "Update them"
    KEEP = "keep", "Leave them as they are"
    ADD = "add", "Add them again, as separate characters"


@dataclass
class Entry:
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


def plan(sheets: list[Sheet], owner: User, existing: str = Existing.UPDATE) -> list[Entry]:
    """An entry for each different character, in the files' order. Nothing is saved."""
    library = defaultdict(list)
    if existing != Existing.ADD:
        for character in Character.objects.for_gm(owner).order_by("pk").prefetch_related("meters"):
            library[folded(character.name)].append(character)
    namesakes = defaultdict(list)
    for sheet in sheets:
        namesakes[folded(sheet.name)].append(sheet)

    entries = []
    for name, group in namesakes.items():
        for sheet, match, warnings in _pair(group, library[name]):
            if match and existing == Existing.KEEP:
                entry = Entry(sheet, match, list(match.meters.all()))
            else:
                entry = _merge(sheet, match or Character(owner=owner, name=sheet.name))
            entry.warnings = sheet.warnings + warnings
            entries.append(entry)
    order = {id(sheet): position for position, sheet in enumerate(sheets)}
    return sorted(entries, key=lambda entry: order[id(entry.sheet)])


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
            f"your library has {len(characters)} characters named {quoted(sheets[0].name)}, "
            "so it is not clear which this is. Rename or delete all but one."
        )
    for index, (sheet, *repeats) in enumerate(groups):
        warnings = []
        if repeats:
            warnings.append(f"It is repeated ({repeats[0].place}), and is taken once.")
        if index:
            warnings.append(f"It has the same name as another ({sheets[0].place}). Both are kept.")
        yield sheet, characters[index] if index < len(characters) else None, warnings


def _merge(sheet: Sheet, before: Character) -> Entry:
    """Takes what the sheet says, and keeps whatever it does not mention."""
    meters = [copy(meter) for meter in before.meters.all()] if before.pk else []
    entry = Entry(sheet, copy(before), meters, is_new=not before.pk)
    for trait, value in sheet.traits.items():
        if (old := getattr(before, trait)) != value:
            setattr(entry.character, trait, value)
            entry.changes.append(_change(trait, old, value))
    for meter in sheet.meters:
        _merge_meter(meter, entry)
    notes = _merged_notes(sheet, clean(before.notes))
    if notes != clean(before.notes):
        entry.character.notes = notes
        entry.changes.append("notes")

    if len(meters) > limits.METERS or len(notes) > limits.TEXT_LENGTH:
        raise sheet.error(
            f"with what your library already has, {quoted(sheet.name)} would have more than "
            f"{limits.METERS} meters or {limits.TEXT_LENGTH:,} characters of notes."
        )
    return entry


def _merge_meter(new: SheetMeter, entry: Entry) -> None:
    meter = next((old for old in entry.meters if folded(old.name) == folded(new.name)), None)
    if meter is None:
        entry.meters.append(
            CharacterMeter(name=new.name, max=new.max, counts=new.counts, warns=new.warns)
        )
        entry.changes.append(_change(new.name, None, new.max))
        return
    if meter.max != new.max:
        entry.changes.append(_change(meter.name, meter.max, new.max))
        meter.max = new.max
    if new.spelled_out and (meter.counts, meter.warns) != (new.counts, new.warns):
        entry.changes.append(f"how {meter.name} counts")
        meter.counts, meter.warns = new.counts, new.warns


def _merged_notes(sheet: Sheet, notes: str) -> str:
    if not sheet.facts:
        return sheet.notes or notes
    starts = {FACT.format(label=label): text for label, text in sheet.facts.items()}
    own = "\n".join(line for line in notes.split("\n") if not line.startswith(tuple(starts)))
    facts = "\n".join(start + text for start, text in starts.items() if text)
    return f"{own.strip()}\n\n{facts}".strip()


def _change(label: str, old: int | None, new: int | None) -> str:
    return f"{label} {'none' if old is None else old} → {'none' if new is None else new}"
