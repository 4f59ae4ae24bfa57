"""Reads one value in a scene file as what it should be, or refuses it with its place."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models
from django.utils.functional import Promise
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, override
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from conflicts.files.reading import FileError, line_of, range_of, whole_number
from conflicts.models.details import read_detail
from conflicts.rules.stat_block import Detail, Stat, StatField
from conflicts.rules.words import ENGLISH

from .tree import is_null
from .words import did_you_mean, loose, quoted, tidy

YES_OR_NO = {"true": True, "yes": True, "on": True, "1": True}
YES_OR_NO |= {"false": False, "no": False, "off": False, "0": False}
UNSTORABLE = re.compile("[\0\ud800-\udfff]")
THE_SCENE = gettext_lazy("the scene")


@dataclass(frozen=True, slots=True)
class Value:
    node: Node
    file_name: str
    label: str | Promise = THE_SCENE
    within: tuple[str, ...] = ()

    @property
    def line(self) -> int:
        return int(self.node.start_mark.line) + 1

    def error(self, cause: str) -> FileError:
        place = ", ".join([line_of(self.file_name, self.line), *self.within])
        return FileError.at(place, cause.strip())

    def _wrong(self, template: str, **values: Any) -> FileError:
        return self.error(template.format(field=self.label, **values))

    @property
    def empty(self) -> bool:
        return is_null(self.node) or _is_blank(self.node)

    def text(self) -> str:
        if not isinstance(self.node, ScalarNode):
            raise self._wrong(_("{field} takes one value. Quote text that holds a colon or [ ]."))
        if UNSTORABLE.search(self.node.value):
            raise self._wrong(_("{field} holds a NUL or a broken character."))
        return tidy(self.node.value)

    def number(self, low: int, high: int) -> int:
        number = whole_number(self.text())
        if number is None or not low <= number <= high:
            cause = _("{field} must be a whole number from {low:,} to {high:,}, not {value}.")
            raise self._wrong(cause, low=low, high=high, value=quoted(self.text()))
        return number

    def flag(self) -> bool:
        text = self.text()
        if text.lower() not in YES_OR_NO:
            raise self._wrong(_("{field} must be true or false, not {value}."), value=quoted(text))
        return YES_OR_NO[text.lower()]

    def choice(self, choices: Mapping[Any, Any]) -> Any:
        """Returns the choice that has this word in files, or this label in the admin."""
        words = {str(choice): choice for choice in choices if choice != ""}
        labels = {str(label): choice for choice, label in choices.items()}
        with override(None):  # A file in English opens for a reader of any language.
            labels |= {str(label): choice for choice, label in choices.items()}
        typed = self.text()
        number = whole_number(typed)
        for word, choice in (words | labels).items():
            if loose(word) == loose(typed if number is None else str(number)):
                return choice
        raise self._wrong(
            _("{field} cannot be {value}. {suggestion} The choices are {choices}."),
            value=quoted(typed),
            suggestion=did_you_mean(typed, words),
            choices=", ".join(words),
        )

    def as_field(self, field: Any) -> Any:
        """Returns the value as a model's field takes it."""
        if field.choices:
            return self.choice(dict(field.choices))
        if isinstance(field, models.IntegerField):
            return self.number(*range_of(field))
        if isinstance(field, models.BooleanField):
            return self.flag()
        text = self.text()
        if len(text) > field.max_length:
            cause = _("{field} is too long. The limit is {limit:,} characters.")
            raise self._wrong(cause, limit=field.max_length)
        return text

    def as_stat(self, stat: StatField) -> Any:
        """Returns the value as a stat block stores it, or None if it says nothing."""
        if isinstance(stat, Stat):
            sizes = {size: f"d{size}" for size in stat.sizes}
            return self.choice(sizes) if sizes else self.number(stat.lowest, stat.highest)
        assert isinstance(stat, Detail)
        if stat.is_flag:
            return self.flag() or None
        if stat.choices:
            return self.choice(stat.choices)
        try:
            return read_detail(stat, self.text(), ENGLISH)
        except ValidationError as error:
            raise self.error(" ".join(error.messages)) from None

    def items(self) -> list["Value"]:
        """Returns a list without its blank lines. A lone value counts as a list of one."""
        nodes = self.node.value if isinstance(self.node, SequenceNode) else [self.node]
        if isinstance(self.node, ScalarNode) and "," in self.node.value:
            raise self._wrong(_("{field} must be a list. Write it in brackets: [A, B]."))
        label = _("each entry of {field}").format(field=self.label)
        return [replace(self, node=node, label=label) for node in nodes if not _is_blank(node)]

    def pairs(self) -> dict[str, tuple["Value", "Value"]]:
        """Returns a mapping's names and values, by loose name, with what `<<` merges in."""
        if not isinstance(self.node, MappingNode):
            raise self._wrong(_("{field} must be a set of fields, each written as `field: value`."))
        own: dict[str, tuple[Value, Value]] = {}
        for name_node, node in self.node.value:
            name = replace(self, node=name_node, label=_("a field’s name"))
            word = loose(name.text())
            if word in own:
                cause = _("{field} is repeated: it is also on line {line}.")
                raise name.error(cause.format(field=quoted(name.text()), line=own[word][0].line))
            own[word] = name, replace(self, node=node, label=quoted(name.text()))
        for source in own.pop("<<")[1].items() if "<<" in own else ():
            for word, pair in source.pairs().items():
                own.setdefault(word, pair)
        return own


def _is_blank(node: Node) -> bool:
    return isinstance(node, ScalarNode) and not node.value.strip()
