"""Keeps a table's campaign screen, which is a scene that lists every lasting thing."""

from collections.abc import Collection

from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext as _

from conflicts.models import Character, Lasting, Scene, Step, Table
from conflicts.rules.lasting import taking
from conflicts.rules.prep import Key
from conflicts.rules.standing_alone import standing_alone
from conflicts.store import history, holding, steps
from conflicts.store.history import Snapshot

from .adding import add_character, add_lasting, add_side, party_side
from .changing import change
from .presets import usual_dice
from .scene_edit import editing
from .writing_out import write_out


@transaction.atomic
def screen_of(table_id: int) -> Scene:
    """Returns the screen, made if need be, and adds to it whatever has become lasting since."""
    steps.lock_tables(Table.objects.filter(pk=table_id))
    scene = Scene.objects.filter(table=table_id, is_campaign=True).first() or _begin(table_id)
    if not scene.game and _game_and_dice(table_id)["game"]:
        follow_the_game(table_id)
    if missing := holding.unlisted(history.load(scene.pk)):
        with editing(scene.pk, draft=True):
            for thing in missing:
                add_lasting(scene.pk, thing, waiting=True)
    party = Character.objects.filter(table=table_id, table__party_lasts=True)
    if newcomers := list(party.exclude(lasting__participants__scene=scene)):  # in no scene yet
        with editing(scene.pk, draft=True):
            for each in newcomers:
                add_character(party_side(scene.pk), each, waiting=True)
    return scene


def keep(snapshot: Snapshot, pieces: Collection[Key]) -> None:
    """Puts the campaign screen in this scene's place among those that took these pieces.

    So it holds them if the scene did, and is there to get them back if a later taking is undone.
    """
    if not snapshot.conflict.prep.is_campaign and (
        takings := holding.worth_keeping(snapshot, pieces)
    ):
        steps.transfer_lasting(snapshot, takings, screen_of(snapshot.table_id).pk)


def let_go(scene_id: int, pieces: Collection[Key]) -> None:
    """Call it before lasting pieces are removed or unlinked. A thing goes with its last piece."""
    if not pieces:
        return
    snapshot = history.load(scene_id)
    things = {piece: snapshot.conflict.prep.lasting[piece] for piece in pieces}
    leave_secrets(things.values(), first_prepared_in=scene_id)
    elsewhere = holding.things_at(snapshot.table_id, apart_from=scene_id).keys()
    party = Lasting.objects.filter(character__table=snapshot.table_id, table__party_lasts=True)
    needed = {*elsewhere, *party.values_list("pk", flat=True)}
    keep(snapshot, [piece for piece, thing in things.items() if thing in needed])


def leave_secrets(
    keys: Collection[Key], only_in: int | None = None, first_prepared_in: int | None = None
) -> None:
    """Pieces that have yet to be taken get the tracks and the secrecy that a taking would bring.

    Call it before they are unlinked, or before the scene that made an unplayed thing loses it.
    """
    table_ids = Lasting.objects.filter(pk__in=list(keys)).values_list("table", flat=True)
    things = [each for pk in set(table_ids) for each in holding.things_at(pk).values()]
    holders = {
        each.key: each.as_it_stands()
        for each in things
        if each.key in keys
        if not first_prepared_in or (each.place.scene_id == first_prepared_in and not each.is_held)
    }
    for scene_id in [only_in] if only_in else holding.scenes_of(holders):
        conflict = history.load(scene_id).conflict
        own, taken = conflict.own_prep, conflict.play.taken
        due = {
            piece: holders[thing]
            for piece, thing in own.lasting.items()
            if thing in holders and piece not in (*taken, holders[thing].piece)
        }
        if due and conflict.play.status != "ended":
            write_out(scene_id, own, standing_alone(own, due))
            steps.read_afresh([scene_id])


def follow_the_game(table_id: int) -> None:
    for scene in Scene.objects.filter(table=table_id, is_campaign=True):
        with editing(scene.pk):
            change(scene, **_game_and_dice(table_id))


def _game_and_dice(table_id: int) -> dict[str, str]:
    """Returns the table's usual game, or else that of its last played scene, with its dice."""
    scenes = Scene.objects.filter(table=table_id, is_campaign=False, rehearsal_of=None)
    played = Step.played().filter(scene__in=scenes.exclude(game="", kind=""))
    last = played.filter(number=F("scene__progress__cursor")).order_by("pk").only("scene").last()
    game = Table.objects.get(pk=table_id).game or (
        history.load(last.scene_id).conflict.game if last else ""
    )
    return {"game": game, "dice": usual_dice(game) or "none"}


def _begin(table_id: int) -> Scene:
    about = {"name": _("The campaign"), "order": "none", **_game_and_dice(table_id)}
    scene = Scene.objects.create(table_id=table_id, is_campaign=True, **about)
    with editing(scene.pk):
        add_side(scene.pk, name=_("Heroes"), party=True)
        add_side(scene.pk, name=_("Recurring foes"))
    steps.perform(scene.pk, taking.begin_the_campaign)
    return scene
