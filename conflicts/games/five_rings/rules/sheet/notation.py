"""Reads and writes techniques, opportunities and modifiers.

Embers: attack, theology, fire, target number 3, 3 targets, range 1-3, damage 4, supernatural
Rooted: earth, cost 1, repeats, gives (armor +1), text: Feet like roots.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from conflicts.games.five_rings.rules.terms import ACTION_TYPES, AILMENTS, RINGS
from conflicts.rules import limits, notation
from conflicts.rules.events import Refusal
from conflicts.rules.keywords import Catalogue, any_of
from conflicts.rules.named_lines import Line, read_lines, write_line
from conflicts.rules.notation import NUMBER, SIGNED, Fields, split_gives
from conflicts.rules.words import ENGLISH, Phrase

from . import skills, techniques
from .techniques import VIGILANCE, Effect, Modifiers, Opportunity, Technique
from .words import DURATIONS, WORDS

# Translators: Use your "typed words", so that it can be typed as it stands.
TECHNIQUE_EXAMPLE = Phrase("Embers: attack, skill theology, fire, target number 3, damage 4")
# Translators: Use your "typed words", so that it can be typed as it stands.
OPPORTUNITY_EXAMPLE = Phrase("Rooted: earth, cost 1, repeats, gives (armor +1)")
# Translators: Use your "typed words", so that it can be typed as it stands.
MODIFIERS_EXAMPLE = Phrase("armor +1, harder to hit +1, target number -1")
MODIFIERS_LABEL = Phrase("modifiers")

RANGE = "range:? ?([0-9]{1,9})(?: ?[-–] ?([0-9]{1,9}))?"
UNTIL = {until.replace("-", " "): until for until in DURATIONS}


class Match(notation.Match):
    vocabulary = WORDS

    @classmethod
    def in_english(cls, typed: str, language: Catalogue) -> str:
        is_a_skill = skills.WORDS.of(language).get(typed) or skills.MARTIAL_ART.fullmatch(typed)
        return "skill" if is_a_skill else super().in_english(typed, language)

    def skill(self) -> Fields:
        """Reads the name as it was typed, since a skill of the GM's own may hold any word."""
        name = re.sub(rf"^{WORDS.of(self.language).pattern('skill')}:? ", "", self.typed)
        return {"skill": skills.skill_named(name, self.language)}

    def reach(self) -> Fields:
        return {"range": [self.number(1), self.number(2 if self[2] else 1)]}

    def listed(self, field: str, choices: Iterable[str], group: int) -> Fields:
        """Gives each word a field of its own, so that several terms can add up."""
        words = re.findall(rf"{any_of(choices)}(?!\w)|\w+", self[group])
        meant = (self.meaning(list(choices), word) for word in words if word != "and")
        return {f"{field}:{each}": True for each in meant}


Patterns = Mapping[str, Callable[[Match], Fields]]

SKILL_AND_RANGE: Patterns = {"skill(?::? .+)?": Match.skill, RANGE: Match.reach}
MODIFIERS: Patterns = {
    f"armou?r ?{SIGNED}": lambda it: {"armor": it.number(1)},
    f"supernatural armou?r ?{SIGNED}": lambda it: {"supernatural_armor": it.number(1)},
    f"(damage|deadliness) ?{SIGNED}": lambda it: {it[1]: it.number(2)},
    f"harder to hit ?{SIGNED}": lambda it: {"harder_to_hit": it.number(1)},
    f"(?:target number|tn) ?{SIGNED}": lambda it: {"target_number": it.number(1)},
}
EFFECTS: Patterns = {
    f"({'|'.join(RINGS)})": lambda it: {"ring": it[1]},
    f"(damage|heals|critical) ?{NUMBER}": lambda it: {it[1]: it.number(2)},
    f"{NUMBER} damage": lambda it: {"damage": it.number(1)},
    f"strife ?{SIGNED}": lambda it: {"strife": it.number(1)},
    "supernatural": lambda _it: {"supernatural": True},
    "(inflicts|cures) (.+)": lambda it: it.listed(it[1], AILMENTS, 2),
    "until (.+)": lambda it: {"until": UNTIL[it.one_of(UNTIL, 1)]},
}
TECHNIQUES: Patterns = {
    **EFFECTS,
    **SKILL_AND_RANGE,
    f"((?:{'|'.join(ACTION_TYPES)})(?: .+)?)": lambda it: it.listed("action", ACTION_TYPES, 1),
    f"(?:target number|tn):? ?{NUMBER}": lambda it: {"target_number": it.number(1)},
    f"(?:target number|tn):? ?{VIGILANCE}": lambda _it: {"target_number": VIGILANCE},
    f"{NUMBER} ?targets?": lambda it: {"targets": it.number(1)},
}
OPPORTUNITIES: Patterns = {
    **EFFECTS,
    f"costs?:? ?{NUMBER}": lambda it: {"cost": it.number(1)},
    "repeats": lambda _it: {"repeats": True},
    "on target": lambda _it: {"on": "target"},
}


