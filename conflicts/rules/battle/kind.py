"""Where a battle departs from the plain rules."""

from collections.abc import Iterator
from typing import Any

from ..events import Sentence
from ..game import Game
from ..kind import Kind, Suggestion
from ..lens import Lens
from ..prep import Key, Objective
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

    def suggest(self, game: Game, objective: Objective) -> Suggestion | None:
        return strategy.suggest(game, objective)

    def asks_players_to_wait(self, game: Game, participant: Key) -> str | None:
        side = game.side_of(participant)
        own = (
            each for each in game.prep.objectives.values() if strategy.side_of(game, each) == side
        )
        if strategy.chosen(game, side) or strategy.too_late(game, side):
            return None
        can_choose = any(not strategy.unavailable(game, each, side) for each in own)
        return "Your commander has yet to choose an objective. Tell the GM." if can_choose else None

    def takes_contributions(self, game: Game, objective: Objective) -> bool:
        return strategy.side_of(game, objective) is None

    def turn_began(self, game: Game, participant: Key) -> None:
        game.play.fortified.pop(participant, None)

    def round_ended(self, game: Game) -> None:
        for side in game.prep.sides:
            armies.judge(game, side, strategy.has_seized_victory(game, armies.enemy_of(game, side)))
            if armies.army(game, side).ambush_laid:
                armies.change(game, side, ambush_laid=False, ambushing_in=game.play.round + 1)

    def left(self, game: Game, piece: Key) -> None:
        for side, army in game.play.armies.items():
            if army.objective == piece:
                armies.change(game, side, objective=None)

    def replaced(self, game: Game, old: Key, new: Key) -> None:
        game.play.cover[new] = armies.cover_of(game, old)
        game.play.fortified[new] = game.play.fortified.get(old, 0)

    def closed(self, game: Game, objective: Objective) -> None:
        self.left(game, objective.key)
        side = strategy.side_of(game, objective)
        if side and game.verdict(objective.key).status == "achieved":
            strategy.achieved(game, objective, side)

    def problems(self, game: Game) -> Iterator[str]:
        prep = game.prep
        if len(prep.sides) != 2:
            yield f"A battle needs two sides, each with an army, and this has {len(prep.sides)}."
        for side in prep.sides.values():
            if not (side.strength and side.discipline):
                yield f"“{side.name}” needs an army, with its strength and discipline."
            if side.commander is None or prep.participants[side.commander].side != side.key:
                yield f"“{side.name}” needs a commander, who is one of its own leaders."
        for objective in prep.objectives.values():
            if objective.kind in self.objective_kinds:
                yield from _strategic_problems(game, objective)

    def extend_board(self, board: dict[str, Any], lens: Lens) -> None:
        extend(board, lens)


def _strategic_problems(game: Game, objective: Objective) -> Iterator[str]:
    side = strategy.side_of(game, objective)
    if side is None:
        yield f"“{objective.name}” is a strategic objective, and needs one track: its side."
    if objective.settles not in ("", "at-once"):
        yield f"“{objective.name}” is a strategic objective, and always settles at once."
    if objective.kind in ("capture", "behead"):
        if objective.target is None:
            yield f"“{objective.name}” needs an enemy leader as its target."
        elif game.side_of(objective.target) == side:
            yield f"“{objective.name}” has a target on its own side. Pick an enemy leader."
