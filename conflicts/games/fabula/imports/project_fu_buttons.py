"""Reads the buttons in a Project FU description, such as `@EFFECT[slow]` and `@GAIN[$sl*5 hp]`."""

import base64
import re
from dataclasses import dataclass, field
from typing import NamedTuple

from conflicts.files.characters.document import BUTTON, Fields, button_words, json_values
from conflicts.files.reading import FileError
from conflicts.games.fabula.rules import terms
from conflicts.games.fabula.rules.terms import CHOSEN

from . import project_fu_modifiers as modifiers
from .project_fu_sums import Sums
from .results import LOOSE, Results, choice_of, gain, gives, loss

# This key marks an effect in a compendium, which an actor's file names but does not hold.
LINKED = "is_linked"
OPTION = re.compile(r" ([eit]):(\w+)")
# While a text is searched, a button stands in it as this character.
MARK = "\ue000"
ROW = re.compile(
    r"(?im)(?:^|(?<=[.!?] ))(?:(you|(?:the |each )?targets?) ?)?"
    r"(?:(?:receive|recover|gain|lose|suffer|take)s? ?)?:?\s?"
    rf"({MARK}(?:[ ,]{{0,3}}(?:and |or )?{MARK})*)(?: damage)?(?:\.|$)"
)


class Offer(NamedTuple):
    """Holds what a button does, or None if that is not known."""

    results: Results | None
    is_for_user: bool = False


@dataclass
class Description:
    text: str  # as a person reads it
    words: str  # with its buttons in plain words, but for those in a row of their own
    offers: list[Offer] = field(default_factory=list)  # of those rows


def describe(passage: str, item: Fields, sums: Sums) -> Description:
    passage = passage.replace(MARK, "")
    buttons = list(BUTTON.finditer(passage))
    marked, rows, offers = BUTTON.sub(MARK, passage), set[int](), list[Offer]()

    def take_row(row: re.Match[str]) -> str:
        first = marked.count(MARK, 0, row.start())
        places = range(first, first + row[0].count(MARK))
        rows.update(places)
        if "or " in row[2]:
            offers.append(Offer(None))
        else:
            is_for_user = (row[1] or "").casefold() == "you"
            offers.extend(Offer(_results(buttons[n], item, sums), is_for_user) for n in places)
        return "\n"

    rest = ROW.sub(take_row, marked)
    plain = (_plain(each, item, sums) for n, each in enumerate(buttons) if n not in rows)
    words = re.sub(MARK, lambda _mark: next(plain), rest).replace("damage damage", "damage")
    return Description(BUTTON.sub(lambda each: _shown(each, item, sums), passage), words, offers)


def of_entry(entry: str, item: Fields, sums: Sums) -> Results | None:
    """Reads an effect as a list or a button names it: a status, a link, or one spelt out."""
    if entry.startswith(("Compendium.", "Item.")):
        return {LINKED: True}
    if status := modifiers.of_status(entry.casefold()):
        return status
    try:
        (values,) = json_values(base64.b64decode(entry, validate=True).decode("latin-1"), "")
        effect = Fields(values, item.place, item.warnings)
        return modifiers.given_by(effect, item, sums) or None
    except (ValueError, FileError):
        return None


def _parts(button: re.Match[str]) -> tuple[str, str, dict[str, str]]:
    """Returns a button's command, its arguments and its options."""
    return button[1].upper(), OPTION.sub("", button[2]).strip(), dict(OPTION.findall(button[2]))


def _amount(button: re.Match[str], item: Fields, sums: Sums) -> tuple[int, str] | None:
    command, arguments, _options = _parts(button)
    formula, _space, unit = arguments.rpartition(" ")
    if command not in ("DMG", "GAIN", "HEAL", "LOSS"):
        return None
    amount = sums.of(formula, item)
    return None if amount is None or not unit.isalpha() else (amount, unit.casefold())


def _results(button: re.Match[str], item: Fields, sums: Sums) -> Results | None:
    command, arguments, options = _parts(button)
    if found := _amount(button, item, sums):
        amount, unit = found
        if command == "DMG":
            dealt = {"damage": amount, "type": unit, "high_roll": False}
            return dealt if unit in terms.TYPES else None
        return (loss if command == "LOSS" else gain)(amount, unit)
    given = of_entry(arguments, item, sums) if command == "EFFECT" else _gives(command, arguments)
    event, interval, tracking = (options.get(letter, "").casefold() for letter in "eit")
    return given and given | modifiers.lasting(event, interval, tracking)


def _gives(command: str, arguments: str) -> Results | None:
    match command, arguments.casefold().replace(",", " ").split():
        case "WEAPON", [kind] if kind in terms.TYPES:
            return gives(damage_type=kind)
        case "WEAPON", kinds if kinds and set(kinds) <= set(terms.TYPES):
            return gives(damage_type=CHOSEN) | choice_of(kinds)
        case "TYPE", ["damage", "attack" | "all" as scope, kind] if kind in terms.TYPES:
            return gives(damage_type=kind) | {LOOSE: scope == "all"}
        case "TYPE", ["affinity", kind, word] if word in modifiers.AFFINITY_NUMBERS:
            affinity = modifiers.AFFINITIES[modifiers.AFFINITY_NUMBERS[word]]
            kinds = [each for each in terms.ELEMENTS if kind in (each, "all")]
            return gives(affinities=dict.fromkeys(kinds, affinity)) if kinds else None
    return None


def _shown(button: re.Match[str], item: Fields, sums: Sums) -> str:
    if found := _amount(button, item, sums):
        return f"{found[0]} {found[1] if found[1] in terms.TYPES else found[1].upper()}"
    return button_words(button) or ("" if button[1] == "ICON" else "…")


def _plain(button: re.Match[str], item: Fields, sums: Sums) -> str:
    """Puts a digit for a button with no plain words, so that it counts as an unread rule."""
    command, arguments, _options = _parts(button)
    if _amount(button, item, sums):
        return _shown(button, item, sums) + " damage" * (command == "DMG")
    if command in ("UUID", "ICON"):
        return button_words(button)
    return arguments if button[2] in terms.STATUSES else "#0"
