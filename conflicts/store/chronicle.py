"""A table's past: which scene held each lasting thing when, and how a scene stood at a moment."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from django.db.models import F

from conflicts.models import Evening, Lasting, Progress, ShownScene, Step, Taking
from conflicts.rules import saves
from conflicts.rules.conflict import Conflict, Holder
from conflicts.rules.prep import Key
from conflicts.rules.state import Play

from . import evenings, holding, keeping, many
from .evenings import DAWN, DUSK, Span
from .keeping import Sheets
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
        return list(versions), [(span.until, span.evening.ended_at) for span in self.spans]

    @cached_property
    def spans(self) -> list[Span]:
        return evenings.spans(self.table_id)

    @cached_property
    def shown(self) -> dict[int, str]:
        """The key of each scene that players have been shown."""
        rows = ShownScene.objects.filter(scene__table=self.table_id)
        return dict(rows.values_list("scene", "key"))

    def things(self, span: Span) -> list[Key]:
        """Returns the evening's lasting party, long tasks and lasting clocks."""
        kept: list[Key] = span.evening.things
        return keeping.things_at(self.table_id) if span.until == DUSK else kept

    @cached_property
    def holders(self) -> dict[Key, Holder]:
        """Today's, and the last that each thing had if it has stopped lasting since its evening."""
        places = holding.holders(Lasting.objects.filter(table=self.table_id))
        self.load(place.scene_id for place in places.values())
        stopped = {thing for span in self.spans for thing in span.evening.things} - places.keys()
        last = {thing: its[-1][:2] for thing, its in self.stints(stopped).items()}
        held = {
            thing: Holder(self.now(pk), piece) for thing, (pk, piece) in (last | places).items()
        }
        return {thing: at for thing, at in held.items() if at.piece in at.conflict.prep.pieces}

    def stints(self, things: Iterable[Key]) -> dict[Key, list[Stint]]:
        """In the order of their first takings. A thing's first scene had it from the outset."""
        rows = Taking.objects.filter(
            thing__in=list(things), step__number__lte=F("step__scene__progress__cursor")
        )
        found = list(rows.order_by("pk").values_list("thing", "step__scene", "piece", "step"))
        self.load(scene_id for _thing, scene_id, _piece, _step in found)
        takings: dict[Key, list[tuple[int, Key, int]]] = defaultdict(list)
        for thing, scene_id, piece, step in found:
            if piece not in self.now(scene_id).prep.pieces:
                continue
            earlier = takings[thing]
            if (scene_id, piece, step) in earlier:  # An undo took it back, in no step of its own.
                step = _next_step(scene_id, after=earlier[-1][-1])
            # One that a deleted scene left to the campaign screen was made after its turn.
            while earlier and earlier[-1][-1] > step:
                earlier.pop()
            earlier.append((scene_id, piece, step))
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
        earlier = {(pk, at) for pk, at in wanted if at < self._last_steps.get(pk, DUSK)}
        steps = evenings.played_steps().filter(scene__in={scene_id for scene_id, _at in earlier})
        ids = defaultdict(list)
        for scene_id, pk in steps.order_by("number").values_list("scene", "pk"):
            ids[scene_id].append(pk)
        counts = {(pk, at): bisect_right(ids[pk], at) for pk, at in earlier}
        chosen = {moment: ids[moment[0]][count - 1] for moment, count in counts.items() if count}
        rows = Step.objects.filter(pk__in=set(chosen.values())).values_list("pk", "play")
        plays = {pk: saves.load_play(play) for pk, play in rows}
        for moment in wanted:
            play = (
                plays.get(chosen.get(moment, 0)) if moment in earlier else self.now(moment[0]).play
            )
            self._then[moment] = self._with_its_sheets(*moment, play) if play else None

    def then(self, scene_id: int, at: int) -> Conflict | None:
        """Returns that moment's play, with its evening's sheets, or None if it had not started."""
        self.load_moments([(scene_id, at)])
        return self._then[scene_id, at]

    def _with_its_sheets(self, scene_id: int, at: int, play: Play) -> Conflict:
        now, tonight = self.now(scene_id), self.spans[-1]
        if at > tonight.since:
            if play.kept and self._last_steps.get(scene_id, DUSK) <= tonight.since:
                return keeping.with_sheets_of_today(now)
        else:
            # An evening has none for a scene that it neither played nor left holding anything.
            so_far = [each.get(str(scene_id)) for span, each in self._sheets if span.since < at]
            if kept := next(filter(None, so_far[-1:] if play.kept else reversed(so_far)), None):
                return keeping.with_sheets(now.own_prep, play, kept)
        return now if play is now.play else with_play(now.own_prep, play)

    @cached_property
    def _sheets(self) -> list[tuple[Span, dict[str, Sheets]]]:
        stored = Evening.objects.filter(table=self.table_id).values_list("sheets", flat=True)
        return list(zip(self.spans, stored, strict=False))

    @cached_property
    def _last_steps(self) -> dict[int, int]:
        in_force = Step.played().filter(number=F("scene__progress__cursor"))
        return dict(in_force.filter(scene__table=self.table_id).values_list("scene", "pk"))


def _next_step(scene_id: int, after: int) -> int:
    steps = evenings.played_steps().filter(scene=scene_id, pk__gt=after)
    return steps.order_by("pk").values_list("pk", flat=True).first() or DUSK
