"""Reads a stat block on the entry line: `Reiko rings 2 3 2 2 1 honor 37 fire stance`."""

import re

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from conflicts.commands import entry_words
from conflicts.commands.entry_words import NEARLY, Keyword
from conflicts.rules.keywords import Catalogue, Vocabulary
from conflicts.rules.words import Phrase, Term, Text

from .rules import stat_block
from .rules.terms import RINGS

# Each field or meter that a word with a number gives.
NUMBERS: dict[str, Text | tuple[Text, ...]] = {
    **RINGS,
    "honor": (stat_block.HONOR.label, "honour"),
    "armor": stat_block.ARMOR.label,
    # Translators: Other ways to type "school rank", as in "Reiko rank 2".
    "school_rank": (stat_block.SCHOOL_RANK.label, Term("typed words", "school, rank")),
}
MAXIMA = {
    # Translators: The maximum of Fatigue, as in "Reiko endurance 10".
    "endurance": Term("typed words", "endurance"),
    # Translators: The maximum of Strife, as in "Reiko composure 8".
    "composure": Term("typed words", "composure"),
}
METERS = {"endurance": stat_block.FATIGUE.slug, "composure": stat_block.STRIFE.slug}
FLAGS = ("minion", "squad")
KEYS = {stat.name: stat.key for row in stat_block.ROWS for stat in row}
WORDS = Vocabulary(
    {
        **NUMBERS,
        **MAXIMA,
        # Translators: As in "Reiko rings 2 3 2 2 1".
        "rings": Term("typed words", "rings"),
        # Translators: As in "Reiko fire stance" or "Reiko stance of fire".
        "stance": (stat_block.STANCE.label, Term("typed words", "stance")),
        # Translators: As in "Guard minion". Give each gender and number.
        "minion": (stat_block.MINION.label, Term("typed words", "minion")),
        # Translators: As in "Guard x4 squad".
        "squad": stat_block.SQUAD.label,
    }
)
BARE_NUMBERS = re.compile(r"\s[0-9]+\s[0-9]+\b")


class Notation(entry_words.Notation):
    stats = stat_block.OWN_STATS
    meters_in_any_game = stat_block.METER_ROLES
    no_maximum_yet = Phrase("no maximum yet for {meters}: type their rings or maximums")

    def __init__(self, language: Catalogue) -> None:
        super().__init__(language)
        self.words = words = WORDS.of(language)
        small = self.small
        # “Spirit of Fire 2” and “Keeper of the Void 3” are names.
        space = rf"(?<!\bof)(?<!\bthe){small.not_after_of}\s"
        start, sign, digits = rf"(?:^|{space})\(?", r"\s?[:=]?\s?", "[0-9]{1,9}"
        ring, stance = words.pattern(*RINGS), words.pattern("stance")
        parts = (
            rf"(?P<word>{words.pattern(*NUMBERS, *MAXIMA)}){sign}(?P<number>-?{digits})",
            rf"{words.pattern('rings')}{sign}(?P<rings>{digits}(?:[ /]{digits})*)",
            rf"{stance}{sign}(?:{small.of}\s?)?(?P<stance>{ring})|(?P<ring>{ring}) {stance}",
        )
        anywhere = rf"{start}(?:{'|'.join(parts)})\)?"
        # “Goblin Minion” is a name too.
        flags = f"(?-i:minions?|squad|{words.own_pattern(*FLAGS)})"
        flag = rf"(?<!\bthe)(?<!\ba){small.not_after_any}\s\(?(?P<flag>{flags})\)?"
        self.anywhere = re.compile(anywhere, re.IGNORECASE)
        self.ending = re.compile(f"(?:{anywhere}|{flag})$", re.IGNORECASE)
        self.flag_first = re.compile(rf"{words.pattern(*FLAGS)}\b")
        self.stray_word = re.compile(rf"{small.not_after_of}\s{stance}\b|{flag}")
        self.last_word = re.compile(rf"{small.not_after_of} ([^ ]*)$")
        self.before_a_number = re.compile(rf"{space}({small.letter}+)(?=[\s:=]*-?[0-9])")
        self.after_a_number = re.compile(rf"\s[0-9]+\s*({small.lower_case}+)\b")

    def split_last(self, text: str) -> tuple[str, list[Keyword]] | None:
        found, words = self.ending.search(text), self.words
        if not found or (found[0] == text and text.istitle()):
            return None
        rest = text[: found.start()].strip()
        if word := found["word"]:
            field = METERS.get(words.meaning(word), words.meaning(word))
            called = word if words.is_own(word) else field
            return rest, [Keyword(KEYS.get(field, field), int(found["number"]), called)]
        fields: dict[str, int | str]
        if flag := found["flag"]:
            fields = {words.get(flag) or "minion": True}
        elif found["rings"]:
            numbers = [int(each) for each in re.split("[ /]", found["rings"])]
            if len(numbers) != len(RINGS):
                why = _("“{text}” needs five numbers, for Air, Earth, Fire, Water and Void.")
                raise ValidationError(why.format(text=found[0].strip()[:60]))
            fields = dict(zip(RINGS, numbers, strict=True))
        else:
            fields = {stat_block.STANCE.name: words.meaning(found["stance"] or found["ring"])}
        return rest, [
            Keyword(KEYS[name], value, words.usual(name)) for name, value in fields.items()
        ]

    def continues(self, before: str, part: str) -> bool:
        """Returns whether a comma only parts a stat block, as in `Reiko air 2, minion`."""
        is_meant = part.islower() or self.anywhere.search(before)
        return bool(is_meant and (self.anywhere.match(part) or self.flag_first.match(part)))

    def has_typo(self, name: str, has_stats: bool) -> bool:
        last = found[1].strip("():=") if (found := self.last_word.search(name)) else ""
        beside = {*self.before_a_number.findall(name), *self.after_a_number.findall(name)}
        suspects = [word.lower() for word in beside - self.small.all if has_stats or word.islower()]
        return bool(
            any(found.start() for found in self.anywhere.finditer(name))
            or BARE_NUMBERS.search(name)
            or any(self.words.is_near(word, 0.66) for word in suspects)
            or (last.islower() and self.words.is_near(last, NEARLY, *FLAGS, "stance"))
            or (has_stats and last in self.words)
            or self.stray_word.search(name)
        )

    def foreign_part(self, name: str) -> str:
        """Takes “Camp fire 2” for a name, but not a row of rings."""
        found = list(self.anywhere.finditer(name))
        if found[1:] or (found and " " in (found[0]["rings"] or "").replace("/", " ")):
            return found[0][0]
        return ""
