"""Gives a row its picture, or takes it away. These lock and publish by themselves."""

from django.db.models import QuerySet

from conflicts.models import Character, Participant, Picture, Scene
from conflicts.store import steps, tables

from .library import locked
from .unused_pictures import delete_unused

Pictured = Character | Participant | Scene


def set_picture(row: Pictured, data: bytes | None) -> None:
    """`data` is what `files.pictures` has read."""
    owner_id = type(row).objects.values_list(row.owner_path, flat=True).get(pk=row.pk)
    with locked(owner_id):
        picture = Picture.objects.create(owner_id=owner_id, data=data) if data else None
        if isinstance(row, Scene):
            row.backdrop = picture
            row.save(update_fields=["backdrop"])
            _redraw(Scene.objects.filter(pk=row.pk))
        elif isinstance(row, Character):
            row.portrait = picture
            row.save(update_fields=["portrait"])
            _redraw(Scene.objects.filter(participants__character=row))
        else:
            row.portrait = picture
            rows = _with_their_other_scenes(row)
            rows.update(portrait=picture)
            _redraw(Scene.objects.filter(participants__in=rows))
        delete_unused(owner_id)


def _with_their_other_scenes(one: Participant) -> QuerySet[Participant]:
    """Someone who lasts has one face, but a one-off changes nothing that lasts."""
    if one.lasting_id and not one.scene.one_off:
        return Participant.objects.filter(lasting=one.lasting_id)
    return Participant.objects.filter(pk=one.pk)


def _redraw(scenes: QuerySet[Scene]) -> None:
    """The scene's revision stays, so a new picture makes nobody's next command stale."""
    steps.read_afresh(scenes.values_list("pk", flat=True))
    for table_id in set(scenes.values_list("table", flat=True)):
        tables.table_changed(table_id)
