"""What an evening keeps as it ends, so that no later edit changes its recap."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from django.db.models import F, Q

from conflicts.models import Lasting
from conflicts.rules import sheets
from conflicts.rules.conflict import Conflict
from conflicts.rules.lasting.inherited import still_in
from conflicts.rules.prep import Key, Prep
from conflicts.rules.state import Play

from . import holding, many
from .loading import with_play

Sheets = dict[Key, dict[str, Any]]  # of one scene

# These are on no sheet, but decide what a thing is called in a recap, and whether it is there.
ALSO_KEPT = {
    "participants": ("alias", "shown", "lasting"),
    "objectives": ("private", "shown", "lasting"),
    "clocks": ("shown", "lasting"),
    "tracks": ("side", "members", "everyone", "shown"),
}


def things_at(table_id: int) -> list[Key]:
    """Returns the keys of the table's lasting party, long tasks and lasting clocks."""
    is_played = Q(pk__in=holding.listed(table_id, "objective") | holding.listed(table_id, "clock"))
    is_of_the_party = Q(character__table=F("table"), table__party_lasts=True)
    things = Lasting.objects.filter(is_played | is_of_the_party, table=table_id)
    return list(things.order_by("character", "pk").values_list("pk", flat=True))


def sheets_at(table_id: int, played: Collection[int]) -> dict[str, Sheets]:
    """Returns the sheets of the scenes that were played, and of those that hold something."""
    holders = holding.holders(Lasting.objects.filter(table=table_id)).values()
    conflicts = many.conflicts_of({*played, *(place.scene_id for place in holders)})
    return {
        str(pk): _sheets_of((each if pk in played else with_sheets_of_today(each)).prep)
        for pk, each in conflicts.items()
    }


def with_sheets_of_today(conflict: Conflict) -> Conflict:
    """Returns a scene of an earlier evening as it stands for the things that it still holds."""
    return with_play(conflict.own_prep, replace(conflict.play, kept={}))


def with_sheets(own: Prep, play: Play, kept: Sheets) -> Conflict:
    """Returns a scene as an evening kept it, less whatever has been removed from it since."""
    tracks = {key: still_in(own, each) for key, each in kept.items() if "members" in each}
    added_since = own.tracks.keys() - kept.keys()
    return with_play(own.excluding(added_since), replace(play, kept=kept | tracks))


def _sheets_of(prep: Prep) -> Sheets:
    kept = sheets.kept(prep)
    for shelf, names in ALSO_KEPT.items():
        for key, thing in getattr(prep, shelf).items():
            kept[key] |= {name: getattr(thing, name) for name in names}
    return kept
