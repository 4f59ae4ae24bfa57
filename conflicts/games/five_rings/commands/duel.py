"""Ending a duel, bids, predictions, the finishing blow and conceding."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from conflicts.commands.base import register
from conflicts.commands.fields import KeyField, Number
from conflicts.commands.seated import OwnAction, OwnCommand
from conflicts.commands.waiting_dice import ClosesTheTurn
from conflicts.games.five_rings.rules import strikes
from conflicts.games.five_rings.rules.duel import bids, blows, challenges, predictions, score
from conflicts.games.five_rings.rules.duel.state import foe_of
from conflicts.games.five_rings.rules.target_numbers import Against
from conflicts.games.five_rings.rules.terms import RINGS
from conflicts.models.choices import labels
from conflicts.rules.events import Refusal

from .strikes import WithAWeapon


@register("end-duel", challenges.end_duel, sends_revision=True)
class EndDuel(ClosesTheTurn):
    pass


@register("bid", bids.bid)
class Bid(OwnCommand):
    """It carries the round and not the revision, so that two at once both count."""

    participant = KeyField("participant")
    amount = Number(0)
    round = Number(1, required=False)


@register("predict", predictions.predict)
class Predict(OwnAction):
    title, hidden = _("Predict their next stance"), ("participant",)
    template = "five_rings/duel/predict.html"

    stance = forms.ChoiceField(choices=labels(RINGS))

    def arguments(self) -> dict[str, Any]:
        return super().arguments() | {"by_the_gm": self.lens.gm}


@register("finishing-blow", blows.finishing_blow)
class FinishingBlow(WithAWeapon):
    name = title = _("Finishing blow")
    takes_an_action = False

    participant = KeyField("participant")

    def against(self) -> Against:
        return strikes.against(foe_of(self.conflict, self.who) if self.who else None)

    def require_possible(self) -> None:
        if blows.next_to_strike(self.conflict) != self.who:
            raise Refusal("You have no finishing blow to strike just now.")
        super().require_possible()


@register("forgo", blows.forgo)
class Forgo(OwnCommand):
    participant = KeyField("participant")


@register("concede", score.concede)
class Concede(OwnCommand):
    title, button, hidden = _("Concede the duel"), _("Concede"), ("participant",)
    warning = _("The duel ends at once, and the other duellist wins it.")

    participant = KeyField("participant")
