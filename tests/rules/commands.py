"""Draws any command whose fields are well formed. The rules may still refuse it."""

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
    scene,
    turns,
)
from conflicts.rules.games.fabula import attacks, fates, harm, knowledge, numbers, throws, two_dice
from conflicts.rules.games.fabula.attacks import Strike
from conflicts.rules.games.fabula.states import Thrown
from conflicts.rules.games.five_rings import roll_and_keep
from conflicts.rules.games.five_rings.battle import actions, armies, strategy
from conflicts.rules.games.five_rings.roll_and_keep import Die
from conflicts.rules.lens import GM, Lens
from conflicts.rules.state import Aim, SentCheck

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
FABULA = {
    attacks.attack: "strike participant=actor",
    attacks.guard: "key=unused name covering=anyone_or_none participant=actor",
    harm.damage: "participants=people amount=difficulty type",
    knowledge.study: "target total participant=actor",
    knowledge.set_tier: "target tier",
    throws.throw: "thrown participant=actor",
    throws.reroll: "participant=actor faces",
    throws.pick_up: "participant=actor",
    fates.surrender: "participant=hero",
    fates.sacrifice: "participant=hero",
    fates.escape: "participant",
    fates.rest: "",
    fates.answer_entrance: "participant declined=rarely",
}
RULES = {
    turns.take_turn: "participant=next out_of_turn=rarely",
    turns.end_turn: "",
    turns.pass_turn: "participant=next",
    turns.end_round: "skip=rarely",
    turns.go_before: "participant other=participant",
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
    conditions.add_condition: (
        "key=unused participants=people name until anchor=participant secret=rarely role"
    ),
    conditions.remove_condition: "condition",
    two_dice.check: "throw difficulty aim spend_critical=success participant=actor",
    two_dice.initiative_check: "throw supporters=bonus",
    roll_and_keep.check: "kept target_number=difficulty aim participant=actor",
    roll_and_keep.roll: "pool draws target_number=difficulty aim participant=actor",
    roll_and_keep.reroll: "chosen draws",
    roll_and_keep.keep: "chosen draws",
    roll_and_keep.drop_roll: "",
    checks.send_check: "participant=actor check",
    checks.decline_check: "participant=actor",
    scene.reveal: "piece=anything shown",
    scene.narrate: "text=name piece=objective",
    scene.dismiss: "piece=objective",
    scene.start: "side",
    scene.end: "",
    **BATTLE,
    **FABULA,
}

FIXED = {
    "rarely": RARELY,
    "success": one_of(True, True, False),
    "by": one_of(1, 2, 5, -1, -3, 0),
    "bonus": one_of(0, 1, 4),
    "points": one_of(None, None, 0, 3),
    "difficulty": one_of(1, 2, 10),
    "role": one_of("slow", "enraged", "guarding", ""),
    "type": one_of("fire", "physical", "ice", "untyped"),
    "total": one_of(9, 10, 14, 17),
    "tier": one_of(0, 10, 13, 16),
    "faces": one_of(1, 6).map(lambda face: {0: face}),
    "cover": st.integers(0, 4),
    "answer": one_of("declines", "loses", "wins"),
    "name": one_of("Slow", "slow", "{Ōkami} 狼"),
    "until": one_of("turn-start", "turn-end", "round-end", "scene-end", ""),
    "shown": one_of("all", "nothing", "name", "progress", "alias"),
    "throw": st.builds(two_dice.Throw, one_of(6, 1, 9), one_of(6, 1, 3), one_of(0, 2, -2)),
    "pool": st.builds(roll_and_keep.Pool, one_of(2, 1), one_of(0, 2), one_of(0, 1)),
    "draws": one_of(11, 4, 3, 0).map(lambda first: [(first + 7 * n) % 12 for n in range(6)]),
    "chosen": one_of((0,), (0, 1), (1,), (), (4,)),
    "kept": st.lists(one_of(Die("ring", "ST"), Die("skill", "E")), min_size=1, max_size=3),
    "check": st.just(SentCheck("contribute", {"success": "true"})),
}


def _draw_field(draw, source, conflict, serial):
    prep, play, people = conflict.prep, conflict.play, list(conflict.prep.participants)

    def pick(keys):
        return draw(one_of(*keys))

    def one_or_two(keys):
        return [pick(keys) for _ in range(pick([1, 1, 2]))]

    def aim():
        match pick(["objective", "clock", None]):
            case "objective":
                return Aim(objective=pick(prep.objectives), target=pick(people))
            case "clock":
                return Aim(clock=pick(prep.clocks), erase=draw(RARELY))
        return Aim()

    def strike():
        listed = numbers.attacks(Lens(conflict, GM), play.acting or people[0])
        faces, targets = (pick([6, 1, 9]), pick([6, 1])), tuple({*one_or_two(people)})
        defences = dict.fromkeys(targets, 7) if draw(RARELY) else {}
        return Strike(tuple(sorted(targets)), faces, pick([*listed, None]), defences=defences)

    def thrown():
        return Thrown(
            SentCheck("attack", {"target": pick(people)}), Aim(), (8, 8), (1, pick([5, 1]))
        )

    waiting = [key for key in people if conflict.presence(key) == "waiting"]
    from_the_scene = {
        "participant": lambda: pick(people),
        "target": lambda: pick(people),
        "next": lambda: pick(order.may_act(conflict) * len(people) + people),
        "waiting": lambda: pick(waiting or people),
        "actor": lambda: play.acting or pick(people),
        "side": lambda: pick(prep.sides),
        "objective": lambda: pick(prep.objectives),
        "track": lambda: pick(prep.tracks),
        "clock": lambda: pick(prep.clocks),
        "anything": lambda: pick(prep.nouns),
        "condition": lambda: pick([each.key for each in play.conditions] or ["gone"]),
        "unused": lambda: f"condition{serial}",
        "pieces": lambda: one_or_two(prep.pieces),
        "meters": lambda: one_or_two(prep.meters),
        "ranks": lambda: dict.fromkeys(one_or_two(people), draw(SMALL)),
        "aim": aim,
        "people": lambda: sorted({*one_or_two(people)}),
        "anyone_or_none": lambda: pick([None, *people]),
        "hero": lambda: people[0],
        "strike": strike,
        "thrown": thrown,
    }
    return draw(FIXED[source]) if source in FIXED else from_the_scene[source]()


def _likely_rules(conflict):
    """Weighted as a table would play, so that games go round and checks get made."""
    play = conflict.play
    rules = [rule for rule in RULES if rule is not scene.end or play.round > 2]
    if conflict.order == "none":
        rules += [momentum.contribute, turns.end_round] * 4
    elif play.acting:
        rules += [momentum.contribute, turns.take_turn, turns.end_turn] * 6
    else:
        rules += [turns.take_turn] * 30
    if conflict.prep.kind == "battle":
        rules += [*BATTLE, actions.assault, strategy.choose_objective] * 3
    if conflict.prep.game:
        rules += [*FABULA, attacks.attack, attacks.attack, harm.damage] * 3
    if roll_and_keep.pending(conflict):
        rules += [roll_and_keep.keep, roll_and_keep.reroll] * 15
    return rules


def draw_command(draw, conflict, serial):
    """A rule and its fields. `serial` must not repeat within a game."""
    rule = draw(one_of(*_likely_rules(conflict)))
    names = (field.split("=") for field in RULES[rule].split())
    return rule, {name[0]: _draw_field(draw, name[-1], conflict, serial) for name in names}
