"""The scene that a duel was made from. Each duellist's key is derived from their key there."""

from typing import NamedTuple

from conflicts.models import Participant
from conflicts.rules.keys import derived
from conflicts.rules.prep import Key
from conflicts.store import history
from conflicts.store.history import Snapshot


class Origin(NamedTuple):
    scene: Snapshot
    cards: dict[Key, Key]  # each duellist's key there, by their key in the duel


def key_in_the_duel(card: Key, side: Key) -> Key:
    return derived(card, side)


def origin_of(duel: Snapshot) -> Origin | None:
    """None for a duel that was prepared or copied, or whose scene is gone."""
    prep = duel.conflict.prep
    earlier = Participant.objects.filter(scene__table=duel.table_id, scene__lt=duel.scene_id)
    scene_id, cards = None, {}
    for card, its_scene in earlier.values_list("key", "scene"):
        for side in prep.sides:
            if (key := key_in_the_duel(card, side)) in prep.participants:
                scene_id, cards[key] = its_scene, card
    return Origin(history.load(scene_id), cards) if scene_id else None
