"""A mass battle that is ready to play, with the usual objectives for both armies."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from conflicts.editing.adding import add_objective, add_participants, add_party, add_side
from conflicts.editing.changing import change
from conflicts.editing.scene_edit import editing
from conflicts.models import Participant, Scene, Table
from conflicts.rules import limits
from conflicts.rules.games.registry import STATS
from conflicts.rules.naming import folded

USUAL_RANKS = {"command": 2, "tactics": 2, "glory": 3, "focus": 5, "vigilance": 3}
USUAL_OBJECTIVES = {
    "grind-down": gettext_lazy("Grind down {enemy}"),
    "capture": gettext_lazy("Take the position of {commander}"),
    "behead": gettext_lazy("Strike down {commander}"),
    "ambush": gettext_lazy("Ambush {enemy}"),
    "seize-victory": gettext_lazy("Seize victory over {enemy}"),
}


@dataclass(frozen=True)
class Army:
    name: str
    commander: str = ""
    strength: int = 50
    discipline: int = 35
    cover: int = 1
    ranks: dict[str, int] = field(default_factory=dict)


def create_scene(table: Table, name: str, side_names: Sequence[str], with_party: bool) -> Scene:
    if len(side_names) != 2:
        raise ValidationError(_("A battle needs two sides, each with an army."))
    return create_battle(table, name, Army(side_names[0]), Army(side_names[1]), with_party)


@transaction.atomic
def create_battle(table: Table, name: str, ours: Army, theirs: Army, with_party: bool) -> Scene:
    scene = Scene.objects.create(
        table=table, name=name, kind="battle", game=table.game, dice="roll-and-keep"
    )
    with editing(scene.pk, draft=True):
        first = _add_army(scene, ours, with_party)
        second = _add_army(scene, theirs, with_party=False)
        _add_objectives(first, enemy=second)
        _add_objectives(second, enemy=first)
    return scene


def _add_army(scene: Scene, army: Army, with_party: bool) -> Participant:
    """Adds the army's side and leaders, and returns its commander."""
    side = add_side(scene.pk, name=army.name, strength=army.strength, discipline=army.discipline)
    party = add_party(side) if with_party else []
    wanted = [one for one in party if folded(army.commander) in ("", folded(one.name))]
    name = army.commander or _fitted(_("Commander of {army}").format(army=army.name))
    commander = (wanted or add_participants(side, name))[0]
    lacking = {rank: usual for rank, usual in USUAL_RANKS.items() if not _has(commander, rank)}
    change(commander, cover=army.cover, **lacking | army.ranks)
    change(side, commander=commander)
    return commander


def _has(commander: Participant, rank: str) -> bool:
    """Of their own, or from their rings."""
    derive = STATS[rank].derive
    return getattr(commander, rank) is not None or bool(derive and derive(vars(commander)))


def _add_objectives(commander: Participant, enemy: Participant) -> None:
    for kind, name in USUAL_OBJECTIVES.items():
        if kind == "capture" and not enemy.cover:
            continue
        add_objective(
            commander.scene_id,
            [[commander.side.key]],
            name=_fitted(name.format(enemy=enemy.side.name, commander=enemy.name)),
            kind=kind,
            target=enemy if kind in ("capture", "behead") else None,
        )


def _fitted(name: str) -> str:
    return name[: limits.NAME_LENGTH]
