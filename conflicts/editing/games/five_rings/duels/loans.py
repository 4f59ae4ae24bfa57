"""A duellist who does not last is lent: they last until their scene has them back."""

from conflicts.editing import lasting
from conflicts.editing.changing import change
from conflicts.editing.scene_edit import editing
from conflicts.editing.writing_out import row_of
from conflicts.models import Character, Lasting, Participant
from conflicts.rules import limits
from conflicts.rules.conflict import Conflict
from conflicts.rules.keys import derived
from conflicts.rules.naming import folded
from conflicts.rules.prep import Key
from conflicts.store import history, holding
from conflicts.store.history import Snapshot


def is_lent(conflict: Conflict, card: Key) -> bool:
    return conflict.prep.lasting.get(card) == _thing_for(card)


def lend(now: Snapshot, card: Key) -> None:
    """Only a scene that holds its pieces can. Nor may two lasting things share a name."""
    conflict = now.conflict
    if card in conflict.prep.lasting or conflict.play.status != "live" or conflict.prep.one_off:
        return
    if undone := Lasting.objects.filter(pk=_thing_for(card)):
        lasting.stop(now.table_id, undone)
    others = [
        each for each in holding.things_at(now.table_id).values() if each.noun == "participant"
    ]
    names = [name for each in others for name in each.other_names]
    party = Character.objects.filter(table=now.table_id, table__party_lasts=True)
    names += party.values_list("name", flat=True)
    row = row_of(conflict.prep, card)
    if len(others) < limits.PARTICIPANTS and folded(row.name) not in map(folded, names):
        with editing(now.scene_id):
            thing = Lasting.objects.create(key=_thing_for(card), table_id=now.table_id)
            change(row, lasting=thing, given=None)


def call_in(now: Snapshot, card: Key) -> None:
    """They go on lasting if they have joined the party, or another scene still needs them."""
    thing = Lasting.objects.filter(pk=_thing_for(card), character=None)
    if holding.holders(thing).get(_thing_for(card)) != (now.scene_id, card):
        return
    elsewhere = Participant.objects.filter(lasting__in=thing, scene__is_campaign=False)
    scenes = elsewhere.exclude(key=card).values_list("scene", flat=True)
    if all(history.load(each).conflict.play.status == "ended" for each in scenes):
        lasting.stop(now.table_id, thing)


def _thing_for(card: Key) -> Key:
    return derived(card, "loan")
