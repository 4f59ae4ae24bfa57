"""Copies: prep as the rows of a new scene, and a character's or a participant's numbers."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from django.db import transaction
from django.db.models import Model
from django.utils.translation import gettext as _

from conflicts import models
from conflicts.models.base import new_key
from conflicts.models.traits import METER_TRAITS, TRAITS
from conflicts.rules import limits
from conflicts.rules.naming import distinct
from conflicts.rules.prep import Key, Meter, Prep, Track
from conflicts.screens.wording import say
from conflicts.store.loading import ABOUT_A_SCENE

from . import checks
from .derived_meters import with_derived_meters
from .starting_over import prep_for_a_copy

REFERENCES = {"side", "participant", "objective", "target"}
NOTHING = Prep(name="")


def traits_of(one: models.Character | models.Participant) -> dict[str, Any]:
    return {name: getattr(one, name) for name in TRAITS}


def meters_of(one: models.Character | models.Participant) -> list[dict[str, Any]]:
    meters: list[Any] = list(one.meters.all())
    return [
        {"name": name} | {trait: getattr(meter, trait) for trait in METER_TRAITS}
        for meter, name in zip(meters, distinct(meter.name for meter in meters), strict=True)
    ]


def duplicate(scene: models.Scene) -> models.Scene:
    """An unplayed copy at the same table, with its links to the library and to what lasts."""
    suffix = " " + _("(copy)")
    name = scene.name.removesuffix(suffix)[: limits.NAME_LENGTH - len(suffix)] + suffix
    return save_prep(replace(prep_for_a_copy(scene.pk), name=name), scene.table)


def copy_to_run_again(scene: models.Scene) -> models.Scene:
    return save_prep(replace(prep_for_a_copy(scene.pk), one_off=True), scene.table)


def tidied(prep: Prep) -> Prep:
    """The same scene, without the faults that old scenes and files may have."""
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
def save_prep(prep: Prep, table: models.Table, keeps_keys: bool = False) -> models.Scene:
    """Saves a new scene in a few queries. Its rows get keys of their own, unless it keeps these."""
    prep = tidied(prep)
    checks.refuse(say(fault.why) for fault in checks.faults(NOTHING, prep))
    about = {name: getattr(prep, name) for name in ABOUT_A_SCENE}
    scene = models.Scene.objects.create(table=table, backdrop_id=prep.backdrop, **about)
    rows: dict[Key | None, Any] = {None: None}

    def create(model: type[Model], things: Mapping[Key, Any], **extra: Any) -> None:
        for key, thing in things.items():
            own_key = {"key": key} if keeps_keys else {}
            rows[key] = model(**columns_of(thing, rows), **own_key, **extra)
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
    return scene


def columns_of(thing: Any, rows: Mapping[Key | None, Any]) -> dict[str, Any]:
    """All but what must wait for later rows: a commander, and a track's members."""
    columns = {}
    for name, value in vars(thing).items():
        if name in REFERENCES:
            columns[name] = rows[value]
        elif name == "stats":
            columns |= value
        elif name in ("character", "lasting", "portrait"):
            columns[f"{name}_id"] = value
        elif name not in ("key", "commander", "members", "library_portrait"):
            columns[name] = value
    return columns
