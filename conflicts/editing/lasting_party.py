"""Keeps a party that lasts in step with the library, as its members come and go."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db.models import F, Subquery
from django.db.models.fields.json import KT

from conflicts.models import Character, Lasting, Participant, Scene, Step, Table
from conflicts.rules.naming import folded
from conflicts.store import history

from . import lasting, linking, sheets
from .scene_edit import editing


@contextmanager
def following_the_library(owner_id: int) -> Iterator[None]:
    before = _members(owner_id)
    with sheets.following(Lasting.objects.filter(table__owner=owner_id)):
        yield
    after = _members(owner_id)
    for table_id, character in before - after:
        lasting.stop(table_id, Lasting.objects.filter(character=character))
    newcomers: dict[Any, list[Character]] = defaultdict(list)
    for each in Character.objects.filter(pk__in=[pk for _table, pk in after - before]):
        newcomers[each.table_id].append(each)
    # Whoever joins a party cannot go on as another table's recurring foe.
    strangers = Lasting.objects.filter(table__owner=owner_id, character__table__isnull=False)
    for thing in strangers.exclude(character__table=F("table")).exclude(participants=None):
        lasting.stop(thing.table_id, Lasting.objects.filter(pk=thing.pk))
    for table in Table.objects.filter(pk__in=newcomers):
        _link(table, newcomers[table.pk])


def _members(owner_id: int) -> set[tuple[Any, Any]]:
    """Returns their table's id and their own."""
    party = Character.objects.filter(owner=owner_id, table__party_lasts=True)
    return set(party.values_list("table", "pk"))


def _link(table: Table, characters: list[Character]) -> None:
    """Links new members in the scene that last played each, and in every unfinished one."""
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
                for row in Participant.objects.filter(key__in=parts, lasting=None):
                    sheets.link(row, linking.thing_of_member(parts[row.key]))


def _scenes_with(table: Table, characters: list[Character]) -> Iterator[Any]:
    """Returns the table's scenes that have any of these characters, the last played first."""
    ids, names = {each.pk for each in characters}, {folded(each.name) for each in characters}
    cast = Participant.objects.filter(scene__table=table).values_list("scene", "character", "name")
    found = {scene for scene, pk, name in cast if pk in ids or folded(name) in names}
    status = Subquery(Step.in_force().values(status=KT("play__status")))
    scenes = Scene.objects.filter(table=table, is_campaign=False, rehearsal_of=None)
    scenes = scenes.annotate(status=status)
    in_order = scenes.order_by(Subquery(Step.in_force().values("pk")).desc(nulls_last=True), "pk")
    return (scene for scene in in_order if scene.pk in found)
