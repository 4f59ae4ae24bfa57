"""The fields that a library character and its copy in a scene have in common."""

from django.db import models

from conflicts.rules import limits

from . import choices
from .base import between


def rating(help_text: str, low: int = 0) -> "models.SmallIntegerField[int | None, int | None]":
    return models.SmallIntegerField(
        null=True, blank=True, validators=between(low), help_text=help_text
    )


class Traits(models.Model):
    turns = models.PositiveSmallIntegerField(
        default=1,
        validators=between(0, limits.TURNS),
        help_text="Turns a round: 2 or more for a powerful foe, 0 for a companion.",
    )
    actions = models.PositiveSmallIntegerField(
        default=1, validators=between(1), help_text="Actions a turn."
    )
    initiative = rating("The highest goes first in ranked order.", low=-limits.NUMBER)
    focus = rating("Suggests the difficulty of appealing to them, or of beheading them.")
    vigilance = rating("The target number to persuade them, and the difficulty of reading them.")
    status = rating("Decides a level appeal, and which skill suits.")
    command = rating("In a battle, the casualties that their assault causes.")
    tactics = rating("In a battle, makes victory harder to seize from a commander.")
    glory = rating("Their glory rank. In a battle, makes a commander harder to grind down.")
    notes = models.TextField(
        blank=True,
        max_length=limits.TEXT_LENGTH,
        help_text="For you alone. In view while they act.",
    )

    class Meta:
        abstract = True


class MeterTraits(models.Model):
    max = models.PositiveSmallIntegerField(
        "maximum",
        null=True,
        blank=True,
        validators=between(1),
        help_text="Left empty, it is a plain counter from 0.",
    )
    counts = models.CharField(max_length=20, choices=choices.COUNTS, default="down")
    warns = models.BooleanField(
        default=True, help_text="Turns critical at half, or above its maximum if it counts up."
    )

    class Meta:
        abstract = True


TRAITS = [field.name for field in Traits._meta.fields]
METER_TRAITS = [field.name for field in MeterTraits._meta.fields]
