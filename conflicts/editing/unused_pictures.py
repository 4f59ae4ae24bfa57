"""Copies share a picture, so it goes only with the last row that has it."""

from conflicts.models import Picture, Table


def owner_of(scene_id: int) -> int:
    return Table.objects.values_list("owner", flat=True).get(scenes=scene_id)


def delete_unused(owner_id: int) -> None:
    unused = Picture.objects.filter(
        owner=owner_id, characters=None, participants=None, scenes=None, reversals=None
    )
    unused.only("pk").delete()
