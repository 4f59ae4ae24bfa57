"""A scene that is a duel from its start. `interlude.py` plays the duel itself."""

from collections.abc import Iterator

from conflicts.games.five_rings.rules import people
from conflicts.games.five_rings.rules.kinds import FiveRingsKind
from conflicts.games.five_rings.rules.stat_block import FATIGUE, FOCUS, STRIFE
from conflicts.games.five_rings.rules.terms import DUEL_TERMS
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import Problem, Refusal
from conflicts.rules.prep import Key, Meter
from conflicts.rules.words import Phrase

from . import blows
from .challenges import needs_focus
from .state import opens_the_scene, prepared_duellists


class DuelScene(FiveRingsKind):
    slug = "duel"
    label, heading = Phrase("Duel"), Phrase("In a duel")

    stats = (FOCUS,)
    terms = DUEL_TERMS
    main_meter = FATIGUE.slug

    order = "ranked"
    has_turns_of_its_own = True

    def shows_if_critical(self, conflict: Conflict, meter: Meter) -> bool:
        return meter.role in (FATIGUE.slug, STRIFE.slug)

    def started(self, conflict: Conflict) -> None:
        for who in prepared_duellists(conflict):
            if people.number(conflict, who, FOCUS) is None:
                raise Refusal(needs_focus(conflict, who))
        blows.note_who_is_shaken(conflict)

    def entered(self, conflict: Conflict, piece: Key) -> None:
        person = conflict.prep.participants.get(piece)
        is_a_third = opens_the_scene(conflict) and piece not in prepared_duellists(conflict)
        if person and person.turns and is_a_third:
            raise Refusal(
                "A duel has exactly two duellists. Give {name} 0 turns, so that they look on.",
                name=person.name,
            )

    def problems(self, conflict: Conflict) -> Iterator[Problem]:
        pair = prepared_duellists(conflict)
        if len(pair) != 2:
            why = Phrase(
                "A duel needs exactly two duellists, and this has {number}. "
                "Anyone else must have 0 turns.",
                number=len(pair),
            )
            yield Problem((), why)
        elif conflict.side_of(pair[0]) == conflict.side_of(pair[1]):
            yield Problem((), Phrase("The two duellists must be on different sides."))
        for who in pair:
            may_bring_one = conflict.prep.participants[who].lasting
            if people.number(conflict, who, FOCUS) is None and not may_bring_one:
                yield Problem((who,), needs_focus(conflict, who))
