"""Reads and writes a sheet's ranks in skills, such as “melee 3, fitness 2, social 1”."""

import re
from collections.abc import Iterable, Mapping

from conflicts.games.five_rings.rules.terms import MOST_DICE
from conflicts.rules import limits
from conflicts.rules.events import Refusal
from conflicts.rules.keywords import Catalogue, Vocabulary
from conflicts.rules.naming import folded
from conflicts.rules.words import ENGLISH, Term, Text

GROUPS = {
    "artisan": Term("group of skills", "artisan"),
    "martial": Term("group of skills", "martial"),
    "scholar": Term("group of skills", "scholar"),
    "social": Term("group of skills", "social"),
    "trade": Term("group of skills", "trade"),
}
BY_GROUP = {
    "artisan": {
        "aesthetics": Term("skill", "aesthetics"),
        "composition": Term("skill", "composition"),
        "design": Term("skill", "design"),
        "smithing": Term("skill", "smithing"),
    },
    "martial": {
        "fitness": Term("skill", "fitness"),
        "meditation": Term("skill", "meditation"),
        "melee": Term("skill", "melee"),
        "ranged": Term("skill", "ranged"),
        "tactics": Term("skill", "tactics"),
        "unarmed": Term("skill", "unarmed"),
    },
    "scholar": {
        "culture": Term("skill", "culture"),
        "government": Term("skill", "government"),
        "medicine": Term("skill", "medicine"),
        "sentiment": Term("skill", "sentiment"),
        "theology": Term("skill", "theology"),
    },
    "social": {
        "command": Term("skill", "command"),
        "courtesy": Term("skill", "courtesy"),
        "games": Term("skill", "games"),
        "performance": Term("skill", "performance"),
    },
    "trade": {
        "commerce": Term("skill", "commerce"),
        "labor": Term("skill", "labor"),
        "seafaring": Term("skill", "seafaring"),
        "skulduggery": Term("skill", "skulduggery"),
        "survival": Term("skill", "survival"),
    },
}
GROUP_OF = {skill: group for group, skills in BY_GROUP.items() for skill in skills}
LABELS = {**GROUPS, **{skill: BY_GROUP[group][skill] for skill, group in GROUP_OF.items()}}
WORDS = Vocabulary({**LABELS, "labor": (LABELS["labor"], "labour")})

USED_IN_BATTLES = ("command", "tactics")  # A sheet holds each as a number of its own.
MOST_SKILLS = 60
MARTIAL_ART = re.compile(r"martial arts? ?[\[(]? ?(melee|ranged|unarmed) ?[\])]?")
RANKED = re.compile(r"(?P<name>[^0-9:=]+)[:= ]*(?P<rank>[0-9]{1,9})")

Ranks = dict[str, int]


def skill_named(typed: str, language: Catalogue = ENGLISH) -> str:
    """Returns the code of one of the game's skills or groups, or else the name in lower case."""
    if not 0 < len(typed.strip()) <= limits.NAME_LENGTH or re.search("[0-9,;:=]", typed):
        raise Refusal("“{name}” cannot be the name of a skill.", name=typed[:60])
    name = folded(typed)
    art = MARTIAL_ART.fullmatch(name)
    return art[1] if art else WORDS.of(language).get(name) or name


def label_of(skill: str) -> Text:
    return LABELS.get(skill, skill)


def rank_in(ranks: Mapping[str, int] | None, skill: str) -> int | None:
    """Returns their own rank in the skill, or else that of its group."""
    ranks = ranks or {}
    return ranks.get(skill, ranks.get(GROUP_OF.get(skill, "")))


def checked(named: Iterable[tuple[str, int]], language: Catalogue = ENGLISH) -> Ranks:
    ranks: Ranks = {}
    for name, rank in named:
        if not 0 <= rank <= MOST_DICE:
            raise Refusal("{name}: a rank goes from 0 to {most}.", name=name[:60], most=MOST_DICE)
        if ranks.setdefault(skill_named(name, language), rank) != rank:
            raise Refusal("{name} has two ranks. Keep one.", name=name[:60])
        if len(ranks) > MOST_SKILLS:
            raise Refusal("The limit is {most} skills for one character.", most=MOST_SKILLS)
    return ranks


def ranks_in(text: str, language: Catalogue = ENGLISH) -> Ranks:
    return checked(map(_ranked, filter(str.strip, re.split("[,;\n]", text))), language)


def _ranked(term: str) -> tuple[str, int]:
    if not (found := RANKED.fullmatch(term.strip()[: 2 * limits.NAME_LENGTH])):
        raise Refusal(
            "“{text}” is unclear. Write a skill and then its rank, with a comma before the next.",
            text=term.strip()[:60],
        )
    return found["name"].strip(), int(found["rank"])


def read_skills(text: str, language: Catalogue = ENGLISH) -> Ranks:
    ranks = ranks_in(text, language)
    for skill in ranks.keys() & USED_IN_BATTLES:
        raise Refusal("Give the rank in {skill} in its own field.", skill=LABELS[skill])
    return ranks


def write_skills(ranks: Mapping[str, int], language: Catalogue = ENGLISH) -> str:
    word = WORDS.of(language).usual
    return ", ".join(sorted(f"{word(skill)} {rank}" for skill, rank in ranks.items()))
