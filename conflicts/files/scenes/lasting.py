"""Links a scene file's lasting pieces to the table's things, and says where they differ."""

from collections.abc import Callable, Collection, Iterator
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from conflicts.editing import linking, sheets
from conflicts.editing.changing import change, shared_columns
from conflicts.models import Lasting, Meter
from conflicts.rules.naming import folded
from conflicts.rules.registry import STAT_FIELDS
from conflicts.rules.sheets import WORDS

Tell = Callable[[str], None]
FieldsGiven = Callable[[Any], Collection[str]]  # for a row, those that the file wrote

NUMBERS = {"meters", "turns", "actions", "initiative", "difficulty", "size", *STAT_FIELDS}
UNKNOWN = {
    "participant": gettext_lazy(
        "The table has no lasting participant named “{name}”. "
        "Check the name. For a new one, give it meters, or another number such as `turns: 1`."
    ),
    "objective": gettext_lazy(
        "The table has no lasting objective named “{name}”. "
        "Check the name. For a new one, give it a difficulty."
    ),
    "clock": gettext_lazy(
        "The table has no lasting clock named “{name}”. "
        "Check the name. For a new one, give it a size."
    ),
}


def link(row: Any, given: FieldsGiven, update: bool, tell: Tell) -> None:
    """Links a row to the table's thing, whose sheet gains only what it lacks unless `update`."""
    thing = _find(row)
    if thing is None:
        if not NUMBERS.intersection(given(row)):
            raise ValidationError(UNKNOWN[linking.noun_of(row)].format(name=row.name))
        linking.make_lasting(row)
        return
    if folded(row.name) != folded(str(thing)):
        tell(_("“{old}” is called “{new}” by now.").format(old=row.name, new=thing))
    differences = list(_differences(row, thing.sheet, given))
    gains = [
        str(row._meta.get_field(name).verbose_name)
        for name in shared_columns(row)
        if name in given(row) and name not in WORDS and getattr(thing.sheet, name) in (None, "")
        if getattr(row, name) not in (None, "")
    ]
    if thing.character:
        meters = list(row.meters.all())
        on_the_sheet = sheets.partners(meters, list(thing.character.meters.all()))
        for meter, partner in zip(meters, on_the_sheet, strict=True):
            if partner:
                differences += _differences(meter, partner, given)
            else:
                gains.append(meter.name)
    if gains:
        report = _("The sheet of “{name}” gains what it lacked: {fields}.")
        tell(report.format(name=thing, fields=", ".join(gains)))
    for sheet, name, value, _words in differences if update else ():
        change(sheet, **{name: value})
    if differences:
        report = (
            _("The sheet of “{name}” now has the file’s numbers: {differences}.")
            if update
            else _("“{name}” keeps the table’s sheet. Left out of the file: {differences}.")
        )
        tell(report.format(name=thing, differences="; ".join(each[-1] for each in differences)))
    linking.join(row, Lasting.objects.get(pk=thing.pk))


def _find(row: Any) -> Lasting | None:
    if member := getattr(row, "character", None):
        return linking.thing_of_member(member)
    return linking.namesake(row.scene.table_id, linking.noun_of(row), row.name, or_former=True)


def _differences(row: Any, sheet: Any, given: FieldsGiven) -> Iterator[tuple[Any, str, Any, str]]:
    """Yields the sheet, the field, the file's value and the difference in words."""
    for name in shared_columns(row):
        ours, theirs = getattr(row, name), getattr(sheet, name)
        is_a_number = name in given(row) and name not in ("name", "role", *WORDS)
        if is_a_number and ours is not None and theirs not in (None, "", ours):
            label = row._meta.get_field(name).verbose_name
            words = f"{row.name} {label}" if isinstance(row, Meter) else str(label)
            if type(ours) is int:
                words = _("{field} {new}, where it had {old}").format(
                    field=words, new=ours, old=theirs
                )
            yield sheet, name, ours, words
