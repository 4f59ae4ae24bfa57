"""Makes a mass battle that is ready to play, with the usual objectives for both armies."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from conflicts.editing.adding import add_objective, add_participants, add_party, add_side
from conflicts.editing.changing import change
from conflicts.editing.scene_edit import editing
from conflicts.models import Participant, Scene, Table
from conflicts.models.default_names import COMMANDER
from conflicts.rules import limits
from conflicts.rules.naming import folded
from conflicts.rules.prep import StatBlocks
from conflicts.rules.stat_block import Stat, with_values

from .rules.battle import strategy
from .rules.battle.kind import Battle
from .rules.stat_block import COMMAND, FOCUS, GLORY, TACTICS, VIGILANCE

USUAL_RANKS = {COMMAND: 2, TACTICS: 2, GLORY: 3, FOCUS: 5, VIGILANCE: 3}


@dataclass(frozen=True)
class Army:
    name: str
    commander: str = ""
    strength: int = 50
    discipline: int = 35
    cover: int = 1
    ranks: dict[Stat, int] = field(default_factory=dict)


class Commander(NamedTuple):
    row: Participant
    stat_blocks: StatBlocks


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
        _add_objectives(first.row, enemy=second)
        _add_objectives(second.row, enemy=first)
    return scene


def _add_army(scene: Scene, army: Army, with_party: bool) -> Commander:
    """Adds the army's side and leaders, and returns its commander.

    Only a new commander gets the usual ranks. A hero's sheet gets nothing but what was typed.
    """
    side = add_side(scene.pk, name=army.name, strength=army.strength, discipline=army.discipline)
    party = add_party(side) if with_party else []
    name = army.commander or _fitted(_(COMMANDER).format(army=army.name))
    hero = next((one for one in party if folded(army.commander) in ("", folded(str(one)))), None)
    row = hero or add_participants(side, name)[0]
    ranks = army.ranks if hero else USUAL_RANKS | army.ranks
    blocks = hero.character.stat_blocks if hero and hero.character else {}
    change(row, cover=army.cover, **{stat.key: rank for stat, rank in ranks.items()})
    change(side, commander=row)
    return Commander(row, with_values(blocks, ranks.items()))


def _add_objectives(commander: Participant, enemy: Commander) -> None:
    for kind, name in Battle.objective_names.items():
        if kind == "capture" and not enemy.row.cover:
            continue
        add_objective(
            commander.scene_id,
            [[commander.side.key]],
            name=_fitted(_(name.template).format(enemy=enemy.row.side.name, commander=enemy.row)),
            kind=kind,
            target=enemy.row if kind in ("capture", "behead") else None,
            difficulty=_usual_difficulty(kind, enemy.stat_blocks),
        )


def _usual_difficulty(kind: str, blocks: StatBlocks) -> int | None:
    """Returns a difficulty to write down, or None if these stats are enough to suggest one."""
    own = {stat: stat.value_in(blocks) for stat in strategy.DIFFICULTY_RANKS[kind]}
    if None not in own.values():
        return None
    usual = {stat: USUAL_RANKS[stat] for stat, rank in own.items() if rank is None}
    return strategy.sum_of_ranks(own | usual)


def _fitted(name: str) -> str:
    return name[: limits.NAME_LENGTH]
