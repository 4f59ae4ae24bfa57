"""Makes a check's pool of dice from the sheet, and asks for a rank that the sheet lacks."""

from functools import cached_property

from django import forms
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from conflicts.commands.checks import Check
from conflicts.commands.fields import Flag, Number
from conflicts.commands.prep_command import refusing
from conflicts.editing.changing import change
from conflicts.editing.scene_edit import editing
from conflicts.games.five_rings.rules import composure, edges, people
from conflicts.games.five_rings.rules.dice import Pool
from conflicts.games.five_rings.rules.sheet import skills
from conflicts.games.five_rings.rules.stat_block import SKILL_STATS, SKILLS
from conflicts.games.five_rings.rules.terms import GAME, MOST_DICE
from conflicts.models import Participant
from conflicts.rules.lens import Lens
from conflicts.rules.prep import Key

USUAL_RANKS = range(6)
HELPERS = ("skilled_helpers", "unskilled_helpers")


def rank(label: StrOrPromise, lowest: int) -> Number:
    usual = [(number, number) for number in USUAL_RANKS[lowest:]]
    return Number(
        lowest, MOST_DICE, required=False, label=label, widget=forms.RadioSelect(choices=usual)
    )


class CheckWithAPool(Check):
    """A `ring` or a `skill` that is given wins over the sheet's. Helpers add to those that wait."""

    ring = rank(_("Ring"), 1)
    skill = rank(_("Skill"), 0)
    void_point = Flag(label=_("Spend a Void point"))
    skilled_helpers = Number(0, MOST_DICE, default=0, label=_("Skilled helpers"))
    unskilled_helpers = Number(0, MOST_DICE, default=0, label=_("Unskilled helpers"))
    # A dialog sends this, so that a script's `skill` stays a number for one check.
    remembers = Flag(initial="true", widget=forms.HiddenInput)

    def skill_used(self) -> str:
        """Returns the name of the check's skill, if it is known so far."""
        return ""

    def stance_taken(self) -> str:
        """Returns the stance that making this check puts them in, if it does."""
        return ""

    @property
    def who_if_known(self) -> Key | None:
        """Returns whoever makes the check, if the sender may be told their numbers."""
        return self.who if self.who and people.is_known(self.lens, self.who) else None

    @cached_property
    def lens_in_stance(self) -> Lens:
        """Shows the scene as it will be when the dice fall."""
        conflict = self.conflict.at(self.conflict.play.copy())
        if self.who:
            composure.adopt(conflict, self.who, self.stance_taken())
        return Lens(conflict, self.lens.audience, self.lens.language)

    def own_ring(self) -> int | None:
        who = self.who_if_known
        return people.ring(self.lens_in_stance.conflict, who) if who else None

    @property
    def has_a_sheet(self) -> bool:
        return bool(self.who_if_known) and self.conflict.game == GAME

    def own_skill(self) -> int | None:
        name, who = self.skill_used(), self.who or ""
        return people.skill(self.conflict, who, name) if name and self.has_a_sheet else None

    def helpers(self) -> list[Key]:
        return (
            list(edges.helpers(self.conflict, self.who, self.takes_an_action)) if self.who else []
        )

    def pool(self, unknown: int = 0) -> Pool:
        data, name = self.cleaned_data, self.skill_used()
        skill = self.own_skill() if data.get("skill") is None else data["skill"]
        is_skilled = [bool(people.skill(self.conflict, each, name)) for each in self.helpers()]
        return Pool(
            data.get("ring") or self.own_ring() or unknown,
            unknown if skill is None else skill,
            data.get("skilled_helpers", 0) + is_skilled.count(True),
            data.get("unskilled_helpers", 0) + is_skilled.count(False),
            data.get("void_point", False),
        )

    def name_the_skill(self) -> None:
        if self.skill_used() and self.has_a_sheet and self.own_skill() is None:
            field = self.fields["skill"]
            field.label = capfirst(self.lens.say(skills.label_of(self.skill_used())))
            field.help_text = _("Their sheet will keep it.")

    def new_ranks(self) -> dict[str, int]:
        """Returns the ranks that were asked for because the sheet lacks them."""
        data, name = self.cleaned_data, self.skill_used()
        is_new = name and self.has_a_sheet and self.own_skill() is None
        return (
            {name: data["skill"]}
            if is_new and data["remembers"] and data["skill"] is not None
            else {}
        )

    @property
    def needs_a_ruling(self) -> bool:
        return bool(self.new_ranks())

    def save_new_ranks(self) -> None:
        """Writes them on the sheet of everyone in the squad, and reads the scene again."""
        scene_id, ranks = self.snapshot.scene_id, self.new_ranks()
        apart = {stat.key: ranks.pop(name) for name, stat in SKILL_STATS.items() if name in ranks}
        everyone = self.conflict.prep.participants
        with refusing(), editing(scene_id):
            squad = self.conflict.squad(self.who or "")
            for row in Participant.objects.filter(scene=scene_id, key__in=squad):
                listed = skills.checked((ranks | (SKILLS.of(everyone[row.key]) or {})).items())
                change(row, **apart, **{SKILLS.key: listed or None})
        self.reload()
