"""Checks whatever a sheet lists, such as its spells or its techniques, against the limits."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from . import limits
from .actions import TEXT_LENGTH
from .events import Refusal
from .keywords import Keywords
from .named_lines import tidy, unusual_fields

SIGNED, UNSIGNED = (-limits.NUMBER, limits.NUMBER), (0, limits.NUMBER)
PROSE = ("name", "text", "effect")

Ranges = Mapping[str, tuple[int, int]]  # by the names of fields


def checked_list(entries: Sequence[Any], words: Keywords, ranges: Ranges) -> list[dict[str, Any]]:
    """Checks the entries of one list, and returns them as a stat block holds them."""
    if len(entries) > limits.ATTACKS:
        raise Refusal("The limit is {most} lines in one list of a sheet.", most=limits.ATTACKS)
    entries = [
        replace(each, **{name: tidy(text) for name, text in vars(each).items() if name in PROSE})
        for each in entries
    ]
    for entry in entries:
        if not 0 < len(entry.name) <= limits.NAME_LENGTH:
            raise Refusal(
                "Begin each line with a name of at most {most} characters.", most=limits.NAME_LENGTH
            )
        if any(len(getattr(entry, name, "")) > TEXT_LENGTH for name in PROSE):
            raise Refusal(
                "{name}: a text or an effect has at most {most} characters.",
                name=entry.name,
                most=TEXT_LENGTH,
            )
        check_numbers(entry.name, vars(entry), words, ranges)
    return list(unusual_fields(entries))


def check_numbers(name: str, fields: Mapping[str, Any], words: Keywords, ranges: Ranges) -> None:
    for field, (low, high) in ranges.items():
        if isinstance(number := fields.get(field), int) and not low <= number <= high:
            raise Refusal(
                "{name}: “{field}” goes from {low} to {high}.",
                name=name,
                field=words.usual(field.replace("_", " ")),
                low=low,
                high=high,
            )
