"""Tells the core how a new battle and a new duel begin."""

from .battle_template import create_scene
from .duel_cast import open_with_one

TEMPLATES = {"battle": create_scene}  # Each makes a whole scene of its kind.
OPENINGS = {"duel": open_with_one}  # Each adjusts a new plain scene of its kind.
