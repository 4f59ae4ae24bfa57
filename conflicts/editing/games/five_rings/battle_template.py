"""A mass battle that is ready to play, with the usual objectives for both armies."""

from dataclasses import dataclass, field

from django.db import transaction

from conflicts.editing.casting import cast, cast_party
from conflicts.models import Objective, Participant, Scene, Side, Table, Track
from conflicts.rules import limits

USUAL_RANKS = {"command": 2, "tactics": 2, "glory": 3, "focus": 5, "vigilance": 3}
USUAL_OBJECTIVES = {
    "grind-down": "Grind down {enemy}",
    "capture": "Take the position of {commander}",
    "behead": "Strike down {commander}",
    "ambush": "Ambush {enemy}",
    "seize-victory": "Seize victory over {enemy}",
}


@dataclass(frozen=True)
class Army:
    name: str
    commander: str = ""
    strength: int = 50
    discipline: int = 35
    cover: int = 1
    ranks: dict[str, int] = field(default_factory=dict)


@transaction.atomic
def create_battle(table: Table, name: str, ours: Army, theirs: Army, with_party: bool) -> Scene:
    scene = Scene.objects.create(table=table, name=name, kind="battle", dice="roll-and-keep")
    first = _muster(scene, ours, with_party)
    second = _muster(scene, theirs, with_party=False)
    _set_objectives(first, enemy=second)
    _set_objectives(second, enemy=first)
    return scene


def _muster(scene: Scene, army: Army, with_party: bool) -> Participant:
    """Adds the army's side and leaders, and returns its commander."""
    side = Side.objects.create(
        scene=scene, name=army.name, strength=army.strength, discipline=army.discipline
    )
    party = cast_party(side) if with_party else []
    wanted = [one for one in party if army.commander.casefold() in ("", one.name.casefold())]
    commander, *_ = wanted or cast(side, army.commander or _fitted(f"Commander of {army.name}"))
    for rank, usual in USUAL_RANKS.items():
        own = getattr(commander, rank)
        setattr(commander, rank, army.ranks.get(rank, usual if own is None else own))
    commander.cover = army.cover
    commander.save()
    side.commander = commander
    side.save()
    return commander


def _set_objectives(commander: Participant, enemy: Participant) -> None:
    for kind, name in USUAL_OBJECTIVES.items():
        if kind == "capture" and not enemy.cover:
            continue
        objective = Objective.objects.create(
            scene=commander.scene,
            name=_fitted(name.format(enemy=enemy.side.name, commander=enemy.name)),
            kind=kind,
            target=enemy if kind in ("capture", "behead") else None,
        )
        Track.objects.create(objective=objective, side=commander.side)


def _fitted(name: str) -> str:
    return name[: limits.NAME_LENGTH]
