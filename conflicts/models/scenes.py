from typing import Any

from django.db import models, transaction
from django.urls import reverse

from conflicts.rules import limits

from . import choices
from .base import Owned
from .history import Progress
from .tables import Table


class Scene(Owned):
    owner_path = "table__owner"

    table = models.ForeignKey(Table, models.CASCADE, related_name="scenes")
    name = models.CharField(max_length=limits.NAME_LENGTH, help_text="Players see this name.")
    kind = models.CharField(
        max_length=20,
        blank=True,
        choices=choices.SCENE_KINDS,
        help_text="An intrigue always plays in free order, and a battle always alternates.",
    )
    order = models.CharField(
        "turn order", max_length=20, choices=choices.ORDERS, default="alternating"
    )
    dice = models.CharField(
        max_length=20,
        choices=choices.DICE,
        default="none",
        help_text="With none, you only say whether a check succeeded.",
    )
    initiative = models.ForeignKey(
        "Side",
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        help_text="The side that opens every round. Left empty, the first.",
    )
    notes = models.TextField(blank=True, max_length=limits.TEXT_LENGTH, help_text="For you alone.")
    archived = models.BooleanField(default=False, help_text="Keeps it off your home page.")

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        adding = self._state.adding
        with transaction.atomic():
            super().save(*args, **kwargs)
            if adding:
                Progress.objects.create(scene=self)

    def get_absolute_url(self) -> str:
        return reverse("dashboard", args=[self.pk])
