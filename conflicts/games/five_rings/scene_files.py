"""Gives a Five Rings stat block its shape in scene files."""

from django.utils.translation import gettext_lazy as _

from conflicts.files.scenes.shapes import Group, NamedItems, Single
from conflicts.files.scenes.values import Value
from conflicts.rules import limits

from .rules import stat_block, weapons


def _number(value: Value) -> int:
    return value.number(0, limits.NUMBER)


SHAPES = [
    Group("rings", _("rings"), list(stat_block.RING_STATS.values())),
    Single(stat_block.STANCE),
    Single(stat_block.MINION),
    NamedItems(
        stat_block.WEAPONS,
        _("weapon"),
        _("every weapon needs a “{field}”."),
        {"name": Value.text, "damage": _number, "deadliness": _number, "razor": Value.flag},
        most=weapons.MOST_WEAPONS,
        store=lambda items: weapons.stored(weapons.Weapon(**each) for each in items),
    ),
]
