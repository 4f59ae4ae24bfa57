"""Chooses strategic objectives, advances them, and carries out what follows from each."""

from collections.abc import Mapping

from conflicts.games.five_rings.rules import people
from conflicts.games.five_rings.rules.stat_block import COMMAND, FOCUS, GLORY, TACTICS, VIGILANCE
from conflicts.rules import momentum
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import Refusal
from conflicts.rules.kind import Suggestion
from conflicts.rules.lens import PLAYERS, Lens
from conflicts.rules.prep import Key, Objective, Shown
from conflicts.rules.stat_block import Stat
from conflicts.rules.words import Phrase, Plural

from . import armies

ROUNDS_UNTIL_CHOSEN_AGAIN = 4
CAPTURE_DIFFICULTY = {1: 4, 2: 6, 3: 8, 4: 12}
HIGHEST_GLORY_RANK = 10
# The enemy leader's ranks whose sum is each kind's suggested difficulty.
DIFFICULTY_RANKS: dict[str, tuple[Stat, ...]] = {
    "grind-down": (GLORY, COMMAND),
    "capture": (),
    "behead": (FOCUS,),
    "ambush": (VIGILANCE,),
    "seize-victory": (FOCUS, TACTICS),
}


def choose_objective(conflict: Conflict, objective: Key) -> None:
    armies.require_battle(conflict)
    prepared = conflict.prep.objectives[objective]
    side = side_of(conflict, prepared)
    if side is None:
        raise Refusal(
            "{name} belongs to neither army, so neither can choose it.", name=prepared.name
        )
    if obstacle := too_late(conflict, side) or unavailable(conflict, prepared, side):
        raise Refusal("{name} cannot be chosen. {obstacle}", name=prepared.name, obstacle=obstacle)
    if conflict.play.verdicts.pop(objective, None):
        conflict.play.momentum[conflict.prep.tracks_of(objective)[0].key] = 0
        conflict.play.told.discard(objective)
    armies.change(conflict, side, objective=objective)
    conflict.record("chosen", army=side, objective=objective)


def side_of(conflict: Conflict, objective: Objective) -> Key | None:
    """Returns the side whose strategic objective this is. Any other follows the plain rules."""
    match conflict.prep.tracks_of(objective.key):
        case [only]:
            return only.side
    return None


def objectives_of(conflict: Conflict, side: Key) -> list[Objective]:
    return [each for each in conflict.prep.objectives.values() if side_of(conflict, each) == side]


def too_late(conflict: Conflict, side: Key) -> Phrase | None:
    if any(spent and conflict.side_of(key) == side for key, spent in conflict.play.spent.items()):
        return Phrase("A leader of this army has already begun a turn this round.")
    return None


def unavailable(conflict: Conflict, objective: Objective, side: Key) -> Phrase | None:
    army, verdict = armies.army(conflict, side), conflict.verdict(objective.key)
    again = verdict.round + ROUNDS_UNTIL_CHOSEN_AGAIN
    others = sum(key != objective.key for key in army.achieved)
    if not conflict.is_present(objective.key):
        return Phrase("It is not in play.")
    if army.objective == objective.key:
        return Phrase("It is already chosen.")
    if verdict.status == "failed":
        return Phrase("It has failed. Reopen it first.")
    if verdict.status == "achieved" and conflict.play.round < again:
        return Phrase(
            "Achieved in round {round}; available again from round {again}.",
            round=verdict.round,
            again=again,
        )
    if objective.kind == "seize-victory" and others < objective.requires:
        return Plural(
            "Needs {needed} other objective achieved; {achieved} so far.",
            "Needs {needed} other objectives achieved; {achieved} so far.",
            "needed",
            needed=objective.requires,
            achieved=others,
        )
    return None


def chosen(conflict: Conflict, side: Key) -> Objective | None:
    """Returns this army's choice, unless an edit has since taken it from them."""
    objective = conflict.prep.objectives.get(armies.army(conflict, side).objective or "")
    return objective if objective and side_of(conflict, objective) == side else None


def advance(conflict: Conflict, side: Key, points_by_kind: dict[str, int]) -> None:
    """Gives this army's chosen objective whatever its kind earns."""
    objective = chosen(conflict, side)
    if objective and (points := points_by_kind.get(objective.kind)):
        momentum.add(conflict, conflict.prep.tracks_of(objective.key)[0], points)


