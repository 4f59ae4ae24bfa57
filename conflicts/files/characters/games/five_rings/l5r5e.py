"""Foundry's actors of l5r5e."""

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop

from conflicts.files.characters import foundry
from conflicts.files.characters.document import Fields, listed
from conflicts.files.characters.sheet import Sheet
from conflicts.rules.games.five_rings.stat_block import FATIGUE, FOCUS, STATUS, STRIFE, VIGILANCE
from conflicts.screens.wording import say

RINGS = {
    "air": gettext_lazy("air {rank}"),
    "earth": gettext_lazy("earth {rank}"),
    "fire": gettext_lazy("fire {rank}"),
    "water": gettext_lazy("water {rank}"),
    "void": gettext_lazy("void {rank}"),
}
DERIVED = ["endurance", "composure", "focus", "vigilance"]


def recognises(fields: Fields) -> bool:
    kind = fields.word("type")
    if kind == "army":
        return fields.has("system")
    return kind in ("npc", "character") and fields.has(
        "system.rings", "system.endurance", "system.composure"
    )


def read(fields: Fields, sheet: Sheet) -> None:
    if fields.word("type") == "army":
        fields.warn(
            _(
                "This is an army, so only its name is read. "
                "In a battle, give its strength and discipline to a side."
            )
        )
        return
    rings = {ring: fields.number(f"system.rings.{ring}") for ring in RINGS}
    if fields.word("type") == "npc":
        # An NPC's fatigue.max and strife.max are stale.
        derived = {name: fields.number(f"system.{name}") for name in DERIVED}
    else:
        derived = {name: _modified(fields, name, base) for name, base in _from_rings(rings).items()}
        foundry.warn_of_effects(fields, "system.rings")

    sheet.add_expected_meter(FATIGUE, derived["endurance"])
    sheet.add_expected_meter(STRIFE, derived["composure"])
    for stat in FOCUS, VIGILANCE:
        sheet.set_trait(stat.name, derived[stat.name])
        if derived[stat.name] is None:
            sheet.warn_of_unknown(capfirst(say(stat.label)))
    sheet.set_trait(STATUS.name, fields.number("system.social.status"))
    for name in DERIVED:
        foundry.warn_of_effects(fields, f"system.{name}")
    sheet.facts = {
        gettext_noop("Rings"): listed(
            [RINGS[ring].format(rank=value) for ring, value in rings.items() if value is not None]
        ),
        gettext_noop("Attacks"): foundry.item_names(fields, "weapon"),
        gettext_noop("Armour"): foundry.item_names(fields, "armor"),
        gettext_noop("Techniques"): foundry.item_names(fields, "technique"),
        gettext_noop("Description"): fields.prose("system.description"),
    }


def _modified(fields: Fields, name: str, value: int | None) -> int | None:
    key = f"system.modifiers.character.{name}"
    foundry.warn_of_effects(fields, key, applied=key)
    modifier = foundry.with_effects(fields, key, fields.number(key, default=0))
    return None if value is None or modifier is None else value + modifier


def _from_rings(rings: dict[str, int | None]) -> dict[str, int | None]:
    def pair(one: str, other: str, times: int = 1) -> int | None:
        first, second = rings[one], rings[other]
        return None if first is None or second is None else times * (first + second)

    alertness = pair("air", "water")
    return {
        "endurance": pair("earth", "fire", times=2),
        "composure": pair("earth", "water", times=2),
        "focus": pair("air", "fire"),
        "vigilance": None if alertness is None else (alertness + 1) // 2,
    }
