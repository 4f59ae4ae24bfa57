"""Holds the forms of what needs no roll: an ability and an item."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from conflicts.commands.checks import MayBeFree
from conflicts.commands.fields import Chips
from conflicts.games.fabula.rules import numbers, summaries, terms
from conflicts.games.fabula.rules.plans import ActionInput
from conflicts.games.fabula.rules.sheet.abilities import Ability
from conflicts.games.fabula.rules.unrolled import ITEMS
from conflicts.models.choices import labels
from conflicts.rules.prep import Key
from conflicts.screens.wording import say

from .panel import PanelForm, SheetAction, targets


class Use(SheetAction):
    title: StrOrPromise = _("Ability")
    name, sort, hidden = _("an ability"), "ability", ("ability",)
    folded = gm_only = ("secret",)
    may_count_at_once = True  # With no dice, there is nothing for the GM to rule on.

    ability = forms.CharField()
    target = targets(required=False)

    def on_the_sheet(self, who: Key) -> Mapping[Key, Ability]:
        return numbers.abilities(self.lens, who)


class UseItem(PanelForm, MayBeFree):
    title: StrOrPromise = _("Use an item")
    name, most_targets, is_hostile = _("an item"), 1, False
    may_count_at_once = True

    item = Chips(_("Item"), labels(terms.ITEM_NAMES), initial="remedy")
    type = Chips(
        _("Type"),
        labels({each: terms.TYPES[each] for each in ITEMS["shard"].choices}),
        required=False,
    )
    target = targets()

    def fit_to_scene(self) -> None:
        super().fit_to_scene()
        if who := self.who:
            summed_up = {
                name: summaries.of_action(self.lens, who, it) for name, it in ITEMS.items()
            }
            self.offer(
                "item", [(it, f"{say(terms.ITEM_NAMES[it])}: {summed_up[it]}") for it in ITEMS]
            )

    def clean(self) -> None:
        item = ITEMS.get(self.given("item"))
        if item and item.choices and not self.given("type"):
            self.add_error("type", _("Choose the type of its damage."))

    def arguments(self) -> dict[str, Any]:
        return self.cleaned("participant") | {"given": ActionInput.of(self.values())}
