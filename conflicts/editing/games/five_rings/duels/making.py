"""Makes a duel from two cards of a scene."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from conflicts.editing import copying
from conflicts.editing.changing import change
from conflicts.editing.scene_edit import editing
from conflicts.editing.writing_out import make_editable, row_of
from conflicts.models import Scene, Table
from conflicts.rules.conflict import Conflict
from conflicts.rules.games.five_rings import people
from conflicts.rules.games.five_rings.stat_block import FOCUS
from conflicts.rules.games.five_rings.terms import GAME
from conflicts.rules.lasting import taking
from conflicts.rules.prep import Key
from conflicts.store import history, holding, steps
from conflicts.store.history import Snapshot

from . import loans
from .copies import duel_between
from .origins import origin_of


def has_focus(conflict: Conflict, card: Key) -> bool:
    return people.number(conflict, card, FOCUS) is not None


def opponents(conflict: Conflict, card: Key) -> list[Key]:
    """Whom they could duel, with other sides first."""
    able = [key for key in conflict.prep.participants if _may_duel(conflict, key)]
    others = (key for key in able if key != card and card in able)
    return sorted(others, key=lambda key: conflict.side_of(key) == conflict.side_of(card))


def _may_duel(conflict: Conflict, card: Key) -> bool:
    if conflict.prep.kind == "duel" or not (conflict.game == GAME or has_focus(conflict, card)):
        return False
    if conflict.play.status == "prep":
        return not conflict.prep.participants[card].waiting
    return conflict.is_present(card)


def make_duel(scene_id: int, cards: Sequence[Key], focus: Mapping[Key, int]) -> Scene:
    """`focus` is for those who have none. They keep it in their own scene too."""
    with steps.locked(scene_id) as now:
        if cards[1] not in opponents(now.conflict, cards[0]):
            raise ValidationError(_("A duel needs two different people who are both on stage."))
        if holding.due(now):
            steps.take_step(now, taking.catch_up)
        for card in cards:
            loans.lend(history.load(scene_id), card)
            _get_ready(history.load(scene_id), card, focus.get(card))
        now, table = history.load(scene_id), Table.objects.get(pk=now.table_id)
        return _waiting_already(now, cards) or copying.save_prep(
            duel_between(now.conflict, cards, table), table, keeps_keys=True
        )


def _get_ready(now: Snapshot, card: Key, focus: int | None) -> None:
    one = now.conflict.prep.participants[card]
    values: dict[str, Any] = {} if focus is None else {"focus": focus}
    if one.lasting and not one.turns:  # or they would come back with the turn that a duel gives
        values["given"] = sorted({*(one.given or ()), "turns"})
    if values:
        make_editable(now, card)
        with editing(now.scene_id):
            change(row_of(now.conflict.prep, card), **values)


def _waiting_already(now: Snapshot, cards: Sequence[Key]) -> Scene | None:
    """One that was made before the browser's Back. It gets today's values as it starts."""
    if now.conflict.prep.one_off or not all(card in now.conflict.prep.lasting for card in cards):
        return None
    unplayed = Scene.objects.filter(table=now.table_id, kind="duel", archived=False, steps=None)
    for duel in unplayed.filter(pk__gt=now.scene_id):
        there = history.load(duel.pk)
        origin = origin_of(there)
        is_linked = origin and origin.cards.keys() <= there.conflict.prep.lasting.keys()
        if origin and is_linked and set(origin.cards.values()) == set(cards):
            return duel
    return None
