from django.db import models
from django.utils.translation import gettext_lazy as _

from conflicts.rules import limits
from conflicts.rules.conflict import EVERYONE

from . import choices
from .base import Keyed, Piece, between
from .participants import Participant, Side
from .scenes import Scene


class Goal(Piece):
    outcome = models.TextField(
        _("outcome"),
        blank=True,
        max_length=limits.TEXT_LENGTH,
        help_text=_(
            "Handed to you to narrate when it happens. Players see it only if you send it."
        ),
    )
    notes = models.TextField(
        _("notes"), blank=True, max_length=limits.TEXT_LENGTH, help_text=_("For you alone.")
    )

    class Meta(Piece.Meta):
        abstract = True


class Objective(Goal):
    owner_path = "scene__table__owner"

    scene = models.ForeignKey(
        Scene, models.CASCADE, verbose_name=_("scene"), related_name="objectives"
    )
    difficulty = models.PositiveSmallIntegerField(
        _("difficulty"),
        null=True,
        blank=True,
        validators=between(1),
        help_text=_("The momentum needed. A social or strategic objective can suggest its own."),
    )
    bonus = models.CharField(
        _("bonus successes"),
        max_length=20,
        blank=True,
        choices=choices.or_as_usual(choices.BONUSES),
        help_text=_("As usual: nothing, or 1 for every two in an intrigue."),
    )
    settles = models.CharField(
        _("settles"),
        max_length=20,
        blank=True,
        choices=choices.or_as_usual(choices.SETTLES),
        help_text=_("As usual: one track at once; a race or a social objective at a round’s end."),
    )
    shown = models.CharField(
        _("players see"),
        max_length=20,
        blank=True,
        choices=choices.or_as_usual(choices.SHOWN["objective"]),
        help_text=_("As usual: everything, but nothing of the foes’ objectives in an intrigue."),
    )
    private = models.BooleanField(
        _("private"),
        default=False,
        help_text=_("Shown only to the seated players who are on its tracks."),
    )
    kind = models.CharField(_("kind"), max_length=20, blank=True, choices=choices.objective_kinds)
    target = models.ForeignKey(
        Participant,
        models.SET_NULL,
        verbose_name=_("target"),
        null=True,
        blank=True,
        related_name="+",
        help_text=_("Whom it is aimed at, in an intrigue or a battle."),
    )
    requires = models.PositiveSmallIntegerField(
        _("requires"),
        default=3,
        validators=between(0),
        help_text=_("To seize victory: how many other objectives the army must achieve first."),
    )

    class Meta(Goal.Meta):
        verbose_name, verbose_name_plural = _("objective"), _("objectives")


class Track(Keyed):
    """A track pools the momentum of its members, its side, or everyone else."""

    owner_path = "objective__scene__table__owner"

    objective = models.ForeignKey(
        Objective, models.CASCADE, verbose_name=_("objective"), related_name="tracks"
    )
    name = models.CharField(
        _("name"),
        max_length=limits.NAME_LENGTH,
        blank=True,
        help_text=_("Left empty, it goes by its side or its only member."),
    )
    side = models.ForeignKey(
        Side,
        models.CASCADE,
        verbose_name=_("side"),
        null=True,
        blank=True,
        related_name="+",
        help_text=_("The whole side counts here, later arrivals too."),
    )
    members = models.ManyToManyField(
        Participant,
        verbose_name=_("members"),
        blank=True,
        related_name="tracks",
        help_text=_("With no side and no members, it moves only by your hand."),
    )
    everyone = models.BooleanField(
        _("everyone"), default=False, help_text=_("Anyone who is on no other track counts here.")
    )
    shown = models.CharField(
        _("players see"), max_length=20, choices=choices.SHOWN["track"], default="all"
    )
    start = models.PositiveSmallIntegerField(
        _("starting momentum"), default=0, validators=between(0)
    )

    class Meta(Keyed.Meta):
        verbose_name, verbose_name_plural = _("track"), _("tracks")

    def __str__(self) -> str:
        owner = self.side or (self.pk and self.members.first())
        return self.name or str(owner or (choices.label(EVERYONE) if self.everyone else _("Track")))


class Clock(Goal):
    owner_path = "scene__table__owner"

    scene = models.ForeignKey(Scene, models.CASCADE, verbose_name=_("scene"), related_name="clocks")
    size = models.PositiveSmallIntegerField(
        _("sections"), null=True, validators=between(limits.SMALLEST_CLOCK, limits.LARGEST_CLOCK)
    )
    filled = models.PositiveSmallIntegerField(
        _("filled at the start"), default=0, validators=between(0, limits.LARGEST_CLOCK)
    )
    each_round = models.SmallIntegerField(
        _("each round"),
        default=0,
        validators=between(-limits.NUMBER),
        help_text=_("Sections that it gains at every round’s end: 1 makes a countdown."),
    )
    shown = models.CharField(
        _("players see"), max_length=20, choices=choices.SHOWN["clock"], default="all"
    )

    class Meta(Goal.Meta):
        verbose_name, verbose_name_plural = _("clock"), _("clocks")
