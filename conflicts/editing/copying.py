"""Saves prep as the rows of a new scene, in a few queries whatever its size."""

from collections.abc import Mapping
from typing import Any

from django.db import transaction
from django.db.models import Model

from conflicts import models
from conflicts.rules.prep import Key, Prep

REFERENCES = {"side", "participant", "objective", "target"}


@transaction.atomic
def save_prep(prep: Prep, table: models.Table) -> models.Scene:
    """The rows get keys of their own: those in `prep` only tie its parts together."""
    about = {name: getattr(prep, name) for name in ("name", "kind", "order", "dice", "notes")}
    scene = models.Scene.objects.create(table=table, **about)
    rows: dict[Key | None, Any] = {None: None}

    def create(model: type[Model], things: Mapping[Key, Any], **extra: Any) -> None:
        for key, thing in things.items():
            rows[key] = model(**_columns(thing, rows), **extra)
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


def _columns(thing: Any, rows: Mapping[Key | None, Any]) -> dict[str, Any]:
    """All but what must wait for later rows: a commander, and a track's members."""
    columns = {}
    for name, value in vars(thing).items():
        if name in REFERENCES:
            columns[name] = rows[value]
        elif name == "stats":
            columns |= value
        elif name == "character":
            columns["character_id"] = value
        elif name not in ("key", "commander", "members"):
            columns[name] = value
    return columns
