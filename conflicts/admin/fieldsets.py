"""Groups of fields, most of which follow from what the games declare."""

from typing import Any

from django.contrib.admin.utils import flatten
from django_stubs_ext import StrOrPromise

from conflicts.models.choices import label
from conflicts.rules.games.fabula.declaration import FABULA
from conflicts.rules.games.registry import GAMES, KINDS

Fieldset = tuple[Any, Any]

FABULA_ROWS: list[Any] = [
    ("dex", "ins", "mig", "wlp"),
    ("defence", "def_bonus", "magic_defence", "mdef_bonus"),
    *("attacks", "affinities", "immunities"),
    ("rank", "species", "traits"),
]


def collapsed(title: StrOrPromise, *fields: str) -> Fieldset:
    return title, {"classes": ["collapse"], "fields": fields}


def stat_fieldsets(row: Any, game: str, in_a_scene: bool = False) -> list[Fieldset]:
    """The stat block is open if the row has one, or is for its game."""
    has_values = any(getattr(row, name, None) is not None for name in FABULA.stat_block)
    folding = [] if has_values or game == FABULA.code else ["collapse"]
    block = label(FABULA.label), {"classes": ["stat-block", *folding], "fields": FABULA_ROWS}
    rest = _number_fieldsets(in_a_scene, placed={*flatten(FABULA_ROWS)})
    return [block, *rest]


def _number_fieldsets(in_a_scene: bool, placed: set[str]) -> list[Fieldset]:
    """Each number under the first kind of scene that needs it, or else under its game."""
    groups = [
        (kind.heading, [*(stat.name for stat in kind.stats), *kind.participant_fields * in_a_scene])
        for kind in KINDS.values()
    ]
    groups += [(game.label, game.stat_block) for game in GAMES]
    fieldsets: list[Fieldset] = []
    for heading, names in groups:
        if rest := [name for name in names if name not in placed]:
            fieldsets.append(collapsed(label(heading), *rest))
            placed.update(rest)
    return fieldsets


def objective_fields() -> list[str]:
    """Those of every kind, so that an objective can be mended after its scene's kind changes."""
    return list(dict.fromkeys(name for kind in KINDS.values() for name in kind.objective_fields))
