from django.db import models
from django.utils.translation import gettext_lazy as _

from conflicts.rules import limits

from . import choices
from .base import Keyed, Piece, between
from .library import Character, CharacterMeter
from .pictures import picture_field
from .scenes import Scene
from .traits import MeterTraits, Traits


class Side(Keyed):
    owner_path = "scene__table__owner"

    scene = models.ForeignKey(Scene, models.CASCADE, verbose_name=_("scene"), related_name="sides")
    party = models.BooleanField(
        _("party"),
        default=False,
        help_text=_("The players’ side. With none marked, it is the first."),
    )
    commander = models.ForeignKey(
        "Participant",
        models.SET_NULL,
        verbose_name=_("commander"),
        null=True,
        blank=True,
        related_name="+",
    )
    strength = models.PositiveSmallIntegerField(
        _("strength"),
        null=True,
        blank=True,
        validators=between(1, limits.ARMY),
        help_text=_("The army is routed when its casualties exceed this."),
    )
    discipline = models.PositiveSmallIntegerField(
        _("discipline"),
        null=True,
        blank=True,
        validators=between(1, limits.ARMY),
        help_text=_("The army breaks when its panic exceeds this."),
    )
    shown = models.CharField(
        _("players see of the army"), max_length=20, choices=choices.SHOWN["side"], default="all"
    )
    # The language in which Tabletop filled in the name, if it did.
    filled_in = models.CharField(max_length=10, blank=True, editable=False)

    class Meta(Keyed.Meta):
        verbose_name, verbose_name_plural = _("side"), _("sides")


class Participant(Piece, Traits):
    owner_path = "scene__table__owner"

    scene = models.ForeignKey(
        Scene, models.CASCADE, verbose_name=_("scene"), related_name="participants"
    )
    side = models.ForeignKey(
        Side, models.CASCADE, verbose_name=_("side"), related_name="participants"
    )
    character = models.ForeignKey(
        Character,
        models.SET_NULL,
        verbose_name=_("character"),
        null=True,
        blank=True,
        related_name="+",
    )
    alias = models.CharField(
        _("alias"),
        max_length=limits.NAME_LENGTH,
        blank=True,
        help_text=_("What players call them until you reveal the name."),
    )
    shown = models.CharField(
        _("players see"),
        max_length=20,
        blank=True,
        choices=choices.or_as_usual(choices.SHOWN["participant"]),
        help_text=_("As usual: their alias if they have one. The unseen still take turns."),
    )
    cover = models.PositiveSmallIntegerField(
        _("cover"),
        choices=choices.COVERS,
        default=0,
        help_text=_("In a battle, lessens assaults on them."),
    )
    portrait = picture_field("participants")  # With none, they show that of their character.

    class Meta(Piece.Meta):
        verbose_name, verbose_name_plural = _("participant"), _("participants")


class Meter(Keyed, MeterTraits):
    owner_path = "participant__scene__table__owner"

    participant = models.ForeignKey(
        Participant, models.CASCADE, verbose_name=_("participant"), related_name="meters"
    )
    shown = models.CharField(
        _("players see"),
        max_length=20,
        blank=True,
        choices=choices.or_as_usual(choices.SHOWN["meter"]),
        help_text=_(
            "As usual: all of the party’s; for others, only whether the first is critical."
        ),
    )
    start = models.PositiveSmallIntegerField(
        _("starts at"),
        null=True,
        blank=True,
        validators=between(0),
        help_text=_("Left empty, it starts full, or at 0 if it counts up."),
    )
    # Set if its participant lasts. Its name and numbers are then blank here.
    sheet = models.ForeignKey(
        CharacterMeter, models.CASCADE, null=True, editable=False, related_name="links"
    )

    class Meta(Keyed.Meta):
        verbose_name, verbose_name_plural = _("meter"), _("meters")
