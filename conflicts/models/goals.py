from django.db import models

from conflicts.rules import limits

from . import choices
from .base import Keyed, Piece, between
from .participants import Participant, Side
from .scenes import Scene


class Goal(Piece):
    outcome = models.TextField(
        blank=True,
        max_length=limits.TEXT_LENGTH,
        help_text="Handed to you to narrate when it happens. Players see it only if you send it.",
    )
    notes = models.TextField(blank=True, max_length=limits.TEXT_LENGTH, help_text="For you alone.")

    class Meta(Piece.Meta):
        abstract = True


class Objective(Goal):
    owner_path = "scene__table__owner"

    scene = models.ForeignKey(Scene, models.CASCADE, related_name="objectives")
    difficulty = models.PositiveSmallIntegerField(
        null=True,
        blank=True,
        validators=between(1),
        help_text="The momentum needed. A social or strategic objective can suggest its own.",
    )
    bonus = models.CharField(
        "bonus successes",
        max_length=20,
        blank=True,
        choices=choices.USUAL | choices.BONUSES,
        help_text="As usual: nothing, or 1 for every two in an intrigue.",
    )
    settles = models.CharField(
        max_length=20,
        blank=True,
        choices=choices.USUAL | choices.SETTLES,
        help_text="As usual: one track at once; a race or a social objective at a round’s end.",
    )
    shown = models.CharField(
        "players see",
        max_length=20,
        blank=True,
        choices=choices.USUAL | choices.GOAL_SHOWN,
        help_text="As usual: everything, but nothing of the foes’ objectives in an intrigue.",
    )
    private = models.BooleanField(
        default=False, help_text="Shown only to the seated players who are on its tracks."
    )
    kind = models.CharField(max_length=20, blank=True, choices=choices.OBJECTIVE_KINDS)
    target = models.ForeignKey(
        Participant,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        help_text="Whom it is aimed at, in an intrigue or a battle.",
    )
    requires = models.PositiveSmallIntegerField(
        default=3,
        validators=between(0),
        help_text="To seize victory: how many other objectives the army must achieve first.",
    )


class Track(Keyed):
    """Who pools momentum toward an objective: its members, its side, or everyone else."""

    owner_path = "objective__scene__table__owner"
    EVERYONE = "Everyone"

    objective = models.ForeignKey(Objective, models.CASCADE, related_name="tracks")
    name = models.CharField(
        max_length=limits.NAME_LENGTH,
        blank=True,
        help_text="Left empty, it goes by its side or its only member.",
    )
    side = models.ForeignKey(
        Side,
        models.CASCADE,
        null=True,
        blank=True,
        related_name="+",
        help_text="The whole side counts here, later arrivals too.",
    )
    members = models.ManyToManyField(
        Participant,
        blank=True,
        related_name="tracks",
        help_text="With no side and no members, it moves only by your hand.",
    )
    everyone = models.BooleanField(
        default=False, help_text="Anyone who is on no other track counts here."
    )
    shown = models.CharField(
        "players see", max_length=20, choices=choices.TRACK_SHOWN, default="all"
    )
    start = models.PositiveSmallIntegerField("starting momentum", default=0, validators=between(0))

    def __str__(self) -> str:
        return self.name or str(self.side or (self.pk and self.members.first()) or "Track")


class Clock(Goal):
    owner_path = "scene__table__owner"

    scene = models.ForeignKey(Scene, models.CASCADE, related_name="clocks")
    size = models.PositiveSmallIntegerField(
        "sections", validators=between(limits.SMALLEST_CLOCK, limits.LARGEST_CLOCK)
    )
    filled = models.PositiveSmallIntegerField(
        "filled at the start", default=0, validators=between(0, limits.LARGEST_CLOCK)
    )
    each_round = models.SmallIntegerField(
        default=0,
        validators=between(-limits.NUMBER),
        help_text="Sections that it gains at every round’s end: 1 makes a countdown.",
    )
    shown = models.CharField(
        "players see", max_length=20, choices=choices.GOAL_SHOWN, default="all"
    )
