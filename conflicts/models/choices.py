"""Lists the words that a GM picks from. A blank choice leaves the default to the rules.

Those that the games declare are functions, so that a new one needs no migration.
"""

from collections.abc import Mapping
from typing import TypeVar, cast

from django.utils import translation
from django.utils.functional import lazy
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrPromise

from conflicts.rules.registry import DICE, GAMES, KINDS, METER_ROLES
from conflicts.rules.secrecy import LEVELS
from conflicts.rules.words import Phrase

Choice = TypeVar("Choice")
_lazily_said = lazy(Phrase.said_in, str)


def label(phrase: Phrase) -> StrPromise:
    return cast(StrPromise, _lazily_said(phrase, translation))


def labels(phrases: Mapping[Choice, Phrase]) -> dict[Choice, StrPromise]:
    return {choice: label(phrase) for choice, phrase in phrases.items()}


def scene_kinds() -> dict[str, StrPromise]:
    return {slug: label(kind.label) for slug, kind in KINDS.items()}


def terms() -> dict[str, StrPromise]:
    declared = {slug: each for kind in KINDS.values() for slug, each in kind.terms.items()}
    return {"": _("As usual")} | labels(declared)


def objective_kinds() -> dict[str, StrPromise]:
    declared = {
        slug: each for kind in KINDS.values() for slug, each in kind.objective_kinds.items()
    }
    return {"": _("Plain or custom")} | labels(declared)


def games() -> dict[str, StrPromise]:
    return {"": _("Another game, or none")} | {game.code: label(game.label) for game in GAMES}


def dice() -> dict[str, StrPromise]:
    return {"none": _("None")} | {slug: label(each.label) for slug, each in DICE.items()}


def meter_roles() -> dict[str, StrPromise]:
    return {slug: label(role.name) for slug, role in METER_ROLES.items()}


ORDERS = {
    "alternating": _("Sides alternate"),
    "free": _("Free order"),
    "ranked": _("Ranked by initiative"),
    "none": _("No turns"),
}
SHOWN = {noun: labels(levels) for noun, levels in LEVELS.items()}
COUNTS = {"down": _("Down from its maximum"), "up": _("Up from 0")}
BONUSES = {"none": _("Add nothing"), "per-two": _("Add 1 for every two"), "each": _("Add 1 each")}
SETTLES = {
    "at-once": _("First to arrive"),
    "round-end": _("At a round’s end"),
    "each": _("When every track has arrived"),
}
COVERS = {cover: label(name) for kind in KINDS.values() for cover, name in kind.covers.items()}


def or_as_usual(choices: Mapping[Choice, StrPromise]) -> dict[Choice | str, StrPromise]:
    return {"": _("As usual")} | dict(choices.items())
