"""One thing in a scene file, such as a side or a clock, with its fields."""

import difflib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from django.db import models
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from yaml import ScalarNode

from conflicts.models.traits import KEY_OF

from .values import Value
from .words import did_you_mean, loose, quoted

# For each sort of thing, its noun in an error's place, and how it says that a field is missing.
WORDS: dict[str, tuple[Any, Any]] = {
    "scene": (gettext_lazy("scene"), gettext_lazy("every scene needs a “{field}”.")),
    "side": (gettext_lazy("side"), gettext_lazy("every side needs a “{field}”.")),
    "army": (gettext_lazy("army"), gettext_lazy("every army needs a “{field}”.")),
    "participant": (
        gettext_lazy("participant"),
        gettext_lazy("every participant needs a “{field}”."),
    ),
    "meter": (gettext_lazy("meter"), gettext_lazy("every meter needs a “{field}”.")),
    "attack": (gettext_lazy("attack"), gettext_lazy("every attack needs a “{field}”.")),
    "weapon": (gettext_lazy("weapon"), gettext_lazy("every weapon needs a “{field}”.")),
    "rings": (gettext_lazy("rings"), ""),
    "attributes": (gettext_lazy("attributes"), ""),
    "affinities": (gettext_lazy("affinities"), ""),
    "objective": (gettext_lazy("objective"), gettext_lazy("every objective needs a “{field}”.")),
    "track": (gettext_lazy("track"), gettext_lazy("every track needs a “{field}”.")),
    "clock": (gettext_lazy("clock"), gettext_lazy("every clock needs a “{field}”.")),
}


class Section:
    """Refuses any field that is not `known`. A bare name stands for a section with only that."""

    def __init__(self, value: Value, noun: str, known: Sequence[str]) -> None:
        label, self.needs = WORDS[noun]
        self.value = value
        self.given: dict[str, Value] = {}
        if isinstance(value.node, ScalarNode):
            self.given["name"] = replace(value, label=_("the name"))
            return
        name = value.pairs().get("name")
        if noun != "scene":
            named = f" {quoted(name[1].text())}" if name and not name[1].empty else ""
            self.value = replace(value, within=(*value.within, f"{label}{named}"))
        for word, (field, given) in self.value.pairs().items():
            field_name = word.replace(" ", "_")
            if field_name not in known:
                cause = _("there is no field {field}.").format(field=quoted(field.text()))
                raise field.error(" ".join([cause, *_advice(field, given, known)]))
            # An unquoted `null` is a name like any other, where there must be one.
            if not given.empty or (field_name == "name" and noun != "track" and given.text()):
                self.given[field_name] = given

    def __contains__(self, name: str) -> bool:
        return name in self.given

    def __getitem__(self, name: str) -> Value:
        return self.given[name]

    def read(self, model: type[models.Model], names: Sequence[str]) -> dict[str, Any]:
        """Those of the model's fields that are given."""
        values = {}
        for name in names:
            field: Any = model._meta.get_field(KEY_OF.get(name, name))
            if name in self:
                values[name] = self[name].as_field(field)
            elif not field.blank and not field.has_default():
                raise self.value.error(self.needs.format(field=name))
        return values

    def items(self, name: str, limit: int) -> list[Value]:
        items = self[name].items() if name in self else []
        if len(items) > limit:
            # Translators: the field is a word of the file, such as "sides", and stays in English.
            cause = _("there are too many {field}. The limit is {limit}.")
            raise items[limit].error(cause.format(field=name, limit=limit))
        return items


def _advice(field: Value, given: Value, known: Sequence[str]) -> Iterator[str]:
    yield did_you_mean(field.text(), known)
    if given.empty and " " in loose(field.text()):
        yield _("Between braces, quote text that holds a comma.")
    elif not difflib.get_close_matches(loose(field.text()[:200]), known):
        yield _("The fields here are {fields}.").format(fields=", ".join(known))
