"""A Five Rings stat block on the entry line: `Reiko rings 2 3 2 2 1 honor 37 fire stance`."""

import re
from difflib import get_close_matches
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from conflicts.rules.games.five_rings import stat_block
from conflicts.rules.games.five_rings.declaration import FIVE_RINGS
from conflicts.rules.games.five_rings.terms import RINGS
from conflicts.screens.wording import say

# Each word that takes a number, with the field or the meter that it gives.
NUMBERS = {stat.name.replace("_", " "): stat.name for stat in stat_block.OWN_STATS} | {
    "honour": stat_block.HONOR.name,
    "armour": stat_block.ARMOR.name,
    **dict.fromkeys(["school_rank", "school", "rank"], stat_block.SCHOOL_RANK.name),
    "endurance": stat_block.FATIGUE.slug,
    "composure": stat_block.STRIFE.slug,
}
WORDS = (*NUMBERS, "rings", "stance", "minion")

# “Spirit of Fire 2” and “Keeper of the Void 3” are names.
START = r"(?:^|(?<!\bof)(?<!\bthe)\s)\(?"
RING = "|".join(RINGS)
NUMBER = rf"{START}(?P<word>{'|'.join(NUMBERS)})\s?[:=]?\s?(?P<number>-?[0-9]{{1,9}})\)?"
ALL_RINGS = rf"{START}rings\s?[:=]?\s?(?P<rings>[0-9]{{1,9}}(?:[ /][0-9]{{1,9}})*)\)?"
STANCE = rf"{START}(?:stance\s?[:=]?\s?(?P<stance>{RING})|(?P<ring>{RING}) stance)\)?"
# “Goblin Minion” is a name too.
MINION = r"(?<!\bthe)(?<!\ba)\s\(?(?-i:minions?)\)?"
ANYWHERE = re.compile(f"{NUMBER}|{ALL_RINGS}|{STANCE}", re.IGNORECASE)
AT_THE_END = re.compile(f"(?:{ANYWHERE.pattern}|{MINION})$", re.IGNORECASE)

BARE_NUMBERS = re.compile(r"\s[0-9]+\s[0-9]+\b")
BEFORE_A_NUMBER = re.compile(r"(?<=\s)(?<!\bof )(?<!\bthe )([A-Za-z]+)[\s:=]*-?[0-9]")
AFTER_A_NUMBER = re.compile(r"\s[0-9]+\s*([a-z]+)\b")


def at_the_end(text: str) -> tuple[str, list[tuple[str, Any]]] | None:
    """What comes before the last part of a stat block, and the fields that it gives."""
    found = AT_THE_END.search(text)
    if not found or (found[0] == text and text.istitle()):
        return None
    rest = text[: found.start()].strip()
    if found["word"]:
        return rest, [(NUMBERS[found["word"].casefold()], int(found["number"]))]
    if found["rings"]:
        numbers = [int(each) for each in re.split("[ /]", found["rings"])]
        if len(numbers) != len(RINGS):
            why = _("“{text}” needs five numbers, for Air, Earth, Fire, Water and Void.")
            raise ValidationError(why.format(text=found[0].strip()[:60]))
        return rest, list(zip(RINGS, numbers, strict=True))
    if ring := found["stance"] or found["ring"]:
        return rest, [(stat_block.STANCE.name, ring.casefold())]
    return rest, [(stat_block.MINION.name, True)]


def continues(before: str, part: str) -> bool:
    """Whether a comma only parts a stat block, as in `Reiko air 2, earth 3, minion`."""
    is_meant = part.islower() or ANYWHERE.search(before)
    return bool(is_meant and (ANYWHERE.match(part) or re.match(r"minion\b", part)))


def is_left_over(name: str, has_stats: bool) -> bool:
    """Whether a name holds what may be part of a stat block, out of place or misspelt."""
    last = name.rpartition(" ")[2].strip("():=") if " " in name else ""
    beside = [*BEFORE_A_NUMBER.findall(name), *AFTER_A_NUMBER.findall(name)]
    suspects = [word.lower() for word in beside if has_stats or word.islower()]
    return bool(
        any(found.start() for found in ANYWHERE.finditer(name))
        or BARE_NUMBERS.search(name)
        or any(get_close_matches(word, WORDS, cutoff=0.66) for word in suspects)
        or (last.islower() and get_close_matches(last, ["minion", "stance"], cutoff=0.8))
        or (has_stats and last in WORDS)
        or re.search(r"\sstance\b", name)
        or re.search(MINION, name)
    )


def require_none_in(name: str) -> None:
    """In a scene of another game, “Camp fire 2” is a name, but a row of rings is not."""
    found = list(ANYWHERE.finditer(name))
    if found[1:] or (found and " " in (found[0]["rings"] or "").replace("/", " ")):
        why = _("“{text}” is for {game}. Set the scene’s game to that or, for a name, quote it.")
        raise ValidationError(why.format(text=found[0][0].strip()[:60], game=say(FIVE_RINGS.label)))
