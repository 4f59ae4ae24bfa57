"""Groups of fields, most of which follow from what the games declare."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from conflicts.models.choices import label
from conflicts.rules.game import Game
from conflicts.rules.registry import GAMES, KINDS

Fieldset = tuple[Any, Any]

ABOUT_METERS = _(
    "A meter counts down from its maximum, or up toward it. With none it is a plain counter."
)


def collapsed(title: StrOrPromise, *fields: str) -> Fieldset:
    return title, {"classes": ["collapse"], "fields": fields}


def stat_fieldsets(
    row: Any, code: str, in_a_scene: bool = False
) -> tuple[list[Fieldset], list[Fieldset]]:
    """The stat blocks, that of the game with this `code` first, and then its other numbers."""
    blocks = [
        _stat_block(game, row, is_for_it=game.code == code)
        for game in sorted(GAMES, key=lambda game: game.code != code)
    ]
    placed = {stat.key for game in GAMES for row in game.stat_block for stat in row}
    return blocks, _number_fieldsets(in_a_scene, placed)


def _stat_block(game: Game, row: Any, is_for_it: bool) -> Fieldset:
    """It is open if the row has one, too."""
    rows = [tuple(stat.key for stat in each) for each in game.stat_block]
    lines = [keys if keys[1:] else keys[0] for keys in rows]
    has_values = any(getattr(row, key, None) is not None for keys in rows for key in keys)
    classes = ["stat-block", game.code, *([] if has_values or is_for_it else ["collapse"])]
    return label(game.label), {
        "classes": classes,
        "fields": lines,
        "description": game.about_stat_block and label(game.about_stat_block),
    }


def _number_fieldsets(in_a_scene: bool, placed: set[str]) -> list[Fieldset]:
    """Each number under the first kind of scene that needs it."""
    groups = [
        (kind.heading, [*(stat.key for stat in kind.stats), *kind.participant_fields * in_a_scene])
        for kind in KINDS.values()
    ]
    fieldsets: list[Fieldset] = []
    for heading, names in groups:
        if rest := [name for name in names if name not in placed]:
            fieldsets.append(collapsed(label(heading), *rest))
            placed.update(rest)
    return fieldsets


def objective_fields() -> list[str]:
    """Those of every kind, so that an objective can be mended after its scene's kind changes."""
    return list(dict.fromkeys(name for kind in KINDS.values() for name in kind.objective_fields))
