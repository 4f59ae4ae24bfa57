"""Finds the sides and participants that a scene file refers to by name."""

from collections import defaultdict

from django.utils.translation import gettext_lazy, ngettext_lazy

from conflicts.rules.prep import Key

from .values import Value
from .words import did_you_mean, loose, quoted

NOT_FOUND = {
    "side": gettext_lazy("there is no side named {name}. {suggestion}"),
    "participant": gettext_lazy("there is no participant named {name}. {suggestion}"),
}
AMBIGUOUS = {
    "side": ngettext_lazy(
        "{name} fits {count} side ({names}), and only one can be meant here.",
        "{name} fits {count} sides ({names}), and only one can be meant here.",
        "count",
    ),
    "participant": ngettext_lazy(
        "{name} fits {count} participant ({names}), and only one can be meant here.",
        "{name} fits {count} participants ({names}), and only one can be meant here.",
        "count",
    ),
}


class Names:
    """Holds the names of one sort of thing. A name that several share leads to them all."""

    def __init__(self, noun: str) -> None:
        self.noun = noun
        self.exact: dict[str, list[Key]] = defaultdict(list)
        self.loosely: dict[str, list[Key]] = defaultdict(list)
        self.shared: dict[str, list[Key]] = defaultdict(list)

    def add(self, key: Key, name: str, typed_name: str) -> None:
        self.exact[name].append(key)
        self.loosely[loose(name)].append(key)
        if typed_name != name:
            self.shared[loose(typed_name)].append(key)

    def fitting(self, name: str) -> list[Key]:
        word = loose(name)
        return self.exact.get(name) or self.shared.get(word) or self.loosely.get(word) or []

    def all(self, value: Value) -> list[Key]:
        name = value.text()
        if keys := self.fitting(name):
            return keys
        advice = did_you_mean(name, self.exact)
        raise value.error(NOT_FOUND[self.noun].format(name=quoted(name), suggestion=advice))

    def one(self, value: Value) -> Key:
        first, *others = self.all(value)
        if others:
            names = [
                name for name, keys in self.exact.items() if first in keys or others[0] in keys
            ]
            raise value.error(
                AMBIGUOUS[self.noun].format(
                    name=quoted(value.text()),
                    count=len(others) + 1,
                    names=", ".join(names) + ("…" if others[1:] else ""),
                )
            )
        return first
