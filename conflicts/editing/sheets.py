"""Links pieces to the one sheet of a lasting thing, and tells every scene when a sheet changes."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db.models import Max, QuerySet

from conflicts.models import Character, CharacterMeter, Lasting, Meter, Participant
from conflicts.models.traits import TRAITS
from conflicts.rules import prep as prepared
from conflicts.rules.lasting.pairing import paired_meters
from conflicts.rules.naming import folded
from conflicts.rules.prep import Key, Prep
from conflicts.rules.registry import METER_ROLES
from conflicts.rules.sheets import WORDS, value_of
from conflicts.store import holding, steps
from conflicts.store.loading import SHEET_COLUMNS

from .changing import change, shared_columns


def link(row: Any, thing: Lasting) -> None:
    """Makes a piece play the thing. What its sheet lacks is added, and the rest is the sheet's."""
    sheet, own = thing.sheet, {name: getattr(row, name) for name in shared_columns(row)}
    lacking = (name for name in own if getattr(sheet, name) in (None, ""))
    change(sheet, **{name: own[name] for name in lacking})
    alike = (name for name in own if name not in WORDS or own[name] == getattr(sheet, name))
    _write(row, _blank(row, *alike) | {"lasting": thing})
    if isinstance(row, Participant):
        _write(row, {"character": None})
        link_meters(row)


def link_meters(row: Participant) -> None:
    """Gives the piece a link to each of its sheet's meters, and the sheet any that it lacks."""
    sheet = row.sheet
    own = list(row.meters.filter(sheet=None))
    free = list(sheet.meters.exclude(links__participant=row))
    for meter, partner in zip(own, partners(own, free), strict=True):
        if partner is None:
            partner = sheet.meters.create(**_values(meter, meter))
        _write(meter, _blank(meter, *SHEET_COLUMNS[Meter]) | {"sheet": partner})
    unlinked = sheet.meters.exclude(links__participant=row)
    for each in list(unlinked):
        start = usual_start(each.role)
        is_usual = not each.links.exclude(start=start).exists()  # A file's meter has no such start.
        _add_links([row], each, start=start if is_usual else None)


def usual_start(role: str) -> int | None:
    """Returns what a meter of this role starts at, where it comes from the library."""
    return METER_ROLES[role].start if role in METER_ROLES else None


def partners(meters: list[Any], on_the_sheet: list[CharacterMeter]) -> list[CharacterMeter | None]:
    """Returns the sheet's meter for each of these, by role and then by name."""
    ours, theirs = ([_as_prep(each) for each in rows] for rows in (meters, on_the_sheet))
    pairs, by_key = paired_meters(ours, theirs), {str(each.pk): each for each in on_the_sheet}
    return [by_key.get(pairs.get(each.key, "")) for each in ours]


def unlink(row: Any) -> None:
    """Gives a piece a copy of its sheet as its own."""
    sheet = row.sheet
    values = {name: getattr(sheet, name) for name in shared_columns(row)}
    values |= {name: getattr(row, name) for name in WORDS if getattr(row, name, "")}
    if isinstance(row, Participant):
        values |= {"character": sheet, "portrait_id": None}
        for meter in row.meters.exclude(sheet=None):
            _write(meter, _values(meter, meter.sheet) | {"sheet": None})
    _write(row, values | {"lasting": None})


def new_thing(row: Any) -> Lasting:
    """Returns a lasting thing for a piece that is the first of it. Link the piece next."""
    table = row.scene.table
    if not isinstance(row, Participant):
        return Lasting.objects.create(table=table, **_values(row, row))
    copies = Character.objects.filter(owner=table.owner_id, name=row.name)
    free = copies.filter(table=None, lasting__participants=None).order_by("pk")
    character = next((each for each in free if _numbers(each) == _numbers(row)), None)
    if character is None:
        values = _values(row, row)
        if "turns" not in shared_columns(row):  # An onlooker at a duel has turns elsewhere.
            values["turns"] = row.turns or 1
        values["portrait_id"] = row.portrait_id or (row.character and row.character.portrait_id)
        character = Character.objects.create(owner_id=table.owner_id, **values)
    elif row.portrait_id:
        change(character, portrait_id=row.portrait_id)
    return thing_of(character, table.pk)


