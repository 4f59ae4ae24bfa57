"""Groups a page's fields, mostly by what the games declare."""

from itertools import chain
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
    """Returns the stat blocks, first that of the game with this code, and the other numbers."""
    blocks = [
        _stat_block(game, row, is_its_game=game.code == code)
        for game in sorted(GAMES, key=lambda game: game.code != code)
        if game.stat_block
    ]
    placed = {stat.key for game in GAMES for line in game.stat_block for stat in line}
    others = []
    for kind in KINDS.values():  # Each number goes under the first kind of scene that needs it.
        names = [*(stat.key for stat in kind.stats), *kind.participant_fields * in_a_scene]
        if rest := [name for name in names if name not in placed]:
            others.append(collapsed(label(kind.heading), *rest))
            placed.update(rest)
    return blocks, others


def _stat_block(game: Game, row: Any, is_its_game: bool) -> Fieldset:
    lines = [[stat.key for stat in line] for line in game.stat_block]
    is_open = is_its_game or any(getattr(row, key, None) is not None for key in chain(*lines))
    return label(game.label), {
        "classes": ["stat-block", game.code, *([] if is_open else ["collapse"])],
        "fields": lines,
        "description": game.about_stat_block and label(game.about_stat_block),
    }
