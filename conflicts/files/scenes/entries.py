"""One thing in a scene file, such as a side or a clock, with its fields."""

import difflib
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django.db import models

from .tree import Text
from .values import Value
from .words import did_you_mean, loose, quoted


class Entry:
    """Refuses any field that is not `known`. A bare name stands for an entry with only that."""

    def __init__(self, value: Value, noun: str, known: Sequence[str]) -> None:
        self.noun = noun
        self.value = value
        self.given: dict[str, Value] = {}
        if isinstance(value.node, Text):
            self.given["name"] = replace(value, label=f"the {noun}’s name")
            return
        name = value.pairs().get("name")
        if noun != "scene":
            named = f" {quoted(name[1].text())}" if name and not name[1].empty else ""
            self.value = replace(value, within=(*value.within, noun + named))
        for word, (field, given) in self.value.pairs().items():
            field_name = word.replace(" ", "_")
            if field_name not in known:
                raise field.error(
                    f"there is no field {quoted(field.text())}. {_advice(field, given, known)}"
                )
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
            field: Any = model._meta.get_field(name)
            if name in self:
                values[name] = self[name].as_field(field)
            elif not field.blank and not field.has_default():
                raise self.value.error(f"every {self.noun} needs a “{name}”.")
        return values

    def items(self, name: str, noun: str, limit: int) -> list[Value]:
        items = self[name].items(noun) if name in self else []
        if len(items) > limit:
            raise items[limit].error(f"there are too many {name}. The limit is {limit}.")
        return items


def _advice(field: Value, given: Value, known: Sequence[str]) -> str:
    advice = did_you_mean(field.text(), known)
    if given.empty and " " in loose(field.text()):
        return f"{advice} Between braces, quote text that holds a comma."
    if not difflib.get_close_matches(loose(field.text()[:200]), known):
        return f"{advice} The fields here are {', '.join(known)}."
    return advice
