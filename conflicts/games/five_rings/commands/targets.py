"""Offers a check's targets, each one tap away, with their stances and their range."""

from collections.abc import Iterator, Sequence
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from conflicts.commands.fields import KeyField, words_of
from conflicts.commands.seated import SeatCommand
from conflicts.games.five_rings.rules import movement, people
from conflicts.games.five_rings.rules.duel_state import foe_of
from conflicts.games.five_rings.rules.terms import RINGS
from conflicts.rules.prep import Key


class Targets(SeatCommand):
    """Its `target` is likely to be on another side, unless it says otherwise."""

    is_hostile = True
    offers_both_sides = False
    most_targets = 1

    participant = KeyField("participant", required=False, label=gettext_lazy("Who"))

    def reach(self) -> Sequence[int]:
        return ()

    def is_likely(self, key: Key) -> bool:
        side = self.who and self.conflict.side_of(self.who)
        return (self.conflict.side_of(key) != side) == self.is_hostile

    def candidates(self) -> list[Key]:
        """Returns the likely first. A player who aims at a squad aims at whoever leads it."""
        conflict = self.conflict
        if foe := self.is_hostile and self.who and self.lens.if_seen(foe_of(conflict, self.who)):
            return [foe]
        seen = list(filter(self.lens.sees, conflict.present()))
        if not self.lens.gm and self.most_targets == 1:
            seen = [
                key for key in seen if key == next(filter(seen.__contains__, conflict.squad(key)))
            ]
        return sorted(
            (key for key in seen if self.offers_both_sides or self.is_likely(key)),
            key=lambda key: (not self.is_likely(key), not conflict.prep.participants[key].turns),
        )

    def notes_on(self, key: Key) -> Iterator[str]:
        if stance := people.stance(self.conflict, key):
            yield self.lens.say(RINGS[stance])
        apart = movement.range_between(self.conflict, self.who, key) if self.who else None
        if apart is not None and key != self.who:
            yield _("range {n}").format(n=apart)

    def is_out_of_reach(self, key: Key) -> bool:
        return movement.is_out_of_reach(self.conflict, self.who or key, key, self.reach())

    def target_rows(self) -> Iterator[dict[str, Any]]:
        chosen = words_of(self["target"].value())
        for key in self.candidates():
            yield {
                "key": key,
                "notes": list(self.notes_on(key)),
                "is_chosen": key in chosen,
                "is_likely": self.is_likely(key),
                "is_out_of_reach": self.is_out_of_reach(key),
            }
