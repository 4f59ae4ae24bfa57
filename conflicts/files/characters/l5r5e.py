"""Foundry's actors of l5r5e."""

from . import foundry
from .document import Fields, listed
from .sheet import FATIGUE, STRIFE, Sheet

RINGS = ["air", "earth", "fire", "water", "void"]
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
            "This is an army, so only its name is read. "
            "In a battle, give its strength and discipline to a side."
        )
        return
    rings = {ring: fields.number(f"system.rings.{ring}") for ring in RINGS}
    if fields.word("type") == "npc":
        # An NPC's fatigue.max and strife.max are stale.
        derived = {name: fields.number(f"system.{name}") for name in DERIVED}
    else:
        derived = _from_rings(rings)

    sheet.add_expected_meter(FATIGUE, derived["endurance"])
    sheet.add_expected_meter(STRIFE, derived["composure"])
    for trait in ("focus", "vigilance"):
        sheet.set_trait(trait, derived[trait])
        if derived[trait] is None:
            fields.warn(f"{trait.title()} cannot be worked out from this file, and is left empty.")
    sheet.set_trait("status", fields.number("system.social.status"))
    for name in DERIVED:
        foundry.warn_of_effects(fields, f"system.{name}")
    sheet.facts = {
        "Rings": listed([f"{ring} {value}" for ring, value in rings.items() if value is not None]),
        "Attacks": foundry.item_names(fields, "weapon"),
        "Armour": foundry.item_names(fields, "armor"),
        "Techniques": foundry.item_names(fields, "technique"),
        "Description": fields.prose("system.description"),
    }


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
