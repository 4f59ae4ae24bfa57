"""Drafts the results of one Project FU item, from its data, its buttons and its description."""

import re
from collections.abc import Iterator

from django.utils.translation import gettext as _

from conflicts.files.characters import foundry
from conflicts.files.characters.document import Fields
from conflicts.files.characters.sheet import normalized, quoted
from conflicts.games.fabula.rules.terms import CHOSEN, IGNORES, TYPES
from conflicts.screens.wording import say

from . import project_fu_modifiers as modifiers
from .drafts import Draft
from .project_fu_buttons import LINKED, Offer, describe, of_entry
from .project_fu_effects import is_transferred
from .project_fu_sums import LEVEL, Sums
from .results import LOOSE, Results, choice_of, gain, joined, loss
from .wording import reading
from .wording.reading import Reading

# A class feature keeps its description in parts.
DESCRIPTIONS = ("description", "data.description", "data.merge", "data.pulse", "data.dismiss")
WEAPONS = ("basic", "weapon", "customweapon")
IGNORING_TRAITS = {
    "ignoreresistances": "resistance",
    "ignoreimmunities": "immunity",
    "ignoreabsorption": "absorption",
}
# These change damage in ways that an attack here cannot hold.
UNAPPLIED_TRAITS = ("ignorevulnerable", "nonlethal", "absorb")
ABSORBING = {"hitpointabsorption": "hp", "mindpointabsorption": "mp"}


def draft_of(item: Fields, sums: Sums, is_aimed: bool = False) -> tuple[Draft, Reading]:
    """Returns a draft with what the item's data gives, and what its words say besides."""
    paths = ("quality.value", "quality", *DESCRIPTIONS)
    passage = "\n".join(filter(None, (item.passage(f"system.{path}") for path in paths)))
    told = describe(passage or item.passage("system.summary.value"), item, sums)
    is_a_weapon, level = item.word("type") in WEAPONS, item.number(LEVEL)
    said = reading.read(told.words, sums.level, level, is_aimed=is_aimed, is_a_weapon=is_a_weapon)
    draft = Draft(item, item.prose("name"), told.text)
    if item.word("type") == "skill" and level and "SL" in told.text:
        draft.text = _("Skill level {level}. {text}").format(level=level, text=told.text)
    for offer in [*_offers(item, sums, is_a_weapon), *told.offers]:
        _take(draft, offer, said, is_aimed)
    if "gives" in draft.results or item.word("system.duration.value") == "scene":
        until = said.results.get("until", "scene-end")
        draft.results.setdefault("until", until)
    if opportunity := item.passage("system.opportunity"):
        _take_opportunity(draft, opportunity, sums)
    return draft, said


def traits_of(item: Fields) -> dict[str, str]:
    """Returns an item's traits by their normalized names, since files spell them in two ways."""
    traits = item.texts("system.traits") + item.texts("system.traits.entries")
    return {normalized(trait): trait for trait in " ".join(traits).split()}


def take_traits(draft: Draft) -> None:
    item, traits, name = draft.item, traits_of(draft.item), quoted(draft.name)
    if "mindpointloss" in traits:
        draft.take({"takes": "mp"})
    takes = draft.results.get("takes", "hp")
    other_meter = [trait for trait, meter in ABSORBING.items() if meter != takes]
    unapplied = [traits[each] for each in (*UNAPPLIED_TRAITS, *other_meter) if each in traits]
    for trait in unapplied:
        warning = _("The trait {trait} of {name} is not applied.")
        item.warn(warning.format(trait=quoted(trait), name=name))
    if "absorbhalf" in traits and traits.keys().isdisjoint(other_meter):
        draft.take({"drains": True})
    ignored = [ours for theirs, ours in IGNORING_TRAITS.items() if theirs in traits]
    if "ignoreaffinities" in traits:
        ignored = list(IGNORING_TRAITS.values())
        warning = _("{name} ignores all affinities in Project FU. Here vulnerability still counts.")
        item.warn(warning.format(name=name))
    elif ignored != list(IGNORING_TRAITS.values())[: len(ignored)]:
        warning = _("Here {name} {ignores}, which is more than it does in Project FU.")
        item.warn(warning.format(name=name, ignores=say(IGNORES[ignored[-1]])))
    if ignored:
        draft.take({"ignores": ignored[-1]})


