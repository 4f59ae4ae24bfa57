from typing import Any

from django.db import models, transaction
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from conflicts.rules import limits

from . import choices
from .base import Owned
from .history import Progress
from .pictures import picture_field
from .tables import Table


class Scene(Owned):
    owner_path = "table__owner"

    table = models.ForeignKey(Table, models.CASCADE, verbose_name=_("table"), related_name="scenes")
    name = models.CharField(
        _("name"), max_length=limits.NAME_LENGTH, help_text=_("Players see this name.")
    )
    kind = models.CharField(
        _("kind"),
        max_length=20,
        blank=True,
        choices=choices.scene_kinds,
        help_text=_("An intrigue always plays in free order, and a battle always alternates."),
    )
    order = models.CharField(
        _("turn order"), max_length=20, choices=choices.ORDERS, default="alternating"
    )
    game = models.CharField(_("game"), max_length=20, blank=True, choices=choices.games)
    dice = models.CharField(
        _("dice"),
        max_length=20,
        choices=choices.dice,
        default="none",
        help_text=_("With none, you only say whether a check succeeded."),
    )
    terms = models.CharField(
        _("terms"),
        max_length=20,
        blank=True,
        choices=choices.terms,
        help_text=_("What it takes to win a duel."),
    )
    initiative = models.ForeignKey(
        "Side",
        models.SET_NULL,
        verbose_name=_("initiative"),
        null=True,
        blank=True,
        related_name="+",
        help_text=_("The side that opens every round. Left empty, the first."),
    )
    notes = models.TextField(
        _("notes"), blank=True, max_length=limits.TEXT_LENGTH, help_text=_("For you alone.")
    )
    archived = models.BooleanField(
        _("archived"), default=False, help_text=_("Keeps it off your home page.")
    )
    one_off = models.BooleanField(
        _("one-off"),
        default=False,
        help_text=_("Such as a dream: it starts from what lasts, and changes none of it."),
    )
    backdrop = picture_field("scenes")
    rehearsal_of = models.OneToOneField(
        "self", models.CASCADE, null=True, editable=False, related_name="rehearsal"
    )
    is_campaign = models.BooleanField(default=False, editable=False)

    class Meta:
        verbose_name, verbose_name_plural = _("scene"), _("scenes")
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["table"], condition=models.Q(is_campaign=True), name="one_campaign_screen"
            )
        ]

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
