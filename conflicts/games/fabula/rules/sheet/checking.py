"""Holds the limits of the numbers in everything that a sheet lists."""

from functools import partial

from conflicts.rules import limits, sheet_lists
from conflicts.rules.sheet_lists import SIGNED, UNSIGNED

RANGES = {
    **dict.fromkeys(["accuracy", "damage", "extra_damage", "damage_taken"], SIGNED),
    **dict.fromkeys(["def_bonus", "mdef_bonus"], SIGNED),
    **dict.fromkeys(["def_at_least", "mdef_at_least", "against"], UNSIGNED),
    **dict.fromkeys(["mp", "ip", "hp", "heals", "restores"], UNSIGNED),
    "targets": (1, limits.PARTICIPANTS),
    "strength": (1, 3),
}

checked_list = partial(sheet_lists.checked_list, ranges=RANGES)
check_numbers = partial(sheet_lists.check_numbers, ranges=RANGES)
