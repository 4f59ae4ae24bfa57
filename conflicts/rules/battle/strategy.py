"""Strategic objectives: choosing one, feeding it and what follows when it is achieved."""

from .. import momentum
from ..events import Refusal
from ..game import Game
from ..kind import Suggestion
from ..prep import Key, Objective
from . import armies

ROUNDS_UNTIL_CHOSEN_AGAIN = 4
CAPTURE_DIFFICULTY = {1: 4, 2: 6, 3: 8, 4: 12}


def choose_objective(game: Game, objective: Key) -> None:
    armies.require_battle(game)
    prepared = game.prep.objectives[objective]
    side = side_of(game, prepared)
    if side is None:
        raise Refusal(f"{prepared.name} belongs to neither army, so neither can choose it.")
    if obstacle := too_late(game, side) or unavailable(game, prepared, side):
        raise Refusal(f"{prepared.name} cannot be chosen. {obstacle}")
    if game.play.verdicts.pop(objective, None):
        game.play.momentum[game.prep.tracks_of(objective)[0].key] = 0
        game.play.told.discard(objective)
    armies.change(game, side, objective=objective)
    game.record("chosen", army=side, objective=objective)


def side_of(game: Game, objective: Objective) -> Key | None:
    """Whose strategic objective this is. Any other objective follows the plain rules."""
    match game.prep.tracks_of(objective.key):
        case [only]:
            return only.side
    return None


def too_late(game: Game, side: Key) -> str | None:
    if any(spent and game.side_of(key) == side for key, spent in game.play.spent.items()):
        return "A leader of this army has already begun a turn this round."
    return None


def unavailable(game: Game, objective: Objective, side: Key) -> str | None:
    army, verdict = armies.army(game, side), game.verdict(objective.key)
    again = verdict.round + ROUNDS_UNTIL_CHOSEN_AGAIN
    others = sum(key != objective.key for key in army.achieved)
    if not game.is_present(objective.key):
        return "It is not in play."
    if army.objective == objective.key:
        return "It is already chosen."
    if verdict.status == "failed":
        return "It has failed. Reopen it first."
    if verdict.status == "achieved" and game.play.round < again:
        return f"Achieved in round {verdict.round}; available again from round {again}."
    if objective.kind == "seize-victory" and others < objective.requires:
        return f"Needs {objective.requires} other objectives achieved; {others} so far."
    return None


def chosen(game: Game, side: Key) -> Objective | None:
    """This army's choice, unless an edit has since taken it from them."""
    objective = game.prep.objectives.get(armies.army(game, side).objective or "")
    return objective if objective and side_of(game, objective) == side else None


def feed(game: Game, side: Key, points_by_kind: dict[str, int]) -> None:
    """Gives this army's chosen objective whatever its kind earns."""
    objective = chosen(game, side)
    if objective and (points := points_by_kind.get(objective.kind)):
        momentum.add(game, game.prep.tracks_of(objective.key)[0], points)


def suggest(game: Game, objective: Objective) -> Suggestion | None:
    side, people = side_of(game, objective), game.prep.participants
    commander = game.prep.sides[armies.enemy_of(game, side)].commander if side else None
    source = objective.target if objective.kind in ("capture", "behead") else commander
    if source is None:
        return None
    leader = people[source]
    cover = armies.cover_of(game, game.heir(source)) or leader.cover
    number = {
        "grind-down": (leader.glory or 0) + (leader.command or 0),
        "capture": CAPTURE_DIFFICULTY.get(cover),
        "behead": leader.focus,
        "ambush": leader.vigilance,
        "seize-victory": None if leader.focus is None else leader.focus + (leader.tactics or 0),
    }.get(objective.kind)
    return None if number is None else Suggestion(number, source)


def achieved(game: Game, objective: Objective, side: Key) -> None:
    enemy, acting = armies.enemy_of(game, side), game.play.acting
    target = game.heir(objective.target) if objective.target else None
    hero = acting if acting and game.side_of(acting) == side else None
    record = (*armies.army(game, side).achieved, objective.key)
    armies.change(game, side, achieved=record, hero=hero)
    match objective.kind:
        case "grind-down":
            armies.add_panic(game, enemy, 10)
        case "capture" if target and armies.cover_of(game, target):
            armies.set_cover(game, target, 0)
        case "behead":
            is_commander = target and target == armies.commander_of(game, enemy)
            armies.add_panic(game, enemy, 20 if is_commander else 10)
        case "ambush":
            armies.add_panic(game, enemy, 5)
            armies.change(game, side, ambush_laid=True)


def has_seized_victory(game: Game, side: Key) -> bool:
    return any(
        objective.kind == "seize-victory"
        and side_of(game, objective) == side
        and game.verdict(key).status == "achieved"
        for key, objective in game.prep.objectives.items()
    )
