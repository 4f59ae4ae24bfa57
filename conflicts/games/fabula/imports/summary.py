"""A stat block in a few words, for a preview."""

from collections.abc import Iterator, Mapping
from typing import Any

from django.utils.translation import gettext as _

from conflicts.games.fabula.rules import notation, terms
from conflicts.games.fabula.rules.forecast import unusual_damage
from conflicts.models.languages import readers_catalogue
from conflicts.screens.wording import say

from .filling import DEFENCES


def summary(stats: Mapping[str, Any]) -> Iterator[str]:
    """Attacks are named with what is unusual in their damage, and traits are left out."""
    yield from filter(None, (stats.get("rank"), stats.get("species")))
    for name, label in terms.ATTRIBUTES.items():
        if stats.get(name):
            yield _("{attribute} d{size}").format(attribute=say(label), size=stats[name])
    for name, parts in DEFENCES.items():
        fixed, bonus = map(stats.get, parts)
        if number := ("" if fixed is None else str(fixed)) + (f"{bonus:+}" if bonus else ""):
            yield f"{say(terms.DEFENCES[name])} {number}"
    if stats.get("affinities"):
        yield notation.write_affinities(stats["affinities"], readers_catalogue())
    if immunities := stats.get("immunities"):
        statuses = ", ".join(say(terms.STATUSES[each]) for each in immunities)
        yield _("immune to {statuses}").format(statuses=statuses)
    if attacks := stats.get("attacks"):
        yield _("attacks: {names}").format(names=", ".join(map(_attack, attacks)))


def _attack(stored: Mapping[str, Any]) -> str:
    attack = notation.Attack.of(stored)
    unusual = "; ".join(map(say, unusual_damage(attack)))
    return f"{attack.name} ({unusual})" if unusual else attack.name