def suggest(conflict: Conflict, objective: Objective) -> Suggestion | None:
    source = _source(conflict, objective)
    if source is None:
        return None
    leader = conflict.prep.participants[source]
    if objective.kind == "capture":
        cover = armies.cover_of(conflict, conflict.heir(source)) or leader.cover
        number = CAPTURE_DIFFICULTY.get(cover)
    else:
        ranks = {stat: stat.of(leader) for stat in DIFFICULTY_RANKS[objective.kind]}
        number = sum_of_ranks(ranks)
        if GLORY in ranks and conflict.play.kept and conflict.play.is_from_an_earlier_release:
            number = sum(filter(None, ranks.values()))  # It ended when all glory was a rank.
    return None if number is None else Suggestion(number, source)


def sum_of_ranks(ranks: Mapping[Stat, int | None]) -> int | None:
    """Adds up a difficulty. Returns None if it needs a focus or a vigilance that is missing."""
    if any(number is None and stat in (FOCUS, VIGILANCE) for stat, number in ranks.items()):
        return None
    return sum(_as_rank(stat, number or 0) for stat, number in ranks.items())


def _as_rank(stat: Stat, number: int) -> int:
    """Returns the rank. Glory above 10 is the attribute, whose rank is its tens."""
    return number // 10 if stat is GLORY and number > HIGHEST_GLORY_RANK else number


def missing_ranks(conflict: Conflict, objective: Objective) -> Phrase | None:
    """Says which ranks the suggested difficulty lacks, if it lacks any."""
    source = None if objective.difficulty else _source(conflict, objective)
    if source is None:
        return None
    leader, needed = conflict.prep.participants[source], DIFFICULTY_RANKS[objective.kind]
    missing = [stat.label for stat in needed if stat.of(leader) is None]
    if not missing:
        return None
    return Phrase("Too easy: {name} has no {ranks}.", name=leader.name, ranks=missing)


def _source(conflict: Conflict, objective: Objective) -> Key | None:
    """Returns the enemy leader from whom this objective's difficulty is suggested."""
    if objective.kind in ("capture", "behead"):
        return objective.target
    side = side_of(conflict, objective)
    if side is None or objective.kind not in DIFFICULTY_RANKS:
        return None
    return conflict.prep.sides[armies.enemy_of(conflict, side)].commander


def usually_shown(conflict: Conflict, objective: Objective) -> Shown:
    """Keeps an objective as secret as the casualties and the ranks that it is worked out from."""
    side = side_of(conflict, objective)
    if side is None or objective.kind not in DIFFICULTY_RANKS:
        return "all"
    # An ambush counts the assaults that cost its own army little.
    suffering = side if objective.kind == "ambush" else armies.enemy_of(conflict, side)
    if objective.kind != "behead" and conflict.shown(suffering) in ("name", "nothing"):
        return "name"
    source = _source(conflict, objective)
    if objective.difficulty or source is None or not DIFFICULTY_RANKS[objective.kind]:
        return "all"
    return "all" if people.is_known(Lens(conflict, PLAYERS), source) else "progress"


def achieved(conflict: Conflict, objective: Objective, side: Key) -> None:
    enemy, acting = armies.enemy_of(conflict, side), conflict.play.acting
    target = conflict.heir(objective.target) if objective.target else None
    hero = acting if acting and conflict.side_of(acting) == side else None
    record = (*armies.army(conflict, side).achieved, objective.key)
    armies.change(conflict, side, achieved=record, hero=hero)
    match objective.kind:
        case "grind-down":
            armies.add(conflict, enemy, "panic", 10)
        case "capture" if target and armies.cover_of(conflict, target):
            armies.set_cover(conflict, target, 0)
        case "behead":
            is_commander = target and target == armies.commander_of(conflict, enemy)
            armies.add(conflict, enemy, "panic", 20 if is_commander else 10)
        case "ambush":
            armies.add(conflict, enemy, "panic", 5)
            armies.change(conflict, side, ambush_laid=True)


def has_seized_victory(conflict: Conflict, side: Key) -> bool:
    return any(
        each.kind == "seize-victory" and conflict.verdict(each.key).status == "achieved"
        for each in objectives_of(conflict, side)
    )