def _offers(item: Fields, sums: Sums, is_a_weapon: bool) -> Iterator[Offer]:
    if item.flag("system.resource.enabled"):
        yield Offer(_resource(item, sums))
    if item.flag("system.damage.enabled"):
        yield Offer(_consumables_damage(item, sums))
    entries = [of_entry(each, item, sums) for each in item.texts("system.effects.entries")]
    until = modifiers.duration_at(item, "system.effects.duration")
    if len(entries) > 1 and item.flag("system.effects.prompt"):
        entries = [_one_of(entries)]
    yield from (Offer(each and each | until) for each in entries)
    own = [each for each in item.each("effects") if not (is_transferred(each) or is_a_weapon)]
    given = [
        modifiers.given_by(each, item, sums)
        for each in own
        if foundry.changes_of(each) or each.texts("statuses")
    ]
    # Foundry shows a button for each, so several are a choice.
    yield from map(Offer, [_one_of(given)] if len(given) > 1 else given)


def _one_of(options: list[Results | None]) -> Results | None:
    """Returns a choice of statuses. Only the description can spell out any other choice."""
    if all(each and each.keys() == {"inflicts"} for each in options):
        statuses = (status for each in options if each for status in each["inflicts"])
        return {"inflicts": (CHOSEN,)} | choice_of(statuses)
    return {LINKED: True}


def _resource(item: Fields, sums: Sums) -> Results | None:
    """Reads a gain, or a loss. With 0 and then 1 for the high roll, a sum shows how that counts."""
    text, meter = item.text("system.resource.amount"), item.word("system.resource.type") or "hp"
    amount, with_one = (sums.of(text, item, high_roll) for high_roll in (0, 1))
    if amount is None or with_one is None:
        return None
    if amount > 0:
        return gain(amount, meter) if with_one == amount else None
    return loss(-amount, meter, with_one < amount) if amount - with_one in (0, 1) else None


def _consumables_damage(item: Fields, sums: Sums) -> Results | None:
    amount, kinds = sums.at(item, "system.damage.amount"), item.texts("system.damage.types")
    if amount is None or not kinds or not set(kinds) <= set(TYPES):
        return None
    kind = {"type": kinds[0]} if len(kinds) == 1 else {"type": CHOSEN} | choice_of(kinds)
    return {"damage": amount, "high_roll": False, **kind}


def _take(draft: Draft, offer: Offer, said: Reading, is_aimed: bool) -> None:
    """Takes what Foundry offers as a button, unless the words make it one option, or not sure."""
    results = dict(offer.results or {})
    if results.pop(LINKED, False):
        draft.is_whole &= "gives" in said.results
        return
    statuses = set(results.get("choices") or results.get("inflicts", ()))
    if statuses and "inflicts" in results:
        if statuses <= set(re.findall("[a-z]+", repr(said.results))):
            return  # The words say more: whether it is chosen, cured or an opportunity.
        if statuses & set(re.findall("[a-z]+", " ".join(said.unread))):
            results = {}
    is_harm = bool(results.keys() & {"damage", "inflicts"})
    is_a_gain = bool(results.keys() & {"heals", "restores"})
    is_misplaced = (offer.is_for_user and (is_aimed or is_harm)) or (is_aimed and is_a_gain)
    draft.is_whole &= not results.pop(LOOSE, False)
    both = joined(draft.results, results)
    if not results or both is None or is_misplaced or said.has_options:
        draft.is_whole = False
    else:
        draft.results = both


def _take_opportunity(draft: Draft, passage: str, sums: Sums) -> None:
    told = describe(passage, draft.item, sums)
    said = reading.read(told.words, is_aimed=True)
    every = [said.results, *(each.results or {"": None} for each in told.offers)]
    statuses = tuple(status for each in every for status in each.get("inflicts", ()))
    is_plain = all(each.keys() <= {"inflicts"} for each in every) and not said.unread
    draft.take({"opportunity": statuses} if statuses and is_plain else None)
    draft.text = _("{text} Opportunity: {more}").format(text=draft.text, more=told.text)
