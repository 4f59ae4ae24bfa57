"""Gives a Fabula Ultima stat block its shape in scene files."""

from dataclasses import fields
from functools import partial
from typing import Any

from django.utils.translation import gettext_lazy as _
from yaml import ScalarNode

from conflicts.files.scenes.entries import Entry
from conflicts.files.scenes.fields import Layout
from conflicts.files.scenes.shapes import Group, NamedItems, Single, in_order
from conflicts.files.scenes.values import Value
from conflicts.files.scenes.words import quoted
from conflicts.rules import limits

from .rules import notation, stat_block, terms


class Affinities(Single):
    """Holds an affinity for each type of damage. A file may also give them as a form takes them."""

    def from_file(self, entry: Entry) -> Any:
        if isinstance(entry[self.word].node, ScalarNode):
            return super().from_file(entry)
        given = Entry(entry[self.word], Layout(_("affinities"), others=list(terms.ELEMENTS)))
        return {name: each.choice(terms.AFFINITIES) for name, each in given.items()} or None

    def to_file(self, stored: Any) -> Any:
        return in_order(stored, terms.ELEMENTS)


class Immunities(Single):
    def from_file(self, entry: Entry) -> Any:
        named = {each.choice(terms.STATUSES) for each in entry[self.word].items()}
        return [status for status in terms.STATUSES if status in named] or None

    def to_file(self, stored: Any) -> Any:
        return stored


CHOICES = {
    "type": terms.TYPES,
    "takes": terms.TAKES,
    "ignores": terms.IGNORES,
    "against": terms.DEFENCES,
}


def _attack_field(name: str, value: Value) -> Any:
    if name in notation.RANGES:
        return value.number(*notation.RANGES[name])
    if name in CHOICES:
        return value.choice(CHOICES[name])
    if name == "roll":
        roll = [each.choice(terms.ATTRIBUTES) for each in value.items()]
        if len(roll) != 2:
            cause = _("{field} takes two attributes: [dex, mig].")
            raise value.error(cause.format(field=quoted(name)))
        return roll
    return value.flag() if name in ("high_roll", "ranged", "mp_each") else value.text()


SHAPES = [
    *map(Single, (stat_block.RANK, stat_block.SPECIES, stat_block.TRAITS)),
    Group("attributes", _("attributes"), [stat for stat in stat_block.STATS if stat.sizes]),
    *(Single(stat) for stat in stat_block.STATS if not stat.sizes),
    Affinities(stat_block.AFFINITIES),
    Immunities(stat_block.IMMUNITIES),
    NamedItems(
        stat_block.ATTACKS,
        _("attack"),
        _("every attack needs a “{field}”."),
        {each.name: partial(_attack_field, each.name) for each in fields(notation.Attack)},
        most=limits.ATTACKS,
        store=lambda items: notation.stored(map(notation.Attack.of, items)),
    ),
]
