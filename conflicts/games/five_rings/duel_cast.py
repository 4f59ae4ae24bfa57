"""Chooses who duels, where a scene has more than two people. Call these inside `editing`."""

from django.utils.translation import gettext as _

from conflicts.editing.adding import add_side
from conflicts.editing.changing import change
from conflicts.models import Participant, Scene, Side
from conflicts.rules.naming import numbered
from conflicts.rules.prep import Key, Prep

from .rules.declaration import ROLL_AND_KEEP


def open_with_one(scene: Scene) -> None:
    """Leaves one hero on stage in a new duel that the whole party has joined."""
    change(scene, dice=ROLL_AND_KEEP.slug)
    everyone = list(scene.participants.all())
    for one in [each for each in everyone if each.turns][1:]:
        change(one, waiting=True)


def choose(scene_id: int, prep: Prep, first: Key, second: Key) -> None:
    """Puts two on stage. The rest wait, since 0 turns would follow those who last."""
    rows = {row.key: row for row in Participant.objects.filter(scene=scene_id)}
    for key, row in rows.items():
        if key in (first, second):
            change(row, waiting=False, turns=row.turns or 1)
        elif row.turns:
            change(row, waiting=True)
    if rows[first].side_id == rows[second].side_id:
        _send_across(rows[second], prep)


def _send_across(one: Participant, prep: Prep) -> None:
    """Moves a duellist to another side, never the party's. A hero's meters stay in view."""
    if one.side.key == prep.party:
        for meter in one.meters.filter(shown=""):
            change(meter, shown="all")
    others = Side.objects.filter(scene=one.scene_id).exclude(key__in=[one.side.key, prep.party])
    [name] = numbered([_("Challenger")], (side.name for side in prep.sides.values()))
    change(one, side=others.first() or add_side(one.scene_id, name=name))
