"""Reads those of an l5r5e actor's techniques that are actions.

The system has fields for a check, but none for a type of action or for results. Its compendiums
have no texts, and where a GM has added one, only English is understood.
"""

import re

from django.utils.translation import gettext as _

from conflicts.files.characters import foundry
from conflicts.files.characters.document import BUTTON, Fields, button_words, listed
from conflicts.files.characters.sheet import Sheet, normalized
from conflicts.files.reading import whole_number
from conflicts.games.five_rings.rules.sheet import skills
from conflicts.games.five_rings.rules.sheet.techniques import VIGILANCE, Technique, stored
from conflicts.games.five_rings.rules.stat_block import TECHNIQUES
from conflicts.games.five_rings.rules.terms import ACTION_TYPES, RINGS
from conflicts.rules.actions import TEXT_LENGTH
from conflicts.rules.named_lines import tidy

from . import filling

TYPE, RING = "|".join(ACTION_TYPES), "|".join(RINGS)
ACTIVATION = re.compile(r"\bactivation ?:\s*(.+?)(?=\beffects? ?:|$)", re.MULTILINE)
AS_AN_ACTION = re.compile(
    rf"(?:^|[.,:] )as an? (?:downtime activity or (?:as )?(?:an? )?)?"
    rf"(?P<types>(?:(?:{TYPE}),? (?:and |or )?){{0,4}})action\b"
)
AT_ANOTHER_TIME = re.compile(r"\bdowntime\b|^(?:when|while|after)\b")
A_CHECK = re.compile(r"\b(?:check|tn)\b")
SELDOM_ACTIONS = ("ritual", "schoolability", "masteryability", "titleability")
# Against several targets, a sheet's technique takes the highest too.
TARGETS_VIGILANCE = re.compile(r"@t:vigilance(?:\|max(?:\(vigilance\))?)?")
USUAL_RING = "void"  # The system gives it to any technique that has no ring.


def read_techniques(actor: Fields, sheet: Sheet, ranks: skills.Ranks) -> list[str]:
    """Returns the names of those that do not come in, for the notes."""
    actions, names, doubtful, unread = [], [], [], []
    for item in _items(actor):
        names.append(name := filling.name_of(item))
        text = BUTTON.sub(button_words, item.passage("system.description"))
        activation = _activation(text)
        if not _is_an_action(item, activation):
            continue
        choices, target_number = _skills(item), _target_number(item)
        has_check = item.has("system.skill", "system.difficulty") or A_CHECK.search(activation)
        if has_check and not (choices and target_number):
            unread.append(name)  # With no target number, it would always succeed.
            continue
        ring = _ring(item, activation) if has_check else ""
        technique = Technique(
            name=name,
            action=_types(activation),
            skill=max(choices, key=lambda each: skills.rank_in(ranks, each) or 0, default=""),
            ring=ring or "",
            target_number=target_number,
            text=filling.cut(item, tidy(text), TEXT_LENGTH),
        )
        actions.append(technique)
        if not technique.action or len(choices) > 1 or ring is None:
            doubtful.append(name)

    kept = filling.set_list(actor, sheet, TECHNIQUES, actions, stored)
    for some, warning in (
        (kept, _("The file has no results, ranges or targets for these techniques: {names}.")),
        (doubtful, _("Check the type of action, the skill and the ring of these: {names}.")),
        (unread, _("These stay in the notes, since their check is not understood: {names}.")),
    ):
        if some:
            sheet.warnings.append(warning.format(names=listed(some)))
    return [name for name in names if name not in kept]


def _items(actor: Fields) -> list[Fields]:
    """Includes those that were learnt with a title, which the title holds."""
    holders = [actor, *(title.part("system") for title in foundry.items(actor, "title"))]
    return [item for holder in holders for item in foundry.items(holder, "technique")]


def _activation(text: str) -> str:
    """Returns the paragraph that says how it is used, or else all of the text, in lower case."""
    found = ACTIVATION.search(text.casefold())
    return tidy(found[1] if found else text.casefold())


def _is_an_action(item: Fields, activation: str) -> bool:
    """Goes by its words if they say, and otherwise by whether the system would roll it."""
    if AS_AN_ACTION.search(activation):
        return True
    if AT_ANOTHER_TIME.search(activation) or item.word("system.technique_type") in SELDOM_ACTIONS:
        return False
    return item.has("system.skill")


def _types(activation: str) -> tuple[str, ...]:
    found = AS_AN_ACTION.search(activation)
    if not found or " or " in found["types"]:
        return ()
    return tuple(dict.fromkeys(re.findall(TYPE, found["types"])))


def _skills(item: Fields) -> list[str]:
    """Returns the skills that it can be rolled with. A group stands for itself and each in it."""
    named = map(normalized, item.text("system.skill").split(","))
    known = (name for name in named if name in skills.LABELS)
    return [each for name in known for each in (name, *skills.BY_GROUP.get(name, ()))]


def _target_number(item: Fields) -> int | str | None:
    text = item.text("system.difficulty").casefold()
    return VIGILANCE if TARGETS_VIGILANCE.fullmatch(text) else whole_number(text)


def _ring(item: Fields, activation: str) -> str | None:
    """Returns the stance that its check needs, "" for any, or None if the file leaves it open."""
    before, check, _after = activation.partition(" check")
    in_brackets = " ".join(re.findall(r"\(([^()]*)\)", before)) if check else ""
    if named := set(re.findall(rf"\b(?:{RING})\b", in_brackets)):
        return named.pop() if len(named) == 1 else None
    ring = item.word("system.ring")
    if ring in RINGS and ring != USUAL_RING:
        return ring
    return "" if check else None
