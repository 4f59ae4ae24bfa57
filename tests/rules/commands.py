"""A strategy for any command whose fields are well formed. The rules may still refuse it."""

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from conflicts.rules import (
    checks,
    clocks,
    conditions,
    meters,
    momentum,
    objectives,
    order,
    pieces,
    roll_and_keep,
    scene,
    turns,
    two_dice,
)
from conflicts.rules.battle import actions, armies, strategy
from conflicts.rules.state import Aim, Die, SentCheck

from .scenes import RARELY, SMALL, one_of

SEEDED = settings(
    derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)

# Each rule, with its fields. `field=source` where the two have different names.
BATTLE = {
    actions.assault: "target success bonus",
    actions.rally: "success bonus",
    actions.reinforce: "success bonus cover",
    actions.challenge: "target success answer",
    armies.adjust_army: "side casualties=by panic=by",
    armies.set_cover: "participant cover",
    strategy.choose_objective: "objective",
}
RULES = {
    turns.take_turn: "participant=next out_of_turn=rarely",
    turns.end_turn: "",
    turns.pass_turn: "participant=next",
    turns.end_round: "",
    turns.grant_action: "",
    turns.adjust_turns: "participant by",
    turns.set_initiative: "side",
    turns.set_ranks: "ranks",
    pieces.enter: "pieces",
    pieces.exit: "pieces",
    pieces.withdraw: "pieces",
    pieces.change_side: "participant side",
    pieces.replace: "participant by_participant=waiting",
    momentum.contribute: "objective success bonus points participant=actor target",
    momentum.adjust_momentum: "track by",
    objectives.award: "track",
    objectives.fail: "objective",
    objectives.reopen: "objective",
    clocks.tick: "clock by",
    clocks.pause: "clock",
    clocks.resume: "clock",
    meters.adjust_meter: "meters by",
    conditions.add_condition: "key=unused participant name until anchor=participant secret=rarely",
    conditions.remove_condition: "condition",
    two_dice.check: "throw difficulty aim spend_critical=success participant=actor",
    two_dice.initiative_check: "throw supporters=bonus",
    roll_and_keep.check: "kept target_number=difficulty aim participant=actor",
    roll_and_keep.roll: "pool luck target_number=difficulty aim participant=actor",
    roll_and_keep.reroll: "chosen luck",
    roll_and_keep.keep: "chosen luck",
    roll_and_keep.drop_roll: "",
    checks.send_check: "participant=actor check",
    checks.decline_check: "participant=actor",
    scene.reveal: "piece=anything shown",
    scene.narrate: "text=name piece=objective",
    scene.dismiss: "piece=objective",
    scene.start: "side",
    scene.end: "",
    **BATTLE,
}

FIXED = {
    "rarely": RARELY,
    "success": one_of(True, True, False),
    "by": one_of(1, 2, 5, -1, -3, 0),
    "bonus": one_of(0, 1, 4),
    "points": one_of(None, None, 0, 3),
    "difficulty": one_of(1, 2, 10),
    "cover": st.integers(0, 4),
    "answer": one_of("declines", "loses", "wins"),
    "name": one_of("Slow", "slow", "{Ōkami} 狼"),
    "until": one_of("turn-start", "turn-end", "round-end", "scene-end", ""),
    "shown": one_of("all", "nothing", "name", "progress", "alias"),
    "throw": st.builds(two_dice.Throw, one_of(6, 1, 9), one_of(6, 1, 3), one_of(0, 2, -2)),
    "pool": st.builds(roll_and_keep.Pool, one_of(2, 1), one_of(0, 2), one_of(0, 1)),
    "luck": one_of(11, 4, 3, 0).map(lambda first: [(first + 7 * n) % 12 for n in range(6)]),
    "chosen": one_of([0], [0, 1], [1], [], [4]),
    "kept": st.lists(one_of(Die("ring", "ST"), Die("skill", "E")), min_size=1, max_size=3),
    "check": st.just(SentCheck("contribute", {"success": "true"})),
}


def _sources(game, serial):
    prep, play = game.prep, game.play
    people = list(prep.participants)
    choices = {
        "participant": people,
        "target": people,
        "next": order.may_act(game) * len(people) + people,
        "waiting": [key for key in people if game.presence(key) == "waiting"] or people,
        "actor": [play.acting] if play.acting else people,
        "side": prep.sides,
        "objective": prep.objectives,
        "track": prep.tracks,
        "clock": prep.clocks,
        "anything": prep.nouns,
        "condition": [each.key for each in play.conditions] or ["gone"],
        "unused": [f"condition{serial}"],
    }
    sources = {name: one_of(*keys) for name, keys in choices.items()}
    return sources | {
        "pieces": st.lists(one_of(*prep.pieces), min_size=1, max_size=2),
        "meters": st.lists(one_of(*prep.meters), min_size=1, max_size=2),
        "ranks": st.dictionaries(sources["participant"], SMALL, min_size=1, max_size=2),
        "aim": st.builds(Aim, objective=sources["objective"], target=sources["target"])
        | st.builds(Aim, clock=sources["clock"], erase=RARELY)
        | st.just(Aim()),
    }


def _likely_rules(game):
    """Weighted as a table would play, so that games go round and checks get made."""
    play = game.play
    rules = [rule for rule in RULES if rule is not scene.end or play.round > 2]
    if game.order == "none":
        rules += [momentum.contribute, turns.end_round] * 4
    elif play.acting:
        rules += [momentum.contribute, turns.take_turn, turns.end_turn] * 6
    else:
        rules += [turns.take_turn] * 30
    if game.prep.kind == "battle":
        rules += [*BATTLE, actions.assault, strategy.choose_objective] * 3
    if play.roll:
        rules += [roll_and_keep.keep, roll_and_keep.reroll] * 15
    return rules


@st.composite
def commands(draw, game, serial):
    """A rule and its fields. `serial` must not repeat within a game."""
    rule, sources = draw(one_of(*_likely_rules(game))), FIXED | _sources(game, serial)
    names = (field.split("=") for field in RULES[rule].split())
    return rule, {name[0]: draw(sources[name[-1]]) for name in names}
