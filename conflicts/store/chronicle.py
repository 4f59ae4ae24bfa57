"""A table's past: which scene held each lasting thing when, and how a scene stood at a moment."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from django.db.models import F

from conflicts.models import Lasting, Progress, ShownScene, Step, Taking
from conflicts.rules import saves
from conflicts.rules.conflict import Conflict, Holder
from conflicts.rules.prep import Key

from . import evenings, holding, many
from .evenings import DAWN, DUSK, Span
from .loading import with_play

Moment = tuple[int, int]  # a scene's id, and that of any step


class Stint(NamedTuple):
    """The time for which one taking held a thing."""

    scene_id: int
    piece: Key
    since: int
    until: int


class Chronicle:
    """It reads only what is asked for, and keeps it for the one request that it serves."""

    def __init__(self, table_id: int) -> None:
        self.table_id = table_id
        self._now: dict[int, Conflict] = {}
        self._then: dict[Moment, Conflict | None] = {}

    def version(self) -> object:
        """It differs once anything that the chronicle reads has changed. Ask for it first."""
        scenes = Progress.objects.filter(scene__table=self.table_id).order_by("pk")
        versions = scenes.values_list("version", "scene__shown__key")
        return list(versions), [span.until for span in self.spans]

    @cached_property
    def spans(self) -> list[Span]:
        return evenings.spans(self.table_id)

    @cached_property
    def shown(self) -> dict[int, str]:
        """The key of each scene that players have been shown."""
        rows = ShownScene.objects.filter(scene__table=self.table_id)
        return dict(rows.values_list("scene", "key"))

    @cached_property
    def party(self) -> list[Key]:
        """The things that last because the party does."""
        things = Lasting.objects.filter(table=self.table_id).exclude(character=None)
        return list(things.order_by("character").values_list("pk", flat=True))

    @cached_property
    def holders(self) -> dict[Key, Holder]:
        places = holding.holders(Lasting.objects.filter(table=self.table_id))
        self.load(place.scene_id for place in places.values())
        held = {thing: Holder(self.now(at.scene_id), at.piece) for thing, at in places.items()}
        return {thing: at for thing, at in held.items() if at.piece in at.conflict.prep.pieces}

    def stints(self, things: Iterable[Key]) -> dict[Key, list[Stint]]:
        """In the order of their first takings. A thing's first scene had it from the outset."""
        rows = Taking.in_force().filter(thing__in=list(things)).order_by("pk")
        takings: dict[Key, list[tuple[int, Key, int]]] = defaultdict(list)
        for row in rows.values_list("thing", "step__scene", "piece", "step"):
            earlier = takings[row[0]]
            # One that a deleted scene left to the campaign screen was made after its turn.
            while earlier and earlier[-1][-1] > row[-1]:
                earlier.pop()
            earlier.append(row[1:])
        stints = {}
        for thing, its in takings.items():
            times = pairwise([DAWN, *(at for _scene, _piece, at in its[1:]), DUSK])
            stints[thing] = [
                Stint(scene_id, piece, *between)
                for (scene_id, piece, _at), between in zip(its, times, strict=True)
            ]
        return stints

    def load(self, scene_ids: Iterable[int]) -> None:
        """Reads at one go the scenes that are about to be asked for."""
        if missing := set(scene_ids) - self._now.keys():
            self._now |= many.conflicts_of(missing)

    def now(self, scene_id: int) -> Conflict:
        self.load([scene_id])
        return self._now[scene_id]

    def load_moments(self, moments: Iterable[Moment]) -> None:
        """The same, for `then`. Most scenes are over by the moment in question."""
        wanted = set(moments) - self._then.keys()
        if not wanted:
            return
        self.load(scene_id for scene_id, _at in wanted)
        earlier = {(pk, at) for pk, at in wanted if at < self._last_played.get(pk, DUSK)}
        self._then |= {moment: self._now[moment[0]] for moment in wanted - earlier}

        steps = Step.objects.filter(
            scene__in={scene_id for scene_id, _at in earlier},
            number__lte=F("scene__progress__cursor"),
        ).order_by("number")
        ids = defaultdict(list)
        for scene_id, pk in steps.values_list("scene", "pk"):
            ids[scene_id].append(pk)
        counts = {(pk, at): bisect_right(ids[pk], at) for pk, at in earlier}
        chosen = {moment: ids[moment[0]][count - 1] for moment, count in counts.items() if count}
        rows = Step.objects.filter(pk__in=set(chosen.values())).values_list("pk", "scene", "play")
        read = {
            pk: with_play(self._now[scene].own_prep, saves.load_play(play))
            for pk, scene, play in rows
        }
        self._then |= {moment: read.get(chosen.get(moment, 0)) for moment in earlier}

    def then(self, scene_id: int, at: int) -> Conflict | None:
        """Today's prep, with the play of that moment. None if it had not started."""
        self.load_moments([(scene_id, at)])
        return self._then[scene_id, at]

    @cached_property
    def _last_played(self) -> dict[int, int]:
        in_force = Step.objects.filter(number=F("scene__progress__cursor"))
        return dict(in_force.filter(scene__table=self.table_id).values_list("scene", "pk"))
