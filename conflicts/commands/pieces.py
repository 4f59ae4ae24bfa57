from typing import Any

from django.utils.translation import gettext_lazy as _

from conflicts.rules import pieces

from . import waiting_dice
from .base import Command, register
from .fields import PIECE, Flag, KeyField, KeysField


class MovePieces(Command):
    piece = KeysField(*PIECE, label=_("Who or what"))

    def arguments(self) -> dict[str, Any]:
        return {"pieces": self.cleaned_data["piece"]}

    def run(self) -> None:
        waiting_dice.require_none(self.conflict, self.cleaned_data["piece"])
        super().run()


@register("enter", pieces.enter)
class Enter(MovePieces):
    title = button = _("Bring in")

    def fit_to_scene(self) -> None:
        away = [key for key in self.conflict.prep.pieces if not self.conflict.is_present(key)]
        self.offer("piece", [(key, self.lens.name(key)) for key in away])


@register("exit", pieces.exit)
class Exit(MovePieces):
    title = button = _("Take out")

    for_good = Flag(label=_("For good: they are in no later scene"))

    def arguments(self) -> dict[str, Any]:
        return super().arguments() | {"for_good": self.cleaned_data["for_good"]}


@register("withdraw", pieces.withdraw)
class Withdraw(MovePieces):
    title = button = _("Send off stage")


@register("change-side", pieces.change_side)
class ChangeSide(Command):
    participant = KeyField("participant")
    side = KeyField("side")


@register("replace", pieces.replace)
class Replace(Command):
    participant = KeyField("participant")
    by_participant = KeyField("participant")

    def run(self) -> None:
        waiting_dice.require_none(self.conflict, [self.cleaned_data["participant"]])
        super().run()
