"""Where a battle departs from the plain rules."""

from collections.abc import Iterator
from typing import Any

from conflicts.rules.conflict import Conflict
from conflicts.rules.events import Sentence
from conflicts.rules.kind import Kind, Suggestion
from conflicts.rules.prep import Key, Objective
from conflicts.rules.view.lens import Lens

from . import armies, strategy
from .board import extend


class Battle(Kind):
    order = "alternating"
    objective_kinds = ("grind-down", "capture", "behead", "ambush", "seize-victory")
    sentences = {
        "chosen": Sentence("The commander of {army} chooses {objective}.", concerns="army"),
        "assault": Sentence("{who} assaults {target} and {result}."),
        "attrition": Sentence("Attrition: {sum} = {total}.", gm_only=True),
        "rally": Sentence("{who} tries to rally the troops and {result}."),
        "reinforce": Sentence("{who} tries to dig in and {result}."),
        "fortified": Sentence(
            "Until their next turn, {who} is assaulted at target number {number}."
        ),
        "position": Sentence("{who} is now in {position}."),
        "challenge": Sentence("{who} calls out {target} and {result}."),
        "challenge-declined": Sentence("{who} declines the challenge."),
        "clash": Sentence("{winner} beats {loser} in the clash."),
        "casualties": Sentence("{side}: {by:+} casualties, now {total}.", counts="side"),
        "panic": Sentence("{side}: {by:+} panic, now {total}.", counts="side"),
        "army-state": Sentence("The army of {army} is now {state}.", concerns="army"),
    }

    def suggest(self, conflict: Conflict, objective: Objective) -> Suggestion | None:
        return strategy.suggest(conflict, objective)

    def asks_players_to_wait(self, conflict: Conflict, participant: Key) -> str | None:
        side = conflict.side_of(participant)
        own = (
            each
            for each in conflict.prep.objectives.values()
            if strategy.side_of(conflict, each) == side
        )
        if strategy.chosen(conflict, side) or strategy.too_late(conflict, side):
            return None
        can_choose = any(not strategy.unavailable(conflict, each, side) for each in own)
        return "Your commander has yet to choose an objective. Tell the GM." if can_choose else None

    def takes_contributions(self, conflict: Conflict, objective: Objective) -> bool:
        return strategy.side_of(conflict, objective) is None

    def turn_began(self, conflict: Conflict, participant: Key) -> None:
        conflict.play.fortified.pop(participant, None)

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
        for side, army in conflict.play.armies.items():
            if army.objective == piece:
                armies.change(conflict, side, objective=None)

    def replaced(self, conflict: Conflict, old: Key, new: Key) -> None:
        conflict.play.cover[new] = armies.cover_of(conflict, old)
        conflict.play.fortified[new] = conflict.play.fortified.get(old, 0)

    def closed(self, conflict: Conflict, objective: Objective) -> None:
        self.left(conflict, objective.key)
        side = strategy.side_of(conflict, objective)
        if side and conflict.verdict(objective.key).status == "achieved":
            strategy.achieved(conflict, objective, side)

    def problems(self, conflict: Conflict) -> Iterator[str]:
        prep = conflict.prep
        if len(prep.sides) != 2:
            yield f"A battle needs two sides, each with an army, and this has {len(prep.sides)}."
        for side in prep.sides.values():
            if not (side.strength and side.discipline):
                yield f"“{side.name}” needs an army, with its strength and discipline."
            if side.commander is None or prep.participants[side.commander].side != side.key:
                yield f"“{side.name}” needs a commander, who is one of its own leaders."
        for objective in prep.objectives.values():
            if objective.kind in self.objective_kinds:
                yield from _strategic_problems(conflict, objective)

    def extend_board(self, board: dict[str, Any], lens: Lens) -> None:
        extend(board, lens)


def _strategic_problems(conflict: Conflict, objective: Objective) -> Iterator[str]:
    side = strategy.side_of(conflict, objective)
    if side is None:
        yield f"“{objective.name}” is a strategic objective, and needs one track: its side."
    if objective.settles not in ("", "at-once"):
        yield f"“{objective.name}” is a strategic objective, and always settles at once."
    if objective.kind in ("capture", "behead"):
        if objective.target is None:
            yield f"“{objective.name}” needs an enemy leader as its target."
        elif conflict.side_of(objective.target) == side:
            yield f"“{objective.name}” has a target on its own side. Pick an enemy leader."
