"""Makes pieces last, and stop."""

from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from conflicts.models import Lasting, Scene, Table
from conflicts.rules.naming import folded
from conflicts.rules.prep import Key
from conflicts.store import holding, steps, tables
from conflicts.store.history import Snapshot
from conflicts.store.holding import PIECES, Thing

from . import campaign, linking, mending, sheets


def set_lasting(row: Any, lasts: bool) -> None:
    """Call it inside `editing`."""
    row.refresh_from_db()  # A form has filled it in from its sheet.
    if lasts and not row.lasting_id:
        linking.make_lasting(row)
    elif row.lasting_id and not lasts:
        campaign.let_go(row.scene_id, [row.key])
        campaign.leave_secrets([row.lasting_id], only_in=row.scene_id)
        row.refresh_from_db()
        sheets.unlink(row)


def on_offer(snapshot: Snapshot) -> list[Thing]:
    """Returns the things that could be brought in, but for those with a namesake in the scene."""
    prep = snapshot.conflict.own_prep
    here = {(prep.nouns[key], folded(piece.name)) for key, piece in prep.pieces.items()}
    return [
        each for each in holding.unlisted(snapshot) if (each.noun, folded(each.name)) not in here
    ]


def lasts_with_the_party(snapshot: Snapshot, key: Key) -> bool:
    thing = Lasting.objects.filter(pk=snapshot.conflict.prep.lasting.get(key))
    return thing.filter(character__table=snapshot.table_id, table__party_lasts=True).exists()


def has_a_namesake(snapshot: Snapshot, key: Key) -> bool:
    """Says whether the table has another lasting thing of this piece's name."""
    prep = snapshot.conflict.own_prep
    if key not in prep.pieces or key in prep.lasting:
        return False
    own = prep.nouns[key], folded(prep.pieces[key].name)
    return any((each.noun, folded(each.name)) == own for each in holding.unlisted(snapshot))


@transaction.atomic
def stop(table_id: int, things: QuerySet[Lasting]) -> None:
    """Stops these things from lasting. Every scene keeps its piece, with a copy of the sheet."""
    steps.lock_tables(Table.objects.filter(pk=table_id))
    keys = list(things.values_list("pk", flat=True))
    campaign.leave_secrets(keys)
    rows = [row for model in PIECES.values() for row in model.objects.filter(lasting__in=keys)]
    for row in rows:
        sheets.unlink(row)
    steps.read_afresh({row.scene_id for row in rows})
    tables.table_changed(table_id)
    for screen in Scene.objects.filter(table=table_id, is_campaign=True):
        if listed := [row.key for row in rows if row.scene_id == screen.pk]:
            mending.remove_from_play(screen.pk, listed)
