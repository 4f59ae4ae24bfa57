"""Declares the game's tool and roster columns, and sums a stat block up for a preview."""

from collections.abc import Iterator, Mapping
from typing import Any

from django.utils.translation import gettext as _

from conflicts.files.characters.declaration import GameImports, Tool
from conflicts.games.five_rings.rules import stat_block
from conflicts.games.five_rings.rules.terms import RINGS
from conflicts.screens.wording import say

from . import columns, l5r5e


def summary(stats: Mapping[str, Any]) -> Iterator[str]:
    """Only names weapons, and includes focus and vigilance if the rings give them."""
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


IMPORTS = GameImports(
    tools=(Tool("Foundry (l5r5e)", l5r5e.recognises, l5r5e.read),),
    columns=columns.COLUMNS,
    headings=columns.HEADINGS,
    own_headings={"voidring", "schoolrank", "composure", "strife", "vigilance"},
    summary=summary,
)
