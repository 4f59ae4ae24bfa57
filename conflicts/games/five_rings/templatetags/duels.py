"""What the GM's screens say of a duel that has yet to begin. None of this is for players."""

from typing import Any

from django import template

from conflicts.games.five_rings.rules import people
from conflicts.games.five_rings.rules.duel.state import duellists
from conflicts.games.five_rings.rules.stat_block import FOCUS
from conflicts.games.five_rings.rules.terms import DUEL_TERMS
from conflicts.screens.wording import say
from conflicts.store import history

register = template.Library()


@register.simple_tag
def duel_setup(scene_id: int) -> dict[str, Any]:
    conflict = history.load(scene_id).conflict
    pair, everyone = duellists(conflict), list(conflict.prep.participants)
    has_two = len(pair) == len(set(map(conflict.side_of, pair))) == 2
    likely = [*pair, *(key for key in everyone if key not in pair)]
    return {
        "terms": {code: say(label) for code, label in DUEL_TERMS.items()},
        "has_two": has_two,
        "may_choose": len(everyone) > 2 or (len(everyone) == 2 and not has_two),
        "likely": {"first": likely[0], "second": (pair[1:] or likely[1:2])[-1]}
        if likely[1:]
        else {},
        "without_focus": [
            key for key in pair if has_two and people.number(conflict, key, FOCUS) is None
        ],
    }
