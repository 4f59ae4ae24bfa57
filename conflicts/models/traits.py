"""The fields that a library character and its copy in a scene have in common."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.db import models
from django.utils.translation import gettext_lazy as _

from conflicts.games.fabula.rules import stat_block as fabula
from conflicts.games.five_rings.rules import stat_block as five_rings
from conflicts.rules import limits
from conflicts.rules.registry import METER_ROLES, STATS
from conflicts.rules.stat_block import Stat

from . import choices
from .base import between
from .details import DetailField
from .languages import UsualNames

METER_NAMES = UsualNames({slug: role.name for slug, role in METER_ROLES.items()})


def column_for(stat: Stat) -> "models.SmallIntegerField[int | None, int | None]":
    return models.SmallIntegerField(
        choices.label(stat.label),
        null=True,
        blank=True,
        choices=[(size, f"d{size}") for size in stat.sizes] or None,
        validators=between(stat.lowest, stat.highest),
        help_text=choices.label(stat.help),
    )


def show_derived(fields: Mapping[str, forms.Field], stats: Mapping[str, Any]) -> None:
    """An empty field hints at the number that the rest of the stat block gives."""
    for name in fields.keys() & STATS.keys():
        if (derive := STATS[name].derive) and (number := derive(stats)):
            fields[name].widget.attrs["placeholder"] = number


def role_named(name: str) -> str:
    """The role that a meter of this name usually has, in any of the app's languages."""
    return METER_NAMES.role_of(name)


class RoleField(models.CharField):
    """However a meter is saved, a usual name gives it its role, and any other name keeps it."""

    def pre_save(self, meter: Any, add: bool) -> Any:
        meter.role = role_named(vars(meter)["name"]) or meter.role
        return meter.role


class Traits(models.Model):
    turns = models.PositiveSmallIntegerField(
        _("turns"),
        default=1,
        validators=between(0, limits.TURNS),
        help_text=_("Turns a round: 2 or more for a powerful foe, 0 for a companion."),
    )
    actions = models.PositiveSmallIntegerField(
        _("actions"), default=1, validators=between(1), help_text=_("Actions a turn.")
    )
    initiative = models.SmallIntegerField(
        _("initiative"),
        null=True,
        blank=True,
        validators=between(-limits.NUMBER),
        help_text=_("The highest goes first in ranked order."),
    )
    dex = column_for(fabula.DEX)
    ins = column_for(fabula.INS)
    mig = column_for(fabula.MIG)
    wlp = column_for(fabula.WLP)
    defence = column_for(fabula.DEFENCE)
    magic_defence = column_for(fabula.MAGIC_DEFENCE)
    def_bonus = column_for(fabula.DEF_BONUS)
    mdef_bonus = column_for(fabula.MDEF_BONUS)
    attacks = DetailField.of(fabula.ATTACKS)
    affinities = DetailField.of(fabula.AFFINITIES)
    immunities = DetailField.of(fabula.IMMUNITIES)
    rank = DetailField.of(fabula.RANK)
    species = DetailField.of(fabula.SPECIES)
    traits = DetailField.of(fabula.TRAITS)
    air = column_for(five_rings.RING_STATS["air"])
    earth = column_for(five_rings.RING_STATS["earth"])
    fire = column_for(five_rings.RING_STATS["fire"])
    water = column_for(five_rings.RING_STATS["water"])
    void = column_for(five_rings.RING_STATS["void"])
    honor = column_for(five_rings.HONOR)
    school_rank = column_for(five_rings.SCHOOL_RANK)
    armor = column_for(five_rings.ARMOR)
    stance = DetailField.of(five_rings.STANCE)
    minion = DetailField.of(five_rings.MINION)
    weapons = DetailField.of(five_rings.WEAPONS)
    focus = column_for(five_rings.FOCUS)
    vigilance = column_for(five_rings.VIGILANCE)
    status = column_for(five_rings.STATUS)
    command = column_for(five_rings.COMMAND)
    tactics = column_for(five_rings.TACTICS)
    glory = column_for(five_rings.GLORY)
    notes = models.TextField(
        _("notes"),
        blank=True,
        max_length=limits.TEXT_LENGTH,
        help_text=_("For you alone. In view while they act."),
    )

    class Meta:
        abstract = True


class MeterTraits(models.Model):
    role = RoleField(_("role"), max_length=20, blank=True, choices=choices.meter_roles)
    max = models.PositiveSmallIntegerField(
        _("maximum"),
        null=True,
        blank=True,
        validators=between(1),
        help_text=_("Left empty, it is a plain counter from 0."),
    )
    counts = models.CharField(_("counts"), max_length=20, choices=choices.COUNTS, default="down")
    warns = models.BooleanField(
        _("warns"),
        default=True,
        help_text=_("Turns critical at half, or above its maximum if it counts up."),
    )
    # The language in which Tabletop filled in the name, if it did.
    filled_in = models.CharField(max_length=10, blank=True, editable=False)

    class Meta:
        abstract = True


TRAITS = [field.name for field in Traits._meta.fields]
# The numbers that a scene of any game may have.
PLAIN_TRAITS = ["turns", "actions", "initiative", *(stat.name for stat in five_rings.RATINGS)]
METER_TRAITS = [field.name for field in MeterTraits._meta.fields]
