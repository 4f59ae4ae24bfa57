"""Reads the skills of an l5r5e actor: a hero's one by one, and an NPC's by their groups."""

from conflicts.files.characters import foundry
from conflicts.files.characters.document import Fields
from conflicts.files.characters.sheet import Sheet
from conflicts.games.five_rings.rules.sheet import skills
from conflicts.games.five_rings.rules.stat_block import SKILL_STATS, SKILLS
from conflicts.rules.events import Refusal
from conflicts.screens.wording import say

from . import filling


def read_skills(actor: Fields, sheet: Sheet) -> skills.Ranks:
    """Returns every rank that the file gives, though the sheet holds them more briefly."""
    foundry.warn_of_effects(actor, "system.skills")
    ranks: skills.Ranks = {}
    for group, usual in skills.BY_GROUP.items():
        path = f"system.skills.{group}"
        if names := actor.keys(path):
            for name in names:
                ranks |= _rank(actor, name, f"{path}.{name}")
            if usual.keys() <= ranks.keys():
                ranks[group] = 0  # It stands for those of its skills that are at 0.
        else:
            ranks |= _rank(actor, group, path)

    brief = {name: n for name, n in ranks.items() if n != ranks.get(skills.GROUP_OF.get(name, ""))}
    for name, stat in SKILL_STATS.items():
        if name in ranks:
            sheet.values[stat.key] = brief.pop(name, None)
    try:
        if brief:
            sheet.values[SKILLS.key] = skills.checked(brief.items())
            sheet.adds_to[SKILLS.key] = list(ranks)
    except Refusal as refusal:
        actor.warn(say(refusal.why))
    return ranks


def _rank(actor: Fields, name: str, path: str) -> skills.Ranks:
    try:
        return {} if (rank := actor.number(path)) is None else skills.checked([(name, rank)])
    except Refusal as refusal:
        filling.warn_of_refusal(actor, SKILLS, refusal)
        return {}
