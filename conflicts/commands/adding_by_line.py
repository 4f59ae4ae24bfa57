"""The entry line, for a fight that nobody planned."""

from collections.abc import Iterator
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.db.models import Model
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from conflicts.editing import adding, copying, presets
from conflicts.models import Character, Clock, Meter, Objective, Participant
from conflicts.rules import limits
from conflicts.rules.prep import Key

from . import entry_line
from .base import register
from .entry_line import Entry
from .fields import KeyField
from .prep_command import PrepCommand


@register("add")
class Add(PrepCommand):
    title = button = gettext_lazy("Add")

    line = forms.CharField(
        label=gettext_lazy("Line"),
        max_length=1000,
        help_text=gettext_lazy("Such as: Bandit x3 hp40, Alarm clock 6"),
    )
    side = KeyField("side", required=False, label=gettext_lazy("Side"))

    def clean_line(self) -> list[Entry]:
        characters = Character.objects.filter(owner__tables__scenes=self.now.scene_id)
        self.library = {name.casefold(): pk for pk, name in characters.values_list("pk", "name")}
        entries = entry_line.parse(self.cleaned_data["line"], self.library)
        if not entries:
            raise ValidationError(_("Type a name."))
        for entry in entries:
            _check(entry)
        return entries

    def write(self) -> Iterator[Key]:
        for entry in self.cleaned_data["line"]:
            waits = "waiting" in entry.marks
            values: dict[str, Any] = {"waiting": waits or self.has_started}
            if "secret" in entry.marks:
                values["shown"] = "nothing"
            add = self.add_participants if entry.sort == "participant" else self.add_goal
            keys = add(entry, values)
            yield from () if waits else keys

    def add_goal(self, entry: Entry, values: dict[str, Any]) -> list[Key]:
        scene_id, values = self.now.scene_id, values | {"name": entry.name}
        if entry.sort == "objective":
            return [adding.add_objective(scene_id, difficulty=entry.size, **values).key]
        each_round = int(entry.sort == "countdown")
        return [adding.add_clock(scene_id, size=entry.size, each_round=each_round, **values).key]

    def add_participants(self, entry: Entry, values: dict[str, Any]) -> list[Key]:
        prep = self.conflict.prep
        foes = (key for key in prep.sides if key != prep.party)
        key = self.cleaned_data["side"] or next(foes, prep.party)
        if key is None:
            raise ValidationError(_("Add a side first."))
        side, values = self.side_row(key), values | entry.traits
        character = Character.objects.filter(pk=self.library.get(entry.name.casefold(), 0)).first()
        meters = (
            {each["role"] or each["name"]: each for each in copying.meters_of(character)}
            if character
            else {}
        )
        for name, most in entry.meters.items():
            usual = presets.usual_meter(name)
            role = usual.get("role", name)
            meters[role] = meters.get(role, usual) | {"max": most}
        values |= {"count": entry.count, "meters": list(meters.values())}
        if character:
            return [row.key for row in adding.add_character(side, character, **values)]
        return [row.key for row in adding.add_participants(side, entry.name, **values)]


def _check(entry: Entry) -> None:
    """Holds an entry to the limits of the rows that it will become."""
    if not entry.name:
        raise ValidationError(_("Begin with a name, such as: Bandit x3 hp40, or Alarm clock 6."))
    if not 1 <= entry.count <= limits.PARTICIPANTS:
        why = _("{name}: the count goes from 1 to {most}.")
        raise ValidationError(why.format(name=entry.name, most=limits.PARTICIPANTS))
    numbers: list[tuple[type[Model], str, object]] = [(Participant, "name", entry.name)]
    numbers += [(Participant, name, number) for name, number in entry.traits.items()]
    numbers += [(Meter, "max", number) for number in entry.meters.values()]
    if entry.sort != "participant":
        if entry.count > 1 or entry.meters or entry.traits:
            why = _("{name}: only a participant takes a count or meters.")
            raise ValidationError(why.format(name=entry.name))
        is_objective = entry.sort == "objective"
        numbers += [
            (Objective, "difficulty", entry.size) if is_objective else (Clock, "size", entry.size)
        ]
    for model, name, value in numbers:
        column: Any = model._meta.get_field(name)
        try:
            column.run_validators(value)
        except ValidationError as error:
            why = _("{name}, {field}: {error}").format(
                name=entry.name[:40], field=column.verbose_name, error=error.messages[0]
            )
            raise ValidationError(why) from error
