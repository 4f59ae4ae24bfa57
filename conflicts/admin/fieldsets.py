"""Groups of fields, most of which follow from what the games declare."""

from typing import Any

from django.contrib.admin.utils import flatten
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from conflicts.games.fabula.rules.declaration import FABULA
from conflicts.games.five_rings.rules.declaration import FIVE_RINGS
from conflicts.models.choices import label
from conflicts.rules.game import Game
from conflicts.rules.registry import GAMES, KINDS

Fieldset = tuple[Any, Any]

# Each game's stat block, a row of the page at a time.
ROWS: dict[str, list[Any]] = {
    FABULA.code: [
        ("dex", "ins", "mig", "wlp"),
        ("defence", "def_bonus", "magic_defence", "mdef_bonus"),
        *("attacks", "affinities", "immunities"),
        ("rank", "species", "traits"),
    ],
    FIVE_RINGS.code: [
        ("air", "earth", "fire", "water", "void"),
        ("stance", "honor", "school_rank", "armor", "minion"),
        "weapons",
    ],
}
ABOUT = {
    FIVE_RINGS.code: _(
        "The rings give focus, vigilance and the Fatigue and Strife meters. "
        "A number that is there already wins: clear it to have theirs."
    )
}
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
    placed = {name for rows in ROWS.values() for name in flatten(rows)}
    return blocks, _number_fieldsets(in_a_scene, placed)


def _stat_block(game: Game, row: Any, is_for_it: bool) -> Fieldset:
    """It is open if the row has one, too."""
    rows = ROWS[game.code]
    has_values = any(getattr(row, name, None) is not None for name in flatten(rows))
    classes = ["stat-block", game.code, *([] if has_values or is_for_it else ["collapse"])]
    return label(game.label), {
        "classes": classes,
        "fields": rows,
        "description": ABOUT.get(game.code),
    }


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
