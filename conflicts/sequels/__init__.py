"""What a scene can take over from the one played before it, which is only ever read."""

from collections.abc import Collection
from dataclasses import dataclass

from conflicts.editing.scene_edit import editing
from conflicts.models import Scene
from conflicts.rules import pieces
from conflicts.store import history, steps

from .goals import unfinished_clocks, unfinished_objectives
from .meters import party_meters
from .sequel import Leftover, Sequel


@dataclass(frozen=True)
class Offer:
    previous: Scene
    meters: list[Leftover]
    goals: list[Leftover]


def offer(scene: Scene) -> Offer | None:
    """None if there is nothing new to carry over."""
    played = Scene.objects.filter(table=scene.table_id, progress__cursor__gt=0)
    previous = played.exclude(pk=scene.pk).order_by("-progress__played_at", "-pk").first()
    if previous is None:
        return None
    conflict = history.load(scene.pk).conflict
    if conflict.play.status == "ended":
        return None
    sequel = Sequel(scene, before=history.load(previous.pk).conflict, now=conflict)
    meters = list(party_meters(sequel))
    goals = [*unfinished_objectives(sequel), *unfinished_clocks(sequel)]
    return Offer(previous, meters, goals) if meters or goals else None


def carry_over(scene: Scene, keys: Collection[str]) -> int:
    """Carries those of the leftovers that are still on offer, and says how many that was."""
    with editing(scene.pk):
        found = offer(scene)
        chosen = [one for one in found.meters + found.goals if one.key in keys] if found else []
        arrivals = [piece for one in chosen if (piece := one.carry())]
        if arrivals:
            steps.perform(scene.pk, pieces.enter, pieces=arrivals)
    return len(chosen)
