"""Reads one thing in a scene file, such as a side or a clock, with its fields."""

import difflib
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _
from yaml import ScalarNode

from .fields import SCENE, TRACK, Layout
from .values import Value
from .words import did_you_mean, loose, quoted


class Entry(dict[str, Value]):
    """Holds the fields that are given, and refuses any that its layout does not have.

    A bare name stands for an entry with only that. It takes `unlisted` fields too, though its
    errors do not offer them.
    """

    def __init__(self, value: Value, layout: Layout, unlisted: Collection[str] = ()) -> None:
        self.value, self.layout = value, layout
        known = list(dict.fromkeys([*layout.order, *layout.columns, *layout.others]))
        if "name" in known and isinstance(value.node, ScalarNode):
            self["name"] = replace(value, label=_("the name"))
            return
        name = value.pairs().get("name")
        if layout is not SCENE:
            named = f" {quoted(name[1].text())}" if name and not name[1].empty else ""
            self.value = replace(value, within=(*value.within, f"{layout.noun}{named}"))
        for word, (field, given) in self.value.pairs().items():
            # Tools that follow YAML 1.1 save a field named `on` as `true`.
            field_name = "on" if word == "true" else word.replace(" ", "_")
            if field_name not in known and field_name not in unlisted:
                cause = _("there is no field {field}.").format(field=quoted(field.text()))
                raise field.error(" ".join([cause, *_advice(field, given, known)]))
            # An unquoted `null` is a name like any other, where there must be one.
            if not given.empty or (field_name == "name" and layout is not TRACK and given.text()):
                self[field_name] = given

    def require(self, name: str) -> None:
        if name not in self:
            raise self.value.error(self.layout.needs.format(field=name))

    def columns(self, **defaults: Any) -> dict[str, Any]:
        """Returns the values that are given for the model's fields, or else these defaults."""
        values = defaults
        for name in self.layout.columns:
            field = self.layout.model._meta.get_field(name)
            if name in self:
                values[name] = self[name].as_field(field)
            elif not (name in defaults or field.blank or field.has_default()):
                self.require(name)
        return values

    def is_set(self, name: str) -> bool:
        return name in self and self[name].flag()

    def listed(self, name: str, limit: int) -> list[Value]:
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
