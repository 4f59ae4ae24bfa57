"""From a duel that is over, or is called off, back to the scene that it was made from."""

from collections.abc import Mapping, Sequence

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from conflicts.editing import removing
from conflicts.editing.scene_edit import has_been_played
from conflicts.models import Scene
from conflicts.rules import pieces
from conflicts.rules.conflict import Conflict
from conflicts.rules.prep import Key
from conflicts.store import history, holding, steps, tables
from conflicts.store.history import Snapshot

from . import carrying, loans
from .origins import Origin, origin_of


def go_back(duel_id: int) -> Scene:
    with steps.locked(duel_id) as duel:
        if duel.conflict.play.status != "ended":
            raise ValidationError(_("End the duel before you go back."))
        origin = _require_origin(duel)
        scene = Scene.objects.get(pk=origin.scene.scene_id)
        _take_back(duel, origin)
        is_live = origin.scene.conflict.play.status == "live"
        if is_live and scene.table.showing_id == duel_id and hasattr(scene, "shown"):
            tables.show(scene.pk)
        return scene


def call_off(duel_id: int) -> Scene:
    with steps.locked(duel_id) as duel:
        if has_been_played(duel_id):
            raise ValidationError(_("This duel has been started. End it to go back."))
        origin = _require_origin(duel)
        removing.delete_scene(Scene.objects.get(pk=duel_id))
        _take_back(duel, origin)
        return Scene.objects.get(pk=origin.scene.scene_id)


def _require_origin(duel: Snapshot) -> Origin:
    if origin := origin_of(duel):
        return origin
    raise ValidationError(_("This scene has no other to go back to."))


def _take_back(duel: Snapshot, origin: Origin) -> None:
    now, there = origin.scene, origin.scene.conflict
    if there.play.status != "live":
        return
    due = holding.due(now)
    copies = carrying.copies_to_return(duel, origin) if duel.cursor else {}
    # Being out does not last, but whoever fell in the duel should not stand up again.
    fallen = [
        card
        for key, card in origin.cards.items()
        if (card in due or key in copies) and duel.conflict.presence(key) == "out"
        if there.is_present(card) and not there.prep.is_campaign
    ]
    if due or copies:
        steps.take_step(now, _come_back, duel.conflict, copies, fallen)
    for card in origin.cards.values():
        loans.call_in(history.load(now.scene_id), card)


def _come_back(
    there: Conflict, duel: Conflict, copies: Mapping[Key, Key], fallen: Sequence[Key]
) -> None:
    """Those who last have been taken already, as before any rule."""
    there.record("caught-up")
    carrying.take_back(there, duel, copies)
    pieces.exit(there, fallen)
