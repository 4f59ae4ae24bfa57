"""What the GM's screens say of making a duel, and of leaving it. None of this is for players."""

from typing import Any

from django import template

from conflicts.editing.games.five_rings.duels import carrying, loans, making
from conflicts.editing.games.five_rings.duels.origins import origin_of
from conflicts.rules.games.five_rings.duel.state import duellists
from conflicts.rules.games.five_rings.terms import DUEL_TERMS
from conflicts.rules.prep import Key
from conflicts.screens.wording import say
from conflicts.store import history

register = template.Library()

IN_VIEW = 8


@register.simple_tag
def opponents(scene_id: int, card: Key) -> dict[str, list[dict[str, Any]]]:
    conflict = history.load(scene_id).conflict
    everyone = [
        {
            "key": key,
            "name": conflict.name(key),
            "are_ready": making.has_focus(conflict, card) and making.has_focus(conflict, key),
        }
        for key in making.opponents(conflict, card)
    ]
    return {"first": everyone[:IN_VIEW], "more": everyone[IN_VIEW:]}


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
        "without_focus": [key for key in pair if has_two and not making.has_focus(conflict, key)],
    }


@register.simple_tag
def duel_origin(scene_id: int) -> dict[str, Any] | None:
    duel = history.load(scene_id)
    if not (origin := origin_of(duel)):
        return None
    there, here = origin.scene.conflict, duel.conflict
    returning = carrying.copies_to_return(duel, origin)
    copies = [key for key in origin.cards if key not in here.prep.lasting]
    return {
        "name": there.prep.name,
        "lent": [there.name(card) for card in origin.cards.values() if loans.is_lent(there, card)],
        "copies": [here.name(key) for key in copies if key not in returning],
        "needs_the_button": bool(returning),
        "may_call_off": not duel.undone,
    }