def thing_of(character: Character, table_id: int) -> Lasting:
    """Returns the thing whose sheet this is. One that no scene plays any more begins afresh."""
    thing, _is_new = Lasting.objects.update_or_create({"table_id": table_id}, character=character)
    if not thing.participants.exists():
        thing.takings.all().delete()
    return thing


def show_sheet(row: Any, prep: Prep) -> None:
    """Fills in a row that a form will show. `change` writes each field back where it belongs."""
    thing = prep.named.get(row.key)
    if thing and prep.piece_of(row.key) in prep.lasting:
        for name in set(SHEET_COLUMNS[type(row)]) - {"portrait_id"}:
            setattr(row, name, value_of(thing, name))


@contextmanager
def following(things: QuerySet[Lasting], but: int | None = None) -> Iterator[None]:
    """Afterwards, every scene `but` the one in hand plays whichever of these sheets changed."""
    before = _read(things)
    yield
    after = _read(things)
    changed = [key for key in before.keys() & after.keys() if before[key] != after[key]]
    for thing in Lasting.objects.filter(pk__in=changed):
        old_name = before[thing.pk][0]
        if folded(old_name) != folded(str(thing)):
            change(thing, former_names=[*thing.former_names, old_name])
        for meter in thing.character.meters.all() if thing.character else ():
            _link_everywhere(meter)
    if changed:
        steps.sheets_changed(set(holding.scenes_of(changed)) - {but})


def _read(things: QuerySet[Lasting]) -> dict[Key, tuple[Any, ...]]:
    """Returns each sheet's name, and then all else that a scene reads from it."""
    sheets = things.select_related("character").prefetch_related("character__meters")
    return {
        each.pk: (
            each.sheet.name,
            _columns(each.sheet),
            each.character and _numbers(each.character, "pk"),
        )
        for each in sheets
    }


def _columns(sheet: Character | Lasting) -> list[Any]:
    return [field.value_from_object(sheet) for field in sheet._meta.concrete_fields]


def _numbers(one: Character | Participant, *more: str) -> list[Any]:
    names = [*SHEET_COLUMNS[Meter], *more]
    meters: list[Any] = list(one.meters.all())
    traits = [getattr(one, name) for name in TRAITS if name not in WORDS]
    return [traits, *([getattr(meter, name) for name in names] for meter in meters)]


def _link_everywhere(meter: CharacterMeter) -> None:
    """Gives every scene a new meter, which starts and is as secret as where it was added."""
    rows = Participant.objects.filter(lasting__character=meter.character_id)
    if lacking := list(rows.exclude(meters__sheet=meter)):
        first = meter.links.values("shown", "start").first()
        _add_links(lacking, meter, **first or {"start": usual_start(meter.role)})


def _add_links(rows: list[Participant], meter: CharacterMeter, **values: Any) -> None:
    ends = Participant.objects.filter(pk__in=[row.pk for row in rows]).order_by()
    Meter.objects.bulk_create(
        Meter(participant_id=pk, sheet=meter, position=last, **values)
        for pk, last in ends.values_list("pk", Max("meters__position", default=0))
    )


def _values(row: Any, source: Any) -> dict[str, Any]:
    return {name: getattr(source, name) for name in SHEET_COLUMNS[type(row)]}


def _blank(row: Any, *names: str) -> dict[str, Any]:
    return {name: row._meta.get_field(name).get_default() for name in names}


def _write(row: Any, values: dict[str, Any]) -> None:
    """Writes the row's own columns, where `change` would write its sheet's."""
    for name, value in values.items():
        setattr(row, name, value)
    row.save(update_fields=values)


def _as_prep(row: Any) -> Any:
    return prepared.Meter(key=str(row.pk), participant="", name=row.name, role=row.role)
