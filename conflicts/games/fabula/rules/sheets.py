"""What there is to learn of a foe, and the part of it that each tier of Study gives."""

import json
from collections.abc import Mapping
from hashlib import sha256
from typing import Any

from conflicts.rules.conflict import Conflict
from conflicts.rules.naming import folded, stem
from conflicts.rules.prep import Key

from .stat_block import GAME, HIT_POINTS, MIND_POINTS, STATS

# A stat block by its fields' names, and the maximums of two meters by their roles.
Sheet = Mapping[str, Any]

BASICS, NUMBERS, EVERYTHING = TIERS = 10, 13, 16
ROLES = (HIT_POINTS.slug, MIND_POINTS.slug)
TIER_OF = {
    **dict.fromkeys(["rank", "species", *ROLES], BASICS),
    **dict.fromkeys(["traits", "affinities", *(stat.name for stat in STATS)], NUMBERS),
    "attacks": EVERYTHING,
}


def sheet_of(conflict: Conflict, participant: Key) -> Sheet:
    prep = conflict.prep
    stats = prep.participants[participant].stat_blocks.get(GAME, {})
    meters = reversed(prep.meters_of(participant))
    return {name: stats[name] for name in stats if name in TIER_OF} | {
        meter.role: meter.max for meter in meters if meter.role in ROLES
    }


def studied_again(old: Sheet, true: Sheet, tier: int) -> dict[str, Any]:
    """Returns what is known after a Study. What lies above its tier stays as it was learnt."""
    sheet = {name: value for name, value in old.items() if TIER_OF[name] > tier}
    sheet |= {name: value for name, value in true.items() if TIER_OF[name] <= tier}
    if "attacks" in sheet:  # An effect is for the GM alone.
        sheet["attacks"] = [
            {name: value for name, value in attack.items() if name != "effect"}
            for attack in sheet["attacks"]
        ]
    return sheet


def fingerprint(conflict: Conflict, participant: Key) -> str:
    """Returns a text that copies share: they differ in nothing but the number after their name."""
    name = folded(stem(conflict.prep.participants[participant].name))
    text = json.dumps([name, sheet_of(conflict, participant)], sort_keys=True)
    return sha256(text.encode()).hexdigest()[:16]
