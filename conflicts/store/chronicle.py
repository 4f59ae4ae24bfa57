"""Reads what an evening's recap is made from: its events, its scenes, and who held each thing."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace
from functools import cached_property

from django.db.models import Exists, F, OuterRef, QuerySet

from conflicts.models import Lasting, Progress, ShownScene, Step, Taking
from conflicts.rules import saves
from conflicts.rules.conflict import Conflict, Holder
from conflicts.rules.events import Event
from conflicts.rules.prep import Key

from . import history
from .evenings import Span, played_steps
from .history import Version
from .holding import PieceRef
from .loading import load_preps, with_play
from .recent import Recent

_conflicts: Recent[Conflict] = Recent(most=1_500)


class Chronicle:
    """Reads the evening in progress, or one that an earlier release ended with no stored recap."""

    def __init__(self, span: Span) -> None:
        self.span, self.table_id = span, span.evening.table_id
        steps = dict(span.steps().order_by("pk").values_list("pk", "scene"))
        self.played = list(dict.fromkeys(steps.values()))  # the ids of its scenes
        # Each lasting thing's holders so far, and those since the evening began, oldest first.
        self.holders: dict[Key, list[PieceRef]] = defaultdict(list)
        self.holders_during: dict[Key, list[PieceRef]] = defaultdict(list)
        has_started = Exists(self._steps_so_far().filter(scene=OuterRef("step__scene")))
        takings = Taking.in_force().filter(has_started, thing__table=self.table_id).order_by("pk")
        for thing, step, pk, piece in takings.values_list("thing", "step", "step__scene", "piece"):
            # A thing's first scene had it from the outset, however late it was made lasting.
            if step <= span.until or thing not in self.holders:
                self.holders[thing].append(PieceRef(pk, piece))
                if step not in steps:
                    self.holders_during[thing].clear()
                self.holders_during[thing].append(PieceRef(pk, piece))
        self._conflicts: dict[int, Conflict] = {}
        self._load({*self.played, *(pk for its in self.holders_during.values() for pk, _ in its)})

    @cached_property
    def events(self) -> list[tuple[int, Event]]:
        """Returns each event with its scene's id, oldest first."""
        stored = self.span.steps().order_by("pk").values_list("scene", "events")
        return [(pk, event) for pk, events in stored for event in saves.load_events(events)]

    @cached_property
    def shown(self) -> dict[int, str]:
        """Returns the key of each scene that players have been shown."""
        rows = ShownScene.objects.filter(scene__table=self.table_id)
        return dict(rows.values_list("scene", "key"))

    @cached_property
    def party(self) -> list[Key]:
        """Returns the table's party, if it lasts."""
        things = Lasting.objects.filter(table=self.table_id, table__party_lasts=True)
        party = things.filter(character__table=self.table_id).order_by("character")
        return list(party.values_list("pk", flat=True))

    @cached_property
    def gone(self) -> list[Key]:
        """Returns the lasting things that have left the story for good."""
        last = {thing: places[-1] for thing, places in self.holders.items()}
        return [thing for thing, (pk, key) in last.items() if key in self.conflict(pk).play.gone]

    def conflict(self, scene_id: int) -> Conflict:
        """Returns a scene as it stands at the end of the evening."""
        if scene_id not in self._conflicts:
            self._load([scene_id])
        return self._conflicts[scene_id]

    def _load(self, scene_ids: Collection[int]) -> None:
        evening = self.span.evening
        for pk, conflict in conflicts_of(scene_ids).items():
            own, play = conflict.own_prep, conflict.play
            if evening.last_step is not None:
                last = self._steps_so_far().filter(scene=pk).latest("number")
                play = saves.load_play(last.play)
                kept = evening.sheets.get(str(pk), play.kept)
                conflict = with_play(own, replace(play, kept=kept))
            elif play.kept and pk not in self.played:
                # It ended on an earlier evening, but what it still holds has today's sheets.
                conflict = with_play(own, replace(play, kept={}))
            self._conflicts[pk] = conflict

    def _steps_so_far(self) -> QuerySet[Step]:
        return played_steps().filter(scene__table=self.table_id, pk__lte=self.span.until)


def last_holders(table_id: int) -> dict[Key, Holder]:
    """Returns each thing's holder, or the last that it had if it has stopped lasting."""
    made = Taking.objects.filter(step__number__lte=F("step__scene__progress__cursor"))
    places: dict[Key, tuple[int, Key]] = {}
    for takings in (made, Taking.in_force()):
        rows = takings.filter(thing__table=table_id).order_by("pk")
        places |= {row[0]: row[1:] for row in rows.values_list("thing", "step__scene", "piece")}
    conflicts = conflicts_of({scene_id for scene_id, _piece in places.values()})
    holders = {thing: Holder(conflicts[pk], piece) for thing, (pk, piece) in places.items()}
    return {thing: at for thing, at in holders.items() if at.piece in at.conflict.prep.pieces}


def conflicts_of(scene_ids: Collection[int]) -> dict[int, Conflict]:
    """Reads many scenes as they stand, in the few queries that `history.load` takes for one."""
    versions = _versions(scene_ids)
    found = {pk: known for pk, version in versions.items() if (known := _conflicts.get(version))}
    if missing := versions.keys() - found.keys():
        in_force = Step.objects.filter(number=F("scene__progress__cursor"))
        plays = dict(in_force.filter(scene__in=missing).values_list("scene", "play"))
        preps = load_preps(missing)
        # Reading takes no lock, so it holds only for the scenes that did not change meanwhile.
        later = _versions(missing)
        for pk in missing:
            if pk in plays and later.get(pk) == versions[pk]:
                conflict = with_play(preps[pk], saves.load_play(plays[pk]))
                found[pk] = _conflicts.put(versions[pk], conflict)
            else:
                found[pk] = history.load(pk).conflict
    return found


def _versions(scene_ids: Collection[int]) -> dict[int, Version]:
    rows = Progress.objects.filter(scene__in=scene_ids)
    return {row[0]: Version(*row) for row in rows.values_list("scene", "revision", "version")}
