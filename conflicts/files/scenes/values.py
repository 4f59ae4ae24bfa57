"""One value in a scene file, read as what it should be or refused with its place."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from conflicts.files.reading import FileError, whole_number

from .tree import Fields, Items, Node, Text
from .words import did_you_mean, loose, quoted, tidy

YES_OR_NO = {"true": True, "yes": True, "on": True, "1": True}
YES_OR_NO |= {"false": False, "no": False, "off": False, "0": False}
UNSTORABLE = re.compile("[\0\ud800-\udfff]")


@dataclass(frozen=True, slots=True)
class Value:
    node: Node
    file_name: str
    label: str = "the scene"
    within: tuple[str, ...] = ()

    def error(self, cause: str) -> FileError:
        place = ", ".join([self.file_name, f"line {self.node.line}", *self.within])
        return FileError(f"{place}: {cause}".strip())

    @property
    def empty(self) -> bool:
        return isinstance(self.node, Text) and (self.node.null or not self.node.text.strip())

    def text(self) -> str:
        if not isinstance(self.node, Text):
            raise self.error(f"{self.label} takes one value. Quote text that holds a colon or [ ].")
        if UNSTORABLE.search(self.node.text):
            raise self.error(f"{self.label} holds a NUL or a broken character.")
        return tidy(self.node.text)

    def number(self, low: int, high: int) -> int:
        number = whole_number(self.text())
        if number is None or not low <= number <= high:
            wanted = f"a whole number from {low:,} to {high:,}"
            raise self.error(f"{self.label} must be {wanted}, not {quoted(self.text())}.")
        return number

    def choice(self, choices: Mapping[Any, Any]) -> Any:
        """One of a field's choices, by its word in files or its label in the admin."""
        words = {str(choice): choice for choice in choices if choice != ""}
        labels = {str(label): choice for choice, label in choices.items()}
        typed = self.text()
        number = whole_number(typed)
        for word, choice in (words | labels).items():
            if loose(word) == loose(typed if number is None else str(number)):
                return choice
        raise self.error(
            f"{self.label} cannot be {quoted(typed)}. {did_you_mean(typed, words)} "
            f"The choices are {', '.join(words)}."
        )

    def as_field(self, field: Any) -> Any:
        """The value as a model's field takes it."""
        if field.choices:
            return self.choice(dict(field.choices))
        if isinstance(field, models.IntegerField):
            checks = field.validators
            low = max(v.limit_value for v in checks if isinstance(v, MinValueValidator))
            high = min(v.limit_value for v in checks if isinstance(v, MaxValueValidator))
            return self.number(low, high)
        text = self.text()
        if isinstance(field, models.BooleanField):
            if text.lower() not in YES_OR_NO:
                raise self.error(f"{self.label} must be true or false, not {quoted(text)}.")
            return YES_OR_NO[text.lower()]
        if len(text) > field.max_length:
            raise self.error(
                f"{self.label} is too long. The limit is {field.max_length:,} characters."
            )
        return text

    def items(self, noun: str) -> list["Value"]:
        """A list without its blank lines. A lone value counts as a list of one."""
        nodes = self.node.children if isinstance(self.node, Items) else [self.node]
        if isinstance(self.node, Text) and "," in self.node.text:
            raise self.error(f"{self.label} must be a list. Write it in brackets: [A, B].")
        return [
            Value(node, self.file_name, f"each {noun}", self.within)
            for node in nodes
            if not isinstance(node, Text) or node.text.strip()
        ]

    def pairs(self) -> dict[str, tuple["Value", "Value"]]:
        """A mapping's names and values, by loose name, with what `<<` merges in."""
        if not isinstance(self.node, Fields):
            raise self.error(
                f"{self.label} must be a set of fields, each written as `field: value`."
            )
        own: dict[str, tuple[Value, Value]] = {}
        for name_node, node in zip(self.node.children[::2], self.node.children[1::2], strict=True):
            name = replace(self, node=name_node, label="a field’s name")
            word = loose(name.text())
            if word in own:
                first = own[word][0].node.line
                raise name.error(f"{quoted(name.text())} is repeated: it is also on line {first}.")
            own[word] = name, replace(self, node=node, label=quoted(name.text()))
        if "<<" not in own:
            return own
        for source in own.pop("<<")[1].items("merged value"):
            for word, pair in source.pairs().items():
                own.setdefault(word, pair)
        return own
