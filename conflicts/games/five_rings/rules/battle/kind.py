"""Where a battle departs from the plain rules."""

from collections.abc import Iterator
from typing import Any

from conflicts.games.five_rings.rules.kinds import FiveRingsKind
from conflicts.games.five_rings.rules.stat_block import COMMAND, FOCUS, GLORY, TACTICS, VIGILANCE
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import Problem
from conflicts.rules.kind import Suggestion
from conflicts.rules.lens import Lens
from conflicts.rules.prep import Key, Objective, Shown, Side
from conflicts.rules.words import Phrase

from . import armies, strategy
from .board import extend
from .sentences import SENTENCES


class Battle(FiveRingsKind):
    slug = "battle"
    label, heading = Phrase("Mass battle"), Phrase("In a battle")

    stats = (COMMAND, TACTICS, GLORY, FOCUS, VIGILANCE)
    side_fields = ("commander", "strength", "discipline", "shown")
    participant_fields = ("cover",)
    objective_fields = ("kind", "target", "requires")
    objective_kinds = {
        "grind-down": Phrase("Grind down"),
        "capture": Phrase("Capture a position"),
        "behead": Phrase("Behead"),
        "ambush": Phrase("Ambush"),
        "seize-victory": Phrase("Seize victory"),
    }
    main_meter = ""
    target_stats = (FOCUS, VIGILANCE)
    template_brings = Phrase("A mass battle comes with its armies, objectives and dice.")

    order = "alternating"
    state = armies.Battlefield
    sentences = SENTENCES

    def suggest(self, conflict: Conflict, objective: Objective) -> Suggestion | None:
        return strategy.suggest(conflict, objective)

    def shown(self, conflict: Conflict, objective: Objective) -> Shown:
        return strategy.usually_shown(conflict, objective)

    def asks_players_to_wait(self, conflict: Conflict, participant: Key) -> Phrase | None:
        side = conflict.side_of(participant)
        own = (
            each
            for each in conflict.prep.objectives.values()
            if strategy.side_of(conflict, each) == side
        )
        if strategy.chosen(conflict, side) or strategy.too_late(conflict, side):
            return None
        can_choose = any(not strategy.unavailable(conflict, each, side) for each in own)
        return (
            Phrase("Your commander has yet to choose an objective. Tell the GM.")
            if can_choose
            else None
        )

    def takes_contributions(self, conflict: Conflict, objective: Objective) -> bool:
        return strategy.side_of(conflict, objective) is None

    def turn_began(self, conflict: Conflict, participant: Key) -> None:
        armies.fortify(conflict, participant, 0)

    def round_ended(self, conflict: Conflict) -> None:
        for side in conflict.prep.sides:
            armies.judge(
                conflict,
                side,
                strategy.has_seized_victory(conflict, armies.enemy_of(conflict, side)),
            )
            if armies.army(conflict, side).ambush_laid:
                armies.change(
                    conflict, side, ambush_laid=False, ambushing_in=conflict.play.round + 1
                )

    def left(self, conflict: Conflict, piece: Key) -> None:
        for side, army in armies.battlefield(conflict).armies.items():
            if army.objective == piece:
                armies.change(conflict, side, objective=None)

    def replaced(self, conflict: Conflict, old: Key, new: Key) -> None:
        armies.place(conflict, new, armies.cover_of(conflict, old), armies.is_dug_in(conflict, old))
        armies.fortify(conflict, new, armies.fortification(conflict, old))

    def closed(self, conflict: Conflict, objective: Objective) -> None:
        self.left(conflict, objective.key)
        side = strategy.side_of(conflict, objective)
        if side and conflict.verdict(objective.key).status == "achieved":
            strategy.achieved(conflict, objective, side)

    def problems(self, conflict: Conflict) -> Iterator[Problem]:
        prep = conflict.prep
        if len(prep.sides) != 2:
            why = Phrase(
                "A battle needs two sides, each with an army, and this has {sides}.",
                sides=len(prep.sides),
            )
            yield Problem((), why)
        for key, side in prep.sides.items():
            yield from (Problem((key,), why) for why in _army_problems(conflict, side))
        for key, objective in prep.objectives.items():
            if objective.kind in self.objective_kinds:
                yield from (
                    Problem((key,), why) for why in _strategic_problems(conflict, objective)
                )

    def extend_board(self, board: dict[str, Any], lens: Lens) -> None:
        extend(board, lens)


def _army_problems(conflict: Conflict, side: Side) -> Iterator[Phrase]:
    if not (side.strength and side.discipline):
        yield Phrase("“{name}” needs an army, with its strength and discipline.", name=side.name)
    if side.commander is None or conflict.prep.participants[side.commander].side != side.key:
        yield Phrase("“{name}” needs a commander, who is one of its own leaders.", name=side.name)


def _strategic_problems(conflict: Conflict, objective: Objective) -> Iterator[Phrase]:
    side, name = strategy.side_of(conflict, objective), objective.name
    if side is None:
        yield Phrase("“{name}” is a strategic objective, and needs one track: its side.", name=name)
    if objective.settles not in ("", "at-once"):
        yield Phrase("“{name}” is a strategic objective, and always settles at once.", name=name)
    if objective.kind in ("capture", "behead"):
        if objective.target is None:
            yield Phrase("“{name}” needs an enemy leader as its target.", name=name)
        elif conflict.side_of(objective.target) == side:
            yield Phrase("“{name}” has a target on its own side. Pick an enemy leader.", name=name)
