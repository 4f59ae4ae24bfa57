"""The party as it stood when an evening ended, for one audience."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from conflicts.rules.naming import folded
from conflicts.rules.prep import Key
from conflicts.rules.view import board as boards
from conflicts.rules.view.board import Board
from conflicts.store.chronicle import Chronicle, Stint
from conflicts.store.evenings import Span

from .hindsight import Past


class Sighting(NamedTuple):
    card: Board
    is_with_the_party: bool
    is_disguised: bool
    thing: Key | None  # only if they last and are not in disguise


def party_at(past: Past, scene_ids: Sequence[int], span: Span) -> list[Board]:
    """The party's side in these scenes, which come last played last, and the table's party."""
    chronicle, at = past.chronicle, span.until
    chronicle.load_moments((scene_id, at) for scene_id in scene_ids)
    seen: dict[str, Sighting] = {}

    @cache
    def sightings(scene_id: int) -> list[Sighting]:
        return list(_sightings(past, scene_id, at))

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
        [*(each.thing for each in seen.values() if each.thing), *chronicle.things(span)]
    )
    stints, long_gone = chronicle.stints(things), set()
    for thing in things:
        held = [each for each in reversed(stints.get(thing, [])) if each.since <= at]
        if not held or held[0].piece not in chronicle.now(held[0].scene_id).prep.participants:
            continue
        if _is_gone(chronicle, held, at) and _is_gone(chronicle, held, span.since):
            long_gone.add(thing)
        # Their holder has their values. If they were not seen there as themselves, an earlier one.
        found = (
            one._replace(thing=thing)
            for each in held
            for one in sightings(each.scene_id)
            if one.card["key"] == each.piece and not one.is_disguised
        )
        if last := next(found, None):
            note(last)
    return [each.card for each in seen.values() if each.thing not in long_gone]


def _is_gone(chronicle: Chronicle, latest_first: Sequence[Stint], at: int) -> bool:
    stint = next(each for each in latest_first if each.since <= at)
    then = chronicle.then(stint.scene_id, at)
    return bool(then and stint.piece in then.play.gone)


def _sightings(past: Past, scene_id: int, at: int) -> Iterator[Sighting]:
    if not (lens := past.lens_at(scene_id, at)):
        return
    prep = lens.conflict.prep
    for card in boards.build(lens, 0, ()).get("participants", ()):
        if card["presence"] != "waiting":
            is_disguised = lens.level(card["key"]) != "all"
            thing = None if is_disguised else prep.lasting.get(card["key"])
            yield Sighting(card, card["side"] == prep.party, is_disguised, thing)
