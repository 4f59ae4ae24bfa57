"""What an import would do to a GM's library: who is new, who changes, and how."""

from collections import defaultdict
from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, field
from typing import Any, cast

from django.db.models import TextChoices
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from conflicts.editing.derived_meters import follow_character
from conflicts.models import Character, CharacterMeter, Table, User
from conflicts.models.languages import readers_catalogue
from conflicts.models.traits import KEY_OF, NAME_OF, PLAIN_TRAITS, role_named
from conflicts.rules import limits
from conflicts.rules.naming import folded
from conflicts.rules.registry import STAT_FIELDS
from conflicts.rules.stat_block import Detail

from .namesakes import Library
from .registry import SUMMARIES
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
    whose: str = ""  # their name in the library, with their table if they have one
    changes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    @property
    def is_updated(self) -> bool:
        return bool(self.changes) and not self.is_new

    @property
    def also_read(self) -> list[str]:
        """For the preview: the file's numbers but for turns, and its stat block."""
        given = self.sheet.traits | self.sheet.details
        plain = (
            name
            for name in map(NAME_OF.__getitem__, PLAIN_TRAITS)
            if name != "turns" and given.get(name) is not None
        )
        blocks = (words for summary in SUMMARIES.values() for words in summary(given))
        return [*(f"{_label(name)} {given[name]}" for name in plain), *blocks]

    @property
    def lists(self) -> dict[str, str]:
        """Those parts of the stat block that take several lines, by their labels."""
        given = {
            cast(Detail, STAT_FIELDS[KEY_OF[name]]): value
            for name, value in self.sheet.details.items()
            if value
        }
        long = (each for each in given if each.is_long)
        return {_label(each.name): each.write(given[each], readers_catalogue()) for each in long}


def plan(
    sheets: list[Sheet], owner: User, existing: str = Existing.UPDATE, table: Table | None = None
) -> list[Outcome]:
    """Returns an outcome for each different character, in the files' order. Nothing is saved.

    If the import is for a `table`, a namesake at any other is someone else.
    """
    library = Library(owner, table, is_consulted=existing != Existing.ADD)
    outcomes, namesakes = [], defaultdict(list)
    for sheet in sheets:
        if sample := _sample_in(sheet, library):
            outcomes.append(_unchanged(sheet, sample))
        else:
            namesakes[folded(sheet.name)].append(sheet)
    for group in namesakes.values():
        for sheet, match, warnings in library.pair(group):
            if match and existing == Existing.KEEP:
                outcome = _unchanged(sheet, match)
            else:
                outcome = _merge(sheet, match or Character(owner=owner, name=sheet.name))
            outcome.warnings = sheet.warnings + outcome.warnings + warnings
            outcomes.append(outcome)
    for outcome in outcomes:
        outcome.whose = library.whose(outcome.character)
    order = {id(sheet): position for position, sheet in enumerate(sheets)}
    return sorted(outcomes, key=lambda outcome: order[id(outcome.sheet)])


def _sample_in(sheet: Sheet, library: Library) -> Character | None:
    """Returns the sample character of whom this is an exact copy, as in a library's download."""
    samples = [] if library.table else filter(library.is_a_sample, library.named(sheet.name))
    alike = (each for each in samples if 0 < len(sheet.meters) == len(each.meters.all()))
    return next((each for each in alike if not _merge(sheet, each).changes), None)


def _unchanged(sheet: Sheet, character: Character) -> Outcome:
    return Outcome(sheet, character, list(character.meters.all()))


def _merge(sheet: Sheet, before: Character) -> Outcome:
    """Takes what the sheet says, and keeps whatever it does not mention."""
    meters = [copy(meter) for meter in before.meters.all()] if before.pk else []
    outcome = Outcome(sheet, copy(before), meters, is_new=not before.pk)
    for trait, value in sheet.traits.items():
        if (old := getattr(before, KEY_OF[trait])) != value:
            setattr(outcome.character, KEY_OF[trait], value)
            outcome.changes.append(_change(_label(trait), old, value))
    for detail, content in sheet.details.items():
        if getattr(before, KEY_OF[detail]) != content:
            setattr(outcome.character, KEY_OF[detail], content)
            outcome.changes.append(_label(detail))
    for new, match in zip(sheet.meters, _matches(sheet.meters, meters), strict=True):
        _merge_meter(new, match, outcome)
    maxima = {meter.pk: meter.max for meter in meters if meter.pk}
    given = {meter.role or role_named(meter.name) for meter in sheet.meters if not meter.is_current}
    for meter in follow_character(outcome.character, meters, before.stat_blocks, given):
        outcome.changes.append(_change(meter.name, maxima.get(meter.pk), meter.max))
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
    roles = [new.role or role_named(new.name) for new in given]
    return [
        match or take(old for old in free if role and old.role == role)
        for role, match in zip(roles, by_name, strict=True)
    ]


def _merge_meter(new: SheetMeter, meter: CharacterMeter | None, outcome: Outcome) -> None:
    if new.is_current:
        if meter or new.counts == "up":
            warning = _("Only the current {meter} is given, which says nothing of its maximum.")
            outcome.warnings.append(warning.format(meter=new.name))
            return
        warning = _("Only the current {meter} is given, so it is taken as the maximum too.")
        outcome.warnings.append(warning.format(meter=new.name))
    if meter is None:
        outcome.meters.append(
            CharacterMeter(
                name=new.name,
                max=new.max,
                counts=new.counts,
                warns=new.warns,
                role=new.role,
                filled_in=new.filled_in,
            )
        )
        outcome.changes.append(_change(new.name, None, new.max) if new.max else new.name)
        return
    if meter.max != new.max and (new.max or new.spelled_out):
        outcome.changes.append(_change(meter.name, meter.max, new.max))
        meter.max = new.max
    if new.spelled_out and (meter.counts, meter.warns) != (new.counts, new.warns):
        outcome.changes.append(_("how {meter} counts").format(meter=meter.name))
        meter.counts, meter.warns = new.counts, new.warns


def _merged_notes(sheet: Sheet, notes: str) -> str:
    """Adds the sheet's notes to the GM's. Only a line under the same label gives way."""
    if sheet.facts:
        return _with_facts(sheet.facts, notes)
    given, starts = set(sheet.notes.split("\n")), tuple(sheet.replaces)
    kept = [line for line in notes.split("\n") if not (line.startswith(starts) or line in given)]
    is_there = not sheet.notes or f"\n{sheet.notes}\n" in f"\n{notes}\n"
    return notes if is_there else "\n".join([*kept, sheet.notes]).strip()


def _with_facts(facts: dict[str, str], notes: str) -> str:
    """Each replaces its earlier line where that stands, and the rest go at the end."""
    lines, new = notes.split("\n"), []
    for label, text in facts.items():
        # An earlier import may have been in English.
        starts = tuple(FACT.format(label=word) for word in (label, _(label)))
        fact = [starts[1] + text] if text else []
        if places := [n for n, line in enumerate(lines) if line.startswith(starts)]:
            rest = [line for line in lines[places[0] :] if not line.startswith(starts)]
            lines = lines[: places[0]] + fact + rest
        else:
            new += fact
    gap = [] if lines and lines[-1].startswith(FACT[0]) else [""]
    return "\n".join(lines + gap + new).strip()


def _label(name: str) -> str:
    column: Any = Character._meta.get_field(KEY_OF[name])
    return str(column.verbose_name)


def _change(label: str, old: int | None, new: int | None) -> str:
    before, after = (pgettext("no number", "none") if n is None else n for n in (old, new))
    return f"{label} {before} → {after}"
