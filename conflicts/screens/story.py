"""Shows a GM where a table's story stands. It only reads, so looking takes nothing."""

from dataclasses import dataclass, field
from functools import cache

from conflicts.models import Character, CharacterMeter, Table
from conflicts.models.default_names import READER, meter_name
from conflicts.rules.conflict import Conflict
from conflicts.rules.lens import GM, Lens
from conflicts.rules.prep import Key
from conflicts.rules.registry import METER_ROLES
from conflicts.rules.view import board
from conflicts.rules.view.board import Board
from conflicts.store import holding


@dataclass
class Story:
    """Holds each lasting thing as its entry on its holder's board."""

    party: list[Board] = field(default_factory=list)
    gone: list[Board] = field(default_factory=list)  # for good
    foes: list[Board] = field(default_factory=list)
    tasks: list[Board] = field(default_factory=list)
    clocks: list[Board] = field(default_factory=list)
    settled: list[Board] = field(default_factory=list)  # tasks that are over, and full clocks

    def __bool__(self) -> bool:
        return any(vars(self).values())


def story_of(table: Table) -> Story:
    entries, story = _entries(table), Story()
    if table.party_lasts:
        things = dict(table.lasting.values_list("character", "pk"))
        for member in table.party.prefetch_related("meters"):
            entry = entries.pop(things.get(member.pk, ""), None)
            entry = entry if entry and entry["is_held"] else _unplayed(member, table.game)
            shelf = story.gone if entry.get("gone") else story.party
            shelf.append(entry | {"name": member.name, "character": member.pk})
    for entry in entries.values():
        if entry.get("gone"):
            story.gone.append(entry)
        elif entry["noun"] == "participant":
            (story.party if entry["with_party"] else story.foes).append(entry)
        elif entry.get("full") or entry.get("status") in ("achieved", "failed"):
            story.settled.append(entry)
        else:
            (story.clocks if entry["noun"] == "clock" else story.tasks).append(entry)
    for goals in (story.tasks, story.clocks):
        goals.sort(key=lambda entry: not entry["is_held"])
    return story


def _entries(table: Table) -> dict[Key, Board]:
    things = holding.things_at(table.pk).values()
    # One look at a scene serves for all that it holds, and another for all that it would begin.
    alike = {(thing.place.scene_id, thing.is_held): thing for thing in things}

    @cache
    def pieces(scene_id: int, is_held: bool) -> dict[Key, Board]:
        return _pieces(alike[scene_id, is_held].as_it_stands().conflict)

    return {
        thing.key: entry | {"noun": thing.noun, "is_held": thing.is_held}
        for thing in things
        # A piece may be removed between the two readings.
        if (entry := pieces(thing.place.scene_id, thing.is_held).get(thing.place.piece))
    }


def _pieces(conflict: Conflict) -> dict[Key, Board]:
    whole = board.build(Lens(conflict, GM, READER), 0, ())
    for person in whole["participants"]:
        person["with_party"] = person["side"] == whole["party"]
        person["conditions"] = [each for each in person["conditions"] if not each["until"]]
    pieces = (*whole["participants"], *whole["objectives"], *whole["clocks"])
    return {entry["key"]: entry for entry in pieces}


def _unplayed(member: Character, game: str) -> Board:
    meters = [
        {
            "name": meter_name(vars(each)),
            "role": each.role,
            "max": each.max,
            "value": _start_of(each, game),
        }
        for each in member.meters.all()
    ]
    return {"meters": meters, "is_held": False}


def _start_of(meter: CharacterMeter, game: str) -> int:
    usual = METER_ROLES.meaning(meter.role, game).start if meter.role in METER_ROLES else None
    return usual or (meter.counts == "down" and meter.max) or 0
