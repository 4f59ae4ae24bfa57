from django.db import models

from conflicts.rules import limits

from . import choices
from .base import Keyed, Piece, between
from .library import Character
from .scenes import Scene
from .traits import MeterTraits, Traits


class Side(Keyed):
    owner_path = "scene__table__owner"

    scene = models.ForeignKey(Scene, models.CASCADE, related_name="sides")
    party = models.BooleanField(
        default=False, help_text="The players’ side. With none marked, it is the first."
    )
    commander = models.ForeignKey(
        "Participant", models.SET_NULL, null=True, blank=True, related_name="+"
    )
    strength = models.PositiveSmallIntegerField(
        null=True,
        blank=True,
        validators=between(1, limits.ARMY),
        help_text="The army is routed when its casualties exceed this.",
    )
    discipline = models.PositiveSmallIntegerField(
        null=True,
        blank=True,
        validators=between(1, limits.ARMY),
        help_text="The army breaks when its panic exceeds this.",
    )
    shown = models.CharField(
        "players see of the army", max_length=20, choices=choices.GOAL_SHOWN, default="all"
    )


class Participant(Piece, Traits):
    owner_path = "scene__table__owner"

    scene = models.ForeignKey(Scene, models.CASCADE, related_name="participants")
    side = models.ForeignKey(Side, models.CASCADE, related_name="participants")
    character = models.ForeignKey(
        Character, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    alias = models.CharField(
        max_length=limits.NAME_LENGTH,
        blank=True,
        help_text="What players call them until you reveal the name.",
    )
    shown = models.CharField(
        "players see",
        max_length=20,
        blank=True,
        choices=choices.USUAL | choices.PARTICIPANT_SHOWN,
        help_text="As usual: their alias if they have one. The unseen still take turns.",
    )
    cover = models.PositiveSmallIntegerField(
        choices=choices.COVERS, default=0, help_text="In a battle, lessens assaults on them."
    )


class Meter(Keyed, MeterTraits):
    owner_path = "participant__scene__table__owner"

    participant = models.ForeignKey(Participant, models.CASCADE, related_name="meters")
    shown = models.CharField(
        "players see",
        max_length=20,
        blank=True,
        choices=choices.USUAL | choices.METER_SHOWN,
        help_text="As usual: all of the party’s; for others, only whether the first is critical.",
    )
    start = models.PositiveSmallIntegerField(
        "starts at",
        null=True,
        blank=True,
        validators=between(0),
        help_text="Left empty, it starts full, or at 0 if it counts up.",
    )
