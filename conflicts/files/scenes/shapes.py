"""Defines the shapes that a stat block's values can take in a scene file.

A game's optional `scene_files.py` lists its own in `SHAPES`. Any other stat is a `Single`.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from django_stubs_ext import StrOrPromise
from yaml import ScalarNode

from conflicts.rules.events import Refusal
from conflicts.rules.prep import StatBlock
from conflicts.rules.stat_block import Detail, Stat, StatField
from conflicts.rules.words import ENGLISH
from conflicts.screens.wording import say

from .entries import Entry
from .fields import Layout
from .values import Value

Store = Callable[[Iterable[Mapping[str, Any]]], Any]


class Single:
    """Holds one stat or detail under its own name, as a form takes it."""

    def __init__(self, stat: StatField) -> None:
        self.stat, self.stats = stat, [stat]
        self.word = stat.word if isinstance(stat, Stat) else stat.name

    def read(self, entry: Entry) -> Mapping[StatField, Any]:
        return {self.stat: self.from_file(entry)}

    def write(self, block: StatBlock) -> Any:
        return self.to_file(block[self.stat.name]) if self.stat.name in block else None

    def from_file(self, entry: Entry) -> Any:
        """Returns the value to store, or None if the field says nothing."""
        return entry[self.word].as_stat(self.stat)

    def to_file(self, stored: Any) -> Any:
        if isinstance(self.stat, Detail) and not (self.stat.is_flag or self.stat.choices):
            return self.stat.write(stored, ENGLISH)
        return stored


@dataclass(eq=False)
class Group:
    """Holds several stats under one word, as in `abilities: {strength: 3, wits: 2}`."""

    word: str
    noun: StrOrPromise
    stats: Sequence[Stat]

    def read(self, entry: Entry) -> Mapping[StatField, Any]:
        stats = {stat.word: stat for stat in self.stats}
        given = Entry(entry[self.word], Layout(self.noun, others=list(stats)))
        return {stats[word]: value.as_stat(stats[word]) for word, value in given.items()}

    def write(self, block: StatBlock) -> Any:
        return {stat.word: block[stat.name] for stat in self.stats if stat.name in block}


class NamedItems(Single):
    """Holds a detail that is a list. Each item is a line of text, or has a name and other fields.

    `fields` says how to read each field, and `store` checks the items and returns what to store.
    """

    def __init__(
        self,
        detail: Detail,
        noun: StrOrPromise,
        needs: StrOrPromise,
        fields: Mapping[str, Callable[[Value], Any]],
        most: int,
        store: Store,
    ) -> None:
        super().__init__(detail)
        self.layout = Layout(noun, needs, others=list(fields))
        self.fields, self.most, self.store = fields, most, store

    def from_file(self, entry: Entry) -> Any:
        with refusing_at(entry[self.word]):
            return self.store(self._items(entry)) or None

    def _items(self, entry: Entry) -> Iterator[Mapping[str, Any]]:
        is_text = isinstance(entry[self.word].node, ScalarNode)
        for value in [entry[self.word]] if is_text else entry.listed(self.word, self.most):
            if isinstance(value.node, ScalarNode):
                yield from value.as_stat(self.stat) or ()
            else:
                item = Entry(value, self.layout)
                item.require("name")
                yield {name: self.fields[name](each) for name, each in item.items()}

    def to_file(self, stored: Any) -> Any:
        return [_sorted_within(in_order(item, self.fields)) for item in stored]


Shape = Single | Group


def in_order(values: Mapping[str, Any], names: Iterable[str]) -> dict[str, Any]:
    """Returns the values in the order of these names, since PostgreSQL keeps no order."""
    return {name: values[name] for name in names if name in values}


def _sorted_within(item: Mapping[str, Any]) -> dict[str, Any]:
    return {
        name: in_order(value, sorted(value)) if isinstance(value, dict) else value
        for name, value in item.items()
    }


@contextmanager
def refusing_at(value: Value) -> Iterator[None]:
    """Turns what the rules refuse into an error with the value's place in the file."""
    try:
        yield
    except Refusal as refusal:
        raise value.error(say(refusal.why)) from None
