"""What belongs to a table and not to one scene. Its numbers and values are all in its pieces."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from conflicts.rules.keys import KEY_LENGTH

from .base import Owned, new_key
from .history import Step
from .library import Character
from .tables import Table


class Lasting(Owned):
    """Makes the pieces that are linked to it, in any of the table's scenes, one thing."""

    owner_path = "table__owner"

    key = models.CharField(max_length=KEY_LENGTH, default=new_key, primary_key=True)
    table = models.ForeignKey(Table, models.CASCADE, related_name="lasting")
    # Set if it lasts because the party does.
    character = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="+")

    class Meta:
        verbose_name, verbose_name_plural = _("lasting thing"), _("lasting things")

    def __str__(self) -> str:
        return self.key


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
        return cls.objects.filter(step__number__lte=models.F("step__scene__progress__cursor"))
