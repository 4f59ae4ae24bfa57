"""Stores what belongs to a table and not to one scene."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from conflicts.rules import limits
from conflicts.rules.keys import KEY_LENGTH

from .base import Owned, new_key
from .goals import Clock, Objective
from .history import Step
from .library import Character
from .participants import Participant
from .tables import Table


class Lasting(Owned):
    """Makes the pieces that are linked to it, in any of the table's scenes, one thing.

    A participant's sheet is their character. An objective's or a clock's is this row.
    """

    owner_path = "table__owner"

    key = models.CharField(max_length=KEY_LENGTH, default=new_key, primary_key=True)
    table = models.ForeignKey(Table, models.CASCADE, related_name="lasting")
    former_names = models.JSONField(default=list)  # by which older files may call it
    character = models.OneToOneField(Character, models.CASCADE, null=True, related_name="lasting")

    name = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    difficulty = models.PositiveSmallIntegerField(null=True)
    bonus = models.CharField(max_length=20, blank=True)
    settles = models.CharField(max_length=20, blank=True)
    size = models.PositiveSmallIntegerField(null=True)
    each_round = models.SmallIntegerField(default=0)
    outcome = models.TextField(blank=True)
    notes = models.TextField(blank=True)

    class Meta:
        verbose_name, verbose_name_plural = _("lasting thing"), _("lasting things")

    def __str__(self) -> str:
        return self.sheet.name

    @property
    def sheet(self) -> "Character | Lasting":
        return self.character or self


class Taking(models.Model):
    """A step took a thing. The latest taking that is not undone says which scene holds it."""

    thing = models.ForeignKey(Lasting, models.CASCADE, related_name="takings", db_index=False)
    step = models.ForeignKey(Step, models.CASCADE, related_name="takings")
    piece = models.CharField(max_length=KEY_LENGTH)

    class Meta:
        indexes = [models.Index(fields=["thing", "-id"], name="latest_takings_first")]

    def __str__(self) -> str:
        return f"Taking {self.pk}"

    @classmethod
    def in_force(cls) -> "models.QuerySet[Taking]":
        """Returns those that are not undone, and whose piece still plays the thing."""
        link = {"key": models.OuterRef("piece"), "lasting": models.OuterRef("thing")}
        first, second, third = (
            models.Exists(model.objects.filter(**link)) for model in (Participant, Objective, Clock)
        )
        return cls.objects.filter(
            first | second | third, step__number__lte=models.F("step__scene__progress__cursor")
        )
