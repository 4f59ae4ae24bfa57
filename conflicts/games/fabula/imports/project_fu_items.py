"""Lists a Project FU actor's spells, skills and bonds, and the passives of their effects."""

from django.utils.translation import gettext as _

from conflicts.files.characters import foundry
from conflicts.files.characters.document import Fields

from . import project_fu_actions
from .drafts import Draft, standing_modifiers
from .lists import COSTS, Lists
from .project_fu_effects import CONDITIONAL, SKILLS, Effects, has_rules
from .project_fu_gear import WORN
from .project_fu_sums import bonds_of
from .results import RESULTS
from .wording.reading import Reading

USED = ("spell", "consumable", *SKILLS, *CONDITIONAL)
NO_QUALITY = ("", "noquality", "none")


def add_lists(lists: Lists, effects: Effects) -> None:
    """Adds them last, once the stat block has taken its share of the effects."""
    actor = effects.actor
    for name, strength in bonds_of(actor, effects.number("system.bonuses.bondStrength")):
        lists.add_bond(name, strength)
    if taken := actor.number("system.bonuses.incomingDamage.all"):
        lists.add_passives(Draft(actor, _("Damage taken"), ""), [{"damage_taken": taken}])
    _add_effects(lists, actor, effects)
    items = filter(effects.has_in_use, actor.each("items"))
    # If there are too many, spells are the last to be left out.
    for item in sorted(items, key=lambda each: each.word("type") != "spell"):
        quality = item.word("system.quality.value", "system.quality")
        if item.word("type") in USED or (item.word("type") in WORN and quality not in NO_QUALITY):
            _add_item(lists, item, effects)
        else:
            _add_effects(lists, item, effects)


def _add_effects(lists: Lists, holder: Fields, effects: Effects) -> None:
    """Lists passives by their effects' names, since their holder has no entry of its own."""
    for effect in effects.borne(holder):
        draft = Draft(effect, effect.prose("name", "label"), effect.prose("description"))
        draft.is_whole = not has_rules(effect)
        if passives := effects.passives_in(effect):
            lists.add_passives(draft, passives)
        elif has_rules(effect) and holder.word("type") not in ("basic", "weapon", "customweapon"):
            lists.add_ability(draft)


def _add_item(lists: Lists, item: Fields, effects: Effects) -> None:
    draft, said = project_fu_actions.drafted(item, effects)
    borne = effects.borne(item)
    passives = [each for effect in borne for each in effects.passives_in(effect)]
    applied = [each for effect in borne for each in effects.applied_of(effect)]
    is_used = project_fu_actions.is_rolled(item) or item.word("type") in ("spell", "consumable")
    is_used = is_used or bool(draft.results.keys() & {*RESULTS, *COSTS})
    if passives or any(applied):
        # Its description tells of what its effects have done, which must not count again.
        is_whole = all(applied) and not any(map(has_rules, borne))
        is_whole &= is_used or not (said.unread or said.results.keys() & RESULTS - {"gives"})
        lists.add_passives(Draft(item, draft.name, draft.text, is_whole=is_whole), passives)
        if not is_used:
            return
    elif not is_used and _add_standing(lists, draft, said, effects):
        return
    if item.word("type") in (*CONDITIONAL, *WORN):
        lists.add_ability(Draft(item, draft.name, draft.text))
        return
    # Triggers on an item that is rolled or used mostly carry out what its description says.
    draft.is_whole &= all(applied) and (bool(said.results) or not any(map(has_rules, borne)))
    project_fu_actions.add_action(lists, draft, said, effects)


def _add_standing(lists: Lists, draft: Draft, said: Reading, effects: Effects) -> bool:
    """Adds the passive of a rule that has it only in words, and says whether there was one."""
    item = draft.item
    if item.word("type") in CONDITIONAL or any(map(foundry.changes_of, item.each("effects"))):
        return False
    if "flying" in (item.word("system.fuid"), item.word("name")):
        lists.add_passives(draft, [{"flying": True}])
        return True
    if modifiers := standing_modifiers(said, effects.gear.is_armoured()):
        draft.is_whole &= not said.unread
        lists.add_passives(draft, [modifiers])
    return bool(modifiers)
