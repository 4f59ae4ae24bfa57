"""Keeps a true name from the players when the GM gives it together with an alias."""

from conflicts.models import Participant
from conflicts.rules.prep import Prep
from conflicts.store import history, holding, steps
from conflicts.store.history import Snapshot

from .changing import change
from .writing_out import row_of


def put_on_new_aliases(before: Prep, snapshot: Snapshot) -> bool:
    """Puts whoever has a new alias under it, even if they were prepared as shown by name."""
    prep = snapshot.conflict.own_prep
    keys = [
        key
        for key, one in prep.participants.items()
        if (was := before.participants.get(key, one)).shown == one.shown == "all"
        if one.alias not in ("", was.alias)
    ]
    for key in keys:
        change(row_of(prep, key), shown="")
    return bool(keys)


def keep_true_names(before: Prep, snapshot: Snapshot) -> None:
    """Lets someone who is renamed under a disguise go by their old name in their other scenes."""
    own = snapshot.conflict.own_prep
    for key in own.lasting.keys() & own.participants.keys() & before.lasting.keys():
        old_name = before.participants[key].name
        if old_name == own.participants[key].name or snapshot.conflict.shown(key) != "alias":
            continue
        thing = holding.things_at(snapshot.table_id)[own.lasting[key]]
        for row in Participant.objects.filter(lasting=thing.key).exclude(key=key):
            there = history.load(row.scene_id).conflict
            is_in_use = there.play.status == "live" or thing.place.piece == row.key
            if is_in_use and there.shown(row.key) == "all":
                change(row, alias=old_name, shown="")
                steps.sheets_changed([row.scene_id])
