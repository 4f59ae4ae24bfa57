"""Draws rings and dice, and prepares what this game's templates show."""

from collections.abc import Mapping
from typing import Any

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from conflicts.games.five_rings.commands.kept_dice import kept_dice
from conflicts.games.five_rings.rules import people
from conflicts.games.five_rings.rules.dice import FACE_NAMES
from conflicts.games.five_rings.rules.duel_state import duellists
from conflicts.games.five_rings.rules.stat_block import FOCUS
from conflicts.games.five_rings.rules.terms import COMMON_CONDITIONS, DUEL_TERMS, RINGS
from conflicts.models.choices import COVERS
from conflicts.screens.wording import say
from conflicts.store import history

register = template.Library()

# The events that begin a check, or stand in for one.
DEEDS = (
    "kept",
    "struck",
    "blow",
    "resisted",
    "stance",
    "staredown",
    "breathed",
    "predicted",
    "interrupted",
    "duel-ended",
)
MOST_LINES = 5


@register.simple_tag
def die(kind: str, face: str) -> SafeString:
    """Draws a die, whose symbols come from the style sheet."""
    label = _("Ring die: {face}") if kind == "ring" else _("Skill die: {face}")
    return format_html(
        '<span class="die {}" role="img" aria-label="{label}" title="{label}">{}</span>',
        kind,
        format_html_join("", '<i class="{}"></i>', face),
        label=label.format(face=say(FACE_NAMES[face])),
    )


register.filter(kept_dice)


@register.simple_tag
def positions() -> Mapping[int, Any]:
    return COVERS


@register.filter
def ring_name(ring: str) -> str:
    return say(RINGS[ring])


@register.filter
def with_the_common_ones(borne: list[dict[str, str]]) -> list[tuple[str, str | None]]:
    """Returns the name of each common condition, with its key if it is among these."""
    keys = {each["role"]: each["key"] for each in borne}
    return [(say(name), keys.get(role)) for role, name in COMMON_CONDITIONS.items()]


@register.filter
def from_zero(highest: int) -> range:
    return range(highest + 1)


@register.filter
def latest_news(log: list[dict[str, str]]) -> list[str]:
    """Returns the lines of the latest deed, for a phone that shows its log far below."""
    starts = [place for place, entry in enumerate(log) if entry["kind"] in DEEDS]
    return [entry["text"] for entry in log[starts[-1] :]][-MOST_LINES:] if starts else []


@register.simple_tag
def duel_setup(scene_id: int) -> dict[str, Any]:
    """Returns what a duel still needs before it can begin. None of this is for players."""
    conflict = history.load(scene_id).conflict
    pair, everyone = duellists(conflict), list(conflict.prep.participants)
    has_two = len(pair) == len(set(map(conflict.side_of, pair))) == 2
    likely = [*pair, *(key for key in everyone if key not in pair)]
    return {
        "terms": {code: say(label) for code, label in DUEL_TERMS.items()},
        "has_two": has_two,
        "may_choose": len(everyone) > 2 or (len(everyone) == 2 and not has_two),
        "likely": {"first": likely[0], "second": (pair[1:] or likely[1:2])[-1]}
        if likely[1:]
        else {},
        "without_focus": [
            key for key in pair if has_two and people.number(conflict, key, FOCUS) is None
        ],
    }
