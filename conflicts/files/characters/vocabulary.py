"""The headings that people give one column of a roster."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Headings:
    """Each is a list with commas, the likeliest first. Case, accents and spaces do not matter."""

    own: str = ""  # these can mean nothing else
    others: str = ""  # these are a guess, in any language
    maxima: str = ""  # a game's own words for the maximum of a meter
    is_guess: bool = False  # whether even the column's own name is only a guess


def words(listed: str) -> list[str]:
    return [word.strip() for word in listed.split(",") if word.strip()]
