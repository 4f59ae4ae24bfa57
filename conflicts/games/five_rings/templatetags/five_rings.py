"""Draws rings and dice, and prepares what this game's templates show."""

from collections.abc import Mapping
from itertools import takewhile
from typing import Any

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from conflicts.games.five_rings.commands.kept_dice import kept_dice
from conflicts.games.five_rings.rules import people
from conflicts.games.five_rings.rules.dice import FACE_NAMES
from conflicts.games.five_rings.rules.duel_state import duellists
from conflicts.games.five_rings.rules.opportunities import OPTIONS
from conflicts.games.five_rings.rules.sheet import notation
from conflicts.games.five_rings.rules.sheet.techniques import Opportunity, Technique
from conflicts.games.five_rings.rules.sheet.temperament import write_demeanor
from conflicts.games.five_rings.rules.sheet.weapons import Weapon
from conflicts.games.five_rings.rules.stat_block import FOCUS
from conflicts.games.five_rings.rules.terms import COMMON_CONDITIONS, DUEL_TERMS, LAST_BAND, RINGS
from conflicts.models.choices import COVERS
from conflicts.models.languages import readers_catalogue
from conflicts.rules.words import Plural
from conflicts.screens.log_lines import Line, line_of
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
    "guarded",
    "assisted",
    "maneuvered",
    "technique",
)
AFTER_A_DEED = ("turn", "out-of-turn", "turn-ended", "round", "placed")
MOST_LINES = 6
MOST_GRIPS = 6  # that have a button of their own


@register.simple_tag
def die(kind: str, face: str) -> SafeString:
    """Draws a die, whose symbols come from the style sheet."""
    label = {"ring": _("Ring die: {face}"), "skill": _("Skill die: {face}")}.get(kind, "{face}")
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
def latest_news(log: list[dict[str, Any]]) -> list[Line]:
    """Returns the lines of the latest deed, for a screen that shows its log far below."""
    starts = [place for place, entry in enumerate(log) if entry["kind"] in DEEDS]
    since = log[starts[-1] :] if starts else []
    lines = takewhile(lambda line: line.kind not in AFTER_A_DEED, map(line_of, since))
    return list(lines)[-MOST_LINES:]


@register.simple_tag
def every_ring() -> list[str]:
    return list(RINGS)


@register.simple_tag
def every_band() -> range:
    return range(LAST_BAND + 1)


@register.filter
def bands_in_use(sides: list[dict[str, Any]]) -> dict[int, list[dict[str, Any]]]:
    """Returns who stands on each band, from the first that has anyone to the last."""
    cards = (card for side in sides for card in side["cards"])
    placed = [card for card in cards if card["band"] is not None and card["state"] != "out"]
    used = [card["band"] for card in placed]
    bands = range(min(used), max(used) + 1) if used else ()
    return {band: [card for card in placed if card["band"] == band] for band in bands}


@register.filter
def as_a_token(person: dict[str, Any]) -> str:
    mates = sum(each["state"] != "out" for each in person.get("mates", ()))
    return f"{person['name']} +{mates}" if mates else str(person["name"])


@register.simple_tag
def opportunity_cost(cost: int) -> SafeString:
    label = say(Plural("{n} opportunity", "{n} opportunities", "n", n=cost))
    symbols = format_html_join("", '<i class="{}"></i>', "O" * cost)
    return format_html('<span class="symbols" role="img" aria-label="{}">{}</span>', label, symbols)


@register.filter
def what_it_does(entry: Mapping[str, Any]) -> str:
    """Words the results of a technique or an opportunity on the board, or else gives its text."""
    sort = Opportunity if "cost" in entry else Technique
    effect = sort(**{name: entry[name] for name in vars(sort())})
    return ", ".join(notation.results(effect, readers_catalogue())) or effect.text


@register.filter
def in_short(technique: Technique) -> str:
    language = readers_catalogue()
    parts = notation.requirements(technique, language), notation.results(technique, language)
    return ", ".join(term for part in parts for term in part)


@register.filter
def demeanor_in_words(demeanor: Mapping[str, Any]) -> str:
    return write_demeanor(demeanor, readers_catalogue())


@register.filter
def grips(weapons: list[dict[str, Any]]) -> list[dict[str, str]]:
    """Returns each way to hold each weapon, unless there is only one."""
    ways = []
    for entry in weapons:
        weapon = Weapon.of({name: value for name, value in entry.items() if name != "key"})
        for two_handed in ("", "true") if weapon.two_handed else ("",):
            held = weapon.with_more(weapon.two_handed) if two_handed else weapon
            terms = [
                held.numbers_in_short,
                *notation.skill_and_range("", held.range, readers_catalogue()),
                *[_("in both hands")] * bool(two_handed),
            ]
            ways.append(entry | {"two_handed": two_handed, "terms": ", ".join(terms)})
    return ways[:MOST_GRIPS] if ways[1:] else []


@register.simple_tag(takes_context=True)
def chosen_in(context: template.Context, check: Mapping[str, Any]) -> list[str]:
    """Names the technique of a check that a player sent, and all that its opportunities buy."""
    person, sent = context["people"][check["participant"]], check["values"]
    names = {
        each["key"]: each["name"] for each in (*person["techniques"], *person["opportunities"])
    }
    names |= context["names"] | {code: say(each.name) for code, each in OPTIONS.items()}
    names |= {ring: say(name) for ring, name in RINGS.items()}
    chosen = (
        sent.get("technique"),
        *sent.get("spend", ()),
        sent.get("other"),
        sent.get("next_ring"),
    )
    return [*filter(None, map(names.get, chosen)), *filter(None, [sent.get("text")])]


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
