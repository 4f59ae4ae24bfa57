"""Takes any of this game's checks: as a result, as real dice that were kept, or as the app's."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from conflicts.commands import dice, fields
from conflicts.commands.checks import Check
from conflicts.commands.fields import Flag, KeyField, Number
from conflicts.editing.undoing import undoable
from conflicts.games.five_rings.rules import actions, forecast, people, tray, tray_board
from conflicts.games.five_rings.rules.checks import Report
from conflicts.games.five_rings.rules.dice import DRAW_RANGE, FACE_NAMES, count
from conflicts.games.five_rings.rules.sheet import skills
from conflicts.games.five_rings.rules.sheet.weapons import Weapon
from conflicts.games.five_rings.rules.states import Occasion
from conflicts.games.five_rings.rules.target_numbers import Against
from conflicts.games.five_rings.rules.terms import GAME, MOST_DICE, RINGS
from conflicts.models.choices import labels
from conflicts.rules import engine, turns
from conflicts.rules.events import OpenRefusal, Refusal
from conflicts.rules.prep import Key
from conflicts.rules.state import CheckFields
from conflicts.screens.wording import say
from conflicts.store import steps

from .kept_dice import KeptDice, kept_dice
from .pool import HELPERS, CheckWithAPool
from .spending import SPENDING, Spends

RESULT = ("success", "bonus", "strife")
KEPT = ("kept_ring", "kept_skill")
POOL = ("ring", "skill")
AFTER_THE_DICE = (*SPENDING, "critical", "opportunities")
PARTS = {"pool": POOL, "result": RESULT, "always": ("void_point",), "last": ("disadvantage",)}
WAYS = {"roll": _("Roll here"), "dice": _("Real dice"), "result": _("Result only")}


def draws() -> Iterator[int]:
    """Draws a number for each ring or skill die that is thrown."""
    while True:
        yield dice.source.randrange(DRAW_RANGE)


def kept_strife() -> Number:
    return Number(0, default=0, label=_("Strife kept"))


class RingCheck(Spends, CheckWithAPool):
    """Its rule takes a `Report` of the fields here, and then those that a subclass adds."""

    template, preview_template = "five_rings/check.html", "five_rings/check_preview.html"
    folded: tuple[str, ...] = (*HELPERS, "base", "target_number")
    not_stored = (*Check.not_stored, "way")
    always_checks = True
    details: Mapping[str, StrOrPromise] = {
        **Check.details,
        "strife": _("{value} strife"),
        "base": _("starting from {value}"),
        "target_number": _("against {value}"),
        "ring": _("ring {value}"),
        "skill": _("skill {value}"),
        "skilled_helpers": _("skilled helpers {value}"),
        "unskilled_helpers": _("other helpers {value}"),
        "void_point": _("a Void point"),
        "disadvantage": _("a disadvantage"),
    }

    success = fields.success()
    bonus = fields.bonus()
    strife = kept_strife()
    opportunities = Number(0, required=False)
    disadvantage = Flag(label=_("A disadvantage made them reroll"))
    kept_ring = KeptDice("ring", label=_("Kept ring dice"))
    kept_skill = KeptDice("skill", label=_("Kept skill dice"))
    base = Number(0, required=False, label=_("Target number, before changes"))
    target_number = Number(0, required=False, label=_("Final target number"))
    roll = Flag()
    # The tab that its dialog is on. Whatever was entered on another does not count.
    way = forms.ChoiceField(choices=WAYS, required=False, widget=forms.RadioSelect)

    def against(self) -> Against:
        """Returns what the check must beat, going by the fields that are valid so far."""
        raise NotImplementedError

    @property
    def needs_a_check(self) -> bool:
        return self.always_checks

    def occasion(self) -> Occasion:
        against = self.against()
        return Occasion(against.types, bool(against.opponent))

    def wielded(self, who: Key) -> Weapon | None:
        return None

    def fit_to_scene(self) -> None:
        self.is_in_its_game = self.conflict.game == GAME
        if not self.is_in_its_game:
            self.gm_only = ("roll",)
            self.hide("void_point", "base", "disadvantage")
        elif not self.lens.gm:
            self.hide("target_number")
        super().fit_to_scene()
        if not self.who and len(self.seat_characters) == 1:
            [(self.who, _name)] = self.seat_characters
        ways = dict(WAYS)
        if self.fields["roll"].widget.is_hidden:
            del ways["roll"]
        if "success" not in self.fields:
            del ways["result"]
        self.offer("way", ways)
        usual = list(ways)[-1 if self.conflict.prep.dice == "none" else 0]
        self.fields["way"].initial = self.way_given or usual

    @property
    def way_given(self) -> str:
        """Returns the tab of a check that is being amended, or that has come back with errors."""
        if any(map(self.given, KEPT)):
            return self.given("way") or "dice"
        return self.given("way") or ("result" if self.given("success") else "")

    def clean(self) -> None:
        super().clean()
        data = self.cleaned_data
        if data.get("way") in ("roll", "result"):
            data |= {name: [] for name in KEPT} | {"roll": data["way"] == "roll"}
        if data.get("way") in ("dice", "result") and self.own_skill() is None:
            data["skill"] = None
        if not self.needs_a_check:
            data |= {name: [] for name in KEPT} | {"roll": False, "skill": None}
        if self.errors or not self.needs_a_check:
            return
        if not data["roll"]:
            self.validate_kept_dice()
        elif not (data["ring"] or self.own_ring()):
            self.add_error("ring", _("Choose how many ring dice to roll."))
        elif data["skill"] is None and self.own_skill() is None and data["way"]:
            self.add_error("skill", _("Choose how many skill dice to roll, even if it is none."))

    def validate_kept_dice(self) -> None:
        kept, who = kept_dice(self.cleaned_data), self.who_if_known
        if self.has_dice and not kept:
            if not (who and people.is_compromised(self.conflict, who)):
                self.add_error("kept_ring", _("Keep at least one die."))
        elif self.conflict.play.has_rolled(self.who or ""):
            return  # The app's own dice were validated as they were chosen.
        elif fault := self.pool(unknown=MOST_DICE).why_impossible(kept):
            self.add_error(KEPT[bool(self.cleaned_data["kept_skill"])], say(fault))

    @property
    def has_dice(self) -> bool:
        is_asked = self.cleaned_data.get("way") == "dice" or "success" not in self.fields
        return is_asked or bool(kept_dice(self.cleaned_data))

    def report(self) -> Report:
        given = self.cleaned(
            *RESULT, "void_point", "base", "target_number", "opportunities", "disadvantage"
        )
        kept = kept_dice(self.cleaned_data) if self.has_dice else None
        return Report(kept=kept, spending=self.spending(), **given)

    def arguments(self) -> dict[str, Any]:
        own = self.cleaned(*self.fields.keys() - RingCheck.base_fields.keys(), "participant")
        return own | {"report": self.report()}

    def dry_run(self) -> None:
        """Raises whatever the rules would, and stores nothing. Dice still to fall succeed."""
        arguments = self.arguments()
        if self.only_rolls:
            arguments["report"] = Report(success=True, void_point=self.cleaned_data["void_point"])
        engine.apply(self.conflict, {}, self.rule, **arguments)

    def run(self) -> None:
        if not (self.lens.gm and self.new_ranks()):
            super().run()
            return
        self.dry_run()
        with undoable(self.snapshot.scene_id):
            self.save_new_ranks()
            super().run()

    # With the app's dice, or from a seat

    def require_an_action(self, who: Key) -> None:
        if self.needs_a_check or not actions.is_free(self.conflict, who, self.against().types):
            super().require_an_action(who)

    def values(self) -> CheckFields:
        ignored: tuple[str, ...] = RESULT if self.has_dice or not self.needs_a_check else ()
        if self.only_rolls:
            ignored = (*RESULT, *KEPT, *AFTER_THE_DICE, "disadvantage")
        return {name: value for name, value in super().values().items() if name not in ignored}

    def roll_dice(self) -> None:
        self.dry_run()
        who, report = self.cleaned_data["participant"] or turns.actor(self.conflict), self.report()
        asked = tray.Roll(
            self.as_waiting(who),
            self.aimed_at(),
            against=report.up_against(self.against()) if report.target_number is None else None,
            weapon=self.wielded(who),
            occasion=self.occasion(),
        )
        steps.take_step(
            self.snapshot, tray.roll, who, asked, self.pool(), draws(), self.stance_taken()
        )

    def require_possible(self) -> None:
        try:
            self.dry_run()
        except Refusal as refusal:
            if isinstance(refusal, OpenRefusal):  # The GM is told of any other.
                raise

    @property
    def needs_a_ruling(self) -> bool:
        """Says whether a player gives a target number, since only the GM's is final."""
        is_final = self.is_in_its_game and self.cleaned_data["target_number"] is not None
        return is_final or super().needs_a_ruling

    @classmethod
    def summary_parts(cls, sent: Mapping[str, Any], names: Mapping[str, str]) -> Iterator[Any]:
        kept = ", ".join(say(FACE_NAMES[die.face]) for die in kept_dice(sent))
        if not kept and "success" in cls.base_fields and cls.always_checks:
            sent = {"success": False, **sent}  # Someone who is Compromised may keep no die.
        yield from super().summary_parts(sent, names)
        yield kept and _("keeping {dice}").format(dice=kept)

    # Its dialog

    @cached_property
    def forecast(self) -> dict[str, Any]:
        """Previews the check from the fields that are valid."""
        form = self.as_filled_in
        lens, who, report, pool = form.lens_in_stance, form.who, form.report(), form.pool()
        number = forecast.target_number(lens, who, report.up_against(form.against()))
        if report.target_number is not None:
            number = {"number": report.target_number, "terms": []}
        stance = people.stance(lens.conflict, who) if who else None
        return number | {
            "stance": say(RINGS[stance]) if stance else "",
            "ring_dice": pool.kinds.count("ring") if pool.ring else None,
            "keeps": pool.keeps,
            "skill": form.skill_in_words(),
            "helpers": [lens.name(key) for key in form.helpers() if lens.sees(key)],
            "successes": count(report.kept, "SE") if report.kept else None,
            "faults": [str(why) for name in KEPT if form.given(name) for why in form[name].errors],
            "cautions": list(map(say, forecast.cautions(lens, who))) if who else [],
        }

    def skill_in_words(self) -> dict[str, Any] | None:
        if self.own_skill() is None:
            return None
        name = self.lens.say(skills.label_of(self.skill_used()))
        return {"name": name, "dice": self.pool().kinds.count("skill")}

    def rings_to_offer(self) -> list[str | None]:
        """Returns the stances whose opportunities the dialog lists."""
        return [people.stance(self.lens_in_stance.conflict, self.who or "")]

    @property
    def opportunities_on_offer(self) -> dict[str, Any] | None:
        if not (self.has_a_sheet and self.who):
            return None
        chosen: CheckFields = {name: self[name].value() for name in SPENDING}
        chosen["critical"] = self.given("critical")
        occasion, rings = self.as_filled_in.occasion(), ["", *self.rings_to_offer()]
        return tray_board.spending(self.lens, self.who, occasion, chosen, rings)

    @property
    def layout(self) -> dict[str, list[forms.BoundField]]:
        """Leaves out what the template draws by itself."""
        self.name_the_skill()
        parts = super().layout | {"kept": [self[name] for name in KEPT]}
        drawn = (
            *KEPT,
            "way",
            *AFTER_THE_DICE,
            "skill_name",
            *["target"] * hasattr(self, "target_rows"),
        )
        shown = {field.name: field for field in parts["open"] if field.name not in drawn}
        for name, own in (("skill", self.own_skill()), ("ring", self.own_ring())):
            if own is not None and not (self[name].errors or f"{name}_name" in self.fields):
                parts["folded"].insert(0, shown.pop(name))
        for part, names in PARTS.items():
            parts[part] = [shown.pop(name) for name in names if name in shown]
        return parts | {"open": list(shown.values()), "spending": [self[name] for name in SPENDING]}


class OutOfTurnCheck(RingCheck):
    """This check takes no action, and its dialog asks for the stance that it is made in."""

    takes_an_action = False
    field_order = ["stance"]

    participant = KeyField("participant")
    stance = forms.ChoiceField(
        choices=labels(RINGS), required=False, widget=forms.RadioSelect, label=_("Stance")
    )

    def fit_to_scene(self) -> None:
        super().fit_to_scene()
        if who := self.who_if_known:
            held = people.stance(self.conflict, who)
            self.fields["stance"].initial = held or people.highest_ring(self.conflict, who)

    def rings_to_offer(self) -> list[str | None]:
        return super().rings_to_offer() if self["stance"].is_hidden else list(RINGS)

    def stance_taken(self) -> str:
        chosen = self["stance"].value()
        return str(chosen) if chosen in RINGS else ""

    @classmethod
    def summary_parts(cls, sent: Mapping[str, Any], names: Mapping[str, str]) -> Iterator[Any]:
        yield from super().summary_parts(sent, names)
        if "stance" in sent:
            yield _("in {ring} stance").format(ring=say(RINGS[sent["stance"]]))
