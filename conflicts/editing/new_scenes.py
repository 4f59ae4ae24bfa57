"""Makes a new scene with its sides, or from its kind's template."""

from collections.abc import Sequence
from typing import Any

from django.db import transaction

from conflicts.game_config import game_modules
from conflicts.models import Scene, Table
from conflicts.rules.registry import KINDS, game_of_kind

from .adding import add_party, add_side
from .presets import usual_dice
from .scene_edit import editing


@transaction.atomic
def create_scene(
    table: Table,
    side_names: Sequence[str],
    *,
    with_party: bool,
    mark_party: bool = False,
    **values: Any,
) -> Scene:
    """Creates a scene, which has its game's dice unless `values` names others.

    The first side is the players'. With `mark_party` it stays so if the sides are reordered.
    """
    kind = KINDS[values.get("kind", "")]
    own = (
        game_modules("new_scenes").get(declared.code) if (declared := game_of_kind(kind)) else None
    )
    if template := own and own.TEMPLATES.get(kind.slug):
        scene: Scene = template(table, values["name"], side_names, with_party)
        return scene
    game = values.pop("game", table.game)
    dice = values.pop("dice", "") or usual_dice(game, kind.slug) or _last_used_dice(table)
    scene = Scene.objects.create(table=table, game=game, dice=dice, **values)
    with editing(scene.pk, draft=True):
        sides = [
            add_side(scene.pk, name=name, party=mark_party and not place)
            for place, name in enumerate(side_names)
        ]
        if sides and with_party:
            add_party(sides[0])
        if opening := own and own.OPENINGS.get(kind.slug):
            opening(scene)
    return scene


def _last_used_dice(table: Table) -> str:
    return table.showing.dice if table.showing else "none"
