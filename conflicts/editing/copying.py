"""Copies prep into the rows of a new scene."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from django.db import transaction
from django.db.models import Model
from django.utils.translation import gettext as _

from conflicts import models
from conflicts.models.base import new_key
from conflicts.rules import limits
from conflicts.rules.naming import distinct
from conflicts.rules.prep import Key, Meter, Prep, Track
from conflicts.store.loading import ABOUT_A_SCENE, REFERENCES

from . import checks, sheets
from .derived_meters import with_derived_meters
from .starting_over import prep_for_a_copy
from .writing_out import WRITTEN_LAST

NOTHING = Prep(name="")


def duplicate(scene: models.Scene) -> models.Scene:
    """Returns an ordinary, unplayed copy, with its links to the library and to what lasts."""
    suffix = " " + _("(copy)")
    name = scene.name.removesuffix(suffix)[: limits.NAME_LENGTH - len(suffix)] + suffix
    return save_prep(replace(prep_for_a_copy(scene.pk), name=name, one_off=False), scene.table)


def copy_to_run_again(scene: models.Scene) -> models.Scene:
    return save_prep(replace(prep_for_a_copy(scene.pk), one_off=True), scene.table)


def tidied(prep: Prep) -> Prep:
    """Returns the scene without the faults that old scenes and files may have."""
    prep = with_derived_meters(prep)
    meters: dict[Key, Meter] = {}
    for key in prep.participants:
        meters |= _named_apart(prep.meters_of(key))
    for key, meter in meters.items():
        if meter.start and meter.ceiling:
            meters[key] = replace(meter, start=min(meter.start, meter.ceiling))
    lacking = (key for key in prep.objectives if not prep.tracks_of(key))
    everyones = [Track(key=new_key(), objective=key, everyone=True) for key in lacking]
    return replace(
        prep,
        tracks={**prep.tracks, **{track.key: track for track in everyones}},
        sides=_named_apart(list(prep.sides.values())),
        participants=_named_apart(list(prep.participants.values())),
        meters=meters,
        clocks={
            k: replace(one, filled=min(one.filled, one.size)) for k, one in prep.clocks.items()
        },
    )


def _named_apart(things: list[Any]) -> dict[Key, Any]:
    names = distinct(thing.name for thing in things)
    return {one.key: replace(one, name=name) for one, name in zip(things, names, strict=True)}


@transaction.atomic
def save_prep(prep: Prep, table: models.Table) -> models.Scene:
    """Saves a new scene, whose rows get keys of their own."""
    return save_rows(prep, table)[0]


def save_rows(prep: Prep, table: models.Table) -> tuple[models.Scene, dict[Key | None, Any]]:
    """Does the same, and also returns each new row by the key that it had."""
    prep = tidied(prep)
    checks.refuse(checks.faults(NOTHING, prep))
    about = {name: getattr(prep, name) for name in ABOUT_A_SCENE}
    about |= {"backdrop_id": prep.backdrop, "rehearsal_of_id": prep.rehearsal_of}
    scene = models.Scene.objects.create(table=table, **about)
    rows: dict[Key | None, Any] = {None: None}

    def create(model: type[Model], things: Mapping[Key, Any], **extra: Any) -> None:
        for key, thing in things.items():
            rows[key] = model(**_columns_of(thing, rows), **extra)
        model._default_manager.bulk_create([rows[key] for key in things])

    create(models.Side, prep.sides, scene=scene)
    create(models.Participant, prep.participants, scene=scene)
    create(models.Meter, prep.meters)
    create(models.Objective, prep.objectives, scene=scene)
    create(models.Track, prep.tracks)
    create(models.Clock, prep.clocks, scene=scene)

    membership = models.Track.members.through
    membership.objects.bulk_create(
        membership(track_id=rows[track.key].pk, participant_id=rows[member].pk)
        for track in prep.tracks.values()
        for member in track.members
    )
    for side in prep.sides.values():
        rows[side.key].commander = rows[side.commander]
    models.Side.objects.bulk_update([rows[key] for key in prep.sides], ["commander"])
    scene.initiative = rows[prep.initiative]
    scene.save(update_fields=["initiative"])
    things = models.Lasting.objects.select_related("character").in_bulk(prep.lasting.values())
    for key, thing in prep.lasting.items():
        sheets.link(rows[key], things[thing])
    return scene, rows


def _columns_of(thing: Any, rows: Mapping[Key | None, Any]) -> dict[str, Any]:
    """Returns a thing's columns, but for a commander and members, which wait for later rows."""
    columns = {}
    for name, value in vars(thing).items():
        if name in REFERENCES - WRITTEN_LAST:
            columns[name] = rows[value]
        elif name in ("character", "portrait"):
            columns[f"{name}_id"] = value
        elif name not in {"key", "library_portrait", "lasting", "sheet", *WRITTEN_LAST}:
            columns[name] = value
    return columns
