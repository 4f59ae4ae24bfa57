"""Finds the table's thing that a lasting piece plays, and fills in what the piece leaves out."""

from collections.abc import Mapping
from dataclasses import fields, replace
from functools import cached_property
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from conflicts.models import Character, Lasting, Table
from conflicts.rules import prep as prepared
from conflicts.rules.conflict import Holder
from conflicts.rules.filling import as_it_would_start, filled_in
from conflicts.rules.games.registry import STAT_BLOCK, conflict_of
from conflicts.rules.lasting.inherited import FOLLOWING, value_of, with_values
from conflicts.rules.naming import folded
from conflicts.rules.prep import Key, Noun, Prep
from conflicts.rules.state import Play
from conflicts.store import holding, steps
from conflicts.store.history import Snapshot
from conflicts.store.holding import Thing

from . import checks
from .copying import meters_of, traits_of
from .writing_out import write_out

NUMBERS = {"meters", "turns", "actions", "initiative", *STAT_BLOCK}
UNKNOWN = {
    "participant": gettext_lazy(
        "The table has no lasting participant named “{name}”. "
        "Check the name. For a new one, give it meters, or another number such as `turns: 1`."
    ),
    "objective": gettext_lazy(
        "The table has no lasting objective named “{name}”. "
        "Check the name. For a new one, give it a difficulty."
    ),
    "clock": gettext_lazy(
        "The table has no lasting clock named “{name}”. "
        "Check the name. For a new one, give it a size."
    ),
}


class Directory:
    """A table's lasting things, by name."""

    def __init__(self, table_id: int) -> None:
        self.table = Table.objects.get(pk=table_id)
        self._made: dict[tuple[Noun, str], Lasting] = {}

    @cached_property
    def things(self) -> dict[Key, Thing]:
        return holding.things_at(self.table.pk)

    def find(self, noun: Noun, name: str) -> Thing | None:
        """By the name that it has now, or else by one that it has had."""
        alike = [each for each in self.things.values() if each.noun == noun]
        found = [each for each in alike if folded(each.name) == folded(name)] or [
            each for each in alike if folded(name) in map(folded, each.other_names)
        ]
        if len(found) > 1:
            why = _(
                "“{name}” fits more than one of the table’s lasting things. Rename one of them."
            )
            raise ValidationError(why.format(name=name))
        return found[0] if found else None

    def key_for(self, noun: Noun, name: str) -> Key:
        found = self.find(noun, name)
        return found.key if found else self._make(noun, name).key

    def key_for_member(self, character: Character) -> Key:
        """For one of a party that lasts."""
        own = self.table.lasting.filter(character=character).first()
        if own is None:
            found = self.find("participant", character.name)
            free = self.table.lasting.filter(character=None, pk=found.key if found else None)
            own = free.first() or self._make("participant", character.name)
            own.character = character
            own.save()
        return own.key

    def _make(self, noun: Noun, name: str) -> Lasting:
        if (noun, folded(name)) not in self._made:
            self._made[noun, folded(name)] = self.table.lasting.create()
        nouns = [*(each.noun for each in self.things.values()), *(made[0] for made in self._made)]
        checks.require_room(f"lasting {noun}", nouns.count(noun))
        return self._made[noun, folded(name)]


def linked(prep: Prep, table: Table) -> Prep:
    """The scene of a file, whose lasting pieces find their things by name, or make them."""
    if not prep.lasting:
        return prep
    directory, holders, pieces = Directory(table.pk), {}, []
    party: dict[int | None, Character] = {each.pk: each for each in table.party.all()}
    for key in prep.lasting:
        piece, noun = prep.pieces[key], prep.nouns[key]
        member = party.get(getattr(piece, "character", None))
        if member and directory.table.party_lasts:
            thing = directory.key_for_member(member)
        else:
            thing = directory.key_for(noun, piece.name)
        if thing in directory.things:
            holders[key] = directory.things[thing].as_it_stands()
        elif member:
            holders[key] = _in_the_library(member)
        elif not _has_numbers(prep, key):
            raise ValidationError(UNKNOWN[noun].format(name=piece.name))
        pieces.append(replace(piece, lasting=thing))
    return filled_in(prep.including(pieces), holders)


