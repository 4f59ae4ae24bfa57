"""Which scene holds each lasting thing, in the same few queries however many scenes there are."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import cache, partial
from typing import Any, NamedTuple

from django.db.models import OuterRef, Q, QuerySet, Subquery

from conflicts.models import Clock, Lasting, Objective, Participant, Taking
from conflicts.rules.conflict import Holder
from conflicts.rules.engine import Elsewhere
from conflicts.rules.filling import as_it_would_start
from conflicts.rules.lasting import taking
from conflicts.rules.prep import Key, Noun

from . import history
from .history import Snapshot

PIECES: dict[Noun, type[Participant | Objective | Clock]] = {
    "participant": Participant,
    "objective": Objective,
    "clock": Clock,
}


class Place(NamedTuple):
    scene_id: int
    piece: Key

    def holder(self) -> Holder:
        return Holder(history.load(self.scene_id).conflict, self.piece)


class Thing(NamedTuple):
    """A lasting thing, where it is held or, if nothing holds it, where it was first prepared."""

    key: Key
    noun: Noun
    name: str
    other_names: set[str]  # those that it has in any scene
    place: Place
    is_held: bool

    def as_it_stands(self) -> Holder:
        if self.is_held:
            return self.place.holder()
        prep = history.load(self.place.scene_id).conflict.own_prep
        return as_it_would_start(prep, self.place.piece)


def things_at(table_id: int, apart_from: int | None = None) -> dict[Key, Thing]:
    """Participants, objectives and then clocks, each as they were first prepared."""
    held = holders(Lasting.objects.filter(table=table_id))
    things: dict[Key, Thing] = {}
    columns = "lasting", "name", "scene", "key"
    for noun, model in PIECES.items():
        rows = model.objects.filter(lasting__table=table_id).exclude(scene=apart_from)
        for key, name, scene_id, piece in rows.order_by("pk").values_list(*columns):
            place = Place(scene_id, piece)
            thing = things.setdefault(key, Thing(key, noun, name, set(), place, is_held=False))
            thing.other_names.add(name)
            if held.get(key) == place:
                things[key] = thing._replace(name=name, place=place, is_held=True)
    return things


def unlisted(now: Snapshot) -> list[Thing]:
    """The table's things that this scene does not have."""
    listed = set(now.conflict.prep.lasting.values())
    return [thing for key, thing in things_at(now.table_id).items() if key not in listed]


def holders(things: QuerySet[Lasting]) -> dict[Key, Place]:
    latest = things.values(latest=_latest(Taking.in_force(), "pk"))
    takings = Taking.objects.filter(pk__in=latest).values_list("thing", "step__scene", "piece")
    return {thing: Place(scene_id, piece) for thing, scene_id, piece in takings}


def worth_keeping(now: Snapshot, pieces: Collection[Key]) -> list[Taking]:
    """The scene's last takings of these, but for those that the campaign screen has taken since."""
    things = _rows(now.conflict.prep.lasting.values())
    either = Q(step__scene=now.scene_id) | Q(step__scene__is_campaign=True)
    latest = things.values(latest=_latest(Taking.in_force().filter(either), "pk"))
    return list(Taking.objects.filter(pk__in=latest, piece__in=list(pieces)))


def elsewhere(now: Snapshot) -> Elsewhere:
    """The pieces that this scene must take before it plays them. A plain scene asks nothing."""
    prep = now.conflict.prep
    if not prep.lasting:
        return {}
    if prep.one_off:
        pieces = [piece for piece in prep.lasting if piece not in now.conflict.play.taken]
    else:
        own = _last_taken_by(now)
        pieces = [piece for piece, thing in prep.lasting.items() if thing not in own]

    @cache
    def places() -> dict[Key, Place]:
        return holders(_rows(prep.lasting.values()))

    load = cache(history.load)

    def holder(piece: Key) -> Holder | None:
        place = places().get(prep.lasting[piece])
        if place is None or place.scene_id == now.scene_id:
            return None
        return Holder(load(place.scene_id).conflict, place.piece)

    return {piece: partial(holder, piece) for piece in pieces}


def due(now: Snapshot) -> list[Key]:
    """What the scene's next command would take anew."""
    return taking.due(replace(now.conflict, elsewhere=elsewhere(now)))


def is_behind(now: Snapshot) -> bool:
    """Whether `catch-up` has anything to do."""
    return bool(due(now) or (now.conflict.prep.is_campaign and unlisted(now)))


def _last_taken_by(now: Snapshot) -> set[Key]:
    """Another scene's taking counts even if it is undone, so that its Redo steals nothing."""
    own_undone = Q(step__scene=now.scene_id, step__number__gt=now.cursor)
    taker = _latest(Taking.objects.exclude(own_undone), "step__scene")
    things = _rows(now.conflict.prep.lasting.values()).alias(taker=taker)
    return set(things.filter(taker=now.scene_id).values_list("pk", flat=True))


def _rows(things: Iterable[Key]) -> QuerySet[Lasting]:
    return Lasting.objects.filter(pk__in=list(things))


def _latest(takings: QuerySet[Taking], column: str) -> Any:
    return Subquery(takings.filter(thing=OuterRef("pk")).order_by("-pk").values(column)[:1])
