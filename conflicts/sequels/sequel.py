"""Two scenes side by side: who and what in the earlier one is the same in the later."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

from django.db.models import Model

from conflicts.models import Scene
from conflicts.rules.conflict import Conflict
from conflicts.rules.prep import Key, Shown

SECRECY = ["all", "progress", "name", "nothing"]


@dataclass(frozen=True)
class Leftover:
    key: Key  # in the earlier scene
    label: str
    # Writes it into the later scene, and returns the key of any new piece that must enter.
    carry: Callable[[], Key | None]


class Named(Protocol):
    @property
    def key(self) -> Key: ...
    @property
    def name(self) -> str: ...


def pair_by_name(earlier: Iterable[Named], later: Iterable[Named]) -> dict[Key, Key]:
    """Namesakes pair off in listed order."""
    unpaired = defaultdict(list)
    for thing in later:
        unpaired[thing.name.casefold()].append(thing.key)
    return {
        thing.key: unpaired[thing.name.casefold()].pop(0)
        for thing in earlier
        if unpaired[thing.name.casefold()]
    }


@dataclass
class Sequel:
    scene: Scene
    before: Conflict
    now: Conflict

    @property
    def live(self) -> bool:
        return self.now.play.status == "live"

    def restart(self, model: type[Model], key: Key, was_shown: Shown, **start: int) -> None:
        """Sets how a row of the later scene starts, and shows it no more than it was shown."""
        fields: dict[str, object] = dict(start)
        if SECRECY.index(was_shown) > SECRECY.index(self.now.shown(key)):
            fields["shown"] = was_shown
        model._default_manager.filter(key=key).update(**fields)

    @cached_property
    def sides(self) -> dict[Key, Key]:
        """The party is the party, whatever it is called."""
        before, now = self.before.prep, self.now.prep
        others = pair_by_name(
            (side for side in before.sides.values() if side.key != before.party),
            (side for side in now.sides.values() if side.key != now.party),
        )
        return others | ({before.party: now.party} if before.party and now.party else {})

    @cached_property
    def participants(self) -> dict[Key, Key]:
        """By name or, for a hero who was renamed, by library character."""
        before, now = self.before.prep, self.now.prep
        pairs = pair_by_name(before.participants.values(), now.participants.values())
        taken = set(pairs.values())
        heroes = {
            one.character: key
            for key, one in now.participants.items()
            if one.character and one.side == now.party and key not in taken
        }
        for key, one in before.participants.items():
            if key not in pairs and one.side == before.party and one.character in heroes:
                pairs[key] = heroes.pop(one.character)
        return pairs