def follow_edit(before: Prep, now: Snapshot) -> None:
    """Ends every edit: links those who last by themselves, and notes what the scene now gives."""
    prep = stored = now.conflict.own_prep
    arrivals = prep.pieces.keys() - before.pieces.keys()
    if not (arrivals or prep.lasting):
        return
    directory = Directory(now.table_id)
    prep = _with_links(prep, arrivals - prep.lasting.keys(), directory)
    prep = _with_given(before, prep)
    fresh = [key for key, thing in prep.lasting.items() if before.lasting.get(key) != thing]
    things = holding.things_at(now.table_id, apart_from=now.scene_id) if fresh else {}
    known = (key for key in fresh if prep.lasting[key] in things)
    holders = {key: things[prep.lasting[key]].as_it_stands() for key in known}
    if (wanted := filled_in(prep, holders)) != stored:
        write_out(stored, wanted)
        steps.read_afresh([now.scene_id])


def _with_links(prep: Prep, arrivals: set[Key], directory: Directory) -> Prep:
    links: dict[Key, Key] = {}
    if directory.table.party_lasts and arrivals & prep.participants.keys():
        for member in directory.table.party.all():
            if (key := prep.part_of(member.pk, member.name)) and key in arrivals:
                links[key] = directory.key_for_member(member)
    if prep.is_campaign:
        for key in arrivals - links.keys():
            links[key] = directory.key_for(prep.nouns[key], prep.pieces[key].name)
    return prep.including(replace(prep.pieces[key], lasting=links[key]) for key in links)


def _with_given(before: Prep, prep: Prep) -> Prep:
    """A new row gives all that is not as usual, or not just a copy of the library's."""
    library = _library_of(prep)
    things = []
    for piece in prep.lasting:
        for thing in (prep.pieces[piece], *prep.meters_of(piece)):
            if thing.given is None:
                given = _differences(thing, _usual(thing, library.get(piece)))
            else:
                given = {*thing.given, *_differences(thing, before.things.get(thing.key, thing))}
            if thing.key == piece and _names_its_parts(before, prep, piece):
                given.add("meters" if piece in prep.participants else "tracks")
            things.append(replace(thing, given=tuple(sorted(given))))
    return prep.including(things)


def _names_its_parts(before: Prep, prep: Prep, piece: Key) -> bool:
    parts = prep.parts_of(piece)
    if prep.pieces[piece].given is not None:
        return piece in before.objectives and parts != before.parts_of(piece)
    return not all(getattr(part, "is_simply_everyone", False) for part in parts)


def _differences(thing: Any, other: Any) -> set[str]:
    starts = (name for name in ("shown", "private", "start", "filled") if hasattr(thing, name))
    names = (*FOLLOWING[type(thing)], *starts, *(STAT_BLOCK if hasattr(thing, "stats") else ()))
    return {name for name in names if value_of(thing, name) != value_of(other, name)}


def _usual(thing: Any, copied_from: Holder | None) -> Any:
    if copied_from:
        source = copied_from.conflict.prep
        if isinstance(thing, prepared.Participant):
            return source.participants[copied_from.piece]
        for meter in source.meters.values():
            if folded(meter.name) == folded(thing.name):
                return meter
    blank: dict[str, Any] = {each.name: each.default for each in fields(thing)} | {"stats": {}}
    return replace(thing, **{name: blank[name] for name in vars(thing)})


def _library_of(prep: Prep) -> Mapping[Key, Holder]:
    """The library's entry for each lasting participant who has just been copied from it."""
    copies = {
        key: each.character
        for key, each in prep.participants.items()
        if each.lasting and each.character and each.given is None
    }
    characters = Character.objects.prefetch_related("meters").in_bulk(list(copies.values()))
    return {key: _in_the_library(characters[pk]) for key, pk in copies.items()}


def _in_the_library(character: Character) -> Holder:
    one = prepared.Participant(key="one", name=character.name, side="party")
    meters = (
        prepared.Meter(key=str(place), participant=one.key, **meter)
        for place, meter in enumerate(meters_of(character))
    )
    things = prepared.Side(key="party", name=""), with_values(one, traits_of(character)), *meters
    return as_it_would_start(Prep(name="").including(things), one.key)


def _has_numbers(prep: Prep, piece: Key) -> bool:
    given, conflict = set(prep.pieces[piece].given or ()), conflict_of(prep, Play())
    if objective := prep.objectives.get(piece):
        needs_none = conflict.difficulty(piece) or not conflict.kind.takes_momentum(objective)
        return "difficulty" in given or bool(needs_none)
    return bool(given & (NUMBERS if piece in prep.participants else {"size"}))
