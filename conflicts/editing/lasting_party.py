"""Keeps a party that lasts in step with the library: who is in it, and their numbers."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from django.db.models import F, Subquery
from django.db.models.fields.json import KT

from conflicts.models import Character, Lasting, Meter, Participant, Scene, Step, Table
from conflicts.models.traits import METER_TRAITS
from conflicts.rules.naming import folded
from conflicts.store import history, holding, steps
from conflicts.store.holding import Place

from . import lasting
from .adding import add_meter
from .changing import change
from .copying import meters_of, traits_of
from .linking import Directory
from .scene_edit import editing
from .writing_out import make_editable


class Member(NamedTuple):
    character: Character
    traits: dict[str, Any]
    meters: dict[str, dict[str, Any]]  # by role, or else by name


@contextmanager
def following_the_library(owner_id: int) -> Iterator[None]:
    before = _members(owner_id)
    things = list(Lasting.objects.filter(character__owner=owner_id))
    yield
    after = _members(owner_id)
    for thing in things:
        place = thing.table_id, thing.character_id
        if place not in after:
            lasting.stop(thing.table_id, Lasting.objects.filter(pk=thing.pk))
        elif place in before and before[place][1:] != after[place][1:]:
            _pass_on(thing, before[place], after[place])
    newcomers = defaultdict(list)
    for place, member in after.items():
        if place not in before:
            newcomers[place[0]].append(member.character)
    for table in Table.objects.filter(pk__in=newcomers):
        _link(table, newcomers[table.pk])


def _members(owner_id: int) -> dict[tuple[Any, Any], Member]:
    """By their table's id and their own."""
    party = Character.objects.filter(owner=owner_id, table__party_lasts=True)
    return {
        (each.table_id, each.pk): Member(
            each,
            traits_of(each),
            {meter["role"] or folded(meter["name"]): meter for meter in meters_of(each)},
        )
        for each in party.prefetch_related("meters")
    }


def _link(table: Table, characters: list[Character]) -> None:
    """The scene that last played each one takes them. Others follow it, unless they have ended."""
    unheld = {each.pk for each in characters}
    for scene in _scenes_with(table, characters):
        if scene.status == "ended" and not unheld:
            continue
        conflict = history.load(scene.pk).conflict
        parts = {}
        for each in characters:
            key = conflict.prep.part_of(each.pk, each.name)
            if key is None or (conflict.prep.one_off and scene.status):
                continue
            was_played = conflict.presence(key) != "waiting"
            if scene.status != "ended" or (was_played and each.pk in unheld):
                parts[key] = each
            unheld -= {each.pk} if was_played else set()
        if parts:
            with editing(scene.pk, draft=True):
                directory = Directory(table.pk)
                for row in Participant.objects.filter(key__in=parts):
                    thing = directory.key_for_member(parts[row.key])
                    if not row.lasting_id:
                        change(row, lasting_id=thing, given=None)


def _scenes_with(table: Table, characters: list[Character]) -> Iterator[Any]:
    """The last played first."""
    ids, names = {each.pk for each in characters}, {folded(each.name) for each in characters}
    cast = Participant.objects.filter(scene__table=table).values_list("scene", "character", "name")
    found = {scene for scene, pk, name in cast if pk in ids or folded(name) in names}
    status = Subquery(Step.in_force().values(status=KT("play__status")))
    scenes = Scene.objects.filter(table=table, is_campaign=False).annotate(status=status)
    by_date = scenes.order_by(F("progress__played_at").desc(nulls_last=True), "pk")
    return (scene for scene in by_date if scene.pk in found)


def _pass_on(thing: Lasting, old: Member, new: Member) -> None:
    """Their next scene has its numbers from their holder, so a level gained goes there."""
    if place := holding.holders(Lasting.objects.filter(pk=thing.pk)).get(thing.pk):
        _renumber(place, old, new)
        return
    # Until there is a holder, each prepared scene has a copy, which gives only what is its own.
    for scene_id, piece in thing.participants.values_list("scene", "key"):
        with editing(scene_id, draft=True):
            row = Participant.objects.get(key=piece)
            for each in _apply(row, old, new, spares_what_is_given=True):
                change(each, given=None)


def _renumber(holder: Place, old: Member, new: Member) -> None:
    with steps.locked(holder.scene_id) as now:
        make_editable(now, holder.piece)
    with editing(holder.scene_id, draft=True):
        _apply(Participant.objects.get(key=holder.piece), old, new)


def _apply(
    row: Participant, old: Member, new: Member, spares_what_is_given: bool = False
) -> list[Participant | Meter]:
    """Gives the rows that it changed."""
    edits: dict[Participant | Meter, dict[str, Any]] = {row: _changes(old.traits, new.traits)}
    own = {meter.role or folded(meter.name): meter for meter in row.meters.all()}
    for mark, meter in new.meters.items():
        if mark in own:
            numbers = {name: meter[name] for name in METER_TRAITS}
            edits[own[mark]] = _changes(old.meters.get(mark, {}), numbers)
        elif mark not in old.meters:
            add_meter(row, **meter)
    for each, values in edits.items():
        for name in (each.given or ()) if spares_what_is_given else ():
            values.pop(name, None)
        change(each, **values)
    return [each for each, values in edits.items() if values]


def _changes(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in new.items() if value != old.get(name)}
