"""A table's campaign screen: a scene with no order, which lists every lasting thing."""

from collections.abc import Collection

from django.db import transaction
from django.utils.translation import gettext as _

from conflicts.models import Character, Lasting, Scene, Table, Taking
from conflicts.rules.games.registry import GAMES
from conflicts.rules.lasting import taking
from conflicts.rules.prep import Key
from conflicts.store import history, holding, steps
from conflicts.store.history import Snapshot

from .adding import add_character, add_lasting, add_side, party_side
from .changing import change
from .scene_edit import editing


@transaction.atomic
def screen_of(table_id: int) -> Scene:
    """It is made when it is first needed, and lists whatever has become lasting since."""
    steps.lock_tables(Table.objects.filter(pk=table_id))
    scene = Scene.objects.filter(table=table_id, is_campaign=True).first() or _begin(table_id)
    if not scene.game and _game_and_dice(table_id)["game"]:
        follow_the_game(table_id)
    if missing := holding.unlisted(history.load(scene.pk)):
        with editing(scene.pk, draft=True):
            for thing in missing:
                # What is held brings its meters and tracks, each time that it is taken.
                given = ["meters", "tracks"] if thing.is_held else []
                add_lasting(scene.pk, thing, waiting=True, given=given)
    party = Character.objects.filter(table=table_id, table__party_lasts=True)
    prep = history.load(scene.pk).conflict.prep
    listed = Lasting.objects.filter(pk__in=list(prep.lasting.values()), character__isnull=False)
    if newcomers := list(party.exclude(pk__in=listed.values("character"))):  # in no scene yet
        with editing(scene.pk, draft=True):
            for each in newcomers:
                add_character(party_side(scene.pk), each, waiting=True)
    return scene


def keep(now: Snapshot, pieces: Collection[Key]) -> None:
    """The campaign screen takes this scene's place in the line of those that took these pieces.

    So it holds them if the scene did, and is there to get them back if a later taking is undone.
    """
    if not now.conflict.prep.is_campaign and (takings := holding.worth_keeping(now, pieces)):
        steps.hand_down(now, takings, screen_of(now.table_id).pk)


def let_go(scene_id: int, pieces: Collection[Key]) -> None:
    """Call it before lasting pieces are removed or unlinked. A thing goes with its last piece."""
    if not pieces:
        return
    now = history.load(scene_id)
    elsewhere = holding.things_at(now.table_id, apart_from=scene_id).keys()
    party = Table.objects.get(pk=now.table_id).lasting.exclude(character=None)
    needed = {*elsewhere, *party.values_list("pk", flat=True)}
    keep(now, [piece for piece in pieces if now.conflict.prep.lasting.get(piece) in needed])
    Taking.objects.filter(step__scene=scene_id, piece__in=pieces).delete()


def follow_the_game(table_id: int) -> None:
    for scene in Scene.objects.filter(table=table_id, is_campaign=True):
        with editing(scene.pk):
            change(scene, **_game_and_dice(table_id))


def _game_and_dice(table_id: int) -> dict[str, str]:
    """At a table with no usual game, that of the last scene played that had one."""
    played = Scene.objects.filter(table=table_id, is_campaign=False, progress__cursor__gt=0)
    last = played.exclude(game="", kind="").order_by("-progress__played_at").first()
    game = Table.objects.get(pk=table_id).game or (
        history.load(last.pk).conflict.game if last else ""
    )
    dice = (each.dice.slug for each in GAMES if each.code == game)
    return {"game": game, "dice": next(dice, "none")}


def _begin(table_id: int) -> Scene:
    about = {"name": _("The campaign"), "order": "none", **_game_and_dice(table_id)}
    scene = Scene.objects.create(table_id=table_id, is_campaign=True, **about)
    with editing(scene.pk):
        add_side(scene.pk, name=_("Heroes"), party=True)
        add_side(scene.pk, name=_("Recurring foes"))
    steps.perform(scene.pk, taking.begin_the_campaign)
    return scene
