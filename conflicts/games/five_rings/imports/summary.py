"""A stat block in a few words, for a preview."""

from collections.abc import Iterator, Mapping
from typing import Any

from django.utils.translation import gettext as _

from conflicts.games.five_rings.rules import stat_block
from conflicts.games.five_rings.rules.terms import RINGS
from conflicts.screens.wording import say


def summary(stats: Mapping[str, Any]) -> Iterator[str]:
    """Weapons are only named. Focus and vigilance are here if the rings give them."""
    for stat in stat_block.OWN_STATS:
        if stats.get(stat.name) is not None:
            yield f"{say(stat.label)} {stats[stat.name]}"
    for stat in stat_block.RATINGS:
        if stats.get(stat.name) is None and stat.derive and (derived := stat.derive(stats)):
            yield f"{say(stat.label)} {derived}"
    if stats.get("stance"):
        yield _("{ring} stance").format(ring=say(RINGS[stats["stance"]]))
    if stats.get("minion"):
        yield say(stat_block.MINION.label)
    if weapons := stats.get("weapons"):
        yield _("weapons: {names}").format(names=", ".join(each["name"] for each in weapons))
