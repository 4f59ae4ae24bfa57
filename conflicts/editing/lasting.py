"""Makes pieces last, and stop."""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import QuerySet

from conflicts.models import Clock, Lasting, Objective, Participant, Scene, Table
from conflicts.rules.events import Event
from conflicts.rules.filling import filled_in
from conflicts.rules.lasting.taking import marked_in
from conflicts.rules.naming import folded
from conflicts.rules.prep import Key
from conflicts.store import history, holding, steps, tables
from conflicts.store.history import Snapshot
from conflicts.store.holding import PIECES, Thing

from . import campaign, mending
from .changing import change
from .linking import Directory
from .writing_out import write_out

Row = Participant | Objective | Clock


def set_lasting(row: Row, lasts: bool) -> None:
    """Call it inside `editing`. A piece joins the table's thing of its name, or makes it."""
    if lasts and not row.lasting_id:
        directory = Directory(row.scene.table_id)
        noun = next(noun for noun, model in PIECES.items() if isinstance(row, model))
        change(row, lasting_id=directory.key_for(noun, row.name), given=None)
    elif row.lasting_id and not lasts:
        campaign.let_go(row.scene_id, [row.key])
        change(row, lasting_id=None)


def on_offer(now: Snapshot) -> list[Thing]:
    """What could be brought in. A namesake that is here already can be made lasting instead."""
    prep = now.conflict.prep
    here = {(prep.nouns[key], folded(piece.name)) for key, piece in prep.pieces.items()}
    return [each for each in holding.unlisted(now) if (each.noun, folded(each.name)) not in here]


@transaction.atomic
def stop(table_id: int, things: QuerySet[Lasting]) -> None:
    """Every scene keeps its piece, as one of its own. They leave the campaign screen."""
    steps.lock_tables(Table.objects.filter(pk=table_id))
    linked = [
        place
        for model in PIECES.values()
        for place in model.objects.filter(lasting__in=things).values_list("scene", "key")
    ]
    _leave_copies(things, linked)
    things.delete()
    steps.read_afresh({scene_id for scene_id, _piece in linked})
    tables.table_changed(table_id)
    for screen in Scene.objects.filter(table=table_id, is_campaign=True):
        if listed := [piece for scene_id, piece in linked if scene_id == screen.pk]:
            mending.remove_from_play(screen.pk, listed)


def _leave_copies(things: QuerySet[Lasting], linked: list[tuple[int, Key]]) -> None:
    """Pieces that have yet to be taken get their holder's numbers, and no less secrecy."""
    holders = holding.holders(things)
    for scene_id, piece in linked if holders else ():
        conflict = history.load(scene_id).conflict
        own = conflict.own_prep
        place = holders.get(own.lasting[piece])
        if place and piece not in conflict.play.taken and conflict.play.status != "ended":
            write_out(own, filled_in(own, {piece: place.holder()}))
            steps.read_afresh([scene_id])


def follow_rewind(now: Snapshot, step: Iterable[Event], is_in_force: bool) -> None:
    """A link is prep, but the tap that made it can be undone. The party's follow their switch."""
    marks = marked_in(step)
    if not marks:
        return
    things = Lasting.objects.filter(pk__in=marks.values(), character=None).in_bulk()
    prep = now.conflict.prep
    for piece, key in marks.items():
        if key in things and piece in prep.pieces:
            rows = PIECES[prep.nouns[piece]].objects.filter(key=piece)
            rows.update(lasting=things[key] if is_in_force else None)
