"""Holds the forms of a strike, and of resisting a critical one."""

from collections.abc import Sequence
from dataclasses import replace

from django import forms
from django.utils.translation import gettext_lazy as _

from conflicts.commands.fields import Flag, KeyField, Number
from conflicts.games.five_rings.rules import people, strikes, tray, wounds
from conflicts.games.five_rings.rules.sheet.weapons import USUAL_SKILL, Weapon
from conflicts.games.five_rings.rules.states import Occasion
from conflicts.games.five_rings.rules.target_numbers import Against
from conflicts.rules.prep import Key

from .ring_check import OutOfTurnCheck, RingCheck
from .targets import Targets


class CheckWithATarget(Targets, RingCheck):
    target = KeyField("participant", label=_("Target"))

    def fit_to_scene(self) -> None:
        super().fit_to_scene()
        in_reach_first = sorted(self.candidates(), key=self.is_out_of_reach)
        self.fields["target"].initial = next(iter(in_reach_first), None)


class WeaponCheck(RingCheck):
    weapon = forms.CharField(required=False, label=_("Weapon"), widget=forms.RadioSelect)
    two_handed = Flag(label=_("In both hands"))
    deadliness = Number(0, required=False, label=_("Deadliness"))

    def fit_to_scene(self) -> None:
        super().fit_to_scene()
        own = self.weapons()
        if not any(each.two_handed for each in own.values()):
            self.hide("two_handed")
        self.offer("weapon", [(key, _in_short(each)) for key, each in own.items()])
        self.fields["weapon"].initial = next(iter(own), None)
        if own:
            self.folded += ("damage", "deadliness")
        else:
            self.hide("weapon")

    def weapons(self) -> dict[Key, Weapon]:
        return people.weapons(self.conflict, self.who_if_known) if self.who_if_known else {}

    def in_hand(self) -> Weapon:
        """Returns the weapon that the form names so far, or else their first."""
        own = self.weapons()
        return own.get(self.given("weapon")) or next(iter(own.values()), Weapon())

    def skill_used(self) -> str:
        return self.in_hand().skill or USUAL_SKILL

    def reach(self) -> Sequence[int]:
        return self.in_hand().range

    def occasion(self) -> Occasion:
        return replace(super().occasion(), is_razor_edged=self.in_hand().razor)

    def clean_weapon(self) -> str | None:
        """Accepts anyone's weapon. It is for the rules to refuse another's."""
        key: str = self.cleaned_data["weapon"]
        if self.who_if_known and tray.weapon_rolled_for(self.conflict, self.who_if_known, key):
            return key
        known = people.all_known(self.lens)
        if key and not any(key in people.weapons(self.conflict, each) for each in known):
            raise forms.ValidationError(_("This scene has no such weapon."))
        return key or None

    def wielded(self, who: Key) -> Weapon | None:
        if not people.weapons(self.conflict, who):
            return None
        return strikes.wielded(self.conflict, who, self.cleaned_data["weapon"])

    @property
    def needs_a_ruling(self) -> bool:
        """Says whether a player proposes other numbers than their weapon's."""
        given = (self.cleaned_data.get(name) for name in ("damage", "deadliness", "base"))
        return super().needs_a_ruling or any(number is not None for number in given)


def _in_short(weapon: Weapon) -> str:
    return _("{name}: damage {damage}, deadliness {deadliness}").format(**vars(weapon))


class Strike(WeaponCheck, CheckWithATarget):
    name = title = _("Strike")
    field_order = ["participant", "target", "weapon", "two_handed", "damage", "deadliness"]
    details = {
        **RingCheck.details,
        "critical": _("a critical strike"),
        "two_handed": _("in both hands"),
        "damage": _("damage {value}"),
        "deadliness": _("deadliness {value}"),
    }

    damage = Number(0, required=False, label=_("Damage"))
    critical = Flag()  # the same as spending on one, but ignored on a miss

    def against(self) -> Against:
        return strikes.against(self.cleaned_data.get("target"))

    def occasion(self) -> Occasion:
        return replace(super().occasion(), is_a_strike=True)


class Resist(OutOfTurnCheck):
    name = title = _("Resist")

    def fit_to_scene(self) -> None:
        super().fit_to_scene()
        if self.who and people.stance(self.conflict, self.who):
            self.hide("stance")

    def skill_used(self) -> str:
        return "fitness"

    def stance_taken(self) -> str:
        who, chosen = self.who_if_known, super().stance_taken()
        return strikes.stance_to_resist(self.conflict, who, chosen) if who else ""

    def against(self) -> Against:
        return wounds.TO_RESIST