def read_techniques(text: str, language: Catalogue = ENGLISH) -> list[dict[str, Any]]:
    lines = read_lines(text, limits.ATTACKS)
    read = (_fields(line, TECHNIQUES, TECHNIQUE_EXAMPLE, language) for line in lines)
    return techniques.stored(map(Technique.of, read), language)


def read_opportunities(text: str, language: Catalogue = ENGLISH) -> list[dict[str, Any]]:
    lines = read_lines(text, limits.ATTACKS)
    read = (_fields(line, OPPORTUNITIES, OPPORTUNITY_EXAMPLE, language) for line in lines)
    return techniques.stored(map(Opportunity.of, read), language)


def read_modifiers(text: str, language: Catalogue = ENGLISH, name: str = "") -> dict[str, int]:
    name = name or MODIFIERS_LABEL.said_in(language).capitalize()
    read = Match.read_terms(name, text, MODIFIERS, MODIFIERS_EXAMPLE, language)
    return techniques.checked(name, read, language)


def _fields(line: Line, patterns: Patterns, example: Phrase, language: Catalogue) -> Fields:
    if line.is_bare and re.search("[,0-9]", line.name):
        raise Refusal("Put a colon after the name in “{text}”.", text=line.name[:60])
    words = WORDS.of(language)
    typed, *text = re.split(f"(?i)(?:^|[,;]) ?{words.pattern('text')} ?:", line.terms, maxsplit=1)
    typed, given = split_gives(typed, words)
    fields = Match.read_terms(line.name, typed, patterns, example, language)
    for each in [name for name in fields if ":" in name]:
        field, word = each.split(":")
        fields[field] = [*fields.get(field, ()), word]
        del fields[each]
    if given is not None:
        fields["gives"] = read_modifiers(given, language, line.name)
    return fields | {"name": line.name, "text": "".join(text)}


def write_techniques(stored: Iterable[Mapping[str, Any]], language: Catalogue = ENGLISH) -> str:
    return "\n".join(_line(Technique.of(each), language) for each in stored)


def write_opportunities(stored: Iterable[Mapping[str, Any]], language: Catalogue = ENGLISH) -> str:
    return "\n".join(_line(Opportunity.of(each), language) for each in stored)


def write_modifiers(stored: Mapping[str, int], language: Catalogue = ENGLISH) -> str:
    word, numbers = WORDS.of(language).usual, vars(Modifiers.of(stored))
    return ", ".join(f"{word(name.replace('_', ' '))} {by:+}" for name, by in numbers.items() if by)


def _line(effect: Effect, language: Catalogue) -> str:
    text = [f"{WORDS.of(language).usual('text')}: {effect.text}"] if effect.text else []
    terms = (*requirements(effect, language), *results(effect, language), *text)
    return write_line(effect.name, terms)


def requirements(effect: Effect, language: Catalogue) -> Iterator[str]:
    word = WORDS.of(language).usual
    if isinstance(effect, Technique):
        yield from map(word, filter(None, (*effect.action, effect.ring)))
        yield from skill_and_range(effect.skill, effect.range, language)
        if effect.target_number:
            yield f"{word('target number')} {word(str(effect.target_number))}"
        if effect.targets > 1:
            yield f"{effect.targets} {word('targets')}"
    elif isinstance(effect, Opportunity):
        yield from map(word, filter(None, [effect.ring]))
        yield f"{word('cost')} {effect.cost}"
        if effect.repeats:
            yield word("repeats")


def skill_and_range(skill: str, reach: tuple[int, ...], language: Catalogue) -> Iterator[str]:
    word = WORDS.of(language).usual
    if skill:
        yield f"{word('skill')} {skills.WORDS.of(language).usual(skill)}"
    if reach:
        yield f"{word('range')} {'-'.join(map(str, dict.fromkeys(reach)))}"


def results(effect: Effect, language: Catalogue) -> Iterator[str]:
    word = WORDS.of(language).usual
    if isinstance(effect, Opportunity) and effect.on == "target":
        yield word("on target")
    for name in ("damage", "heals", "critical"):
        if number := getattr(effect, name):
            yield f"{word(name)} {number}"
    if effect.supernatural:
        yield word("supernatural")
    if effect.strife:
        yield f"{word('strife')} {effect.strife:+}"
    for name in ("inflicts", "cures"):
        if roles := getattr(effect, name):
            yield f"{word(name)} " + f" {word('and')} ".join(map(word, roles))
    if effect.gives is not None:
        given = write_modifiers(effect.gives, language)
        yield f"{word('gives')} ({given})" if given else word("gives")
    if effect.until != Effect.until:
        yield f"{word('until')} {word(effect.until.replace('-', ' '))}"
