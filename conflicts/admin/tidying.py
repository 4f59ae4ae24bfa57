"""What follows from saving a page of prep: deletions, and the things that a scene must have."""

from typing import Any

from conflicts.models import Participant, Scene, Track
from conflicts.rules.naming import numbered

from .deleting import goes_with


def delete_rows(scene: Scene, rows: list[Any]) -> list[str]:
    """Deletes them, and says what went with them."""
    reports = []
    for row in rows:
        if others := goes_with(row):
            reports.append(f"“{row}” was deleted with {' and '.join(others)}.")
        row.delete()
    if rows:
        tracks = Track.objects.filter(objective__scene=scene)
        tracks.filter(name="", side=None, members=None, everyone=False).delete()
    return reports


def give_tracks(scene: Scene) -> None:
    Track.objects.bulk_create(
        Track(objective=objective, everyone=True)
        for objective in scene.objectives.filter(tracks=None)
    )


def number_namesakes(scene: Scene) -> None:
    participants = list(scene.participants.all())
    renamed = []
    for one, name in zip(participants, numbered([one.name for one in participants]), strict=True):
        if one.name != name:
            one.name = name
            renamed.append(one)
    Participant.objects.bulk_update(renamed, ["name"])
