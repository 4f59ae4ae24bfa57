"""Groups of fields, most of which follow from what the games declare."""

from typing import Any

from django_stubs_ext import StrOrPromise

from conflicts.models.choices import label
from conflicts.rules.games.registry import GAMES, KINDS

Fieldset = tuple[Any, Any]


def collapsed(title: StrOrPromise, *fields: str) -> Fieldset:
    return title, {"classes": ["collapse"], "fields": fields}


def stat_fieldsets(in_a_scene: bool = False) -> list[Fieldset]:
    """Each number under the first kind of scene that needs it, or else under its game."""
    groups = [
        (kind.heading, [*(stat.name for stat in kind.stats), *kind.participant_fields * in_a_scene])
        for kind in KINDS.values()
    ]
    groups += [(game.label, game.stat_block) for game in GAMES]
    fieldsets: list[Fieldset] = []
    placed: set[str] = set()
    for heading, names in groups:
        if rest := [name for name in names if name not in placed]:
            fieldsets.append(collapsed(label(heading), *rest))
            placed.update(rest)
    return fieldsets


def objective_fields() -> list[str]:
    """Those of every kind, so that an objective can be mended after its scene's kind changes."""
    return list(dict.fromkeys(name for kind in KINDS.values() for name in kind.objective_fields))
