"""Ring and skill dice, as they were kept or rolled by the server."""

import re
from dataclasses import fields
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from conflicts.commands import dice
from conflicts.commands.base import Command, register
from conflicts.commands.checks import DiceCheck
from conflicts.commands.fields import Flag, Number
from conflicts.rules.games.five_rings import roll_and_keep
from conflicts.rules.games.five_rings.roll_and_keep import DRAW_RANGE, FACES, Die, DieKind, Pool
from conflicts.screens.wording import say
from conflicts.store import steps

MOST_DICE = 10  # of each sort in a pool
NO_SUCH_FACE = {
    "ring": _("A ring die cannot show {face}. It has {faces}."),
    "skill": _("A skill die cannot show {face}. It has {faces}."),
}


def draw(how_many: int) -> list[int]:
    """A number for each of this many ring or skill dice."""
    return [dice.source.randrange(DRAW_RANGE) for _die in range(how_many)]


class KeptDice(forms.CharField):
    """Faces as a player would write them: `S ET blank`."""

    def __init__(self, kind: DieKind, **options: Any) -> None:
        super().__init__(required=False, max_length=200, **options)
        self.kind = kind
        self.faces = list(dict.fromkeys(str(Die(kind, face)) for face in FACES[kind]))
        self.widget.attrs["autocomplete"] = "off"

    def clean(self, value: Any) -> list[Die]:
        return [self.die(word) for word in re.findall(r"[^\s,;]+", super().clean(value))]

    def die(self, word: str) -> Die:
        symbols = sorted(word.upper().replace("BLANK", ""))
        for face in FACES[self.kind]:
            if sorted(face) == symbols:
                return Die(self.kind, face)
        faces = ", ".join(self.faces)
        raise forms.ValidationError(NO_SUCH_FACE[self.kind].format(face=word, faces=faces))


@register("roll-and-keep")
class RollAndKeep(DiceCheck):
    title, folded = _("Roll and keep"), ("skilled_helpers", "unskilled_helpers", "erase")
    field_order = ["participant", "aim", "target", "target_number", "ring", "skill"]
    details = {
        "target_number": _("against {value}"),
        "ring": _("ring {value}"),
        "skill": _("skill {value}"),
        "skilled_helpers": _("skilled helpers {value}"),
        "unskilled_helpers": _("other helpers {value}"),
        "kept_ring": _("ring dice {value}"),
        "kept_skill": _("skill dice {value}"),
        "erase": _("erasing"),
    }

    target_number = Number(0, initial=2, label=_("Target number"))
    ring = Number(1, MOST_DICE, label=_("Ring"))
    skill = Number(0, MOST_DICE, default=0, label=_("Skill"))
    skilled_helpers = Number(0, MOST_DICE, default=0, label=_("Skilled helpers"))
    unskilled_helpers = Number(0, MOST_DICE, default=0, label=_("Unskilled helpers"))
    kept_ring = KeptDice("ring", label=_("Kept ring dice"))
    kept_skill = KeptDice(
        "skill",
        label=_("Kept skill dice"),
        help_text=_("S success, E explosive success, O opportunity, T strife."),
    )

    def fit_to_scene(self) -> None:
        super().fit_to_scene()
        if self.conflict.kind.target_numbers_are_secret:
            self.fields["target_number"] = Number(
                0,
                required=False,
                label=_("Target number"),
                help_text=_("Left empty, the target’s vigilance."),
            )

    def clean(self) -> None:
        super().clean()
        if self.lens.gm and not self.errors and self.cleaned_data["target_number"] is None:
            self.cleaned_data["target_number"] = self.conflict.kind.target_number(
                self.conflict, self.aimed()["aim"]
            )
            if self.cleaned_data["target_number"] is None:
                self.add_error(
                    "target_number", _("Give the target number: there is no vigilance to go by.")
                )
        if self.errors or self.cleaned_data["roll"]:
            return
        if fault := self.pool().fault_in(self.kept()):
            self.add_error(
                "kept_skill" if self.cleaned_data["kept_skill"] else "kept_ring", say(fault)
            )

    def pool(self) -> Pool:
        return Pool(**{field.name: self.cleaned_data[field.name] for field in fields(Pool)})

    def kept(self) -> list[Die]:
        return [*self.cleaned_data["kept_ring"], *self.cleaned_data["kept_skill"]]

    def run(self) -> None:
        pool, terms = self.pool(), {"target_number": self.cleaned_data["target_number"]}
        if self.cleaned_data["roll"]:
            draws = draw(len(pool.kinds))
            steps.take_step(self.now, roll_and_keep.roll, pool, draws, **terms, **self.aimed())
        else:
            steps.take_step(self.now, roll_and_keep.check, self.kept(), **terms, **self.aimed())


@register("keep-dice", sends_revision=True)
class KeepDice(Command):
    reroll = Flag()

    def fit_to_scene(self) -> None:
        rolled = roll_and_keep.pending(self.conflict)
        places = range(len(rolled.offered) if rolled else 0)
        self.fields["chosen"] = forms.TypedMultipleChoiceField(
            choices=[(place, place) for place in places], coerce=int, required=False
        )

    def run(self) -> None:
        chosen = sorted(set(self.cleaned_data["chosen"]))
        rule = roll_and_keep.reroll if self.cleaned_data["reroll"] else roll_and_keep.keep
        steps.take_step(self.now, rule, chosen, draw(len(chosen)))


@register("drop-roll", roll_and_keep.drop_roll, sends_revision=True)
class DropRoll(Command):
    pass
