"""Works out the prep that a copy of a played scene starts from, and keeps it as secret."""

from dataclasses import replace
from typing import Any

from conflicts.models import Step
from conflicts.rules import pieces, saves
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import Event
from conflicts.rules.prep import Key, Prep, Track
from conflicts.rules.registry import conflict_of
from conflicts.rules.secrecy import LEVELS
from conflicts.rules.standing_alone import standing_alone
from conflicts.rules.state import Play
from conflicts.store import history, holding

TURN_EVENTS = {"turn", "out-of-turn", "passed", "rest-passed", "time-passed", "round"}


def prep_for_a_copy(scene_id: int) -> Prep:
    """Returns the scene with today's sheets. What lasts will bring the rest from its holder."""
    snapshot = history.load(scene_id)
    return (
        snapshot.conflict.own_prep
        if snapshot.conflict.play.status == "prep"
        else _as_it_was_played(snapshot)
    )


def prep_for_a_file(scene_id: int) -> Prep:
    """Returns the same for another table, where nothing holds what lasts."""
    prep, table_id = prep_for_a_copy(scene_id), history.load(scene_id).table_id
    things = holding.things_at(table_id) if prep.lasting else {}
    others = {piece: things[key] for piece, key in prep.lasting.items()}
    holders = {
        k: one.as_it_stands() for k, one in others.items() if one.is_held or one.place.piece != k
    }
    return standing_alone(prep, holders)


def _as_it_was_played(snapshot: history.Snapshot) -> Prep:
    steps = list(snapshot.timeline.steps())[::-1]
    opening = _before_the_first_turn(snapshot.scene_id, steps)
    on_stage = {key for key, presence in opening.presence.items() if presence == "present"}
    withdrawn = _withdrawn(steps)
    prep = _as_it_starts(snapshot.conflict, on_stage - withdrawn)
    mistakes = withdrawn & _added_in_play(snapshot, steps)
    return _without(prep, mistakes - _depended_on(prep, mistakes))


def _added_in_play(snapshot: history.Snapshot, steps: list[list[Event]]) -> set[Key]:
    """Steps in format 1 do not say which pieces were new, but those were all stored as waiting."""
    if Step.objects.filter(scene=snapshot.scene_id, play__format=1).exists():
        return {key for key, piece in snapshot.conflict.prep.pieces.items() if piece.waiting}
    return pieces.made_in(event for events in steps for event in events)


def _before_the_first_turn(scene_id: int, steps: list[list[Event]]) -> Play:
    has_a_turn = (any(event.kind in TURN_EVENTS for event in events) for events in steps)
    number = next((before for before, found in enumerate(has_a_turn) if found), len(steps))
    played = Step.played().filter(scene=scene_id).order_by("number")
    stored = played.filter(number__lte=number).last() or played[0]
    return saves.load_play(stored.play)


def _withdrawn(steps: list[list[Event]]) -> set[Key]:
    """Returns the pieces that were sent off stage and never came back."""
    gone = set()
    for event in (event for events in steps for event in events):
        if event.kind == "withdrawn":
            gone.add(event.keys["piece"])
        elif event.kind in ("entered", "brought-in"):
            gone.discard(event.keys["piece"])
    return gone


def _as_it_starts(played: Conflict, on_stage: set[Key]) -> Prep:
    """Returns the prep with only `on_stage` there, and each thing as secret as it ever ended up."""
    prep, unplayed = played.own_prep, conflict_of(played.own_prep, Play())

    def changed(key: Key, thing: Any) -> Any:
        secrecy = list(LEVELS[prep.nouns[key]]).index
        # What lasts has its holder's secrecy, and must not stay hidden once that reveals it.
        is_own = prep.piece_of(key) not in prep.lasting or played.prep.one_off
        if (
            is_own
            and key in played.play.shown
            and secrecy(played.shown(key)) > secrecy(unplayed.shown(key))
        ):
            has_lost_its_alias = played.shown(key) == "alias" and not thing.alias
            thing = replace(thing, shown="nothing" if has_lost_its_alias else played.shown(key))
        return replace(thing, waiting=key not in on_stage) if key in prep.pieces else thing

    return prep.including(changed(key, thing) for key, thing in prep.things.items())


def _depended_on(prep: Prep, leaving: set[Key]) -> set[Key | None]:
    """Returns the targets and commanders, without whom the copy could not be played."""
    targets = {one.target for key, one in prep.objectives.items() if key not in leaving}
    return targets | {side.commander for side in prep.sides.values()}


def _without(prep: Prep, gone: set[Key]) -> Prep:
    parts = {part.key for key in gone for part in prep.parts_of(key)}
    left = prep.excluding(gone | parts)
    tracks = (track for key in left.objectives for track in _tracks(prep, key, gone))
    return replace(left, tracks={track.key: track for track in tracks})


def _tracks(prep: Prep, objective: Key, gone: set[Key]) -> list[Track]:
    """Returns an objective's tracks without `gone`. An emptied one goes, unless it is the last."""
    kept, emptied = [], []
    for track in prep.tracks_of(objective):
        left = replace(track, members=tuple(key for key in track.members if key not in gone))
        if keeps_a_secret(prep, track, gone):
            left = replace(left, shown="nothing")
        if track.members and not (left.members or left.name or left.side or left.everyone):
            emptied.append(left)
        else:
            kept.append(left)
    return kept or emptied[:1]


def keeps_a_secret(prep: Prep, track: Track, gone: set[Key]) -> bool:
    """Says whether a track is named for secret participants, and would show once they are gone."""
    namesakes = prep.namesakes(track)
    people = [prep.participants[key] for key in namesakes if key in prep.participants]
    return gone.issuperset(namesakes) and any(
        one.alias or one.shown == "nothing" or (one.waiting and track.name) for one in people
    )
