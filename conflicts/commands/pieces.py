"""Holds the forms that bring pieces on stage and take them off."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from . import waiting_dice
from .base import Command
from .fields import PIECE, Flag, KeyField, KeysField


class MovePieces(Command):
    piece = KeysField(*PIECE, label=_("Who or what"))

    def arguments(self) -> dict[str, Any]:
        fields = super().arguments()
        return {"pieces": fields.pop("piece"), **fields}

    def run(self) -> None:
        waiting_dice.require_none(self.conflict, self.cleaned_data["piece"])
        super().run()


class Enter(MovePieces):
    title = button = _("Bring in")

    def fit_to_scene(self) -> None:
        away = (key for key in self.conflict.prep.pieces if not self.conflict.is_present(key))
        self.offer("piece", self.with_names(away))


class Exit(MovePieces):
    title = button = _("Take out")

    for_good = Flag(label=_("For good: they are in no later scene"))


class Withdraw(MovePieces):
    title = button = _("Send off stage")


class Replace(Command):
    participant = KeyField("participant")
    by_participant = KeyField("participant")

    def run(self) -> None:
        waiting_dice.require_none(self.conflict, [self.cleaned_data["participant"]])
        super().run()
