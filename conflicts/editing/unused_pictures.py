"""Copies share a picture, so it goes only with the last row that has it."""

from conflicts.models import Picture


def delete_unused(owner_id: int) -> None:
    unused = Picture.objects.filter(owner=owner_id, characters=None, participants=None, scenes=None)
    unused.only("pk").delete()
