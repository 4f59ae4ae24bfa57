"""Defines a table's evenings, and the keys of the recaps that its players can open."""

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from .base import Owned, new_code
from .scenes import Scene
from .tables import Table


class Evening(Owned):
    """An evening has the steps after the last of the evening before, up to its own last."""

    owner_path = "table__owner"

    table = models.ForeignKey(Table, models.CASCADE, related_name="evenings", db_index=False)
    number = models.PositiveIntegerField()
    # The evening in progress has a row only if it was reopened, so that its address lasts.
    last_step = models.PositiveBigIntegerField(null=True)  # an id, which may outlive its step
    ended_at = models.DateTimeField(null=True)  # only to be shown, since a clock may be wrong
    # Its recap for each audience, in each language. It is null until the evening ends.
    recaps = models.JSONField(null=True)
    undone = models.JSONField(default=list)  # the ids of the steps that were undone as it ended
    # An earlier release stored no recap. These are its scenes' names and numbers, until it has one.
    sheets = models.JSONField(default=dict)
    key = models.CharField(max_length=32, default=new_code, unique=True)

    class Meta:
        verbose_name, verbose_name_plural = _("evening"), _("evenings")
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["table", "number"], name="one_evening_a_number")
        ]

    def __str__(self) -> str:
        return _("Evening {number}").format(number=self.number)

    def get_absolute_url(self) -> str:
        return reverse("evening", args=[self.table_id, self.number])


class ShownScene(models.Model):
    """Marks a scene that has been on the phones. No other has a recap that players can open."""

    scene = models.OneToOneField(Scene, models.CASCADE, primary_key=True, related_name="shown")
    key = models.CharField(max_length=32, default=new_code, unique=True)

    class Meta:
        verbose_name, verbose_name_plural = _("players’ recap"), _("players’ recaps")

    def __str__(self) -> str:
        return f"Recap of scene {self.pk}"
