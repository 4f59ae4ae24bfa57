"""Holds the forms of a strike, and of resisting a critical one."""

from django import forms
from django.utils.translation import gettext_lazy as _

from conflicts.commands.fields import Flag, KeyField, Number
from conflicts.games.five_rings.rules import people, strikes, tray, wounds
from conflicts.games.five_rings.rules.duel_state import foe_of
from conflicts.games.five_rings.rules.sheet.weapons import Weapon
from conflicts.games.five_rings.rules.target_numbers import Against
from conflicts.games.five_rings.rules.terms import RINGS
from conflicts.rules.prep import Key
from conflicts.screens.wording import say

from .ring_check import OutOfTurnCheck, RingCheck


class CheckAgainstAnEnemy(RingCheck):
    """Its `target` is one tap, among those on the other sides."""

    target = KeyField("participant", widget=forms.RadioSelect, label=_("Target"))

    def fit_to_scene(self) -> None:
        super().fit_to_scene()
        conflict, side = self.conflict, self.who and self.conflict.side_of(self.who)
        present = filter(self.lens.sees, conflict.present())
        enemies = [key for key in present if conflict.side_of(key) != side]
        enemies.sort(key=lambda key: not conflict.prep.participants[key].turns)
        if foe := self.who and self.lens.if_seen(foe_of(conflict, self.who)):
            enemies = [foe]
        self.offer("target", [(key, self.describe(key)) for key in enemies])
        self.fields["target"].initial = next(iter(enemies), None)

    def describe(self, enemy: str) -> str:
        name, stance = self.lens.name(enemy), people.stance(self.conflict, enemy)
        return f"{name} · {say(RINGS[stance])}" if stance else name


class WeaponCheck(RingCheck):
    weapon = forms.CharField(required=False, label=_("Weapon"), widget=forms.RadioSelect)
    deadliness = Number(0, required=False, label=_("Deadliness"))

    def fit_to_scene(self) -> None:
        super().fit_to_scene()
        own = people.weapons(self.conflict, self.who_if_known) if self.who_if_known else {}
        self.offer("weapon", [(key, _in_short(each)) for key, each in own.items()])
        self.fields["weapon"].initial = next(iter(own), None)
        if own:
            self.folded += ("damage", "deadliness")
        else:
            self.hide("weapon")

    def clean_weapon(self) -> str | None:
        """Accepts anyone's weapon. It is for the rules to refuse another's."""
        key: str = self.cleaned_data["weapon"]
        if self.who_if_known and tray.weapon_rolled_for(self.conflict, self.who_if_known, key):
            return key
        known = (
            each for each in self.conflict.prep.participants if people.is_known(self.lens, each)
        )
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


class Strike(WeaponCheck, CheckAgainstAnEnemy):
    name = title = _("Strike")
    field_order = ["participant", "target", "weapon", "damage", "deadliness"]
    details = {
        **RingCheck.details,
        "critical": _("a critical strike"),
        "damage": _("damage {value}"),
        "deadliness": _("deadliness {value}"),
    }

    damage = Number(0, required=False, label=_("Damage"))
    critical = Flag(label=_("Spend two opportunities on a critical strike"))

    def against(self) -> Against:
        return strikes.against(self.cleaned_data.get("target"))

    def clean(self) -> None:
        super().clean()
        if self.cleaned_data.get("roll"):  # A critical strike is chosen as those dice are kept.
            self.cleaned_data["critical"] = False


class Resist(OutOfTurnCheck):
    name = title = _("Resist")

    def fit_to_scene(self) -> None:
        super().fit_to_scene()
        if self.who and people.stance(self.conflict, self.who):
            self.hide("stance")

    def stance_taken(self) -> str:
        who, chosen = self.who_if_known, super().stance_taken()
        return strikes.stance_to_resist(self.conflict, who, chosen) if who else ""

    def against(self) -> Against:
        return wounds.TO_RESIST
