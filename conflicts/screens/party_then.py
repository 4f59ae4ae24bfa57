"""The party as it stood when an evening ended, for one audience."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from conflicts.rules.lens import Lens
from conflicts.rules.naming import folded
from conflicts.rules.prep import Key
from conflicts.rules.view import board as boards
from conflicts.rules.view.board import Board

from .hindsight import Past


class Sighting(NamedTuple):
    card: Board
    is_with_the_party: bool
    thing: Key | None  # only if they last and are not in disguise


def party_at(past: Past, scene_ids: Sequence[int], at: int) -> list[Board]:
    """The party's side in these scenes, which come last played last, and the table's party."""
    chronicle = past.chronicle
    chronicle.load_moments((scene_id, at) for scene_id in scene_ids)
    seen: dict[str, Sighting] = {}
    cache: dict[int, list[Sighting]] = {}

    def sightings(scene_id: int) -> list[Sighting]:
        if scene_id not in cache:
            cache[scene_id] = list(_sightings(past, scene_id, at))
        return cache[scene_id]

    def note(sighting: Sighting) -> None:
        name = folded(sighting.card["name"])
        if sighting.thing:  # They may have had another name in an earlier scene.
            for other in [key for key, each in seen.items() if each.thing == sighting.thing]:
                if other != name or not sighting.is_with_the_party:
                    del seen[other]
        if sighting.is_with_the_party:
            seen[name] = sighting

    for scene_id in scene_ids:
        for sighting in sightings(scene_id):
            note(sighting)
    things = dict.fromkeys(
        [*(each.thing for each in seen.values() if each.thing), *chronicle.party]
    )
    stints = chronicle.stints(things)
    for thing in things:
        # Their holder has their values. If they were not seen there as themselves, an earlier one.
        held = (each for each in reversed(stints.get(thing, [])) if each.since <= at)
        found = (one for each in held for one in sightings(each.scene_id) if one.thing == thing)
        if last := next(found, None):
            note(last)
    return [each.card for each in seen.values()]


def _sightings(past: Past, scene_id: int, at: int) -> Iterator[Sighting]:
    """The values of that moment, with the names and the secrecy of today."""
    then = past.chronicle.then(scene_id, at)
    if then is None:
        return
    today = past.lens(scene_id)
    play = replace(then.play, shown=then.play.shown | today.conflict.play.shown)
    lens = Lens(replace(then, play=play), today.audience, today.language)
    for card in boards.build(lens, 0, ()).get("participants", ()):
        key = card["key"]
        if card["presence"] != "waiting" and today.sees(key):
            thing = then.prep.lasting.get(key) if today.level(key) == "all" else None
            yield Sighting(card, card["side"] == then.prep.party, thing)
